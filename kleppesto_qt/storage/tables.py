"""Reads a text or CSV file as rows of tidy cells, whichever separator it has."""

import csv
import io
import re
from dataclasses import dataclass
from pathlib import Path

from ..errors import BadInputError
from .text_files import read_text

MAX_LINES = 10_000
MAX_COLUMNS = 1000
# A comma comes last, since it is also found in names and in Norwegian amounts.
_SEPARATORS = "\t;,"
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_rows(path: Path) -> list[Row]:
    """Blank rows are left out."""
    text = read_text(path).translate(_UNSEEN).rstrip(" \n\t;,")
    if text.count("\n") >= MAX_LINES:
        raise BadInputError(f"{path}: more than the limit of {MAX_LINES:,} lines")
    # Excel's way of naming the separator.
    if named := re.match(r'"?sep=([^\s"]|\t)"?[ \t;,]*(?=\n)', text, re.IGNORECASE):
        separator, text = named[1], text[named.end() :]
    else:
        separator = _separator(text)
    reader, rows, line = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), [], 1
    try:
        for cells in reader:
            if len(cells) > MAX_COLUMNS:
                raise BadInputError(f"{path}: line {line}: more than the limit of {MAX_COLUMNS:,} columns")
            rows.append(Row(line, [" ".join(cell.split()).strip(" ;,") for cell in cells]))
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadInputError(f"{path}: line {line}: not a list or a table ({error})") from None
    return [row for row in rows if row.filled]


def _separator(text: str) -> str:
    lines = [line for line in re.sub(r'"[^"]*+"', "x", text).split("\n") if line.strip(" \t;,")]

    def divides(separator: str) -> int:
        return sum(separator in line.strip(" \t;,") for line in lines)

    # A header has no decimal commas, and a title may have one, so a few lines do not decide.
    most = max(map(divides, _SEPARATORS))
    usual = next(separator for separator in _SEPARATORS if divides(separator) >= 0.75 * most)
    if 2 * divides(usual) > len(lines):
        return usual
    # With notes on only some rows, a spreadsheet still writes the separator on all.
    on_every_line = (separator for separator in _SEPARATORS if all(separator in line for line in lines[1:]))
    return next(on_every_line, "\t" if divides("\t") > divides(";") else ";")
