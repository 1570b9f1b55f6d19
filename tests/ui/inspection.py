"""Finds what is clipped, covered, overlapping, broken, too small, too faint or nameless on the screen."""

import itertools
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAccessible, QColor, QFont, QFontMetricsF
from PySide6.QtQml import QQmlExpression, qmlContext

SMALLEST_BUTTON = 48
SMALLEST_TEXT = 13
# Items that draw the edge which their text must stay inside.
BOUNDS = ("square-", "turn-panel", "lot", "paddle-", "tip", "sheet", "steps", "tray")
# What stands in the middle of the table, clear of the squares and of each other.
PIECES = re.compile(r"turn-panel|estate|skip|lot|paddle-\d|plaque-\d|beside-\d")
# Text.WrapAnywhere and Text.Wrap.
WRAPS_INSIDE_WORDS = (3, 4)


@dataclass(eq=False)
class Part:
    """An item that is showing on top."""

    item: object
    name: str
    # The part of the window that it can be seen in.
    clip: QRectF
    # The buttons and BOUNDS round it, outermost first.
    inside: tuple
    # Sorts as the items are painted.
    order: tuple

    @cached_property
    def box(self):
        return box_of(self.item)

    @cached_property
    def seen(self):
        return self.box.intersected(self.clip)

    def is_in(self, *names):
        return any(outer.name.startswith(names) for outer in self.inside)


class Text:
    def __init__(self, part, words):
        self.part, self.item, self.words = part, part.item, words
        asked = "[fontInfo.pixelSize, effectiveHorizontalAlignment, verticalAlignment, wrapMode, lineCount].join()"
        self.pixels, across, down, self.wrap_mode, self.lines = map(int, evaluate(self.item, asked).split(","))
        self.width = self.item.property("contentWidth")
        self.ink = self._ink(across, down)
        self.on_the_board = part.is_in("square-")

    def _ink(self, across, down):
        """The letters' own extent, without the air that the font has above and below them."""
        item, height = self.item, self.item.property("contentHeight")
        x = {Qt.AlignHCenter.value: 0.5, Qt.AlignRight.value: 1}.get(across, 0) * (item.width() - self.width)
        y = {Qt.AlignVCenter.value: 0.5, Qt.AlignBottom.value: 1}.get(down, 0) * (item.height() - height)
        air = 0.3 * self.pixels
        return item.mapRectToScene(QRectF(x + 1, y + air, self.width - 2, max(height - 2 * air, 1)))

    def breaks_a_word(self):
        if self.lines < 2 or self.wrap_mode not in WRAPS_INSIDE_WORDS:
            return False
        font = QFont(self.item.property("font"))
        font.setPixelSize(self.pixels)
        widths = map(QFontMetricsF(font).horizontalAdvance, re.split(r"[ \n]|(?<=[-/])", self.words))
        return max(widths) > self.item.width() + 1


def is_button(item):
    return item.property("guarded") is not None


def walk(item, clip, inside=(), order=()):
    for index, child in enumerate(item.childItems()):
        if not (child.isVisible() and child.isEnabled() and child.opacity()):
            continue
        place = (*order, child.z(), index)
        # A child with a negative z is painted before its parent.
        part = Part(child, child.objectName(), clip, inside, (*place, 0, -1))
        # The bubble that explains a refusal, and the ring that asks for a pause, lie over things for a moment.
        if part.name in ("bubble", "pause_ring"):
            continue
        yield part
        bounds = part.name.startswith(BOUNDS) or is_button(child)
        yield from walk(child, part.seen if child.clip() else clip, (*inside, part) if bounds else inside, place)


def box_of(item):
    return item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))


def evaluate(item, expression):
    return QQmlExpression(qmlContext(item), item, expression).evaluate()[0]


def read(item, number):
    """For what PySide cannot convert."""
    return int(evaluate(item, f"Number({number})"))


def grown(box, by=1):
    return box.adjusted(-by, -by, by, by)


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


