"""Makes the cells of a column into street names, and checks each name."""

import re
from collections.abc import Set

from ...causes import because, shown
from . import amounts
from .street_words import without_house_number

STREET_COUNT = 22
LONGEST_NAME = 60
_NUMBERING = re.compile(r"(\d{1,3}[.):]? |\d{1,3}[.)](?=\D)|[-•–·] ) ?")
# A small letter tells a note from a name such as "Bergen – Voss".
_NOTE = re.compile(r" [-–—] [a-zæøå].*")
_MARKUP = re.compile(r"[][|<>{}\\=*]|: |://|www\.|&(#\d+|nbsp|amp|quot|\w{1,2}(ring|slash|lig|acute|uml))\b")
_LETTER = r"[^\W\d_¹²³¼½¾]"
# The signs that letters become in Windows-1252, when a file was saved in another encoding.
_SIGN = r"[¢-©¬®¯±-³¶\u00b8¹¼-¾×÷\u0192\u02c6\u02dc\u201a†‡•‰\u2039\u203a€™\u2200-\u25ff]"
_GARBLED = re.compile(
    rf"""
    [\ufffd\x00-\x1f\x7f-\x9f\ud800-\udfff]         # no letters at all
    | {_LETTER}{_SIGN} | {_SIGN}{_LETTER}           # D³uga
    | [¿¡?][a-zà-ÿ] | {_LETTER}[¿¡]                 # M¿llegata
    | [a-z][\u2018„“”…][a-z]                        # Bringeb and a quotation mark, from DOS
    | [a-z][ŠŒŽŸ] | {_LETTER}[ŠŒŽŸ][a-z]            # LindeallŽen, from a Mac
    | [ÂÃ][\x80-\xbf\u0152-\u0192\u2013-\u2122]     # UTF-8 that was read as Windows-1252
    | [À-ÿ]{{5}}                                    # Cyrillic or Greek
    """,
    re.VERBOSE,
)


def names_in(cells: Set[str], are_addresses: bool) -> dict[str, str]:
    """Maps a column's cells to names, without numbering, notes and house numbers.

    Numbers go only where most cells have them, so "17. mai-plassen" and "Fylkesveg 563" stay whole among others.
    """
    names = {cell: _NOTE.sub("", cell) for cell in cells if cell}
    if 2 * sum(bool(_NUMBERING.match(name)) for name in names.values()) > len(names):
        names = {
            cell: name[number.end() :] if (number := _NUMBERING.match(name)) else name for cell, name in names.items()
        }
    streets = {cell: without_house_number(name) for cell, name in names.items()}
    are_numbered = 2 * sum(streets[cell] != name for cell, name in names.items()) > len(names)
    street_count = len({*streets.values()})
    # As in "Gate 1" to "Gate 22".
    are_told_apart_by_number = street_count == 1 or street_count < len(names) == STREET_COUNT
    return streets if are_numbered and (are_addresses or not are_told_apart_by_number) else names


def is_garbled(text: str) -> bool:
    return bool(_GARBLED.search(text))


def name_fault(name: str) -> str:
    """Says why a name cannot be used, or gives nothing."""
    said = shown(name, 40)
    if not name:
        return because("the name is missing")
    if len(name) > LONGEST_NAME:
        return because('"{name}" is longer than the {most} letters that a name may have', name=said, most=LONGEST_NAME)
    if is_garbled(name):
        return because('"{name}" looks garbled; correct it, and save the file as UTF-8', name=said)
    if mark := _MARKUP.search(name):
        return because('"{name}" has "{mark}" in it, which is no part of a name', name=said, mark=mark[0].strip())
    return "" if amounts.is_wordy(name) else because('"{name}" is not a name', name=said)
