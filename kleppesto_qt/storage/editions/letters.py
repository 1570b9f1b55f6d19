"""Which letters the game's own fonts can draw. Any other is a box, unless the machine happens to have a font for it."""

import unicodedata
from collections.abc import Iterable
from functools import cache

from ...causes import because
from ..paths import shipped

# tools/list_letters.py writes it, so that no font need be loaded to check an edition.
FILE = shipped("resources") / "fonts" / "letters.txt"
_MOST_NAMED = 20


@cache
def _drawable() -> frozenset[str]:
    return frozenset(FILE.read_text("utf-8"))


def _needs_a_shape(letter: str) -> bool:
    is_variation_selector = "\ufe00" <= letter <= "\ufe0f"
    return not (letter.isspace() or is_variation_selector or unicodedata.category(letter) == "Cf")


def warning_about(texts: Iterable[str]) -> str:
    """Gives a warning that names the letters in the texts that cannot be drawn, or nothing."""
    used = dict.fromkeys("".join(texts))
    missing = [letter for letter in used if letter not in _drawable() and _needs_a_shape(letter)]
    if not missing:
        return ""
    named = " ".join(missing[:_MOST_NAMED]) + (" …" if missing[_MOST_NAMED:] else "")
    return because("the game’s fonts lack these letters, so they may show as boxes: {letters}", letters=named)
