"""Writes a table as CSV that a spreadsheet opens rightly."""

import csv
import io
from collections.abc import Iterable, Sequence

Cell = str | int | float | None


def encoded(rows: Iterable[Sequence[Cell]], decimal_point: str) -> bytes:
    """Gives the file for a system with that decimal point. Where that is a comma, semicolons part the cells."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if decimal_point == "," else ",")
    writer.writerows([_written(cell, decimal_point) for cell in row] for row in rows)
    # Without the mark, Excel reads the file in the system's old code page.
    return text.getvalue().encode("utf-8-sig")


def _written(cell: Cell, decimal_point: str) -> Cell:
    if isinstance(cell, float):
        return f"{cell:.2f}".replace(".", decimal_point)
    # A spreadsheet takes text that does not begin with a letter for a formula, a number or a date, unless it is marked.
    return f"'{cell}" if isinstance(cell, str) and cell and not cell[0].isalpha() else cell
