"""Tells whether a picture's file holds its pixels and nothing else.

A camera or an editor may add where a photo was taken and by whom, in many ways. So only the parts that are known to be
needed count as bare, and anything else is taken for a note.
"""

import re
import struct

# The tables, the sides, the restart interval, and the start of the pixels.
_JPEG_PARTS = (0xDB, 0xC4, 0xC0, 0xC1, 0xDD, 0xDA)
_JPEG_PIXELS = 0xDA
# With no thumbnail, and so of a fixed length.
_JPEG_HEADER = b"\xff\xe0\0\x10JFIF\0"
# Among the pixels, any other byte after FF begins a new part.
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7]")
_PNG_PARTS = (b"IHDR", b"PLTE", b"tRNS", b"pHYs", b"IDAT", b"IEND")


def is_bare(content: bytes) -> bool:
    try:
        if content.startswith(b"\xff\xd8"):
            return _is_bare_jpeg(content)
        if content.startswith(b"\x89PNG"):
            return _is_bare_png(content)
        return _is_bare_webp(content)
    except struct.error:
        return False


def _is_bare_jpeg(content: bytes) -> bool:
    at = 2
    kind = 0
    while kind != _JPEG_PIXELS:
        kind, length = struct.unpack_from(">xBH", content, at)
        if kind not in _JPEG_PARTS and not content.startswith(_JPEG_HEADER, at):
            return False
        at += 2 + length
    end = _JPEG_MARKER.search(content, at)
    return end is not None and content[end.start() :] == b"\xff\xd9"


def _is_bare_png(content: bytes) -> bool:
    at = 8
    kind = b""
    while kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", content, at)
        if kind not in _PNG_PARTS:
            return False
        at += 12 + length
    return at == len(content)


def _is_bare_webp(content: bytes) -> bool:
    kind, length = struct.unpack_from("<4sI", content, 12)
    return kind in (b"VP8 ", b"VP8L") and len(content) == 20 + length + length % 2
