"""Finds the street names in a list or a table. What it cannot be sure of, it refuses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NoReturn

from ..errors import BadInputError
from ..files.csv_files import Row, read_rows
from ..files.json_files import MAX_FAULTS, shown
from .street_words import header_rank, is_street_like, is_title, is_total

# The sizes of the colour groups.
GROUPS = (2, 3, 3, 3, 3, 3, 3, 2)
STREET_COUNT = sum(GROUPS)
LONGEST_NAME = 60
_MOST_ROWS_ABOVE = 10
# What æ, ø and å become when a file has been through a DOS or Mac encoding, or through the wrong one twice.
_GARBLED = re.compile("[\ufffd†\u203a¿¾¯Œ]|Ã[\x80-\xbf…†\u02dc]|(?<=[a-z])[\u2018?](?=[a-z])")
_AMOUNT = re.compile(r"(kr\.?|nok|[$€£])? ?[-\d .,:/%]+ ?(kr\.?|nok|[$€£])?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class StreetList:
    names: list[str]
    # The rows that are not streets, so that the user can be told.
    skipped: list[Row]


def read(path: Path, town: str = "", column: int | None = None) -> StreetList:
    """`column` counts from 0. A first row with the town's name is taken as a title."""
    rows = read_rows(path)
    if not rows:
        raise BadInputError(f"{path}: the file is empty; it should list {STREET_COUNT} street names")
    header = _header(rows)
    body = _without_notes(rows[rows.index(header) + 1 :] if header else rows, header, town)
    if column is None and not header and [len(row.filled) for row in body] in ([STREET_COUNT], [*GROUPS]):
        found = [(row.line, name) for row in body for name in row.filled]
    else:
        if column is None and any(len(row.filled) > 1 for row in body):
            column = _name_column(path, header, body)
        found = [(row.line, row.filled[0] if column is None else row.cell(column)) for row in body]
    used = {row.line for row in body}
    skipped = [row for row in rows if row.line not in used]
    found = _without_numbering(found)
    faults = [*islice(_name_faults(found), MAX_FAULTS), *_count_faults(found, body, skipped)]
    if faults:
        _refuse(path, *faults)
    return StreetList([name for _, name in found], skipped)


def _refuse(path: Path, *faults: str) -> NoReturn:
    raise BadInputError("\n".join(f"{path}: {fault}" for fault in faults))


def _is_wordy(cell: str) -> bool:
    return any(letter.isalpha() for letter in cell) and not _AMOUNT.fullmatch(cell)


def _header(rows: list[Row]) -> Row | None:
    """A row that names a column of streets, or that has words over a column of amounts."""
    found = None
    for number, row in enumerate(rows[:_MOST_ROWS_ABOVE]):
        below = rows[number + 1 : number + 1 + STREET_COUNT]
        for column, cell in enumerate(row.cells):
            under = [each.cell(column) for each in below if each.cell(column)]
            # A column may also say of each row that it is a "street".
            says_so_below = 2 * sum(map(bool, map(header_rank, under))) >= len(under) and bool(below)
            is_named = header_rank(cell) and not says_so_below
            is_over_amounts = len(row.filled) > 1 and len(under) > 2 and not any(map(_is_wordy, under))
            is_over_amounts &= all(map(_is_wordy, row.filled)) and not any(map(is_street_like, row.filled))
            if is_named or (cell and is_over_amounts and not found):
                found = row
        if found is not row and (found or (any(map(is_street_like, row.filled)) and not is_title(row.filled[0]))):
            break
    return found


def _without_notes(rows: list[Row], header: Row | None, town: str) -> list[Row]:
    rows = [row for row in rows if not row.filled[0].startswith("# ") and not (header and row.cells == header.cells)]
    if not header:
        while rows and _is_title(rows, town):
            rows = rows[1:]
    while rows and (is_total(rows[-1].filled[0]) or (rows[STREET_COUNT:] and ":" in rows[-1].filled[0])):
        rows = rows[:-1]
    return rows