def text_faults(text, window, plates):
    """`plates` are the opaque rectangles, topmost first."""
    # A plaque has a tab that hangs below it.
    bounds = (outer.box for outer in text.part.inside[-1:] if not outer.name.startswith("plaque-"))
    if not all(grown(box).contains(text.ink) for box in (window, *bounds)):
        yield f"sticks out: {text.words!r}"
    if text.width > text.item.width() + 1:
        yield f"wider than its label: {text.words!r}"
    if text.breaks_a_word():
        yield f"broken in mid-word: {text.words!r}"
    if window.size().toTuple() == (1280, 800) and text.pixels < SMALLEST_TEXT:
        yield f"text of {text.pixels} pixels: {text.words!r}"
    core = grown(text.ink, -1)
    plate = next((plate for plate in plates if plate.seen.intersects(core)), None)
    if plate and plate.order > text.part.order:
        yield f"covered: {text.words!r}"
    elif plate and not grown(plate.box).contains(text.ink):
        yield f"sticks out of its background: {text.words!r}"


def overlaps(texts):
    for on_the_board in (True, False):
        for one, other in itertools.combinations([text for text in texts if text.on_the_board == on_the_board], 2):
            if one.ink.intersects(other.ink):
                yield f"overlap: {one.words!r} and {other.words!r}"


def button_faults(buttons, texts, window):
    controls = [each for each in buttons if not (each.name.startswith("square-") or each.item.property("isBackdrop"))]
    for button in controls:
        width, height = button.item.width(), button.item.height()
        if min(width, height) < SMALLEST_BUTTON - 0.01:
            yield f"button of {width:.0f} x {height:.0f}: {button.name}"
        if not grown(window).contains(button.seen):
            yield f"off the screen: {button.name}"
        core = grown(button.seen, -3)
        for text in (text for text in texts if not text.on_the_board and core.intersects(text.ink)):
            is_own = button in text.part.inside
            # The dice lie under the button that throws them.
            if not (is_own or (button.name == "roll" and text.part.is_in("tray"))):
                yield f"overlap: {text.words!r} and the button {button.name}"
    for one, other in itertools.combinations(controls, 2):
        if grown(one.seen, -1).intersects(other.seen):
            yield f"overlap: the buttons {one.name} and {other.name}"
    for button in (button for button in buttons if button.name != "scrim"):
        face = QAccessible.queryAccessibleInterface(button.item)
        if not face.text(QAccessible.Text.Name) or face.role() in (QAccessible.Role.NoRole, QAccessible.Role.Client):
            yield f"no accessible name or role: {button.name}"


def table_faults(parts):
    squares = [part for part in parts if part.name.startswith("square-")]
    pieces = [part for part in parts if PIECES.fullmatch(part.name) and not part.is_in("paddle-")]
    for piece in pieces:
        if any(piece.box.intersects(square.box) for square in squares):
            yield f"covers a square: {piece.name}"
    for one, other in itertools.combinations(pieces, 2):
        if one.box.intersects(other.box) and {one.name, other.name} != {"turn-panel", "skip"}:
            yield f"overlap: {one.name} and {other.name}"


def faults(app, with_contrast=False):
    window = QRectF(0, 0, app.window.width(), app.window.height())
    parts = list(walk(app.window.contentItem(), grown(window, 999)))
    asks_for_a_yes = any(part.name == "accept" for part in parts)
    texts, buttons, plates = [], [], []
    for part in parts:
        item, clip = part.item, part.clip
        if item.inherits("QQuickText") and (words := item.property("text")):
            text = Text(part, words)
            if item.property("truncated"):
                yield f"cut short: {words!r}"
            if grown(clip).contains(text.ink):
                texts.append(text)
            elif asks_for_a_yes:
                yield f"below the fold: {words!r}"
        elif item.inherits("QQuickRectangle") and item.property("color").alpha() == 255:
            plates.append(part)
        elif is_button(item) and not part.seen.isEmpty():
            buttons.append(part)

    plates.sort(key=lambda plate: plate.order, reverse=True)
    for text in texts:
        yield from text_faults(text, window, plates)
    yield from overlaps(texts)
    yield from button_faults(buttons, texts, window)
    yield from table_faults(parts)

    if with_contrast:
        app.wait_for_pictures()
        picture = app.window.grabWindow()
        is_dimmed = app.find("deed") or (app.table and any(square.faded for square in app.table.board.squares))
        for text in texts:
            needed = (
                3 if text.pixels >= 24 or (text.pixels >= 19 and text.item.property("font").weight() >= 700) else 4.5
            )
            if not (is_dimmed and text.on_the_board) and (ratio := contrast(picture, text)) < needed:
                yield f"contrast of {ratio:.1f}: {text.words!r}"
