"""The bare window. It is shown first, since the rest takes a moment to load."""

import contextlib
import ctypes
import gc
import json
import sys
from pathlib import Path

import shiboken6
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtQuick import QQuickWindow

from ..storage.errors import SetupError
from ..storage.paths import shipped
from . import edge_swipes
from .qml_engine import new_engine

NOT_LOADED = "The interface could not be loaded. Install the game again."
_LONGEST_WAIT_MS = 500
_WIDTH = 1280
_HEIGHT = 800
# For the border and the title bar, which are not known until the window is shown, and for a panel that Wayland hides.
_SPARE_WIDTH = 20
_SPARE_HEIGHT = 100
_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3


class SplashWindow:
    def __init__(self, size: tuple[int, int] | None = None, full_screen: bool = False) -> None:
        self.engine = new_engine()
        room = QGuiApplication.primaryScreen().availableGeometry()
        is_cramped = room.width() < _WIDTH + _SPARE_WIDTH or room.height() < _HEIGHT + _SPARE_HEIGHT
        maximised = is_cramped and not size and QGuiApplication.platformName() != "offscreen"
        width, height = size or (min(_WIDTH, room.width()), min(_HEIGHT, room.height()))
        self.engine.setInitialProperties(
            {"width": width, "height": height, "fullScreen": full_screen, "maximised": maximised}
        )
        self.engine.load(shipped("qml") / "splash" / "SplashWindow.qml")
        roots = self.engine.rootObjects()
        if not roots or not isinstance(roots[0], QQuickWindow):
            raise SetupError(NOT_LOADED)
        self.window = roots[0]
        edge_swipes.disable(self.window)

    def wait_until_drawn(self) -> None:
        loop = QEventLoop()
        self.window.frameSwapped.connect(loop.quit)
        QTimer.singleShot(_LONGEST_WAIT_MS, loop, loop.quit)
        loop.exec()

    def release_memory(self) -> None:
        """Hands back what closed pages have left behind, for a program that runs for weeks."""
        self.engine.collectGarbage()
        self.window.releaseResources()
        gc.collect()
        if sys.platform.startswith("linux"):
            # Only glibc has these, and without them it keeps what has been freed.
            with contextlib.suppress(AttributeError):
                libc = ctypes.CDLL(None)
                # Trimming does not reach the thread that loads pictures, so they must get pages of their own.
                libc.mallopt(_M_MMAP_THRESHOLD, 2**20)
                libc.mallopt(_M_TRIM_THRESHOLD, 2**20)
                libc.malloc_trim(0)

    def close(self) -> None:
        shiboken6.delete(self.engine)


def was_full_screen(data_dir: Path) -> bool:
    """Tells whether the settings ask for full screen.

    It is a quick look, ahead of the real reading of the settings, so that the window need not change its size.
    """
    with contextlib.suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
        return json.loads((data_dir / "settings.json").read_bytes())["full_screen"] is True
    return False
