"""How loud each kind of sound may be, as a share of full scale.

The system adds the voice to the game's own sound, out of our reach, so each of the two keeps to its own half.
"""

RATE = 44100
# Effects and music together.
CEILING = 0.49
# The loudest samples in the files.
EFFECT_PEAK = 0.4
MUSIC_PEAK = 0.2
# The share of the music that is left under the voice.
DUCKED = 0.3
# The speech engine's own volume when the voice is at 100.
VOICE_VOLUME = 0.5
# eSpeak, behind Speech Dispatcher, reaches full scale at half its volume.
SPEECHD_VOLUME = 0.2


def gain(volume: int) -> float:
    """Turns a volume from 0 to 100 into a factor. Loudness is heard on a curve."""
    return (min(max(volume, 0), 100) / 100) ** 2
