"""An edition's pictures. An SVG is always one of the game's, since an SVG can name other files for Qt to read.

A PNG or JPEG is the edition's own, and must lie in its folder.
"""

import os
import re
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from ..files import durable
from ..files.json_files import Fault
from ..paths import shipped
from .edition_format import ART_NAME, Edition

MAX_BYTES = 20_000_000
MAX_SIDE = 6000
_PNG_START, _JPEG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"\xff\xd8\xff"
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)
_MOST_JPEG_SEGMENTS = 500


def path_of(edition: Edition, name: str) -> Path | None:
    path = edition.own_pictures.get(name) or shipped("resources") / "art" / name
    return path if os.path.isfile(path) else None  # noqa: PTH113 (Path.is_file raises on a name that is too long)


def attach(edition: Edition, folder: Path) -> None:
    """Finds those of its own pictures that can be used."""
    if os.path.isdir(folder):  # noqa: PTH112
        names = {name for _, name in _named(edition.model_dump()) if _is_own(name)}
        edition.own_pictures.update({name: (folder / name).absolute() for name in names if not _fault(name, folder)})


def copy(edition: Edition, folder: Path) -> None:
    """Each copy is whole or absent. A picture that is gone is passed over. Raises OSError."""
    for name, source in edition.own_pictures.items():
        try:
            content = durable.read(source, MAX_BYTES)
        except durable.UnreadableError as error:
            raise error.cause from None
        if content is not None:
            durable.write_whole(folder / name, content)


def faults(data: object, folder: Path) -> Iterator[Fault]:
    return ((place, f"{name} {cause}") for place, name in _named(data) if (cause := _fault(name, folder)))


def _named(data: object, steps: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    if isinstance(data, dict | list):
        for step, part in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _named(part, (*steps, str(step)))
    elif (steps[:1] == ("art",) or steps[2:] in (("art",), ("mark",))) and re.fullmatch(ART_NAME, str(data)):
        yield ".".join(steps), str(data)


def _is_own(name: str) -> bool:
    return not name.endswith(".svg")


def _fault(name: str, folder: Path) -> str:
    try:
        if not _is_own(name):
            is_shipped = (shipped("resources") / "art" / name).is_file()
            return "" if is_shipped else "is not among the game's pictures; save a picture of your own as PNG or JPEG"
        path = (folder / name).resolve()
        if not path.is_relative_to(folder.resolve()):
            return "is a link that leads out of the edition's folder"
        if not path.is_file():
            return "is not in the edition's folder"
        if path.stat().st_size > MAX_BYTES:
            return f"is larger than the limit of {MAX_BYTES:,} bytes"
        with durable.patiently(lambda: path.open("rb")) as file:
            sides = _sides(file)
    except (OSError, RuntimeError) as error:
        return f"cannot be read: {getattr(error, 'strerror', None) or error}"
    except struct.error:
        sides = ()
    if not sides or not min(sides):
        return "does not hold a PNG or JPEG picture"
    return f"has a side of {max(sides)} pixels; the limit is {MAX_SIDE}" if max(sides) > MAX_SIDE else ""


def _sides(file: BinaryIO) -> tuple[int, ...]:
    """By the content, as Qt goes, and not by the name. Here without Qt, which only the window loads."""
    start = file.read(len(_PNG_START))
    if start == _PNG_START:
        return struct.unpack(">II", file.read(8))
    file.seek(2)
    for _ in range(_MOST_JPEG_SEGMENTS if start.startswith(_JPEG_START) else 0):
        kind, length = struct.unpack(">xBH", file.read(4))
        if kind in _JPEG_FRAMES:
            return struct.unpack(">xHH", file.read(5))
        file.seek(length - 2, os.SEEK_CUR)
    return ()
