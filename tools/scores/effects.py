"""The scores of the short sounds. A beat is a tenth of a second."""

from dataclasses import dataclass

from .notation import (
    BASSOON,
    BELLS,
    BRUSHES,
    CELESTA,
    CELLO,
    CLARINET,
    DRUMS,
    GLOCKENSPIEL,
    GUITAR,
    HARP,
    HORN,
    MARIMBA,
    PIZZICATO,
    STRINGS,
    TIMPANI,
    TRUMPET,
    VIBRAPHONE,
    WOODBLOCK,
    Instrument,
    Score,
)

# Keys of the drum kits.
BASS_DRUM = 36
SIDE_STICK = 37
SWIRL = 40
TAMBOURINE = 54
CABASA = 69
CLAVES = 75
TRIANGLE = 81
CASTANETS = 85


@dataclass(frozen=True)
class Effect:
    score: Score
    # It has faded out by then.
    seconds: float
    # Its peak, as a share of the loudest effect's.
    loudness: float


def _effect(seconds: float, loudness: float, *lines: tuple[Instrument, str, int]) -> Effect:
    score = Score(beat_seconds=0.1)
    for instrument, line, velocity in lines:
        score.play(instrument, line, velocity)
    return Effect(score, seconds, loudness)


EFFECTS = {
    "dice": _effect(
        0.7,
        0.8,
        (WOODBLOCK, "G5:.7 C6:.9 F5:.7 D6:1.1 A5:1.2 B5", 80),
        (DRUMS, f"{CASTANETS}:.4 {CASTANETS}:.8 {CASTANETS}:.8 {CASTANETS}:.9 {CASTANETS}", 70),
    ),
    "step": _effect(0.16, 0.45, (WOODBLOCK, "C4", 70), (MARIMBA, "D4", 50)),
    "count": _effect(0.07, 0.3, (DRUMS, f"{CLAVES}", 60)),
    "coins": _effect(0.8, 0.55, (GLOCKENSPIEL, "B5:.7 E6:.6 G#6:3", 85), (DRUMS, f"{TAMBOURINE}:.7 {TAMBOURINE}", 45)),
    "build": _effect(0.7, 0.85, (WOODBLOCK, "D3:1.3 D3:1.3 G3", 100), (MARIMBA, "G3:1.3 B3:1.3 D4+G4:3", 80)),
    "card": _effect(0.45, 0.45, (BRUSHES, f"{SWIRL}:1.4 {CABASA}", 90), (HARP, "r:1.4 A5:2", 45)),
    "jail": _effect(
        1.3, 0.75, (BASSOON, "G3:1.6 Eb3:1.6 C3:5", 90), (TIMPANI, "r:3.2 C3:5", 85), (BELLS, "r:3.2 C4:5", 55)
    ),
    "fairy": _effect(
        1.3, 0.55, (CELESTA, "E5:.6 G5:.6 B5:.6 D6:.6 E6:.6 G6:5", 85), (HARP, "E4:.6 B4:.6 E5:.6 G5:5", 60)
    ),
    "gavel": _effect(0.6, 1, (WOODBLOCK, "G2:2 F2:2", 120), (DRUMS, f"{SIDE_STICK}:2 {SIDE_STICK}+{BASS_DRUM}", 80)),
    "turn": _effect(0.7, 0.45, (MARIMBA, "E5 A5:4", 75), (HARP, "r A4:4", 55)),
    "group": _effect(
        1.5,
        0.8,
        (HARP, "C4:.9 E4:.9 G4:.9 C5+E5:8", 90),
        (GLOCKENSPIEL, "C5:.9 E5:.9 G5:.9 C6:8", 70),
        (HORN, "r:2.7 E4+G4:6", 70),
    ),
    "hotel": _effect(
        1.6,
        0.9,
        (WOODBLOCK, "D3:1.2 G3", 95),
        (HORN, "r:2.6 G3+D4:1.4 C4+E4+G4:7", 90),
        (GLOCKENSPIEL, "r:4 C6:7", 75),
        (TIMPANI, "r:4 C3:5", 70),
    ),
    "rent": _effect(1.3, 0.75, (CLARINET, "Eb4:1.5 D4:1.5 Db4:1.5 G3:4", 85), (PIZZICATO, "C3:4.5 G2:4", 90)),
    "trade": _effect(1.2, 0.7, (GUITAR, "D4 A4:2 r D4+F#4+A4:6", 90), (MARIMBA, "r:2 A5 F#5 D6:5", 80)),
    "auction": _effect(
        1.2, 0.9, (WOODBLOCK, "F2:2", 120), (TRUMPET, "r:2.2 G4:.9 B4:.9 D5:4", 75), (PIZZICATO, "r:4 G3+B3:4", 80)
    ),
    "gift": _effect(
        1.5,
        0.6,
        (CELESTA, "E6:.8 C6:.8 G5:.8 C6:.8 E6:.8 G6:6", 85),
        (HARP, "C4+G4:4 C5+E5:6", 65),
        (DRUMS, f"r:4 {TRIANGLE}:6", 45),
    ),
    "out": _effect(1.9, 0.65, (CELLO, "A3:2.2 G3:2.2 F3:2.2 E3:2.2 A2:6", 85), (HARP, "C4+E4:8.8 A3+C4+E4:7", 65)),
    "time": _effect(1.9, 0.75, (BELLS, "E4:4 E4:4 E4:10", 90)),
    "round": _effect(1.6, 0.5, (VIBRAPHONE, "A4:2.5 E5:2.5 C#5:9", 75), (HARP, "A3+E4:12", 55)),
    "leader": _effect(1.2, 0.65, (HORN, "A3:1.2 D4:1.2 A4:5", 90), (PIZZICATO, "D3:2.4 D4+F#4:4", 80)),
    "win": _effect(
        1.95,
        1,
        (TRUMPET, "C4:1.3 E4:1.3 G4:1.3 C5:2.6 G4:1.3 C5+E5:8", 95),
        (HORN, "r:3.9 F4+A4:2.6 D4+F4:1.3 E4+G4:8", 85),
        (STRINGS, "r:6.5 C3+G3+C5:9", 80),
        (TIMPANI, "C3:3.9 F2:2.6 G2:1.3 C3:8", 85),
        (GLOCKENSPIEL, "r:7.8 C6:8", 80),
    ),
}
