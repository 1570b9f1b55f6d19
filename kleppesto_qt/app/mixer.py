"""Mixes effects and music into one channel of samples from -1 to 1. It knows no device and no clock."""

import contextlib
from array import array
from collections.abc import Iterator, Sequence
from functools import cache
from operator import add
from pathlib import Path

import miniaudio

from ..storage.paths import shipped
from .levels import CEILING, DUCKED, RATE, gain

# Frames. All is mixed a block at a time, and a gain glides evenly through each block.
BLOCK = RATE // 100
MOST_EFFECTS = 12
# How far each gain may move in one block.
_FADE_STEP = 1 / 40
_DUCK_STEP = (1 - DUCKED) / 12
_RISE_STEP = (1 - DUCKED) / 70
_RECOVERY_STEP = 1 / 40
_SILENCE = [0.0] * BLOCK
_FORMAT = {"output_format": miniaudio.SampleFormat.FLOAT32, "nchannels": 1, "sample_rate": RATE}


@cache
def effect_samples(name: str) -> "array[float]":
    content = (shipped("resources") / "sounds" / f"{name}.wav").read_bytes()
    return array("f", miniaudio.decode(content, **_FORMAT).samples)


def looped(path: Path) -> Iterator["array[float]"]:
    """Gives a file's blocks over and over, and decodes only as it goes. Gives none if the file cannot be read."""
    waiting = array("f")
    has_sound = True
    with contextlib.suppress(OSError, miniaudio.MiniaudioError):
        while has_sound:
            has_sound = False
            for samples in miniaudio.stream_file(str(path), frames_to_read=4 * BLOCK, **_FORMAT):
                has_sound = True
                waiting += samples
                while len(waiting) >= BLOCK:
                    yield waiting[:BLOCK]
                    del waiting[:BLOCK]


def _glide(samples: Sequence[float], start: float, end: float) -> list[float]:
    if start == end:
        return [sample * start for sample in samples]
    step = (end - start) / BLOCK
    return [sample * (start + step * place) for place, sample in enumerate(samples)]


def _towards(value: float, goal: float, down: float, up: float) -> float:
    return min(max(goal, value - down), value + up)


class Music:
    """The tune that is playing. It follows `wanted` and `is_ducked`, which any thread may set, without a jump."""

    def __init__(self) -> None:
        self.wanted = "", 0
        self.is_ducked = False
        self._tune = ""
        self._blocks: Iterator[Sequence[float]] = iter(())
        self._level = 0.0
        self._share = 1.0

    @property
    def is_wanted(self) -> bool:
        tune, volume = self.wanted
        return bool(tune) and volume > 0

    def next_block(self) -> list[float]:
        """Gives a block, or an empty list while it is silent."""
        tune, volume = self.wanted
        if tune != self._tune and not self._level:
            self._tune = tune
            self._blocks = looped(shipped("resources") / "music" / f"{tune}.ogg")
        # Gains glide along the curve of loudness, so a quiet tune does not end in a single step.
        goal = gain(volume) ** 0.5 if tune and tune == self._tune else 0
        start = self._level**2 * self._share
        self._level = _towards(self._level, goal, _FADE_STEP, _FADE_STEP)
        self._share = _towards(self._share, DUCKED if self.is_ducked else 1, _DUCK_STEP, _RISE_STEP)
        end = self._level**2 * self._share
        return _glide(next(self._blocks, ()), start, end) if start or end else []


class Limiter:
    """Keeps blocks under the ceiling by turning them down, never by cutting their tops. It looks one block ahead."""

    def __init__(self) -> None:
        self._held = _SILENCE
        self._room = 1.0
        self._gain = 1.0

    def exchange(self, block: list[float]) -> list[float]:
        """Takes a block, and gives the one before it."""
        room = CEILING / max(max(block), -min(block), CEILING)
        start = self._gain
        self._gain = min(self._room, room, start + _RECOVERY_STEP)
        ready = self._held if start == self._gain == 1 else _glide(self._held, start, self._gain)
        self._held = block
        self._room = room
        return ready


class Mixer:
    """Adds the effects to the music. One thread at a time may call its methods."""

    def __init__(self, music: Music) -> None:
        self._music = music
        # What is left of each, and its gain.
        self._effects: list[tuple[memoryview[float], float]] = []
        self._limiter = Limiter()
        self._mixed = array("f")

    def play(self, name: str, volume: int) -> None:
        """Starts an effect. One that cannot be read, or is one too many, is left out."""
        if len(self._effects) < MOST_EFFECTS:
            with contextlib.suppress(OSError, miniaudio.MiniaudioError):
                self._effects.append((memoryview(effect_samples(name)), gain(volume)))

    def read(self, frames: int) -> "array[float]":
        while len(self._mixed) < frames:
            self._mixed.fromlist(self._limiter.exchange(self._next_block()))
        samples = self._mixed[:frames]
        del self._mixed[:frames]
        return samples

    def _next_block(self) -> list[float]:
        block = self._music.next_block() or _SILENCE.copy()
        for samples, factor in self._effects:
            part = _glide(samples[:BLOCK], factor, factor)
            block[: len(part)] = map(add, block, part)
        self._effects = [(samples[BLOCK:], factor) for samples, factor in self._effects if len(samples) > BLOCK]
        return block
