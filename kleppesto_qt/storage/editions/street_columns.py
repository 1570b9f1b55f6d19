"""Proposes a table's column of names and its column of prices."""

from dataclasses import dataclass

from ..files.table_files import Row
from . import amounts
from .street_names import STREET_COUNT
from .street_tables import Table, cells
from .street_words import Heading, heading, heads_prices, is_measure, is_street_like, mentions_people, mentions_streets


@dataclass(frozen=True, slots=True)
class Candidates:
    # Counted from 0.
    columns: list[int]
    # There is nothing to ask about.
    is_plain: bool


def holds_amounts(table: Table, column: int) -> bool:
    return bool(amounts.in_column(cells(table.sample, column)))


def for_names(table: Table, town: str) -> Candidates:
    """Finds the columns that may hold the streets' names.

    It goes by the headings, then by how the names end, and last by which columns have different words in each row.
    """
    sample = table.sample
    words = {column: {*filter(amounts.is_wordy, cells(sample, column))} for column in table.columns}
    wordy = [column for column in words if words[column] and not holds_amounts(table, column)]
    varied = [column for column in wordy if len(words[column]) >= min(STREET_COUNT, 3 * len(sample) // 4)]
    street_like = [column for column in varied if 3 * sum(map(is_street_like, words[column])) > len(words[column])]

    if headed := [column for column in wordy if heading(table.heading(column)) is Heading.STREETS]:
        return Candidates(headed, len(headed) == 1)
    if len(street_like) == 1 and (street_like[0] == varied[0] or heading(table.heading(street_like[0]))):
        return Candidates(street_like, True)
    columns = sorted(varied or wordy, key=lambda column: column not in street_like)
    return Candidates(columns, len(columns) == 1 and not _may_be_people(table, columns[0], town))


def _may_be_people(table: Table, column: int, town: str) -> bool:
    """Tells whether names that do not look like streets stand under words that do not say that they are."""
    if heading(table.heading(column)) >= Heading.PLACES:
        return False
    above = [" ".join(row.filled) for row in [*table.titles, *filter(None, [table.header])]]
    if any(map(mentions_people, [table.name, *above])):
        return True
    is_vouched_for = any(mentions_streets(text) or text.casefold() == town.casefold() for text in above)
    has_prices = any(_is_called_money(table, table.sample, each) for each in table.columns)
    return bool(table.header) and not (is_vouched_for or has_prices)


def for_prices(table: Table, streets: list[Row], names: int) -> Candidates:
    """Finds the columns that may give the order of the streets. With none, the list's own order holds."""
    is_register = len(table.body) > 2 * STREET_COUNT
    streets = streets[: 10 * STREET_COUNT]
    found = {column: amounts.in_column(cells(streets, column)) for column in table.columns if column != names}
    found = {column: each for column, each in found.items() if len({amount.value for amount in each}) > 1}
    unreadable = [
        column for column in table.columns if column != names and _has_unreadable_prices(table, streets, column)
    ]
    if unreadable and not any(heads_prices(table.heading(column)) for column in found):
        return Candidates(unreadable, False)
    if len(headed := [column for column in found if heads_prices(table.heading(column))]) == 1:
        columns = headed
    else:
        columns = [
            column
            for column, each in found.items()
            if _is_called_money(table, streets, column) or not (is_register or _is_no_price(table, column, each))
        ]
    if all(_rises(found[column]) for column in columns):
        # The order is the same whichever it is.
        return Candidates([column for column in columns[:1] if len(found[column]) == len(streets)], True)
    first = columns[0]
    looks_like_prices = _is_called_money(table, streets, first) or all(amount.is_round for amount in found[first])
    return Candidates(columns, len(columns) == 1 and looks_like_prices and len(found[first]) == len(streets))


def _has_unreadable_prices(table: Table, rows: list[Row], column: int) -> bool:
    """Tells whether a column is headed as prices, and holds something else than amounts."""
    held = cells(rows, column)
    return heads_prices(table.heading(column)) and any(held) and not amounts.in_column(held)


def _is_called_money(table: Table, rows: list[Row], column: int) -> bool:
    found = amounts.in_column(cells(rows, column))
    return bool(found) and (heads_prices(table.heading(column)) or any(amount.is_money for amount in found))


def _is_no_price(table: Table, column: int, found: list[amounts.Amount]) -> bool:
    """Tells whether a column counts the rows, or measures something else."""
    counts_rows = _rises(found) and not all(amount.is_round for amount in found)
    return counts_rows or is_measure(table.heading(column)) or is_measure(found[0].unit)


def _rises(found: list[amounts.Amount]) -> bool:
    values = [amount.value for amount in found]
    return values == sorted(values)
