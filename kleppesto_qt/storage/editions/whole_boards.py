"""Picks the streets out of a table of a whole board, by its column of kinds or of colour groups, in any language."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, pairwise

from ..files.table_files import Row
from . import amounts
from .street_columns import holds_amounts
from .street_names import STREET_COUNT
from .street_tables import GROUPS, Table, cells
from .street_words import heading, heads_prices

# From the properties alone to all the squares, where the jail may be listed twice.
_ROW_COUNTS = range(26, 45)
_STATIONS = 4
_UTILITIES = 2
# Rows, by their number in the table's body.
_Group = list[int]


def streets_of(table: Table) -> list[Row]:
    """Picks the streets out of a table of all a board's squares.

    It gives no rows unless the table plainly tells the streets from the other squares.
    """
    if len(table.body) not in _ROW_COUNTS:
        return []
    groupings = [_grouped(table.body, column) for column in table.columns]
    for groups in groupings:
        sizes = {len(group) for group in groups.values()}
        for kind, group in groups.items():
            if len(group) == STREET_COUNT and (heading(kind) or {_STATIONS, _UTILITIES} <= sizes):
                return [table.body[number] for number in group]
    for ranks in _rankings(table):
        for groups in groupings:
            if len(found := [*_colour_groups([*groups.values()], ranks)]) == 1:
                return [table.body[number] for number in sorted(found[0])]
    return []


def _grouped(rows: list[Row], column: int) -> dict[str, _Group]:
    groups = defaultdict(list)
    for number, cell in enumerate(cells(rows, column)):
        if cell:
            groups[cell.casefold()].append(number)
    return groups


def _rankings(table: Table) -> Iterator[list[float]]:
    """Gives each way to rank the rows from cheap to dear: by a column of amounts, and last as they stand."""
    columns = [column for column in table.columns if holds_amounts(table, column)]
    for column in sorted(columns, key=lambda column: not heads_prices(table.heading(column))):
        yield [found.value if (found := amounts.amount(cell)) else 0 for cell in cells(table.body, column)]
    yield [*range(1, len(table.body) + 1)]


def _colour_groups(groups: list[_Group], ranks: list[float]) -> Iterator[_Group]:
    """Gives each way to line up groups of the colour groups' sizes, such that each is dearer than the one before."""
    ranked = [group for group in groups if len(group) in GROUPS and all(ranks[number] for number in group)]
    ranked.sort(key=lambda group: sorted(ranks[number] for number in group))
    pairs = [group for group in ranked if len(group) == GROUPS[0]]
    triples = [group for group in ranked if len(group) == GROUPS[1]]

    def rises(*chain: _Group) -> bool:
        return all(max(ranks[n] for n in one) <= min(ranks[n] for n in other) for one, other in pairwise(chain))

    for middle in combinations(triples, len(GROUPS) - 2):
        if rises(*middle):
            for first, last in combinations(pairs, 2):
                if rises(first, middle[0]) and rises(middle[-1], last):
                    yield [number for group in (first, *middle, last) for number in group]
