"""Turns a photo upright, and crops and shrinks it."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QRect, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter

from ..causes import because, joined
from ..storage.editions import pictures
from ..storage.editions.board_files import Board
from ..storage.errors import BadFileError

WIDE, TALL = QSize(1920, 1200), QSize(1200, 1920)
LONGEST_SIDE = 2560
_QUALITY = 86


def cropped(path: Path, *shapes: QSize) -> list[bytes]:
    """Its middle in each shape, as JPEG. The camera's notes, such as where it stood, are left behind."""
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


def shrunk(board: Board, source: object) -> Board:
    """Its pictures keep their names. Those that are small enough keep their bytes too."""
    return replace(board, pictures={name: _shrunk(name, content, source) for name, content in board.pictures.items()})


def _shrunk(name: str, content: bytes, source: object) -> bytes:
    buffer = QBuffer()
    buffer.setData(QByteArray(content))
    reader = QImageReader(buffer)
    size, kind = reader.size(), bytes(reader.format().data()).decode()
    image = _decoded(content, LONGEST_SIDE, source, name)
    return encoded(image, kind) if max(size.width(), size.height()) > LONGEST_SIDE else content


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
    return image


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
