"""Turns a photo upright and shrinks it, and leaves out the camera's notes, such as where it stood."""

import base64
import contextlib
from dataclasses import replace
from math import ceil
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QImageWriter, QPainter

from ..causes import because, joined
from ..model.edition import Edition
from ..storage.editions import bare_pictures, pictures
from ..storage.editions.board_files import Board
from ..storage.errors import BadFileError

# In pixels. The cover is printed on a square of 34 cm, so its shorter side is what counts, and 2,560 give 190 ppi.
COVER_SIDE = 2560
LONGEST_SIDE = 4096
# A place's picture fills at most half a 4K screen. With this size and budget, forty of them make a file under 30 MB.
PLACE_SIDE = 1600
_PLACE_BYTES = 600_000
_QUALITIES = (86, 74, 60, 45, 30)


def for_the_cover(path: Path) -> bytes:
    """Gives a photo as a JPEG for the cover and the middle of the board. It stays whole, so its crop can be moved."""
    content = pictures.content_of(path)
    return encoded(_opaque(_decoded(content, _longest_for_cover(_size_of(content)), path)), "jpeg")


def for_a_place(path: Path) -> bytes:
    return _within_budget(_opaque(read(path, PLACE_SIDE)), "jpeg")


def as_url(content: bytes, longest: int, source: object) -> str:
    """Gives a small copy of a picture as a URL that holds it, for one that is in no file."""
    small = encoded(_opaque(_decoded(content, longest, source)), "jpeg")
    return f"data:image/jpeg;base64,{base64.b64encode(small).decode()}"


def _longest_for_cover(size: QSize) -> int:
    shorter, longer = sorted((max(size.width(), 1), size.height()))
    return min(LONGEST_SIDE, max(COVER_SIDE, ceil(longer * COVER_SIDE / max(shorter, 1))))


def _size_of(content: bytes) -> QSize:
    buffer = QBuffer()
    buffer.setData(QByteArray(content))
    return QImageReader(buffer).size()


def _within_budget(image: QImage, kind: str) -> bytes:
    attempts = (encoded(image, kind, quality) for quality in _QUALITIES[:-1])
    fitting = next((content for content in attempts if len(content) <= _PLACE_BYTES or kind == "png"), None)
    return fitting or encoded(image, kind, _QUALITIES[-1])


def read(path: Path, longest: int) -> QImage:
    return _decoded(pictures.content_of(path), longest, path)


def for_sharing(board: Board, source: object) -> Board:
    """Gives the board with its pictures fit to pass on. They keep their names."""
    shared = {name: _for_sharing(board.edition, name, content, source) for name, content in board.pictures.items()}
    return replace(board, pictures=shared)


def own_pictures_for_sharing(edition: Edition) -> dict[str, bytes]:
    """Gives an edition's own pictures by name, fit to pass on. One that is gone or damaged is left out."""
    shared = {}
    for name, path in edition.own_pictures.items():
        with contextlib.suppress(BadFileError):
            shared[name] = _for_sharing(edition, name, pictures.content_of(path), path)
    return shared


def _for_sharing(edition: Edition, name: str, content: bytes, source: object) -> bytes:
    """Shrinks a picture and strips its notes. One that needs neither keeps its bytes: a JPEG loses by each save."""
    buffer = QBuffer()
    buffer.setData(QByteArray(content))
    reader = QImageReader(buffer)
    size = reader.size()
    kind = bytes(reader.format().data()).decode()
    is_cover = name in (edition.art.cover, edition.art.centre, edition.art.centre_tall)
    is_a_place = not is_cover and any(square.picture == name for square in edition.squares)
    longest = PLACE_SIDE if is_a_place else _longest_for_cover(size) if is_cover else COVER_SIDE
    image = _decoded(content, longest, source, name)
    is_small = max(size.width(), size.height()) <= longest and not (is_a_place and len(content) > _PLACE_BYTES)
    if is_small and bare_pictures.is_bare(content):
        return content
    return _within_budget(image, kind) if is_a_place else encoded(image, kind)


def _decoded(content: bytes, longest: int, source: object, name: str = "") -> QImage:
    buffer = QBuffer()
    buffer.setData(QByteArray(content))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    if max(reader.size().width(), reader.size().height()) > longest:
        reader.setScaledSize(
            reader.size().scaled(longest, longest, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
        )
    image = reader.read()
    if image.isNull():
        raise BadFileError(source, joined(name, because("the picture is damaged")))
    return only_pixels(image)


def only_pixels(image: QImage) -> QImage:
    """Copies the pixels to a new image. Qt keeps a file's comments and colour profile, and would write them again."""
    kind = QImage.Format.Format_ARGB32 if image.hasAlphaChannel() else QImage.Format.Format_RGB32
    if image.colorSpace().isValid():
        image = image.convertedToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb), kind)
    image = image.convertToFormat(kind)
    return QImage(image.constBits(), image.width(), image.height(), image.bytesPerLine(), kind).copy()


def _opaque(image: QImage) -> QImage:
    paper = QImage(image.size(), QImage.Format.Format_RGB32)
    paper.fill(Qt.GlobalColor.white)
    with QPainter(paper) as painter:
        painter.drawImage(0, 0, image)
    return paper


def encoded(image: QImage, kind: str, quality: int = _QUALITIES[0]) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, QByteArray(kind.encode()))
    writer.setQuality(-1 if kind == "png" else quality)
    writer.write(image)
    return bytes(buffer.data().data())
