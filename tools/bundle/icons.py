"""The game's icon, in the forms that desktops want."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from kleppesto_qt.storage.paths import shipped

_WINDOWS_SIDES = (16, 24, 32, 48, 64, 256)


def _png(side: int) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(shipped("resources") / "art" / "icon.svg")).render(painter)
    buffer = QBuffer()
    image.save(buffer, "PNG")
    return buffer.data().data()


def write_png(path: Path) -> None:
    path.write_bytes(_png(256))


def write_ico(path: Path) -> None:
    """By hand, since Qt writes only one size to a file."""
    pictures = [_png(side) for side in _WINDOWS_SIDES]
    directory = struct.pack("<3H", 0, 1, len(pictures))
    offset = 6 + 16 * len(pictures)
    for side, picture in zip(_WINDOWS_SIDES, pictures, strict=True):
        directory += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    path.write_bytes(directory + b"".join(pictures))
