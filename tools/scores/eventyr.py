"""Eventyr's tune: a slow waltz in E minor, for celesta, harp, woodwind and strings. A troll walks through it."""

from .notation import BASSOON, CELESTA, CELLO, CLARINET, FLUTE, HARP, PIZZICATO, STRINGS, Score

ONCE_CHORDS = "Em A Em B7"

TALE_CHORDS = "Em A Em Bm C G Am B7  Em A C G Am Em B7 Em"
TALE = """
    B4 E5 G5 | F#5:1.5 E5:.5 C#5 | E5 B4 G4 | B4:2 r | C5 E5 G5 | B5:1.5 A5:.5 G5 | A5 E5 C5 | F#5:2 r |
    B4 E5 G5 | A5:1.5 F#5:.5 E5 | G5 C6 B5 | B5:2 G5 | A5 E5:.5 D5:.5 C5 | B4 G5 E5 | F#5:1.5 E5:.5 D#5 | E5:2 r
"""
TALE_RETOLD = """
    B4 E5:.5 F#5:.5 G5 | F#5:1.5 E5:.5 C#5 | E5:.5 D5:.5 B4 G4 | B4:2 r |
    C5 E5:.5 F#5:.5 G5 | B5:1.5 A5:.5 G5 | A5:.5 G5:.5 E5 C5 | F#5:2 r |
    B4 E5:.5 F#5:.5 G5 | A5:1.5 F#5:.5 E5 | G5:.5 A5:.5 C6 B5 | B5:1.5 A5:.5 G5 |
    A5 E5:.5 D5:.5 C5 | B4:.5 E5:.5 G5 E5 | F#5:1.5 E5:.5 D#5 | E5:2 r
"""
SECOND_VOICE = """
    G3:3 | A3:2 E3 | G3:2 E3 | F#3:2 D3 | E3:3 | D3:2 B3 | C4:2 A3 | D#3:2 F#3 |
    G3:3 | C#4:3 | C4:2 E4 | D4:2 B3 | C4:2 A3 | G3:2 B3 | A3:2 F#3 | G3:2 r
"""

CASTLE_CHORDS = "G D Em Bm C G A D  G B7 Em C Am G F B7"
CASTLE = """
    D5:2 B4 | A4:1.5 B4:.5 A4 | G4 B4 E5 | D5:2 r | E5:2 C5 | B4:1.5 A4:.5 G4 | A4 C#5 E5 | D5:2 r |
    D5:2 G5 | F#5:1.5 E5:.5 D#5 | E5 B4 G5 | E5:2 r | C5 E5 A5 | G5:1.5 D5:.5 B4 | A4 C5 F5 | D#5:2 r
"""

TROLL_CHORDS = "Am Am Dm E Am F E Am  C G Dm Am F C Am B7"
TROLL = """
    A2:.5 r:.5 E3:.5 r:.5 C3 | A2:.5 r:.5 E3:.5 D#3:.5 E3 | F3:.5 r:.5 D3:.5 r:.5 A2 | B2:2 r |
    A2:.5 r:.5 E3:.5 r:.5 A3 | A3:.5 G3:.5 F3:.5 r:.5 C3 | E3:.5 r:.5 B2:.5 r:.5 G#2 | A2:2 r
"""
ANSWER = """
    G4:.5 r:.5 E5:.5 r:.5 C5 | D5:.5 C5:.5 B4:.5 r:.5 G4 | A4:.5 r:.5 F5:.5 r:.5 D5 | E5:2 r |
    F5:.5 E5:.5 C5:.5 r:.5 A4 | G4 C5 E5 | E5 C5 A4 | B4:2 r
"""
TROLL_LEAVES = "C3:2 r | B2:2 r | D3:2 r | C3:.5 B2:.5 A2 r | A2:2 r | E3:2 r | C3:2 r | D#3:2 r"

EVER_AFTER_CHORDS = "C G Am B7"
EVER_AFTER = "C5 E5 G5 | B5:2 G5 | A5 E5 C5 | B4:3"


def _waltz(score: Score, chords: str, bar: int, velocity: int) -> None:
    """Adds the harp, with a low note and two light chords to a bar."""
    score.accompany(HARP, chords, "0 . .", "E2", velocity + 4, bar, ring=3)
    score.accompany(HARP, chords, ". 12 23", "E3", velocity - 10, bar)


def compose() -> Score:
    score = Score(beat_seconds=0.62, beats_in_bar=3, bars=72, looseness=1)
    _waltz(score, ONCE_CHORDS, bar=0, velocity=64)

    _waltz(score, TALE_CHORDS, bar=4, velocity=60)
    score.play(CELESTA, TALE, 92, bar=4)

    score.play(CLARINET, CASTLE, 70, bar=20)
    score.accompany(HARP, CASTLE_CHORDS, "0 2 4", "G2", 60, bar=20, ring=3)
    score.accompany(STRINGS, CASTLE_CHORDS, "12 . .", "E3", 40, bar=20, ring=3)

    score.play(BASSOON, TROLL, 64, bar=36)
    score.play(FLUTE, ANSWER, 62, bar=44)
    score.play(BASSOON, TROLL_LEAVES, 44, bar=44)
    score.accompany(PIZZICATO, TROLL_CHORDS, "0 . .", "C2", 72, bar=36)
    score.accompany(PIZZICATO, TROLL_CHORDS, ". 12 12", "E3", 60, bar=36)

    _waltz(score, TALE_CHORDS, bar=52, velocity=60)
    score.play(FLUTE, TALE_RETOLD, 63, bar=52)
    score.play(CELLO, SECOND_VOICE, 39, bar=52)

    _waltz(score, EVER_AFTER_CHORDS, bar=68, velocity=58)
    score.play(CELESTA, EVER_AFTER, 88, bar=68)
    return score
