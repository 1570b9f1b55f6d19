"""Turns a photo upright, crops and shrinks it, and leaves out the camera's notes, such as where it stood."""

import contextlib
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QRect, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QImageWriter, QPainter

from ..causes import because, joined
from ..model.edition import Edition
from ..storage.editions import bare_pictures, pictures
from ..storage.editions.board_files import Board
from ..storage.errors import BadFileError

WIDE = QSize(1920, 1200)
TALL = QSize(1200, 1920)
LONGEST_SIDE = 2560
_QUALITY = 86


def cropped(path: Path, *shapes: QSize) -> list[bytes]:
    """Cuts the middle of a photo to each shape, and gives the results as JPEG."""
    photo = _opaque(read(path, 2 * LONGEST_SIDE))
    crops = []
    for shape in shapes:
        box = QRect(
            photo.rect().topLeft(),
            shape.scaled(photo.size(), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1)),
        )
        box.moveCenter(photo.rect().center())
        crops.append(encoded(_within(photo.copy(box), max(shape.width(), shape.height())), "jpeg"))
    return crops


def read(path: Path, longest: int) -> QImage:
    return _decoded(pictures.content_of(path), longest, path)


def for_sharing(board: Board, source: object) -> Board:
    """Gives the board with its pictures fit to pass on. They keep their names."""
    shared = {name: _for_sharing(name, content, source) for name, content in board.pictures.items()}
    return replace(board, pictures=shared)


def own_pictures_for_sharing(edition: Edition) -> dict[str, bytes]:
    """Gives an edition's own pictures by name, fit to pass on. One that is gone or damaged is left out."""
    shared = {}
    for name, path in edition.own_pictures.items():
        with contextlib.suppress(BadFileError):
            shared[name] = _for_sharing(name, pictures.content_of(path), path)
    return shared


def _for_sharing(name: str, content: bytes, source: object) -> bytes:
    """Shrinks a picture and strips its notes. One that needs neither keeps its bytes: a JPEG loses by each save."""
    buffer = QBuffer()
    buffer.setData(QByteArray(content))
    reader = QImageReader(buffer)
    size = reader.size()
    kind = bytes(reader.format().data()).decode()
    image = _decoded(content, LONGEST_SIDE, source, name)
    is_fit = max(size.width(), size.height()) <= LONGEST_SIDE and bare_pictures.is_bare(content)
    return content if is_fit else encoded(image, kind)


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


def _within(image: QImage, longest: int) -> QImage:
    if max(image.width(), image.height()) <= longest:
        return image
    return image.scaled(
        longest, longest, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    )


def _opaque(image: QImage) -> QImage:
    paper = QImage(image.size(), QImage.Format.Format_RGB32)
    paper.fill(Qt.GlobalColor.white)
    with QPainter(paper) as painter:
        painter.drawImage(0, 0, image)
    return paper


def encoded(image: QImage, kind: str) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, QByteArray(kind.encode()))
    writer.setQuality(-1 if kind == "png" else _QUALITY)
    writer.write(image)
    return bytes(buffer.data().data())
