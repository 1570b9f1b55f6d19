"""Kleppestø's tune: a rowing song in D major and 6/8, for flute, fiddle, accordion, guitar and bass."""

from .notation import ACCORDION, BASS, CELLO, FIDDLE, FLUTE, GUITAR, HARP, STRINGS, Score

HARBOUR_CHORDS = "D G D A"

SONG_CHORDS = "D G D A Bm G Em/A A  D G D G D C G/A D"
SONG = """
    A4:2 D5 F#5:2 E5 | D5:2 B4 G4:2 B4 | A4:2 F#4 A4 D5 E5 | F#5:2 E5 E5:2 r |
    F#5:2 A5 F#5:2 D5 | G5:1.5 F#5:.5 E5 D5:2 B4 | E5:2 G5 E5 D5 C#5 | E5:5 r |
    A4:2 D5 F#5:2 E5 | D5:2 B4 G4:2 B4 | A4:2 D5 F#5 G5 A5 | B5:3 A5 G5 r |
    F#5:2 D5 A4:2 D5 | E5:1.5 D5:.5 C5 G4:2 C5 | B4 D5 G5 E5:2 C#5 | D5:5 r
"""
SONG_WITH_TURNS = """
    A4:2 D5 F#5 G5:.5 F#5:.5 E5 | D5 B4 A4 G4:2 B4 | A4:1.5 G4:.5 F#4 A4 D5 E5 | F#5 G5:.5 F#5:.5 E5 E5:2 r |
    F#5:2 A5 F#5 E5 D5 | G5:1.5 F#5:.5 E5 D5 B4 D5 | E5 F#5 G5 E5 D5 C#5 | E5:3 C#5 B4 r |
    A4:2 D5 F#5 G5:.5 F#5:.5 E5 | D5 B4 A4 G4 A4 B4 | A4 D5 E5 F#5 G5 A5 | B5:3 A5 G5 r |
    F#5 E5 D5 A4:2 D5 | E5:1.5 D5:.5 C5 G4 C5 E5 | D5 B4 G5 E5 D5:.5 E5:.5 C#5 | D5:5 r
"""
SECOND_VOICE = """
    F#4:3 A4:3 | G4:3 D4:3 | F#4:3 D4:3 | A4:3 C#5:2 r | D5:3 B4:3 | B4:3 G4:3 | G4:3 A4:3 | C#5:3 A4:2 r |
    F#4:3 A4:3 | G4:3 D4:3 | F#4:3 D5:3 | D5:3 B4:2 r | A4:3 F#4:3 | G4:3 E4:3 | G4:3 A4:3 | F#4:5 r
"""

OPEN_WATER_CHORDS = "G D Em Bm G D E A  G F#m Bm G Em D Em A7"
OPEN_WATER = """
    B4:3 D5:2 G5 | F#5:3 D5:2 A4 | G4:2 B4 E5:2 D5 | D5:2 C#5 B4:2 r |
    B4:2 D5 G5:2 A5 | A5:2 F#5 D5:2 F#5 | E5:2 B4 G#4 B4 D5 | C#5:2 B4 A4:2 r |
    B4:3 D5:2 G5 | F#5:3 C#5:2 A4 | B4:2 D5 F#5:2 E5 | D5:2 E5 B4:2 r |
    G4 B4 E5 G5:2 E5 | F#5:2 D5 A4:2 F#4 | G4:2 B4 E5:2 D5 | C#5:3 A4:2 r
"""

FOG_CHORDS = "Bm F#m G D Bm G Em A"
FOG = "F#3:3 B3:3 | C#4:4 A3:2 | B3:3 D4:2 B3 | A3:5 r | F#3:3 B3:2 C#4 | D4:4 B3:2 | G3:3 B3:3 | A3:5 r"

HOME_CHORDS = "G D Em A"
HOME = "D5:2 B4 G4:2 B4 | A4:2 F#4 D4:3 | G4:2 B4 E5:3 | C#5:3 A4:3"


def _row(score: Score, chords: str, bar: int, velocity: int) -> None:
    """Adds the guitar and the bass, with two strokes of the oars to a bar."""
    score.accompany(GUITAR, chords, "0 2 3 4 3 2", "E2", velocity, bar, ring=2)
    score.accompany(BASS, chords, "0 . . 0 . .", "E1", velocity - 7, bar, ring=3)


def compose() -> Score:
    score = Score(beat_seconds=0.34, beats_in_bar=6, bars=64, looseness=1)
    _row(score, HARBOUR_CHORDS, bar=0, velocity=58)

    _row(score, SONG_CHORDS, bar=4, velocity=52)
    score.play(FLUTE, SONG, 62, bar=4)

    _row(score, OPEN_WATER_CHORDS, bar=20, velocity=53)
    score.play(FIDDLE, OPEN_WATER, 72, bar=20)
    score.accompany(ACCORDION, OPEN_WATER_CHORDS, "12 . . . . .", "E3", 36, bar=20, ring=6)

    score.play(CELLO, FOG, 57, bar=36)
    score.accompany(HARP, FOG_CHORDS, "0 . 2 3 . 4", "E3", 56, bar=36, ring=4)
    score.accompany(BASS, FOG_CHORDS, "0 . . . . .", "E1", 46, bar=36, ring=6)
    score.accompany(STRINGS, FOG_CHORDS, "12 . . . . .", "C4", 36, bar=36, ring=6)

    _row(score, SONG_CHORDS, bar=44, velocity=53)
    score.play(FLUTE, SONG_WITH_TURNS, 64, bar=44)
    score.play(FIDDLE, SECOND_VOICE, 48, bar=44)

    _row(score, HOME_CHORDS, bar=60, velocity=52)
    score.play(ACCORDION, HOME, 78, bar=60)
    return score
