"""Reads the amounts in a table's cells, however they are written."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from .street_words import CURRENCY

_NUMBER = r"(?P<whole>\d[\d .,'’]{0,15}?)(?:[.,:](?P<part>\d\d?|[-–]))?"
_AMOUNT = re.compile(rf"(?P<before>{CURRENCY})? ?{_NUMBER} ?(?P<after>{CURRENCY}|[^\W\d_]{{1,12}}\.?)?", re.IGNORECASE)
# As a spreadsheet may write 1200: 1.2E+03.
_SCIENTIFIC = re.compile(r"\d([.,]\d{1,15})?E\+\d\d")
_CURRENCY = re.compile(CURRENCY, re.IGNORECASE)
# A unit may have a singular and a plural.
_MOST_UNITS = 2


@dataclass(frozen=True, slots=True)
class Amount:
    value: float
    # Empty for a bare number.
    unit: str

    @property
    def is_money(self) -> bool:
        return bool(_CURRENCY.fullmatch(self.unit))

    @property
    def is_round(self) -> bool:
        return self.value % 5 == 0


def amount(cell: str) -> Amount | None:
    """Reads "1 200,50", "$1,200.50" and "1200 kroner" alike."""
    if _SCIENTIFIC.fullmatch(cell):
        return Amount(float(cell.replace(",", ".")), "")
    if not (parts := _AMOUNT.fullmatch(cell)):
        return None
    whole = re.sub(r"\D", "", parts["whole"])
    part = (parts["part"] or "").strip("-–")
    return Amount(float(f"{whole}.{part}"), (parts["before"] or parts["after"] or "").casefold())


def is_wordy(cell: str) -> bool:
    return any(letter.isalpha() for letter in cell) and not ((found := amount(cell)) and found.is_money)


def in_column(cells: Sequence[str]) -> list[Amount]:
    """Gives a column's amounts, or none if it is mostly something else, such as names that begin with a number."""
    filled = [cell for cell in cells if cell]
    found = [each for cell in filled if (each := amount(cell))]
    units = {each.unit for each in found if each.unit and not each.is_money}
    return found if 2 * len(found) > len(filled) and len(units) <= _MOST_UNITS else []
