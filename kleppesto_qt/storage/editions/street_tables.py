"""Lays a sheet out as a table of streets: its titles, its header, and the rows that may be streets."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..files.table_files import Row, Sheet
from . import amounts
from .street_names import STREET_COUNT
from .street_words import CURRENCY, heading, is_street_like, is_title, is_total

# The sizes of the colour groups.
GROUPS = (2, 3, 3, 3, 3, 3, 3, 2)
_MOST_ROWS_ABOVE = 10
_SAMPLED_ROWS = 500
# What may follow each name in a plain list. A bare number must be round, or it is a house number.
_AFTER_A_NAME = (
    re.compile(r"(.{1,200}?)(?: [-–—=]|:) (.+)"),
    re.compile(r"(.{1,200}?) \((.+)\)"),
    re.compile(
        rf"(.{{1,200}}?) ({CURRENCY} ?\d[\d .,-]{{0,15}}|\d[\d .,-]{{0,15}} ?{CURRENCY}|\d[\d .]{{0,9}}[05](?:,-)?)",
        re.IGNORECASE,
    ),
)


@dataclass(frozen=True, slots=True)
class Table:
    # Of its sheet.
    name: str
    rows: list[Row]
    header: Row | None
    # Without titles, remarks and sums.
    body: list[Row]

    @property
    def sample(self) -> list[Row]:
        """Picks rows from all over the body, few enough to look at closely."""
        return self.body[:: len(self.body) // _SAMPLED_ROWS + 1]

    @property
    def columns(self) -> list[int]:
        """The columns that hold anything, counted from 0."""
        rows = [*self.sample, *filter(None, [self.header])]
        return sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})

    @property
    def titles(self) -> list[Row]:
        first = self.header or next(iter(self.body), None)
        return [row for row in self.rows[:_MOST_ROWS_ABOVE] if first and row.line < first.line]

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""


def cells(rows: Sequence[Row], column: int) -> list[str]:
    return [row.cell(column) for row in rows]


def table_in(sheet: Sheet, town: str) -> Table:
    """Lays a sheet out. A first row with the town's name is taken as a title."""
    rows = _with_notes_apart(sheet.rows)
    header = _header(rows)
    body = _body(rows, header, town)
    if not header and _has_several_names_a_row(body):
        titles = [row for row in rows if row.line < body[0].line]
        body = [Row(row.line, (name,)) for row in body for name in row.filled]
        rows = titles + body
    return Table(sheet.name, rows, header, body)


def _with_notes_apart(rows: list[Row]) -> list[Row]:
    """Makes a plain list into two columns, if most names are followed by a note or a price."""
    sample = rows[:_SAMPLED_ROWS]
    if any(len(row.filled) > 1 for row in sample):
        return rows
    for pattern in _AFTER_A_NAME:
        if 2 * sum(bool(pattern.fullmatch(row.first)) for row in sample) > len(sample):
            return [
                Row(row.line, parts.groups() if (parts := pattern.fullmatch(row.first)) else (row.first,))
                for row in rows
            ]
    return rows


def _has_several_names_a_row(body: list[Row]) -> bool:
    """Tells whether the names stand on one line, or one colour group to a line."""
    sizes = tuple(len(row.filled) for row in body[: len(GROUPS) + 1])
    return len(sizes) == 1 or sizes == GROUPS


def _header(rows: list[Row]) -> Row | None:
    """Finds a row that names a column of streets, or that has words over a column of amounts."""
    found = None
    for number, row in enumerate(rows[:_MOST_ROWS_ABOVE]):
        below = rows[number + 1 : number + 1 + STREET_COUNT]
        if _names_a_column(row, below) or (not found and _stands_over_amounts(row, below)):
            found = row
        elif found or (any(map(is_street_like, row.filled)) and not is_title(row.first)):
            break
    return found


def _names_a_column(row: Row, below: list[Row]) -> bool:
    for column, cell in enumerate(row.cells):
        if heading(cell):
            # A column may also say of each row that it is a "street".
            under = [*filter(None, cells(below, column))]
            if not below or 3 * sum(bool(heading(each)) for each in under) < len(under):
                return True
    return False


def _stands_over_amounts(row: Row, below: list[Row]) -> bool:
    if len(row.filled) < 2 or len(below) < 3 or any(map(is_street_like, row.filled)):
        return False
    are_words = all(amounts.is_wordy(cell) and not amounts.amount(cell) for cell in row.filled if cell != "#")
    return are_words and any(amounts.in_column(cells(below, column)) for column, cell in enumerate(row.cells) if cell)


def _body(rows: list[Row], header: Row | None, town: str) -> list[Row]:
    if header:
        rows = [row for row in rows if row.line > header.line and row.cells != header.cells]
    rows = [row for row in rows if not row.first.startswith(("# ", "## ", "### "))]
    for _ in range(0 if header else _MOST_ROWS_ABOVE):
        if rows and _is_title(rows[0], rows[1 : STREET_COUNT + 1], town):
            del rows[0]
    while rows and (is_total(rows[-1].first) or (len(rows) > STREET_COUNT and _is_remark(rows[-1]))):
        rows.pop()
    return rows


def _is_remark(row: Row) -> bool:
    return ":" in row.first and not any(map(is_street_like, row.filled[1:]))


def _is_title(row: Row, below: list[Row], town: str) -> bool:
    if is_title(row.first) or " ".join(row.filled).casefold() == town.casefold():
        return not any(map(is_street_like, row.filled[1:]))
    if is_street_like(row.first) or not below:
        return False
    is_narrower = len(row.filled) == 1 and all(len(each.filled) > 1 for each in below)
    stands_apart = below[0].line > row.line + 1 and below[-1].line - below[0].line < len(below)
    return is_narrower or stands_apart
