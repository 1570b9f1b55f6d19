"""The notation of the scores, and its translation to MIDI.

A line is a row of notes, such as "A4:2 D5 F#5:.5 r:2.5 | D4+F#4:6". The number after a colon is a length in beats, and
is 1 if it is left out. `r` is a rest, `+` joins notes that sound together, and `|` ends a bar. Drums go by number.
"""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 10)}
_DRUM_CHANNEL = 9
_TICKS_PER_SECOND = 1000
# The last notes and the room need this long to die away.
_TAIL_SECONDS = 5


@dataclass(frozen=True)
class Instrument:
    """A General MIDI program, counted from 0, and how much of it goes to the reverb, from 0 to 127."""

    program: int
    reverb: int = 50
    is_drum_kit: bool = False


ACCORDION = Instrument(21)
BASS = Instrument(32, reverb=20)
BASSOON = Instrument(70)
BELLS = Instrument(14)
BRUSHES = Instrument(40, reverb=15, is_drum_kit=True)
CELESTA = Instrument(8, reverb=70)
CELLO = Instrument(42)
CLARINET = Instrument(71)
DRUMS = Instrument(0, reverb=15, is_drum_kit=True)
FIDDLE = Instrument(40, reverb=70)
FLUTE = Instrument(73, reverb=70)
GLOCKENSPIEL = Instrument(9)
GUITAR = Instrument(24)
HARP = Instrument(46, reverb=70)
HORN = Instrument(60)
MARIMBA = Instrument(12, reverb=30)
PIZZICATO = Instrument(45)
STRINGS = Instrument(49, reverb=80)
TIMPANI = Instrument(47)
TRUMPET = Instrument(56)
VIBRAPHONE = Instrument(11)
WOODBLOCK = Instrument(115, reverb=15)


@dataclass(frozen=True)
class Note:
    instrument: Instrument
    key: int
    start: float
    seconds: float
    velocity: int


def key_of(name: str) -> int:
    """Gives the MIDI number of a note, such as 60 for C4."""
    if name.isdigit():
        return int(name)
    return _STEPS[name[0]] + name.count("#") - name.count("b") + 12 * (int(name[-1]) + 1)


def chord_keys(chord: str, lowest: str) -> list[int]:
    """Gives two octaves of a chord such as F#m, upwards from its first root at or above the lowest note."""
    root = chord.rstrip("m7")
    floor = key_of(lowest)
    first = floor + (key_of(f"{root}0") - floor) % 12
    return [first + octave + step for octave in (0, 12) for step in _CHORDS[chord.removeprefix(root)]]


@dataclass
class Score:
    beat_seconds: float
    beats_in_bar: int = 0
    # A tune starts again after this many bars.
    bars: int = 0
    # How unevenly it is played, from 0 to 1.
    looseness: float = 0
    notes: list[Note] = field(default_factory=list)
    _hand: Random = field(default_factory=lambda: Random(1))

    @property
    def seconds(self) -> float:
        return self.bars * self.beats_in_bar * self.beat_seconds

    def play(self, instrument: Instrument, line: str, velocity: int, bar: int = 0, octave: int = 0) -> "Score":
        """Adds a line that begins at a bar."""
        beat = float(bar * self.beats_in_bar)
        for written in line.split("|"):
            first_beat = beat
            for word in written.split():
                names, _, length = word.partition(":")
                beats = float(length or 1)
                for name in names.split("+") if names != "r" else ():
                    self._add(instrument, key_of(name) + 12 * octave, beat, beats, velocity)
                beat += beats
            if self.beats_in_bar and beat - first_beat != self.beats_in_bar:
                raise ValueError(f"This bar does not have {self.beats_in_bar} beats: {written}")
        return self

    def accompany(
        self, instrument: Instrument, chords: str, figure: str, lowest: str, velocity: int, bar: int, ring: float = 1
    ) -> None:
        """Adds a figure in each bar, with one word of the chords to a bar. "G/A" changes chord in the middle.

        The figure has one word to a beat: the chord's notes by number from 0, or a dot for none. Each note rings for
        that many beats, but not into the next chord.
        """
        for number, word in enumerate(chords.split(), bar):
            parts = word.split("/")
            span = self.beats_in_bar // len(parts)
            for beat, places in enumerate(figure.split()):
                keys = chord_keys(parts[beat // span], lowest)
                beats = min(ring, span - beat % span)
                for place in places.strip("."):
                    self._add(instrument, keys[int(place)], number * self.beats_in_bar + beat, beats, velocity)

    def _add(self, instrument: Instrument, key: int, beat: float, beats: float, velocity: int) -> None:
        accent = 5 if self.beats_in_bar and beat % self.beats_in_bar == 0 else 0
        delay = self._hand.random() * 0.016 * self.looseness
        touch = round((self._hand.random() - 0.5) * 10 * self.looseness)
        start = beat * self.beat_seconds + delay
        # It must end before the same key is struck again.
        seconds = beats * self.beat_seconds - delay - 0.004
        self.notes.append(Note(instrument, key, start, seconds, velocity + accent + touch))

    def midi(self) -> bytes:
        """Gives the score as a standard MIDI file."""
        events = sorted(self._events(), key=lambda event: event[0])
        events.append((events[-1][0] + _TAIL_SECONDS, b"\xff\x2f\x00"))
        track = bytearray()
        now = 0
        for seconds, message in events:
            tick = round(seconds * _TICKS_PER_SECOND)
            track += _variable_length(tick - now) + message
            now = tick
        # MIDI's own tempo is two quarter notes a second.
        header = struct.pack(">4sIHHH", b"MThd", 6, 0, 1, _TICKS_PER_SECOND // 2)
        return header + struct.pack(">4sI", b"MTrk", len(track)) + track

    def _events(self) -> Iterator[tuple[float, bytes]]:
        free = (channel for channel in range(16) if channel != _DRUM_CHANNEL)
        channels: dict[Instrument, int] = {}
        for note in self.notes:
            instrument = note.instrument
            if instrument not in channels:
                channels[instrument] = _DRUM_CHANNEL if instrument.is_drum_kit else next(free)
                yield 0, bytes([0xC0 + channels[instrument], instrument.program])
                yield 0, bytes([0xB0 + channels[instrument], 91, instrument.reverb])
            yield note.start, bytes([0x90 + channels[instrument], note.key, note.velocity])
            yield note.start + note.seconds, bytes([0x80 + channels[instrument], note.key, 0])


def _variable_length(number: int) -> bytes:
    groups = [number & 0x7F]
    while number := number >> 7:
        groups.insert(0, number & 0x7F | 0x80)
    return bytes(groups)
