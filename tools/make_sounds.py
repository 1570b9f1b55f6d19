"""Makes resources/sounds/*.wav from sine waves and noise."""

import math
import wave
from array import array
from pathlib import Path
from random import Random

from kleppesto_qt.app.sound import RATE

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"
Sound = list[float]


def tone(pitch: float, seconds: float, overtones: tuple[tuple[float, float], ...] = ((2, 0.3), (3, 0.1))) -> Sound:
    """Struck, and dying away."""
    count = int(seconds * RATE)
    return [
        min(i / 60, 1) * math.exp(-6 * i / count)
        * sum(level * math.sin(math.tau * pitch * times * i / RATE) for times, level in ((1, 1), *overtones))
        for i in range(count)
    ]  # fmt: skip


def knock(pitch: float, seconds: float = 0.07) -> Sound:
    noise = Random(pitch)
    wood = tone(pitch, seconds, ((2.3, 0.5), (3.9, 0.3)))
    return [level + 0.5 * noise.uniform(-1, 1) * math.exp(-i / 50) for i, level in enumerate(wood)]


def rustle(seconds: float) -> Sound:
    noise = Random(1)
    level = 0.0
    count = int(seconds * RATE)
    sound = []
    for i in range(count):
        level += (noise.uniform(-1, 1) - level) * (0.1 + 0.6 * i / count)
        sound.append(level * math.sin(math.pi * i / count) ** 2)
    return sound


def row(sounds: list[Sound], starts: list[float]) -> Sound:
    mix = [0.0] * max(int(start * RATE) + len(sound) for sound, start in zip(sounds, starts, strict=True))
    for sound, start in zip(sounds, starts, strict=True):
        for i, level in enumerate(sound, int(start * RATE)):
            mix[i] += level
    return mix


def tune(pitches: list[float], gap: float, seconds: float) -> Sound:
    return row([tone(pitch, seconds) for pitch in pitches], [gap * i for i in range(len(pitches))])


# Each with its loudness.
SOUNDS = {
    "dice": (row([knock(p, 0.04) for p in (900, 1150, 820, 1300, 980, 1100)], [0, 0.07, 0.16, 0.23, 0.34, 0.46]), 0.7),
    "step": (knock(520), 0.35),
    "coins": (row([tone(p, 0.3, ((2.76, 0.4),)) for p in (1976, 2637, 2349)], [0, 0.07, 0.13]), 0.5),
    "build": (row([knock(300, 0.1), knock(340, 0.1), knock(420, 0.14)], [0, 0.12, 0.24]), 0.8),
    "card": (rustle(0.22), 0.45),
    "jail": (tune([392, 330, 262], 0.16, 0.4), 0.6),
    "fairy": (tune([1319, 1568, 1976, 2349, 2637, 3136], 0.06, 0.35), 0.45),
    "gavel": (row([knock(210, 0.16), knock(190, 0.22)], [0, 0.2]), 0.9),
    "turn": (tune([659, 880], 0.09, 0.3), 0.35),
    "group": (tune([523, 659, 784, 1047], 0.09, 0.6), 0.7),
    "hotel": (row([knock(300, 0.1), knock(380, 0.1), tune([392, 523, 659, 784], 0.03, 0.9)], [0, 0.11, 0.26]), 0.8),
    "rent": (tune([311, 294, 277, 196], 0.15, 0.5), 0.75),
    "trade": (tune([587, 880, 880, 587, 1175], 0.1, 0.35), 0.6),
    "auction": (row([knock(190, 0.22), tune([784, 988, 1175], 0.08, 0.5)], [0, 0.22]), 0.85),
    "gift": (tune([2637, 2093, 1568, 2093, 2637, 3136, 4186], 0.08, 0.5), 0.5),
    "out": (tune([440, 392, 349, 330, 220], 0.22, 0.8), 0.65),
    "time": (row([tone(330, 1.0, ((2.4, 0.6), (3.0, 0.4)))] * 3, [0, 0.4, 0.8]), 0.7),
    "win": (tune([523, 659, 784, 1047, 784, 1047, 1319], 0.14, 0.7), 0.75),
}

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, (sound, loudness) in SOUNDS.items():
        scale = 32767 * loudness / max(map(abs, sound))
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", [round(level * scale) for level in sound]).tobytes())
