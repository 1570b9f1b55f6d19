"""Looks at the large screen, and finds what a room could not read there."""

from copy import copy

from tests.ui import inspection

SMALLEST_TEXT = 30
SHAPES = {"16:9": (1920, 1080), "16:10": (1728, 1080), "4:3": (1440, 1080)}
PRESENTING = {"present": True, "audience_window": True}


def wall_of(app, size=None):
    """Gives a driver that looks at the other window, which follows the tablet a moment later."""
    app.play_for(0.07)
    wall = copy(app)
    wall.window = app.game.second_screen.window
    if size:
        wall.resize(*size)
    wall.settle()
    return wall


def small_print(wall):
    parts = inspection.walk(wall.window.contentItem(), wall.box(wall.window.contentItem()))
    # With one display, the presenter's buttons share it.
    strip = wall.find("strip")
    controls = {*wall.items(strip)} if strip else set()
    own = (part for part in parts if part.item.inherits("QQuickText") and part.item not in controls)
    texts = (inspection.Text(part, words) for part in own if (words := part.item.property("text")))
    return [f"{text.pixels} pixels: {text.words!r}" for text in texts if text.pixels < SMALLEST_TEXT]


def unreadable(wall):
    """Lists the texts that are small, cut, overlapped or broken inside a word, at 1080 lines."""
    return [*small_print(wall), *inspection.faults(wall)]
