"""Reads a text file the same however it was saved."""

import re
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from ..errors import BadInputError
from . import durable

MAX_BYTES = 4_000_000
# Composing takes time by the square of a run of accents, so it is done in pieces that end before a plain letter.
_PIECE = re.compile(r".{1,200}[^\x00-\x7f]{0,100}", re.DOTALL)
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet, a document or a zip file",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or a document",
    b"{\\rtf": "a document with formatting",
    b"%PDF": "a PDF file",
}


def read_text(path: Path) -> str:
    """With composed letters, and plain line feeds."""
    try:
        content = durable.read(path, MAX_BYTES + 1)
    except ValueError as error:
        raise BadInputError(f"{path}: cannot be read: {error}") from None
    if content is None:
        raise durable.MissingError(path)
    if len(content) > MAX_BYTES:
        raise BadInputError(f"{path}: larger than the limit of {MAX_BYTES:,} bytes")
    for start, kind in _NOT_TEXT.items():
        if content.startswith(start):
            raise BadInputError(f"{path}: this is {kind}; save it as plain text, or a table as CSV")
    match = from_bytes(content, cp_isolation=_ENCODINGS, threshold=0.5, preemptive_behaviour=False).best()
    if match is None:
        raise BadInputError(f"{path}: not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8")
    text = str(match)
    return composed(text).replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").removesuffix("\x1a")


def composed(text: str) -> str:
    return text if text.isascii() else _PIECE.sub(lambda piece: unicodedata.normalize("NFC", piece[0]), text)
