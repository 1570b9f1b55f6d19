"""Reads the list for `edition new`, refuses one that is not plain, and says what was used."""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from ..causes import Cause, on_line, shown
from ..storage.editions import street_lists
from ..storage.editions.street_lists import NO_PRICES, Doubt, Pointing, StreetProposal
from ..storage.editions.street_names import STREET_COUNT, name_fault
from ..storage.editions.street_tables import Table
from ..storage.errors import BadFileError
from ..storage.files.json_files import MAX_FAULTS
from ..storage.files.table_files import Row
from ..storage.files.text_files import composed

_MOST_NAMED = 6


@dataclass(frozen=True, slots=True)
class StreetList:
    # Cheapest first.
    names: list[str]
    report: list[str]


def read(arguments: argparse.Namespace, town: str) -> StreetList:
    path = arguments.streets
    tables = street_lists.read(path, town)
    pointing = Pointing(
        sheet=None if arguments.sheet is None else _sheet_number(tables, arguments.sheet, path),
        names=None if arguments.column is None else arguments.column - 1,
        # 0 becomes NO_PRICES.
        prices=None if arguments.price_column is None else arguments.price_column - 1,
        lines=arguments.rows,
    )
    proposal = street_lists.propose(tables, town, pointing)
    if causes := _refusal(tables, proposal, pointing):
        raise BadFileError(path, *causes)
    names = [*map(proposal.name, proposal.cheapest_first(proposal.streets))]
    return StreetList(names, [*_report(proposal, names)])


def _sheet_number(tables: list[Table], wanted: str, path: Path) -> int:
    """Finds a sheet by its name, or else by its number from 1."""
    names = [table.name.casefold() for table in tables]
    numbers = [str(number + 1) for number in range(len(tables))]
    wanted = composed(wanted).strip()
    for keys in (names, numbers):
        if wanted.casefold() in keys:
            return keys.index(wanted.casefold())
    there = f"it has {_sheets(tables, range(len(tables)))}" if tables[0].name else "it is no workbook"
    raise BadFileError(path, f'--sheet: there is no sheet "{shown(wanted)}"; {there}')


def _refusal(tables: list[Table], proposal: StreetProposal, pointing: Pointing) -> list[str]:
    """Gives the causes for which no board can be made, or none."""
    table = proposal.table
    doubts = proposal.doubts
    if Doubt.SHEET in doubts:
        return [
            f"the sheets {_sheets(tables, doubts[Doubt.SHEET])} could each hold the streets; choose one with --sheet"
        ]
    for flag, column in (("--column", pointing.names), ("--price-column", pointing.prices)):
        if column not in (None, NO_PRICES, *table.columns):
            return [f"{flag}: that column is empty; the list has {_columns(table, table.columns)}"]
    if Doubt.NAMES in doubts:
        return [on_line((table.header or table.body[0]).line, _about_names(table, doubts[Doubt.NAMES]))]
    if proposal.faulty:
        return [*_name_faults(proposal)]
    if len(proposal.streets) != STREET_COUNT:
        return [_about_count(proposal)]
    unpriced = [row for row in proposal.streets if proposal.price(row) is None]
    if proposal.prices != NO_PRICES and unpriced:
        return [
            on_line(unpriced[0].line, "the price is missing; add it, or keep the list's order with --price-column 0")
        ]
    if Doubt.PRICES in doubts:
        return [_about_prices(proposal, doubts[Doubt.PRICES])]
    return []


def _about_names(table: Table, columns: list[int]) -> str:
    if not columns:
        return "no column has the street names; choose one with --column"
    if len(columns) == 1:
        return f"{_columns(table, columns)} may not hold streets; if it does, say so with --column {columns[0] + 1}"
    return f"{_columns(table, columns)} could each hold the street names; choose one with --column"


def _about_prices(proposal: StreetProposal, columns: list[int]) -> str:
    way_out = "keep the list's order with --price-column 0"
    said = _columns(proposal.table, columns)
    if len(columns) > 1:
        return f"{said} could each hold the prices; choose one with --price-column, or {way_out}"
    priced = StreetProposal(proposal.sheet, proposal.table, prices=columns[0])
    if unpriced := [row for row in proposal.streets if priced.price(row) is None]:
        return on_line(unpriced[0].line, f"{said} has no price; add it, or {way_out}")
    return f"{said} may hold the prices; order by it with --price-column {columns[0] + 1}, or {way_out}"


