"""Renders the scores in tools/scores/ to resources/sounds/*.wav and resources/music/*.ogg.

It needs Debian's fluidsynth, musescore-general-soundfont-small and vorbis-tools. The same versions give the same bytes.
"""

import shutil
import subprocess
import sys
import tempfile
import wave
from array import array
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from kleppesto_qt.app.levels import EFFECT_PEAK, MUSIC_PEAK, RATE  # noqa: E402
from tools.scores import eventyr, kleppesto  # noqa: E402
from tools.scores.effects import EFFECTS, Effect  # noqa: E402
from tools.scores.notation import Score  # noqa: E402

SOUNDFONT = Path("/usr/share/sounds/sf3/MuseScore_General_Lite.sf3")
TUNES = {"kleppesto": kleppesto.compose, "eventyr": eventyr.compose}
_SETTINGS = {
    "audio.file.format": "float",
    "audio.file.type": "raw",
    "synth.chorus.active": 0,
    "synth.dynamic-sample-loading": 1,
    "synth.reverb.damp": 0.4,
    "synth.reverb.level": 0.6,
    "synth.reverb.room-size": 0.6,
    "synth.sample-rate": RATE,
}


def render(score: Score) -> list[float]:
    """Plays a score on the sampled instruments, and gives it in one channel."""
    with tempfile.TemporaryDirectory() as folder:
        midi = Path(folder, "score.mid")
        raw = Path(folder, "score.raw")
        midi.write_bytes(score.midi())
        settings = [f"-o{name}={value}" for name, value in _SETTINGS.items()]
        subprocess.run(["fluidsynth", "-niq", *settings, "-F", raw, SOUNDFONT, midi], check=True)
        stereo = array("f", raw.read_bytes())
    return [left + right for left, right in zip(stereo[::2], stereo[1::2], strict=True)]


def as_pcm(samples: list[float], peak: float) -> bytes:
    scale = 32767 * peak / max(map(abs, samples))
    return array("h", [int(sample * scale) for sample in samples]).tobytes()


def write_effect(effect: Effect, path: Path) -> None:
    samples = render(effect.score)
    # The synthesiser starts a few milliseconds late, and a sound should answer a touch at once.
    faintest = max(map(abs, samples)) / 1000
    start = next(place for place, sample in enumerate(samples) if abs(sample) > faintest)
    count = round(effect.seconds * RATE)
    fade = count * 0.35
    faded = [samples[start + place] * min(place / 8, 1, ((count - place) / fade) ** 2) for place in range(count)]
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(as_pcm(faded, EFFECT_PEAK * effect.loudness))


def write_tune(score: Score, path: Path) -> None:
    samples = render(score)
    count = round(score.seconds * RATE)
    loop = samples[:count]
    # What rings on after the last bar is heard under the first, so the loop has no seam.
    for place, sample in enumerate(samples[count:]):
        loop[place] += sample
    # Without a serial number, oggenc draws a new one each time.
    options = ["--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--quality=4", "--serial=1"]
    subprocess.run(["oggenc", *options, "-o", path, "-"], input=as_pcm(loop, MUSIC_PEAK), check=True)


def main() -> None:
    if not (shutil.which("fluidsynth") and shutil.which("oggenc") and SOUNDFONT.exists()):
        sys.exit(__doc__)
    for name, effect in EFFECTS.items():
        write_effect(effect, ROOT / "resources" / "sounds" / f"{name}.wav")
    for name, compose in TUNES.items():
        write_tune(compose(), ROOT / "resources" / "music" / f"{name}.ogg")


if __name__ == "__main__":
    main()