def _is_title(rows: list[Row], town: str) -> bool:
    first, rest = rows[0], rows[1 : STREET_COUNT + 1]
    text = first.filled[0]
    if is_title(text) or " ".join(first.filled).casefold() == town.casefold():
        return True
    if is_street_like(text) or not rest:
        return False
    is_narrower = len(first.filled) == 1 and all(len(row.filled) > 1 for row in rest)
    stands_apart = rest[0].line > first.line + 1 and rest[-1].line - rest[0].line < len(rest)
    is_one_too_many = len(rows) == STREET_COUNT + 1 and bool(town) and town.casefold() in text.casefold()
    return is_narrower or stands_apart or is_one_too_many


def _name_column(path: Path, header: Row | None, body: list[Row]) -> int:
    ranks = [*map(header_rank, header.cells)] if header else []
    if any(ranks):
        best = [column for column, rank in enumerate(ranks) if rank == max(ranks)]
    else:
        columns = [[row.cell(number) for row in body] for number in range(max(len(row.cells) for row in body))]
        best = [number for number, cells in enumerate(columns) if 2 * len({*filter(_is_wordy, cells)}) > len(body)]
        street_like = [number for number in best if 3 * sum(map(is_street_like, columns[number])) > len(body)]
        best = street_like[:1] or ([0] if 0 in best else best)
    if len(best) != 1:
        doubt = (
            f"columns {' and '.join(str(each + 1) for each in best[:5])} could each hold" if best else "no column has"
        )
        _refuse(path, f"line {(header or body[0]).line}: {doubt} the street names; choose one with --column")
    return best[0]


def _without_numbering(found: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Only where every name has it, so that "17. mai-plassen" stays whole."""
    marks = [re.match(r"(\d{1,3}[.):]? |\d{1,3}[.)](?=\D)|[-*•–] ) ?", name) for _, name in found]
    return [
        (line, name[mark.end() :] if mark and all(marks) else name)
        for (line, name), mark in zip(found, marks, strict=True)
    ]


def _name_faults(found: list[tuple[int, str]]) -> Iterator[str]:
    first: dict[str, int] = {}
    for number, (line, name) in enumerate(found):
        place, said = f"line {line}", f'"{shown(name, 40)}"'
        if not name:
            yield f"{place}: the name is missing"
        elif len(name) > LONGEST_NAME:
            yield f"{place}: {said} is longer than {LONGEST_NAME} letters; is a quote left open?"
        elif _GARBLED.search(name) or re.search("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", name):
            yield f"{place}: {said} looks garbled; correct it, and save the file as UTF-8"
        elif not _is_wordy(name):
            yield f"{place}: {said} is not a name"
        elif (earlier := first.setdefault(name.casefold(), number)) != number:
            yield f"{place}: {said} is also on line {found[earlier][0]}"


def _count_faults(found: list[tuple[int, str]], body: list[Row], skipped: list[Row]) -> Iterator[str]:
    if len(found) == STREET_COUNT:
        return
    names = [name for row in body for name in row.filled]
    count = len(names) if len(body) == 1 else len(found)
    place = f"lines {body[0].line} to {body[-1].line}" if body[1:] else f"line {(body or skipped)[-1].line}"
    fault = f"{place}: found {count} street names, and a board needs {STREET_COUNT}"
    if len(names) == STREET_COUNT:
        fault += "; put them in one column, since their order is unclear"
    elif count > STREET_COUNT:
        fault += f'; if "{shown(body[0].filled[0], 40)}" is a title, put "# " before it'
    elif skipped:
        fault += f'; line {skipped[-1].line} ("{shown(skipped[-1].filled[0], 40)}") was not taken as a street'
        fault += '; if it is one, put a line with the word "Street" above the list' * (count == STREET_COUNT - 1)
    yield fault
