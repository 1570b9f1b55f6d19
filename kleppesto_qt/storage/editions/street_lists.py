"""Proposes the sheet, the columns and the rows that hold a list's streets, and says where that is not plain.

A person settles each doubt by pointing: with a tap in the workshop, or with a flag on the command line.
"""

import math
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from ..files.table_files import Row, Sheet, read_sheets
from . import amounts, street_columns, whole_boards
from .street_names import STREET_COUNT, name_fault, names_in
from .street_tables import Table, cells, table_in
from .street_words import Heading, heading, is_street_like, mentions_people, mentions_streets

# As the column of prices: the list's own order holds.
NO_PRICES = -1


class Doubt(Enum):
    SHEET = auto()
    NAMES = auto()
    PRICES = auto()


@dataclass(frozen=True, slots=True)
class Pointing:
    """What a person has pointed at. The rest is proposed. Sheets and columns are counted from 0."""

    sheet: int | None = None
    names: int | None = None
    prices: int | None = None
    lines: Container[int] | None = None


@dataclass(slots=True)
class StreetProposal:
    sheet: int
    table: Table
    names: int = 0
    prices: int = NO_PRICES
    # In the order in which they should be settled, each with the sheets or columns that could be right.
    doubts: dict[Doubt, list[int]] = field(default_factory=dict)
    # In the list's own order, and each name once.
    streets: list[Row] = field(default_factory=list)
    # The rows that would be streets, but for their names.
    faulty: list[Row] = field(default_factory=list)
    # Each row that repeats a street, with the row that named it first.
    repeats: list[tuple[Row, Row]] = field(default_factory=list)
    name_in_cell: dict[str, str] = field(default_factory=dict)

    def name(self, row: Row) -> str:
        cell = row.cell(self.names)
        return self.name_in_cell.get(cell, cell)

    def price(self, row: Row) -> float | None:
        found = None if self.prices == NO_PRICES else amounts.amount(row.cell(self.prices))
        return found.value if found else None

    def cheapest_first(self, rows: Iterable[Row]) -> list[Row]:
        """Orders rows by price. Those with none come last, and equal ones stay as they are."""
        return sorted(rows, key=lambda row: math.inf if (price := self.price(row)) is None else price)


def read(path: Path, town: str) -> list[Table]:
    return tables_in(read_sheets(path), town)


def tables_in(sheets: list[Sheet], town: str) -> list[Table]:
    return [table_in(sheet, town) for sheet in sheets]


def propose(tables: list[Table], town: str, pointing: Pointing = Pointing()) -> StreetProposal:
    """Fills in what has not been pointed at. Any number of streets may come of it."""
    sheets = _likely_sheets(tables) if pointing.sheet is None else [pointing.sheet]
    table = tables[sheets[0]]
    proposal = StreetProposal(sheets[0], table)
    if len(sheets) > 1:
        proposal.doubts[Doubt.SHEET] = sorted(sheets)

    if pointing.names is None:
        names = street_columns.for_names(table, town)
        proposal.names = next(iter(names.columns or table.columns), 0)
        if table.body and not names.is_plain:
            proposal.doubts[Doubt.NAMES] = names.columns
    else:
        proposal.names = pointing.names

    if pointing.lines is None:
        _sort_out(whole_boards.streets_of(table) or table.body, proposal)
    else:
        _sort_out([row for row in table.rows if row.line in pointing.lines], proposal)

    if pointing.prices is None:
        prices = street_columns.for_prices(table, proposal.streets, proposal.names)
        if not prices.is_plain:
            proposal.doubts[Doubt.PRICES] = prices.columns
        elif prices.columns:
            proposal.prices = prices.columns[0]
    else:
        proposal.prices = pointing.prices
    return proposal


def _likely_sheets(tables: list[Table]) -> list[int]:
    """Gives the sheets that could hold the streets, the likeliest first."""
    words = [{cell for row in table.sample for cell in row.cells if amounts.is_wordy(cell)} for table in tables]
    street_like = [min(STREET_COUNT, sum(map(is_street_like, each))) for each in words]
    numbers = range(len(tables))
    # A few streets are a list too, in the workshop, while a few other words are only a note.
    lists = [number for number in numbers if len(words[number]) >= STREET_COUNT or street_like[number] > 1] or [
        *numbers
    ]
    of_streets = [number for number in lists if mentions_streets(tables[number].name)]
    of_people = [number for number in lists if mentions_people(tables[number].name)]
    if len(of_streets) == 1 and {*of_streets, *of_people} == {*lists}:
        return of_streets
    return sorted(lists, key=lambda number: (number not in of_streets, -street_like[number]))


def _sort_out(rows: list[Row], proposal: StreetProposal) -> None:
    """Puts each row among the streets, the faulty or the repeats. A row with no name is none of them."""
    are_addresses = heading(proposal.table.heading(proposal.names)) is Heading.ADDRESSES
    proposal.name_in_cell = names_in({*cells(rows, proposal.names)}, are_addresses)
    first_rows: dict[str, Row] = {}
    for row in rows:
        if name := proposal.name(row):
            first = first_rows.setdefault(name.casefold(), row)
            if first is not row:
                proposal.repeats.append((row, first))
            else:
                (proposal.faulty if name_fault(name) else proposal.streets).append(row)
