"""Reads a list, a CSV file or a spreadsheet as sheets of tidy cells."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ...causes import because, on_line
from ..errors import BadFileError
from . import spreadsheets, text_tables
from .text_files import composed, decoded, read_bytes, too_large

MAX_BYTES = 80_000_000
MAX_LINES = 400_000
MAX_COLUMNS = 1000
MAX_CELLS = 15_000_000
# What comes along when text is copied from the web. Each is replaced by its group, if it has one.
_MARKS = re.compile(
    r"""
    [\u00ad\u200b\u200e\u200f\u2060\ufeff]          # letters that cannot be seen
    | \[\[ ([^][]{1,200}) \]\]                      # a wiki's link
    | \[ ([^][]{1,200}) \] \( \S{0,500} \)          # Markdown's link
    | \[ (?: \^?\w{1,3} | \w{1,9}\ \d{1,3} ) \]     # a footnote, as [1] or [note 1]
    | \ <?https?://\S*                              # an address after the words
    | \*\* | __ | `                                 # bold or code
    """,
    re.VERBOSE,
)
_RULE = re.compile(r":?[-=+─]{2,}:?|:-:?|-:")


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


@dataclass(frozen=True, slots=True)
class Sheet:
    # Empty for a text file.
    name: str
    rows: list[Row]


def read_sheets(path: Path) -> list[Sheet]:
    """Reads a file. Blank rows are left out, and so are empty and hidden sheets."""
    content = read_bytes(path, MAX_BYTES)
    if content.startswith(spreadsheets.STARTS):
        sheets = spreadsheets.sheets(content, path, MAX_LINES, MAX_CELLS)
        return _tidied(((name, enumerate(rows, 1)) for name, rows in sheets), path)
    text = decoded(content, path)
    del content
    return sheets_in(text, path)


def sheets_in(text: str, source: object) -> list[Sheet]:
    if len(text) > MAX_BYTES:
        raise BadFileError(source, too_large(MAX_BYTES))
    if text.rstrip(" \n\t;,").count("\n") >= MAX_LINES:
        raise BadFileError(source, spreadsheets.too_many_lines(MAX_LINES))
    return _tidied([("", text_tables.split(text, source))], source)


def _tidied(sheets: Iterable[tuple[str, Iterable[tuple[int, Sequence[object]]]]], source: object) -> list[Sheet]:
    # A register says the same things over and over, and each is then kept once.
    tidy = cache(_tidy)
    found = []
    cell_count = 0
    for name, lines in sheets:
        rows = []
        for line, cells in lines:
            if len(cells) > MAX_COLUMNS:
                cause = because("more than the limit of {most:,} columns", most=MAX_COLUMNS)
                raise BadFileError(source, on_line(line, cause))
            cell_count += len(cells)
            if cell_count > MAX_CELLS:
                raise BadFileError(source, spreadsheets.too_many_cells(MAX_CELLS))
            if any(tidied := tuple(map(tidy, cells))):
                rows.append(Row(line, tidied))
        if rows:
            found.append(Sheet(_tidy(name), rows))
    if not found:
        raise BadFileError(source, because("the list is empty"))
    return found


def _tidy(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.2f}".removesuffix(".00")
    text = _MARKS.sub(lambda mark: mark[1] or mark[2] or "", str(cell))
    text = " ".join(composed(text).split()).strip(" ;,|*")
    return "" if _RULE.fullmatch(text) else text
