"""Reads the sheets of .xlsx, .xls and .ods files."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence

from ...causes import because
from ..errors import BadFileError
from . import sheet_sizes

_ZIP = b"PK\x03\x04"
STARTS = (_ZIP, b"\xd0\xcf\x11\xe0")
MAX_UNPACKED = 600_000_000
MAX_SHEETS = 100
# A sheet may be mostly empty up to this many cells, which take about 64 MB.
_MOST_CELLS_IF_SPARSE = 2_000_000
_CELLS_A_VALUE = 10
ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, OverflowError)
_DAMAGED = because("this is a document, a zip file or a damaged spreadsheet; save the list as plain text or CSV")

# A sheet's name, and its rows from the first row and column on.
Cells = tuple[str, Iterable[Sequence[object]]]


def too_many_lines(most: int) -> str:
    return because("more than the limit of {most:,} lines", most=most)


def too_many_cells(most: int) -> str:
    return because("more than the limit of {most:,} cells", most=most)


def sheets(content: bytes, source: object, most_lines: int, most_cells: int) -> Iterator[Cells]:
    """Gives the sheets that are not hidden, one at a time."""
    is_zip = content.startswith(_ZIP)
    found = _zipped_sheets(content, source, most_lines, most_cells) if is_zip else _xls_sheets(content, source)
    for number, sheet in enumerate(found):
        if number == MAX_SHEETS:
            raise BadFileError(source, because("more than the limit of {most:,} sheets", most=MAX_SHEETS))
        yield sheet


def _zipped_sheets(content: bytes, source: object, most_lines: int, most_cells: int) -> Iterator[Cells]:
    import python_calamine as calamine

    try:
        _refuse_huge(zipfile.ZipFile(io.BytesIO(content)), source, most_lines, most_cells)
        book = calamine.load_workbook(io.BytesIO(content))
        for about in book.sheets_metadata:
            is_wanted = about.visible == calamine.SheetVisibleEnum.Visible
            if is_wanted and about.typ == calamine.SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(about.name)
                if sheet.start:
                    yield about.name, _from_first_column(sheet.iter_rows(), sheet.start[1])
    except (calamine.CalamineError, OSError, *ZIP_FAULTS):
        raise BadFileError(source, _DAMAGED) from None


def _from_first_column(rows: Iterable[Sequence[object]], left_out: int) -> Iterator[list[object]]:
    """Puts back the empty columns at the left, which the library leaves out."""
    margin = [""] * left_out
    return ([*margin, *cells] for cells in rows)


def _refuse_huge(archive: zipfile.ZipFile, source: object, most_lines: int, most_cells: int) -> None:
    if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED:
        raise BadFileError(source, because("unpacks to more than the limit of {most:,} bytes", most=MAX_UNPACKED))
    if "xl/workbook.bin" in archive.namelist():
        raise BadFileError(source, because("this is a binary workbook; save it as .xlsx or CSV"))
    cells = spare_cells = 0
    for size in sheet_sizes.measure(archive):
        cells += size.cells
        spare_cells += max(0, size.cells - _CELLS_A_VALUE * size.values)
        if spare_cells > _MOST_CELLS_IF_SPARSE or (size.rows > most_lines and size.rows > size.values):
            cause = because(
                "a cell lies far from the others, as far out as row {row:,} or column {column:,}; "
                "clear it, or copy the list to a new file",
                row=size.rows,
                column=size.columns,
            )
            raise BadFileError(source, cause)
        if size.rows > most_lines:
            raise BadFileError(source, too_many_lines(most_lines))
        if cells > most_cells:
            raise BadFileError(source, too_many_cells(most_cells))


def _xls_sheets(content: bytes, source: object) -> Iterator[Cells]:
    """Reads the old format with a library that makes room only for the cells that are there."""
    import xlrd

    try:
        book = xlrd.open_workbook(file_contents=content, ragged_rows=True, logfile=io.StringIO())
    # A damaged file makes this library fail in any way at all.
    except Exception:
        raise BadFileError(source, _DAMAGED) from None
    for sheet in book.sheets():
        if sheet.visibility == 0:
            yield sheet.name, map(sheet.row_values, range(sheet.nrows))
