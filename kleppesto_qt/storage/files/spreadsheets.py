"""Reads .xlsx, .xls and .ods."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Sequence
from functools import reduce

from ...causes import because
from ..errors import BadFileError

_ZIP = b"PK\x03\x04"
STARTS = (_ZIP, b"\xd0\xcf\x11\xe0")
MAX_UNPACKED = 600_000_000
ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, OverflowError)


def too_many_lines(most: int) -> str:
    return because("more than the limit of {most:,} lines", most=most)


def too_many_cells(most: int) -> str:
    return because("more than the limit of {most:,} cells", most=most)


def rows(content: bytes, source: object, most_lines: int, most_cells: int) -> Iterable[Sequence[object]]:
    """Of the longest sheet that is not hidden, from its first row and column."""
    import python_calamine as calamine

    try:
        if content.startswith(_ZIP):
            _refuse_huge(zipfile.ZipFile(io.BytesIO(content)), source, most_cells)
        book = calamine.load_workbook(io.BytesIO(content))
        names = (each.name for each in book.sheets_metadata if each.visible == calamine.SheetVisibleEnum.Visible)
        sheet = max(map(book.get_sheet_by_name, names), key=lambda each: each.height)
    except (calamine.CalamineError, OSError, *ZIP_FAULTS):
        cause = because("this is a document, a zip file or a damaged spreadsheet; save the list as plain text or CSV")
        raise BadFileError(source, cause) from None
    if not (sheet.start and sheet.end):
        return ()
    if sheet.end[0] >= most_lines:
        raise BadFileError(source, too_many_lines(most_lines))
    # The library begins at the first row, but at the first column that is in use.
    margin = [""] * sheet.start[1]
    return ([*margin, *cells] for cells in sheet.iter_rows())


def _refuse_huge(archive: zipfile.ZipFile, source: object, most_cells: int) -> None:
    """The library makes room for every cell up to the last, so one stray cell far away would use up the memory."""
    if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED:
        raise BadFileError(source, because("unpacks to more than the limit of {most:,} bytes", most=MAX_UNPACKED))
    for name in (name for name in archive.namelist() if re.fullmatch(r"xl/worksheets/\w+\.xml", name)):
        with archive.open(name) as sheet:
            if last := re.search(rb'dimension ref="\w+:([A-Z]{1,3})(\d{1,7})"', sheet.read(4000)):
                columns = reduce(lambda number, letter: 26 * number + letter - ord("A") + 1, last[1], 0)
                if columns * int(last[2]) > most_cells:
                    raise BadFileError(source, too_many_cells(most_cells))
