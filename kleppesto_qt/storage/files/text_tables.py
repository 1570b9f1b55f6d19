"""Splits text into rows and cells: CSV, a table copied from the web, or a list with a note after each name."""

import csv
import io
import re
from collections.abc import Iterator

from ...causes import because, on_line
from ..errors import BadFileError
from .text_files import not_text

# A comma comes last, since it is also found in names and in Norwegian amounts.
_SEPARATORS = "\t;|,"
_SAMPLED_LETTERS = 200_000
_QUOTED = re.compile(r'"[^"]{0,2000}"')
_WIDE_GAP = re.compile(r"(?<=\S) {2,}(?=\S)")
_FIELD = re.compile(r"[\s-]{0,9}(\w[\w ]{0,30}?) ?[:=] ?\S")
_LEAST_RECORDS = 10
_NOT_TABLES = {
    re.compile(r'\s*(\[\s*[{"]|\[\s*\[\s*["\d]|\{\s*")'): because("a JSON file"),
    re.compile(r"\s*<[?!a-zA-Z]"): because("an XML file or a web page"),
}


def split(text: str, source: object) -> Iterator[tuple[int, list[str]]]:
    """Gives each row's line number and cells. Rows need not be equally long."""
    for start, kind in _NOT_TABLES.items():
        if start.match(text):
            raise BadFileError(source, not_text(kind))
    sample = _QUOTED.sub("x", text[:_SAMPLED_LETTERS]).split("\n")
    sample = [bare for line in sample if (bare := line.strip(" " + _SEPARATORS))]
    _refuse_records(sample, source)
    # Excel's way of naming the separator.
    if named := re.match(r'"?sep=([^\s"]|\t)"?[ \t;,]*(?=\n)', text, re.IGNORECASE):
        return _cells(text[named.end() :], named[1], source)
    separator = _separator(sample)
    if separator == " ":
        return _cells(_WIDE_GAP.sub("\t", text), "\t", source)
    if separator == "|":
        text = re.sub(r"(?m)^ *\|", "", text)
    return _cells(text, separator, source)


def _separator(lines: list[str]) -> str:
    """Finds what stands between the cells. A space means that the columns are lined up with spaces."""
    for separator in _SEPARATORS:
        if lines and 2 * sum(separator in line for line in lines) >= len(lines):
            return separator
    if 2 * sum(bool(_WIDE_GAP.search(line)) for line in lines) > len(lines):
        return " "
    # A list with a remark here and there. A comma and a space are then part of a name, as in "Storgata, øvre".
    text = "\n".join(lines).replace(", ", " ")
    return next((separator for separator in _SEPARATORS if separator in text), ";")


def _refuse_records(lines: list[str], source: object) -> None:
    keys = [field[1] for line in lines if (field := _FIELD.match(line))]
    distinct = [*dict.fromkeys(keys)]
    if 2 * len(keys) > len(lines) and 1 < len(distinct) <= len(keys) / _LEAST_RECORDS:
        cause = because(
            'each street takes several lines, such as "{first}" and "{second}"; write one street on each line',
            first=distinct[0],
            second=distinct[1],
        )
        raise BadFileError(source, cause)


def _cells(text: str, separator: str, source: object) -> Iterator[tuple[int, list[str]]]:
    # StringIO would take four bytes for each letter.
    lines = io.TextIOWrapper(io.BytesIO(text.encode(errors="replace")), "utf-8")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    has_odd_quote = text.count('"') % 2 == 1
    open_quote = because("a quote is left open")
    line = 1
    try:
        for cells in reader:
            if has_odd_quote and any("\n" in cell for cell in cells):
                raise BadFileError(source, on_line(line, open_quote))
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        too_long = because("more than the limit of {most:,} letters in a cell", most=csv.field_size_limit())
        raise BadFileError(source, on_line(line, open_quote if reader.line_num > line else too_long)) from None
