"""Reads a text file the same however it was saved."""

import logging
import re
import unicodedata
from pathlib import Path

from ...causes import because
from ..errors import BadFileError
from . import durable

MAX_BYTES = 4_000_000
# Composing takes time by the square of a run of accents, so it is done in pieces that end before a plain letter.
_PIECE = re.compile(r".{1,200}[^\x00-\x7f]{0,100}", re.DOTALL)
# The first that fits is used. Latin-1 fits any bytes, and gives control characters for the five that Windows-1252
# lacks, so the checks on names and texts can point to their line.
_ENCODINGS = ["utf-8", "windows-1252", "iso-8859-1"]
_NOT_TEXT = {
    (b"PK\x03\x04",): because("a spreadsheet, a document or a zip file"),
    (b"\xd0\xcf\x11\xe0",): because("a spreadsheet or a document"),
    (b"{\\rtf",): because("a document with formatting"),
    (b"%PDF",): because("a PDF file"),
    (b"\x89PNG", b"\xff\xd8\xff"): because("a picture"),
}
# The library takes an empty file for one that it could not decode, and would say so on standard error.
logging.getLogger("bs4.dammit").disabled = True


def read_bytes(path: Path, most: int = MAX_BYTES) -> bytes:
    try:
        content = durable.read(path, most + 1)
    except ValueError as error:
        raise BadFileError(path, because("cannot be read: {reason}", reason=str(error))) from None
    if content is None:
        raise durable.MissingError(path)
    if len(content) > most:
        raise BadFileError(path, too_large(most))
    return content


def too_large(most: int) -> str:
    return because("larger than the limit of {most:,} bytes", most=most)


def not_text(kind: str) -> str:
    return because("this is {kind}; save it as plain text, or a table as CSV", kind=kind)


def read_text(path: Path) -> str:
    return decoded(read_bytes(path), path)


def decoded(content: bytes, file: object) -> str:
    """Gives a file's text, with composed letters and plain line feeds. A file of another kind is refused."""
    for starts, kind in _NOT_TEXT.items():
        if content.startswith(starts):
            raise BadFileError(file, not_text(kind))
    text = as_text(content, _ENCODINGS)
    if "\0" in text:
        raise BadFileError(file, because("not text in UTF-8, Windows-1252 or UTF-16 with its mark; save it as UTF-8"))
    return composed(text).replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").removesuffix("\x1a")


def as_text(content: bytes, encodings: list[str]) -> str:
    """Decodes bytes by their byte order mark, or else by the first of the encodings that fits."""
    # Imported late, since a first start reads no text file.
    from bs4.dammit import UnicodeDammit

    return UnicodeDammit(content, user_encodings=encodings).unicode_markup or ""


def composed(text: str) -> str:
    return text if text.isascii() else _PIECE.sub(lambda piece: unicodedata.normalize("NFC", piece[0]), text)


def one_line(typed: str) -> str:
    return " ".join(composed(re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", typed)).split())
