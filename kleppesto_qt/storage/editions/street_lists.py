"""Finds the street names in a list or a table, and says what it is unsure of."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from ...causes import because, on_line, shown
from ..errors import BadFileError
from ..files.json_files import MAX_FAULTS
from ..files.table_files import Row, read_rows
from . import street_columns
from .street_columns import STREET_COUNT

# The sizes of the colour groups.
GROUPS = (2, 3, 3, 3, 3, 3, 3, 2)
LONGEST_NAME = 60
# What æ, ø and å become when a file has been through a DOS or Mac encoding, or through the wrong one twice.
_GARBLED = re.compile(
    "[\ufffd†\u203a¿¾¯Œ\x00-\x1f\x7f-\x9f\ud800-\udfff]|Ã[\x80-\xbf…†\u02dc]|(?<=[a-z])[\u2018?](?=[a-z])"
)
_NUMBERING = re.compile(r"(\d{1,3}[.):]? |\d{1,3}[.)](?=\D)|[-*•–] ) ?")
_HOUSE_NUMBER = re.compile(r" \d{1,4} ?[A-Za-z]?$")

_Found = list[tuple[Row, str]]


@dataclass(slots=True)
class StreetList:
    # Each once. Cheapest first if the list has prices, and else in its own order.
    names: list[str] = field(default_factory=list)
    # Counted from 0. None for a list that is not laid out in columns.
    column: int | None = None
    header: Row | None = None
    body: list[Row] = field(default_factory=list)
    # The rows that are not streets, so that the user can be told.
    skipped: list[Row] = field(default_factory=list)
    # Why the column may be the wrong one.
    doubt: str = ""
    # Of names that were left out.
    faults: list[str] = field(default_factory=list)
    first_repeat: str = ""
    # What was done about repeats and prices.
    notes: list[str] = field(default_factory=list)


def find(rows: list[Row], town: str = "", column: int | None = None) -> StreetList:
    """Any number of streets. A first row with the town's name is taken as a title."""
    header = street_columns.header(rows)
    body = street_columns.body(rows, header, town)
    used = {row.line for row in body}
    streets = StreetList(column=column, header=header, body=body, skipped=[row for row in rows if row.line not in used])
    is_in_rows = len(body) == 1 or (len(body) == len(GROUPS) and [len(row.filled) for row in body] == [*GROUPS])
    if column is None and not header and is_in_rows:
        found = [(row, name) for row in body for name in row.filled]
    elif column is None and all(len(row.filled) == 1 for row in body):
        found = [(row, row.first) for row in body]
    else:
        streets.column = _name_column(streets) if column is None else column
        found = [(row, row.cell(streets.column)) for row in body]
    if len(found) > STREET_COUNT:
        # A register has addresses with no street.
        found = _without_house_numbers([each for each in found if each[1]])
    found = _usable(_without_numbering(found), streets)
    streets.names = [name for _, name in (found if streets.column is None else _by_price(found, streets))]
    return streets


def read(path: Path, town: str = "", column: int | None = None) -> StreetList:
    """Refuses a list that does not plainly hold a board's streets."""
    rows = read_rows(path)
    if not rows:
        raise BadFileError(path, f"the file is empty; it should list {STREET_COUNT} street names")
    streets = find(rows, town, column)
    if streets.doubt:
        raise BadFileError(path, f"{streets.doubt}; choose one with --column")
    if streets.faults:
        raise BadFileError(path, *streets.faults)
    if len(streets.names) != STREET_COUNT:
        raise BadFileError(path, _count_fault(streets))
    return streets


def _name_column(streets: StreetList) -> int:
    best = street_columns.name_columns(streets.header, streets.body)
    if len(best) != 1:
        numbers = " and ".join(str(each + 1) for each in best[:5])
        doubt = f"columns {numbers} could each hold" if best else "no column has"
        streets.doubt = f"line {(streets.header or streets.body[0]).line}: {doubt} the street names"
    return best[0] if best else 0


def _without_numbering(found: _Found) -> _Found:
    """Only where every name has it, so that "17. mai-plassen" stays whole."""
    if not all(_NUMBERING.match(name) for _, name in found):
        return found
    return [(row, _NUMBERING.sub("", name, 1)) for row, name in found]


def _without_house_numbers(found: _Found) -> _Found:
    """Only from a list of addresses, so that "Fylkesveg 563" among others stays whole."""
    bare = {name: _HOUSE_NUMBER.sub("", name) for name in {name for _, name in found}}
    is_addresses = len(bare) > STREET_COUNT and 2 * sum(name != street for name, street in bare.items()) > len(bare)
    return [(row, bare[name]) for row, name in found] if is_addresses else found


def _usable(found: _Found, streets: StreetList) -> _Found:
    first: dict[str, Row] = {}
    usable, repeats = [], 0
    for row, name in found:
        if name and (earlier := first.get(name.casefold())):
            repeats += 1
            if not streets.first_repeat:
                streets.first_repeat = f'"{shown(name, 40)}" on line {row.line} is also on line {earlier.line}'
            continue
        first[name.casefold()] = row
        if not (fault := name_fault(name)):
            usable.append((row, name))
        elif len(streets.faults) < MAX_FAULTS:
            streets.faults.append(on_line(row.line, fault))
    if repeats:
        streets.notes.append(because("A street that is repeated counts once."))
    return usable


def name_fault(name: str) -> str:
    said = shown(name, 40)
    if not name:
        return because("the name is missing")
    if len(name) > LONGEST_NAME:
        return because('"{name}" is longer than {most} letters; is a quote left open?', name=said, most=LONGEST_NAME)
    if _GARBLED.search(name):
        return because('"{name}" looks garbled; correct it, and save the file as UTF-8', name=said)
    return "" if street_columns.is_wordy(name) else because('"{name}" is not a name', name=said)


def _by_price(found: _Found, streets: StreetList) -> _Found:
    column = street_columns.price_column(streets.header, [row for row, _ in found])
    if column is None:
        return found
    prices = {row.line: street_columns.price(row.cell(column)) for row, _ in found}
    if line := next((line for line, price in prices.items() if price is None), 0):
        streets.notes.append(because("Line {line} has no price, so the list’s own order is kept.", line=line))
        return found
    streets.notes.append(because("The streets are ordered by the prices in column {column}.", column=column + 1))
    return sorted(found, key=lambda each: prices[each[0].line] or 0)


def _count_fault(streets: StreetList) -> str:
    body, skipped, count = streets.body, streets.skipped, len(streets.names)
    place = f"lines {body[0].line} to {body[-1].line}" if body[1:] else f"line {(body or skipped)[-1].line}"
    advice = []
    if count > STREET_COUNT:
        advice.append(f"remove {count - STREET_COUNT} from the list, or open it in the game's workshop and tick there")
        if count == len(body) == STREET_COUNT + 1 and not streets.header and streets.column is None:
            advice.append(f'if "{shown(body[0].first, 40)}" is a title, put "# " before it')
    elif sum(len(row.filled) for row in body) == STREET_COUNT != len(body):
        advice.append("put them in one column, since their order is unclear")
    elif streets.first_repeat:
        advice.append(streets.first_repeat)
    elif skipped:
        advice.append(f'line {skipped[-1].line} ("{shown(skipped[-1].first, 40)}") was not taken as a street')
        advice += ['if it is one, put a line with the word "Street" above the list'] * (count == STREET_COUNT - 1)
    return "; ".join([f"{place}: found {count} street names, and a board needs {STREET_COUNT}", *advice])
