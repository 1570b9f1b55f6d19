"""Finds what is clipped, overlapping, too small, too faint or nameless on the screen."""

import itertools
from collections import Counter
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtQml import QQmlExpression, qmlContext

SMALLEST_BUTTON = 48
SMALLEST_TEXT = 13
# Items that draw the edge which their text must stay inside.
BOUNDS = ("square-", "hand-panel", "lot", "paddle-", "tip", "sheet", "steps", "tray")


@dataclass
class Text:
    words: str
    item: object
    ink: QRectF
    pixels: int
    inside: list


def is_button(item):
    return item.property("guarded") is not None


def walk(item, clip, inside):
    """What is showing on top, each with the part of the window that it can be seen in and what it lies within."""
    for child in item.childItems():
        if not (child.isVisible() and child.isEnabled()) or child.objectName() in ("explanation", "cash_change"):
            continue
        yield child, clip, inside
        bounds = is_button(child) or child.objectName().startswith(BOUNDS)
        seen = clip.intersected(box_of(child)) if child.clip() else clip
        yield from walk(child, seen, [*inside, child] if bounds else inside)


def box_of(item):
    return item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))


def read(item, number):
    """For what PySide cannot convert."""
    return int(QQmlExpression(qmlContext(item), item, f"Number({number})").evaluate()[0])


def ink_of(item, pixels):
    """The letters' own extent, without the air that the font has above and below them."""
    width, height = item.property("contentWidth"), item.property("contentHeight")
    across, down = read(item, "effectiveHorizontalAlignment"), read(item, "verticalAlignment")
    x = {Qt.AlignHCenter.value: 0.5, Qt.AlignRight.value: 1}.get(across, 0) * (item.width() - width)
    y = {Qt.AlignVCenter.value: 0.5, Qt.AlignBottom.value: 1}.get(down, 0) * (item.height() - height)
    air = 0.3 * pixels
    return item.mapRectToScene(QRectF(x + 1, y + air, width - 2, max(height - 2 * air, 1)))


def luminance(colour):
    channels = (colour.redF(), colour.greenF(), colour.blueF())
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(picture, text):
    """Against the commonest other colour round the letters."""
    colour, ratio = QColor(text.item.property("color")), picture.width() / text.item.window().width()
    area = text.ink.adjusted(-1, -2, 1, 2)
    spots = itertools.product(range(9), (0, 4, 8))
    found = (
        picture.pixel(int((area.x() + area.width() * x / 8) * ratio), int((area.y() + area.height() * y / 8) * ratio))
        for x, y in spots
    )
    behind = Counter([*(pixel for pixel in found if pixel != colour.rgba()), colour.rgba()]).most_common(1)[0][0]
    dark, light = sorted((luminance(colour), luminance(QColor(behind))))
    return (light + 0.05) / (dark + 0.05)


def faults(app, with_contrast=False):
    window = QRectF(0, 0, app.window.width(), app.window.height())
    texts, buttons = [], []
    for item, clip, inside in walk(app.window.contentItem(), window.adjusted(-999, -999, 999, 999), []):
        if item.inherits("QQuickText") and (words := item.property("text")):
            pixels = read(item, "fontInfo.pixelSize")
            ink = ink_of(item, pixels)
            if item.property("truncated"):
                yield f"cut short: {words!r}"
            if clip.top() <= ink.top() and ink.bottom() <= clip.bottom() and ink.intersects(clip):
                texts.append(Text(words, item, ink, pixels, inside))
        elif is_button(item) and box_of(item).intersects(clip):
            buttons.append((item, box_of(item).intersected(clip)))

    for text in texts:
        if not all(box.adjusted(-1, -1, 1, 1).contains(text.ink) for box in (window, *map(box_of, text.inside[-1:]))):
            yield f"sticks out: {text.words!r}"
        if window.size().toTuple() == (1280, 800) and text.pixels < SMALLEST_TEXT:
            yield f"text of {text.pixels} pixels: {text.words!r}"
    on_the_board = [text for text in texts if text.inside and text.inside[0].objectName().startswith("square-")]
    for group in (on_the_board, [text for text in texts if text not in on_the_board]):
        for one, other in itertools.combinations(group, 2):
            if one.ink.intersects(other.ink):
                yield f"overlap: {one.words!r} and {other.words!r}"

    controls = [(item, box) for item, box in buttons if not item.objectName().startswith(("square-", "hurry", "scrim"))]
    for item, box in controls:
        if min(item.width(), item.height()) < SMALLEST_BUTTON - 0.01:
            yield f"button of {item.width():.0f} x {item.height():.0f}: {item.objectName()}"
        if not window.adjusted(-1, -1, 1, 1).contains(box):
            yield f"off the screen: {item.objectName()}"
        for text in texts:
            is_own = item in text.inside or text in on_the_board or item.objectName().startswith("manage-")
            # The dice lie under the button that throws them.
            is_own |= item.objectName() == "roll" and "tray" in [each.objectName() for each in text.inside]
            if not is_own and box.adjusted(3, 3, -3, -3).intersects(text.ink):
                yield f"overlap: {text.words!r} and the button {item.objectName()}"
    for (one, box), (other, other_box) in itertools.combinations(controls, 2):
        if box.adjusted(1, 1, -1, -1).intersects(other_box):
            yield f"overlap: the buttons {one.objectName()} and {other.objectName()}"
    for item in (item for item, _ in buttons if item.objectName() != "scrim"):
        face = QAccessible.queryAccessibleInterface(item)
        if not face.text(QAccessible.Text.Name) or face.role() in (QAccessible.Role.NoRole, QAccessible.Role.Client):
            yield f"no accessible name or role: {item.objectName()}"

    if with_contrast:
        app.wait_for_pictures()
        picture = app.window.grabWindow()
        is_dimmed = app.find("deed") or any(square.faded for square in app.table.board.squares)
        for text in texts:
            needed = (
                3 if text.pixels >= 24 or (text.pixels >= 19 and text.item.property("font").weight() >= 700) else 4.5
            )
            if not (is_dimmed and text in on_the_board) and (ratio := contrast(picture, text)) < needed:
                yield f"contrast of {ratio:.1f}: {text.words!r}"