def _name_faults(proposal: StreetProposal) -> Iterator[str]:
    """Gives one line for each kind of fault, however many names have it."""
    kinds: dict[str, list[Row]] = defaultdict(list)
    for row in proposal.faulty:
        fault = name_fault(proposal.name(row))
        kinds[fault.pattern if isinstance(fault, Cause) else fault].append(row)
    for first, *others in kinds.values():
        other_lines = [str(row.line) for row in others]
        also = f" (also {_counted('line', other_lines)})" if others else ""
        yield f"line {first.line}: {name_fault(proposal.name(first))}{also}"


def _about_count(proposal: StreetProposal) -> str:
    table = proposal.table
    count = len(proposal.streets)
    body = table.body or table.rows[-1:]
    place = f"lines {body[0].line} to {body[-1].line}" if body[0].line < body[-1].line else f"line {body[0].line}"
    left_out = [*_left_out(proposal)]
    advice = []
    if count > STREET_COUNT:
        advice.append(
            f"choose {STREET_COUNT} lines with --rows, or open the list in the game's workshop and tick there"
        )
    elif sum(len(row.filled) for row in body) == STREET_COUNT != len(body):
        advice.append("put them in one column, since their order is unclear")
    elif proposal.repeats:
        repeat, first = proposal.repeats[0]
        advice.append(f'"{shown(proposal.name(repeat), 40)}" on line {repeat.line} is also on line {first.line}')
    elif nameless := [row for row in table.body if not proposal.name(row)]:
        advice.append(f"the name is missing on line {nameless[0].line}")
    elif left_out:
        advice.append(f'line {left_out[-1].line} ("{shown(left_out[-1].first, 40)}") was not taken as a street')
        advice.append("if it is one, choose the lines with --rows")
    return "; ".join([f"{place}: found {count} street names, and a board needs {STREET_COUNT}", *advice])


def _left_out(proposal: StreetProposal) -> Iterator[Row]:
    used = {row.line for row in proposal.streets} | {row.line for row, _ in proposal.repeats}
    return (row for row in proposal.table.rows if row.line not in used)


def _report(proposal: StreetProposal, names: list[str]) -> Iterator[str]:
    table = proposal.table
    for row in islice(_left_out(proposal), MAX_FAULTS):
        yield f"Line {row.line} is not a street: {shown(' '.join(row.filled))}"
    if proposal.repeats:
        yield "A street that is repeated counts once."
    sheet = f' of the sheet "{shown(table.name)}"' if table.name else ""
    yield f"The names are from {_columns(table, [proposal.names])}{sheet}."
    if proposal.prices == NO_PRICES:
        yield "The streets are in the list's own order:"
    else:
        yield f"The streets are ordered by the prices in {_columns(table, [proposal.prices])}:"
    for number, name in enumerate(names, 1):
        yield f"{number:4}. {name}"


def _columns(table: Table, columns: Sequence[int]) -> str:
    """Names columns by their numbers from 1, and by their headings."""
    named = [
        f'{each + 1} ("{shown(table.heading(each), 30)}")' if table.heading(each) else str(each + 1) for each in columns
    ]
    return _counted("column", named) if named else "no columns"


def _sheets(tables: list[Table], numbers: Sequence[int]) -> str:
    return _listed([f'"{shown(tables[number].name, 40)}"' for number in numbers])


def _counted(noun: str, items: list[str]) -> str:
    """Gives "line 3" for one item, and "lines 3 and 5" for more."""
    return f"{noun} {items[0]}" if len(items) == 1 else f"{noun}s {_listed(items)}"


def _listed(parts: list[str]) -> str:
    if len(parts) > _MOST_NAMED:
        parts = [*parts[: _MOST_NAMED - 1], f"{len(parts) - _MOST_NAMED + 1} more"]
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))
