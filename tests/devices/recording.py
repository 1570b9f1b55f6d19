"""Records what the sound server plays, and takes the recording apart.

The server plays the game's samples unchanged. So a known tune can be found and subtracted, which shows how loud it was
at each moment and leaves the effects and the voice. A single lost or added sample spoils the subtraction from there on.
"""

import cmath
import math
from array import array
from dataclasses import dataclass
from itertools import accumulate, chain, groupby, islice
from operator import mul

from kleppesto_qt.app import mixer
from kleppesto_qt.app.levels import RATE
from kleppesto_qt.storage.paths import shipped

WINDOW_SECONDS = 0.05
# Anything fainter is rounding.
FAINT = 0.001


class Recorder:
    """Records the bench's null sink from now on. Times are seconds on the tape, so a slow machine changes nothing."""

    def __init__(self, bench):
        self._bench = bench
        self._file = bench.home / "recording"
        form = ["--format=float32ne", "--channels=1", f"--rate={RATE}", "--latency-msec=30", "--raw"]
        self._process = bench.start("parec", "--device=null.monitor", *form, self._file)
        bench.until(lambda: self._file.exists() and self.now(), "the recording runs", self._process)

    def now(self):
        return self._file.stat().st_size // 4 / RATE

    def wait(self, seconds):
        """Records that much more, and gives the time."""
        end = self.now() + seconds
        self._bench.until(lambda: self.now() >= end, "the recording goes on", self._process)
        return self.now()

    def wait_for_sound(self, process):
        """Waits until something is heard, and gives the time. Fails if the process ends first."""
        start = self.now()
        self._bench.until(lambda: self.tape().peak(start) > FAINT, "something is heard", process)
        return self.now()

    def tape(self):
        recorded = self._file.read_bytes()
        return Tape(array("f", recorded[: len(recorded) // 4 * 4]))


@dataclass(frozen=True)
class Match:
    seconds: float
    # 1 for the very same sound with nothing else, and near 0 for another.
    likeness: float
    gain: float


class Tape:
    """Samples from -1 to 1. A `start` or an `end` is in seconds."""

    def __init__(self, samples):
        self.samples = samples

    def part(self, start=0, end=None):
        return self.samples[max(_frame(start), 0) : None if end is None else _frame(end)]

    def peak(self, start=0, end=None):
        return max(map(abs, self.part(start, end)), default=0)

    def level(self, start=0, end=None):
        """Gives the root mean square."""
        part = self.part(start, end)
        return math.sqrt(_dot(part, part) / len(part))

    def onset(self, start=0):
        """Gives the time of the first sound."""
        return start + next(place for place, sample in enumerate(self.part(start)) if abs(sample) > FAINT) / RATE

    def longest_gap(self, start=0, end=None):
        """Gives the length of the longest run of digital silence."""
        runs = groupby(self.part(start, end), bool)
        return max((len([*run]) for is_sound, run in runs if not is_sound), default=0) / RATE

    def find(self, clip, start, end):
        """Gives the best match for some samples that lie wholly in that stretch. Keep it to a few seconds."""
        part = self.part(start, end)
        products = _correlation(part, clip)
        sums = [0, *accumulate(sample * sample for sample in part)]
        energy = _dot(clip, clip)

        def likeness(place):
            return products[place] / math.sqrt(energy * max(sums[place + len(clip)] - sums[place], FAINT**2))

        best = max(range(len(part) - len(clip) + 1), key=likeness)
        return Match((max(_frame(start), 0) + best) / RATE, likeness(best), products[best] / energy)

    def find_effect(self, name, start, end):
        return self.find(mixer.effect_samples(name), start, end)

    def split(self, tune, began=None, alone_at=0.5):
        """Separates a tune from the rest. It began within half a second of `began`, or else with the first sound.

        It is found by the half second from `alone_at` in the tune, when nothing else should sound. Its start fades in.
        """
        began = self.onset() if began is None else began
        blocks = mixer.looped(shipped("resources") / "music" / f"{tune}.ogg")
        music = array("f", islice(chain.from_iterable(blocks), len(self.samples)))
        clip = music[_frame(alone_at) : _frame(alone_at + 0.5)]
        match = self.find(clip, began + alone_at - 0.5, began + alone_at + 1)
        assert match.likeness > 0.5, f"{tune} does not begin near {began:.2f} s: {match}"
        start = _frame(match.seconds) - _frame(alone_at)
        return Split(self, array("f", bytes(4 * start)) + music)


class Split:
    """A tape as the tune's gain over time, and the `rest`, which is a tape of all else."""

    def __init__(self, tape, music):
        self._tape = tape
        self._music = Tape(music)
        rest = array("f")
        for number in range(len(tape.samples) // _frame(WINDOW_SECONDS)):
            window = number * WINDOW_SECONDS, (number + 1) * WINDOW_SECONDS
            gain = self.gain(*window)
            pairs = zip(tape.part(*window), self._music.part(*window), strict=True)
            rest.extend(heard - gain * played for heard, played in pairs)
        self.rest = Tape(rest)

    def gain(self, start, end):
        """Gives the tune's gain in a stretch, where 1 is the file's own level. Under a voice, take a second or more."""
        music = self._music.part(start, end)
        return _dot(self._tape.part(start, end), music) / (_dot(music, music) or 1)

    def gains(self, start, end):
        """Gives the gain in each short window of a stretch."""
        starts = (start + number * WINDOW_SECONDS for number in range(int((end - start) / WINDOW_SECONDS)))
        return [self.gain(each, each + WINDOW_SECONDS) for each in starts]


def _frame(seconds):
    return round(seconds * RATE)


def _dot(one, other):
    return sum(map(mul, one, other))


def _correlation(long, short):
    size = 1 << len(long).bit_length()
    spectra = [_fourier([*samples, *[0] * (size - len(samples))]) for samples in (long, short)]
    return [value.real / size for value in _fourier([a.conjugate() * b for a, b in zip(*spectra, strict=True)])]


def _fourier(values):
    """Gives the discrete Fourier transform of a list whose length is a power of two."""
    turns = [cmath.exp(-1j * math.tau * place / len(values)) for place in range(len(values) // 2)]

    def transform(part):
        if len(part) == 1:
            return part
        even = transform(part[::2])
        odd = [*map(mul, transform(part[1::2]), turns[:: len(values) // len(part)])]
        return [a + b for a, b in zip(even, odd, strict=True)] + [a - b for a, b in zip(even, odd, strict=True)]

    return transform(values)
