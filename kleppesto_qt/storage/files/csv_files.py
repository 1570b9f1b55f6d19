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
_SAMPLE = 2000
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
    """Judged by the middle of the file, since a title and a sum are no part of the table."""
    lines = [line for line in text.split("\n") if line.strip(" \t;,")]
    margin = len(lines) // 4
    sniffer = csv.Sniffer()
    sniffer.preferred = [*_SEPARATORS]
    try:
        return sniffer.sniff("\n".join(lines[margin : len(lines) - margin])[:_SAMPLE], _SEPARATORS).delimiter
    except csv.Error:
        # One column.
        return ";"
