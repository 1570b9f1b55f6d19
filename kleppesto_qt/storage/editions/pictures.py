"""An edition's pictures. An SVG is always one of the game's, since an SVG can name other files for Qt to read.

A PNG, JPEG or WebP is the edition's own, and must lie in its folder.
"""

import contextlib
import io
import os
import re
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from ...causes import because, joined
from ...model.edition import ART_NAME, Edition
from ..errors import BadFileError
from ..files import durable
from ..files.json_files import Fault
from ..files.text_files import read_bytes, too_large
from ..paths import shipped
from . import template

# What a picker offers. The last three cannot be used, but a person who picks one is told why.
ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".avif")
MAX_BYTES = 50_000_000
# A JPEG is shrunk while it is read. The others must fit whole in the 256 MB that Qt allows a picture.
MAX_SIDE = 20_000
MAX_PIXELS = 64_000_000
_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_JPEG_START = b"\xff\xd8\xff"
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)
_MOST_JPEG_SEGMENTS = 500
_PHONE_FORMATS = {b"ftypheic": "HEIC", b"ftypheix": "HEIC", b"ftypmif1": "HEIC", b"ftypavif": "AVIF"}


def path_of(edition: Edition, name: str) -> Path | None:
    path = edition.own_pictures.get(name) or shipped("resources") / "art" / edition.stand_ins.get(name, name)
    return path if os.path.isfile(path) else None  # noqa: PTH113 (Path.is_file raises on a name that is too long)


def attach(edition: Edition, folder: Path) -> None:
    """Finds those of an edition's own pictures that can be used, and stand-ins for the rest."""
    places = dict(named(edition.model_dump()))
    unusable = {name for name in {*places.values()} if _fault(name, folder)}
    edition.own_pictures.update(
        {name: (folder / name).absolute() for name in {*places.values()} - unusable if is_own(name)}
    )
    neutral = dict(named(template.data())) if unusable else {}
    for place, name in places.items():
        if name in unusable:
            # A place does without its picture.
            edition.stand_ins.setdefault(name, "" if place.endswith(".picture") else neutral.get(place, "coin.svg"))


def copy(edition: Edition, folder: Path) -> None:
    """Copies an edition's own pictures to a folder.

    Each copy is whole or absent. A picture that is gone is passed over. Raises OSError.
    """
    for name, source in edition.own_pictures.items():
        try:
            content = durable.read(source, MAX_BYTES)
        except durable.UnreadableError as error:
            raise error.cause from None
        if content is not None:
            durable.write_whole(folder / name, content)


def faults(data: object, folder: Path) -> Iterator[Fault]:
    return ((place, joined(name, cause, by=" ")) for place, name in named(data) if (cause := _fault(name, folder)))


def named(data: object, steps: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    """Lists each picture that the edition names, with its place in the file."""
    if isinstance(data, dict | list):
        for step, part in data.items() if isinstance(data, dict) else enumerate(data):
            yield from named(part, (*steps, str(step)))
    elif (steps[:1] == ("art",) or steps[2:] in (("art",), ("mark",), ("picture",))) and re.fullmatch(
        ART_NAME, str(data)
    ):
        yield ".".join(steps), str(data)


def content_of(path: Path) -> bytes:
    """Reads a picture's file. Raises BadFileError unless it is a picture that the game can use."""
    content = read_bytes(path, MAX_BYTES)
    if fault := content_fault(io.BytesIO(content)):
        raise BadFileError(path, joined(path.name, fault, by=" "))
    return content


def shipped_of_kind(kind: str) -> list[str]:
    """Lists the game's own pictures of one kind, such as "sign" or "corner"."""
    art = shipped("resources") / "art"
    return sorted((path.relative_to(art).as_posix() for path in art.glob(f"*/{kind}-*.svg")), reverse=True)


def is_own(name: str) -> bool:
    return not name.endswith(".svg")


def _fault(name: str, folder: Path) -> str:
    try:
        if not is_own(name):
            if (shipped("resources") / "art" / name).is_file():
                return ""
            return because("is not among the game's pictures; save a picture of your own as PNG or JPEG")
        path = (folder / name).resolve()
        if not path.is_relative_to(folder.resolve()):
            return because("is a link that leads out of the edition's folder")
        if not path.is_file():
            return because("is not in the edition's folder")
        if path.stat().st_size > MAX_BYTES:
            return because("is {what}", what=too_large(MAX_BYTES))
        with durable.retry_if_locked(lambda: path.open("rb")) as file:
            return content_fault(file)
    except (OSError, RuntimeError) as error:
        return because("cannot be read: {reason}", reason=str(getattr(error, "strerror", None) or error))


def content_fault(file: BinaryIO) -> str:
    """Says why some bytes are not a picture that the game can use, or gives nothing.

    Like Qt, it goes by the content and not by the name. It does without Qt, which `edition check` does not need.
    """
    start = file.read(30)
    width = 0
    height = 0
    is_jpeg = start.startswith(_JPEG_START)
    with contextlib.suppress(struct.error):
        width, height = _jpeg_sides(file) if is_jpeg else _other_sides(start)
    if kind := _PHONE_FORMATS.get(start[4:12]):
        return because("is a photo in the format {kind}; save or export it as JPEG", kind=kind)
    if not (width and height):
        return because("does not hold a PNG, JPEG or WebP picture")
    if max(width, height) > MAX_SIDE:
        return because("has a side of {side} pixels; the limit is {most}", side=max(width, height), most=MAX_SIDE)
    if width * height > MAX_PIXELS and not is_jpeg:
        return because("has more than the limit of {most:,} pixels; save it as JPEG", most=MAX_PIXELS)
    if not _reaches_its_end(start, file):
        return because("is cut short; copy or download it again")
    return ""


def _reaches_its_end(start: bytes, file: BinaryIO) -> bool:
    """Tells whether a picture is all there. Qt would fill the rest of a JPEG with grey.

    A JPEG's file must stand after its sides, since a thumbnail before them has an end of its own.
    """
    if start.startswith(_JPEG_START):
        return b"\xff\xd9" in file.read()
    if start.startswith(_PNG_START):
        return b"\0\0\0\0IEND" in file.read()
    return file.seek(0, os.SEEK_END) >= 8 + int.from_bytes(start[4:8], "little")


def _other_sides(start: bytes) -> tuple[int, ...]:
    if start.startswith(_PNG_START):
        return struct.unpack_from(">II", start, len(_PNG_START))
    match start[:4] + start[8:16]:
        case b"RIFFWEBPVP8 ":
            return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", start, 26))
        case b"RIFFWEBPVP8L":
            (bits,) = struct.unpack_from("<I", start, 21)
            return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
        case b"RIFFWEBPVP8X":
            return tuple(int.from_bytes(side, "little") + 1 for side in struct.unpack_from("3s3s", start, 24))
    return 0, 0


def _jpeg_sides(file: BinaryIO) -> tuple[int, ...]:
    file.seek(2)
    for _ in range(_MOST_JPEG_SEGMENTS):
        kind, length = struct.unpack(">xBH", file.read(4))
        if kind in _JPEG_FRAMES:
            return struct.unpack(">xHH", file.read(5))[::-1]
        file.seek(length - 2, os.SEEK_CUR)
    return 0, 0
