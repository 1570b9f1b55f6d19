"""Saves a picture of a window, once it has settled."""

import sys
import time
from pathlib import Path

from PySide6.QtCore import QEventLoop, QObject, QTimer
from PySide6.QtQml import QQmlExpression, qmlContext
from PySide6.QtQuick import QQuickItem, QQuickWindow

from ..storage.errors import BadInputError, SetupError
from .error_watch import ErrorWatch

_LONGEST_WAIT_SECONDS = 30
_LOOK_EVERY_MS = 50


def save(window: QQuickWindow, path: Path, size: tuple[int, int] | None, errors: ErrorWatch) -> None:
    """Saves the picture, unless there has been an error, which may have left a part of the window out."""
    if size:
        window.showNormal()
        window.resize(*size)
    deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
    calm_looks = 0
    # Twice in a row, since the end of one thing may be about to start the next.
    while calm_looks < 2:
        if time.monotonic() > deadline:
            print(f"The window was still changing after {_LONGEST_WAIT_SECONDS} s.", file=sys.stderr)
            break
        loop = QEventLoop()
        QTimer.singleShot(_LOOK_EVERY_MS, loop, loop.quit)
        loop.exec()
        calm_looks = 0 if _is_changing(window.contentItem()) else calm_looks + 1
    if errors.first:
        raise SetupError(f"No picture was saved, since the window has an error: {errors.first}")
    if not window.grabWindow().save(str(path)):
        raise BadInputError(f"{path}: the picture cannot be written there; name a .png file in a folder that exists")


def _is_changing(part: QObject) -> bool:
    """Tells whether a timer or an animation runs in the window, or a picture is on its way."""
    if part.inherits("QQmlTimer") or part.inherits("QQuickAbstractAnimation"):
        return bool(part.property("running"))
    if part.inherits("QQuickImage") and _is_loading(part):
        return True
    # A delegate is an item's child only on the screen.
    inside = {*part.children(), *(part.childItems() if isinstance(part, QQuickItem) else ())}
    return any(map(_is_changing, inside))


def _is_loading(image: QObject) -> bool:
    # PySide cannot read the status itself.
    context = qmlContext(image)
    return bool(context and QQmlExpression(context, image, "status === Image.Loading").evaluate()[0])
