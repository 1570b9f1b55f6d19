"""The bare window. It is shown first, since the rest takes a moment to load."""

import contextlib
import json
from pathlib import Path

import shiboken6
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

from .errors import SetupError
from .paths import shipped

_LONGEST_WAIT_MS = 500


class Frame:
    def __init__(self, size: tuple[int, int] | None = None, full_screen: bool = False) -> None:
        self.engine = QQmlApplicationEngine()
        properties: dict[str, object] = {"fullScreen": full_screen}
        if size:
            properties |= {"width": size[0], "height": size[1]}
        self.engine.setInitialProperties(properties)
        self.engine.load(shipped("qml") / "frame" / "Frame.qml")
        roots = self.engine.rootObjects()
        if not roots or not isinstance(roots[0], QQuickWindow):
            raise SetupError("The interface could not be loaded. Install the game again.")
        self.window = roots[0]

    def wait_until_drawn(self) -> None:
        loop = QEventLoop()
        self.window.frameSwapped.connect(loop.quit)
        QTimer.singleShot(_LONGEST_WAIT_MS, loop, loop.quit)
        loop.exec()

    def close(self) -> None:
        shiboken6.delete(self.engine)


def was_full_screen(data_dir: Path) -> bool:
    """A quick look, ahead of the real reading of the settings, so that the window need not change its size."""
    with contextlib.suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
        return json.loads((data_dir / "settings.json").read_bytes())["full_screen"] is True
    return False
