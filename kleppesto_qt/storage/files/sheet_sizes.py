"""Measures the sheets of an .xlsx or .ods file before they are read.

The library that reads them makes room for every cell up to the last one with a value, so one stray cell far away would
use up the memory. Cells that have only a format cost nothing.
"""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce

_CHUNK_BYTES = 1_000_000
# A cell's opening tag that does not close itself.
_XLSX_CELL = re.compile(rb"""<(?:\w{1,9}:)?c\b[^<>]{0,200}?\br=["']([A-Z]{1,3})(\d{1,9})["'][^<>]{0,200}(?<!/)>""")
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)([\s/][^<>]*)?>")
_ODS_REPEATS = re.compile(rb"""number-(?:rows|columns)-repeated=["'](\d{1,12})""")


@dataclass(slots=True)
class SheetSize:
    # The last row and the last column with a value, counted from 1.
    rows: int = 0
    columns: int = 0
    values: int = 0

    @property
    def cells(self) -> int:
        return self.rows * self.columns


def measure(archive: zipfile.ZipFile) -> Iterator[SheetSize]:
    for name in archive.namelist():
        if name == "content.xml":
            yield from _ods_sheets(_chunks(archive, name))
        elif name.lower().endswith(".xml"):
            yield _xlsx_sheet(_chunks(archive, name))


def _chunks(archive: zipfile.ZipFile, name: str) -> Iterator[bytes]:
    """Unpacks an entry a little at a time, without cutting a tag in two."""
    with archive.open(name) as entry:
        rest = b""
        while chunk := entry.read(_CHUNK_BYTES):
            whole, mark, unfinished = (rest + chunk).rpartition(b"<")
            yield whole
            rest = mark + unfinished[:_CHUNK_BYTES]
        yield rest


def _xlsx_sheet(chunks: Iterator[bytes]) -> SheetSize:
    size = SheetSize()
    for chunk in chunks:
        if places := _XLSX_CELL.findall(chunk):
            columns, rows = map(set, zip(*places, strict=True))
            size.columns = max(size.columns, *map(_column_number, columns))
            size.rows = max(size.rows, *map(int, rows))
            size.values += len(places)
    return size


def _column_number(letters: bytes) -> int:
    return reduce(lambda number, letter: 26 * number + letter - ord("A") + 1, letters, 0)


def _ods_sheets(chunks: Iterator[bytes]) -> Iterator[SheetSize]:
    size = SheetSize()
    row = column = 0
    row_repeats = 1
    for chunk in chunks:
        for tag, attributes in _ODS_TAG.findall(chunk):
            repeats = int(stated[1]) if (stated := _ODS_REPEATS.search(attributes)) else 1
            if tag == b"table":
                yield size
                size = SheetSize()
                row = 0
            elif tag == b"table-row":
                row = row + repeats
                column = 0
                row_repeats = repeats
            else:
                column += repeats
                if b"value" in attributes or b"formula" in attributes:
                    size.rows = row
                    size.columns = max(size.columns, column)
                    size.values += repeats * row_repeats
    yield size
