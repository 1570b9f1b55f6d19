"""Draws on A4 sheets. Every length is in millimetres."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Literal, TypeVar

from PySide6.QtCore import QBuffer, QLineF, QMarginsF, QPointF, QRectF, QSize, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QImage,
    QImageReader,
    QPageSize,
    QPainter,
    QPainterPath,
    QPdfWriter,
    QPen,
    QPolygonF,
)

from ..storage.paths import shipped
from . import photos

INK = "#12293B"
MUTE = "#4F5E6A"
LINE = "#B9AE94"
WHITE = "#FFFFFF"
# What any printer can reach, under the sheet's caption.
ROOM = QRectF(10, 18, 190, 267)
# Type is laid out in whole units, so a millimetre has many.
UNITS = 1200 / 25.4
_PIXELS = 200 / 25.4
# Along one side. A drawing needs fewer than a photo, since it has no fine grain.
_MOST_PIXELS = 2700
_MOST_DRAWN_PIXELS = 2000
_SOFT_HYPHEN = "\N{SOFT HYPHEN}"
CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT, RIGHT = (
    Qt.AlignmentFlag.AlignVCenter | side for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
)
Face = Literal["regular", "bold", "heading"]
_FACES = {
    "regular": ("Nunito_600SemiBold", QFont.Weight.DemiBold),
    "bold": ("Nunito_800ExtraBold", QFont.Weight.ExtraBold),
    "heading": ("Fraunces_700Bold", QFont.Weight.Bold),
}
_Piece = TypeVar("_Piece")


@cache
def _family(file: str) -> str:
    number = QFontDatabase.addApplicationFont(str(shipped("resources") / "fonts" / f"{file}.ttf"))
    return QFontDatabase.applicationFontFamilies(number)[0]


def font(face: Face, size: float) -> QFont:
    file, weight = _FACES[face]
    made = QFont([_family(file), _family("NotoEmoji_600SemiBold")])
    made.setWeight(weight)
    made.setPixelSize(max(1, round(size * UNITS)))
    # Qt cannot tell a reader which letters a ligature or a variant stands for, so a search would miss them.
    for feature in ("liga", "rvrn", "calt"):
        made.setFeature(QFont.Tag(feature), 0)
    return made


def _units(box: QRectF) -> QRectF:
    return QRectF(box.topLeft() * UNITS, box.size() * UNITS)


class Paper:
    def __init__(self, writer: QPdfWriter, painter: QPainter, title: str) -> None:
        self._writer = writer
        self._painter = painter
        self._title = title
        self._sheets = 0
        self._images: dict[tuple[str, int, int], QImage] = {}

    def new_sheet(self, caption: str) -> None:
        if self._sheets:
            self._writer.newPage()
        self._sheets += 1
        self.text(QRectF(ROOM.left(), 7, ROOM.width(), 6), f"{self._title} · {caption}", 3, colour=MUTE, align=LEFT)

    @contextmanager
    def placed(self, middle: QPointF, size: QSizeF, turn: int = 0) -> Iterator[None]:
        """Draws from the corner of a box of this size, which is turned about its middle."""
        self._painter.save()
        self._painter.translate(middle * UNITS)
        self._painter.rotate(turn)
        self._painter.translate(-size.width() * UNITS / 2, -size.height() * UNITS / 2)
        self._painter.setClipRect(_units(QRectF(QPointF(), size)), Qt.ClipOperation.IntersectClip)
        yield
        self._painter.restore()

    def grid(self, caption: str, size: QSizeF, pieces: Sequence[_Piece]) -> Iterator[_Piece]:
        """Gives each piece while its own box is drawn in. They lie edge to edge, so that one cut serves two."""
        across = int(ROOM.width() // size.width())
        down = int(ROOM.height() // size.height())
        left = ROOM.center().x() - across * size.width() / 2
        for first in range(0, len(pieces), across * down):
            self.new_sheet(caption)
            for number, piece in enumerate(pieces[first : first + across * down]):
                corner = QPointF(left + number % across * size.width(), ROOM.top() + number // across * size.height())
                with self.placed(QRectF(corner, size).center(), size):
                    yield piece
                self.frame(QRectF(corner, size), LINE, 0.15)

    def fill(self, box: QRectF, colour: str, radius: float = 0) -> None:
        path = QPainterPath()
        path.addRoundedRect(_units(box), radius * UNITS, radius * UNITS)
        self._painter.fillPath(path, QColor(colour))

    def gable(self, box: QRectF, colour: str, rise: float) -> None:
        eaves = QPointF(0, rise)
        corners = [box.bottomLeft(), box.topLeft() + eaves, QPointF(box.center().x(), box.top())]
        path = QPainterPath()
        path.addPolygon(QPolygonF([each * UNITS for each in (*corners, box.topRight() + eaves, box.bottomRight())]))
        self._painter.fillPath(path, QColor(colour))

    def frame(self, box: QRectF, colour: str, width: float) -> None:
        self._painter.setPen(QPen(QColor(colour), width * UNITS))
        self._painter.drawRect(_units(box))

    def cutting_marks(self, box: QRectF) -> None:
        self._painter.setPen(QPen(QColor(INK), 0.2 * UNITS))
        for x, outward_x in ((box.left(), -1), (box.right(), 1)):
            for y, outward_y in ((box.top(), -1), (box.bottom(), 1)):
                for way in (QPointF(outward_x, 0), QPointF(0, outward_y)):
                    self._painter.drawLine(QLineF((QPointF(x, y) + way) * UNITS, (QPointF(x, y) + way * 6) * UNITS))

    def text(
        self,
        box: QRectF,
        words: str,
        size: float,
        face: Face = "regular",
        colour: str = INK,
        align: Qt.AlignmentFlag = CENTRE,
    ) -> None:
        """Draws text in a box, and shrinks it until it fits."""
        room = _units(box)
        flags = int(align) | int(Qt.TextFlag.TextWordWrap)
        while size > 0.5:
            needed = QFontMetricsF(font(face, size)).boundingRect(room, flags, words)
            if needed.width() <= room.width() and needed.height() <= room.height():
                break
            size *= 0.93
        self._painter.setFont(font(face, size))
        self._painter.setPen(QColor(colour))
        self._painter.drawText(room, flags, words)

    def name(self, box: QRectF, words: list[str], size: float, colour: str = INK) -> None:
        """Draws a name in as few lines as it needs. A word that is too long shrinks only its own line.

        The words may have soft hyphens, which say where they can be broken.
        """
        metrics = QFontMetricsF(font("bold", size))
        lines = [""]
        for word in words:
            parts = word.split(_SOFT_HYPHEN)
            if metrics.horizontalAdvance("".join(parts)) <= box.width() * UNITS:
                parts = ["".join(parts)]
            for number, part in enumerate(parts):
                joined = lines[-1] + part if number else f"{lines[-1]} {part}".lstrip()
                hyphen = "-" if number < len(parts) - 1 else ""
                if lines[-1] and metrics.horizontalAdvance(joined + hyphen) > box.width() * UNITS:
                    lines[-1] += "-" if number else ""
                    lines.append(part)
                else:
                    lines[-1] = joined
        pitch = min(metrics.height() / UNITS + 0.1, box.height() / len(lines))
        top = box.center().y() - pitch * len(lines) / 2
        for number, line in enumerate(lines):
            self.text(QRectF(box.left(), top + number * pitch, box.width(), pitch), line, size, "bold", colour)

    def height_of(self, width: float, words: str, size: float, face: Face = "regular") -> float:
        room = _units(QRectF(0, 0, width, ROOM.height()))
        return (
            QFontMetricsF(font(face, size)).boundingRect(room, int(Qt.TextFlag.TextWordWrap), words).height() / UNITS
            + 0.1
        )

    def picture(self, box: QRectF, url: str, fills: bool = False) -> None:
        """Draws a picture in a box. With `fills`, it covers the box, and what does not fit is cut off."""
        most = _MOST_DRAWN_PIXELS if url.endswith(".svg") else _MOST_PIXELS
        side = min(round(max(box.width(), box.height()) * _PIXELS), most)
        key = url, side, fills
        if key not in self._images:
            self._images[key] = _read(url, side, fills)
        if (image := self._images[key]).isNull():
            return
        shape = Qt.AspectRatioMode.KeepAspectRatio
        source = QRectF(image.rect())
        target = QRectF(box)
        fitted, other = (source, target) if fills else (target, source)
        middle = fitted.center()
        fitted.setSize(other.size().scaled(fitted.size(), shape))
        fitted.moveCenter(middle)
        if fills and (focus := QUrl(url).fragment()):
            across, down = map(float, focus.split(","))
            source.moveLeft(min(max(across * image.width() - source.width() / 2, 0), image.width() - source.width()))
            source.moveTop(min(max(down * image.height() - source.height() / 2, 0), image.height() - source.height()))
        self._painter.drawImage(_units(target), image, source)


def as_pdf(title: str, draw: Callable[[Paper], None]) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Kleppestø")
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(round(UNITS * 25.4))
    with QPainter(writer) as painter:
        draw(Paper(writer, painter, title))
    return bytes(buffer.data().data())


def _read(url: str, side: int, fills: bool) -> QImage:
    reader = QImageReader(QUrl(url).toLocalFile())
    reader.setAutoTransform(True)
    reader.setDecideFormatFromContent(not url.endswith(".svg"))
    shape = Qt.AspectRatioMode.KeepAspectRatioByExpanding if fills else Qt.AspectRatioMode.KeepAspectRatio
    wanted = reader.size().scaled(QSize(side, side), shape)
    if url.endswith(".svg") or wanted.width() < reader.size().width():
        reader.setScaledSize(wanted)
    image = reader.read()
    return image if image.isNull() else photos.only_pixels(image)
