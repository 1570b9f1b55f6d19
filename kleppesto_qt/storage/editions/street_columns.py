"""Tells a table's header and notes from its streets, and finds the columns of names, prices and kinds."""

import re
from collections import Counter

from ..files.table_files import Row
from .street_words import header_rank, heads_prices, is_street_like, is_title, is_total

STREET_COUNT = 22
_MOST_ROWS_ABOVE = 10
_SAMPLED_ROWS = 500
# A board has 40 squares, and a table of one may list the jail twice.
_WHOLE_BOARD = range(28, 45)
_CURRENCY = r"(kr\.?|nok|[$€£])"
_AMOUNT = re.compile(rf"{_CURRENCY}? ?([-\d .,:/%]+) ?{_CURRENCY}?", re.IGNORECASE)
_PRICE = re.compile(r"(\d[\d .,]{0,15}?)(?:[.,](\d\d?|-))?")


def is_wordy(cell: str) -> bool:
    return any(letter.isalpha() for letter in cell) and not _AMOUNT.fullmatch(cell)


def header(rows: list[Row]) -> Row | None:
    """A row that names a column of streets, or that has words over a column of amounts."""
    found = None
    for number, row in enumerate(rows[:_MOST_ROWS_ABOVE]):
        below = rows[number + 1 : number + 1 + STREET_COUNT]
        for column, cell in enumerate(row.cells):
            under = [each.cell(column) for each in below if each.cell(column)]
            # A column may also say of each row that it is a "street".
            says_so_below = 3 * sum(map(bool, map(header_rank, under))) >= len(under) and bool(below)
            is_named = header_rank(cell) and not says_so_below
            is_over_amounts = len(row.filled) > 1 and len(under) > 2 and not any(map(is_wordy, under))
            is_over_amounts &= all(map(is_wordy, row.filled)) and not any(map(is_street_like, row.filled))
            if is_named or (cell and is_over_amounts and not found):
                found = row
        if found is not row and (found or (any(map(is_street_like, row.filled)) and not is_title(row.filled[0]))):
            break
    return found


def body(rows: list[Row], heading: Row | None, town: str) -> list[Row]:
    """Without titles, remarks, sums, and the other squares of a whole board."""
    rows = [row for row in rows if not (heading and (row.line < heading.line or row.cells == heading.cells))]
    rows = [row for row in rows if not row.first.startswith("# ")]
    start = 0
    while not heading and start < len(rows) and _is_title(rows[start : start + STREET_COUNT + 2], town):
        start += 1
    del rows[:start]
    while rows and (is_total(rows[-1].first) or (len(rows) > STREET_COUNT and _is_remark(rows[-1]))):
        rows.pop()
    return _streets_of_a_board(rows) or rows


def _is_remark(row: Row) -> bool:
    return ":" in row.first and not any(map(is_street_like, row.filled[1:]))


def _is_title(rows: list[Row], town: str) -> bool:
    first, rest = rows[0], rows[1 : STREET_COUNT + 1]
    text = first.first
    if is_title(text) or " ".join(first.filled).casefold() == town.casefold():
        return not any(map(is_street_like, first.filled[1:]))
    if is_street_like(text) or not rest:
        return False
    is_narrower = len(first.filled) == 1 and all(len(row.filled) > 1 for row in rest)
    stands_apart = rest[0].line > first.line + 1 and rest[-1].line - rest[0].line < len(rest)
    is_one_too_many = len(rows) == STREET_COUNT + 1 and bool(town) and town.casefold() in text.casefold()
    return is_narrower or stands_apart or is_one_too_many


def _streets_of_a_board(rows: list[Row]) -> list[Row]:
    for column in range(width(rows) if len(rows) in _WHOLE_BOARD else 0):
        ((kind, count),) = Counter(row.cell(column).casefold() for row in rows).most_common(1)
        if count == STREET_COUNT and header_rank(kind):
            return [row for row in rows if row.cell(column).casefold() == kind]
    return []


def width(rows: list[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def name_columns(heading: Row | None, rows: list[Row]) -> list[int]:
    """One, unless the table is unclear."""
    ranks = [*map(header_rank, heading.cells)] if heading else []
    if any(ranks):
        return [column for column, rank in enumerate(ranks) if rank == max(ranks)]
    rows = rows[:: len(rows) // _SAMPLED_ROWS + 1]
    columns = [{*filter(is_wordy, {row.cell(number) for row in rows})} for number in range(width(rows))]
    varied = [number for number, names in enumerate(columns) if 2 * len(names) > min(len(rows), STREET_COUNT)]
    street_like = [number for number in varied if 3 * sum(map(is_street_like, columns[number])) > len(columns[number])]
    return street_like[:1] or ([0] if 0 in varied else varied)


def price_column(heading: Row | None, rows: list[Row]) -> int | None:
    """One with such a heading, or with a currency in every cell. Bare numbers may be anything."""
    for column in range(width(rows[:1] + ([heading] if heading else []))):
        if heading and heads_prices(heading.cell(column)):
            return column
    for column in range(0 if heading else width(rows[:1])):
        if all((amount := _AMOUNT.fullmatch(row.cell(column))) and (amount[1] or amount[3]) for row in rows):
            return column
    return None


def price(cell: str) -> float | None:
    """From 1 200,50 and from $1,200.50 alike."""
    amount = _AMOUNT.fullmatch(cell)
    parts = amount and _PRICE.fullmatch(amount[2].strip())
    return float(f"{re.sub('[ .,]', '', parts[1])}.{(parts[2] or '').strip('-')}") if parts else None
