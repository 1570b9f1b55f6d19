"""Reads a list, a CSV file or a spreadsheet as rows of tidy cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ...causes import because, on_line
from ..errors import BadFileError
from . import spreadsheets
from .text_files import composed, decoded, not_text, read_bytes

MAX_BYTES = 80_000_000
MAX_LINES = 400_000
MAX_COLUMNS = 1000
MAX_CELLS = 15_000_000
# A comma comes last, since it is also found in names and in Norwegian amounts.
_SEPARATORS = "\t;,"
_SAMPLE, _SAMPLED_FROM = 2000, 200_000
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_NOT_TABLES = {
    re.compile(r'\s*(\[\s*[\[{"]|\{\s*")'): because("a JSON file"),
    re.compile(r"\s*<[?!a-zA-Z]"): because("an XML file or a web page"),
}


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def first(self) -> str:
        return next(filter(None, self.cells))

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_rows(path: Path) -> list[Row]:
    """Blank rows are left out."""
    content = read_bytes(path, MAX_BYTES)
    if content.startswith(spreadsheets.STARTS):
        return _tidied(enumerate(spreadsheets.rows(content, path, MAX_LINES, MAX_CELLS), 1), path)
    text = decoded(content, path)
    del content
    return rows_in(text, path)


def rows_in(text: str, source: object) -> list[Row]:
    if len(text) > MAX_BYTES or text.rstrip(" \n\t;,").count("\n") >= MAX_LINES:
        raise BadFileError(source, spreadsheets.too_many_lines(MAX_LINES))
    for start, kind in _NOT_TABLES.items():
        if start.match(text):
            raise BadFileError(source, not_text(kind))
    return _tidied(_split(text, source), source)


def _split(text: str, source: object) -> Iterator[tuple[int, list[str]]]:
    # Excel's way of naming the separator.
    if named := re.match(r'"?sep=([^\s"]|\t)"?[ \t;,]*(?=\n)', text, re.IGNORECASE):
        separator, text = named[1], text[named.end() :]
    else:
        separator = _separator(text[:_SAMPLED_FROM].rstrip(" \n\t;,"))
    # StringIO would take four bytes for each letter.
    lines = io.TextIOWrapper(io.BytesIO(text.encode(errors="replace")), "utf-8")
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise BadFileError(source, on_line(line, because("not a list or a table; is a quote left open?"))) from None


def _tidied(lines: Iterable[tuple[int, Sequence[object]]], source: object) -> list[Row]:
    # A register says the same things over and over, and each is then kept once.
    tidy, rows, count = cache(_tidy), [], 0
    for line, cells in lines:
        if len(cells) > MAX_COLUMNS:
            raise BadFileError(
                source, on_line(line, because("more than the limit of {most:,} columns", most=MAX_COLUMNS))
            )
        if (count := count + len(cells)) > MAX_CELLS:
            raise BadFileError(source, spreadsheets.too_many_cells(MAX_CELLS))
        if any(tidied := tuple(map(tidy, cells))):
            rows.append(Row(line, tidied))
    return rows


def _tidy(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.2f}".removesuffix(".00")
    return " ".join(composed(_UNSEEN.sub("", str(cell))).split()).strip(" ;,")


def _separator(text: str) -> str:
    """Judged by the middle of the file, since a title and a sum are no part of the table."""
    lines = [line for line in text.split("\n") if line.strip(" \t;,")]
    margin = len(lines) // 4
    sniffer = csv.Sniffer()
    sniffer.preferred = [*_SEPARATORS]
    sample = "\n".join(lines[margin : len(lines) - margin])
    # Half a line would count as a line with too few cells.
    whole_lines = sample if len(sample) <= _SAMPLE else sample[:_SAMPLE].rsplit("\n", 1)[0]
    try:
        return sniffer.sniff(whole_lines, _SEPARATORS).delimiter
    except csv.Error:
        # One column.
        return ";"
