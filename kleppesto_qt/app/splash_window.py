"""The window, with what it needs to take touches. It is shown first, since the rest takes a moment to load."""

import contextlib
import ctypes
import gc
import importlib
import sys
import threading
from pathlib import Path

import shiboken6
from PySide6 import QtCore
from PySide6.QtCore import QEventLoop, QMetaObject, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtQuick import QQuickWindow

from ..model.languages import LANGUAGES, Language
from ..storage import first_look
from ..storage.errors import SetupError
from ..storage.paths import shipped
from ..texts import language
from ..viewmodels.home import first_picture
from ..viewmodels.home.home import HomeView
from ..viewmodels.input.touch_guard import TouchGuard
from ..viewmodels.navigation.navigator import NavigatorView
from ..viewmodels.timing import Clock
from ..viewmodels.view import register_types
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
    def __init__(
        self,
        size: tuple[int, int] | None = None,
        full_screen: bool = False,
        clock: Clock | None = None,
        has_operator_corner: bool = False,
    ) -> None:
        self.clock = clock or Clock()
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
        self.guard = TouchGuard(self.window, self.clock, has_operator_corner)
        self.navigator = NavigatorView()
        register_types()
        # Set `navigator` last: setting it makes QML load the window's content.
        self.window.setProperty("guard", self.guard)
        self.window.setProperty("navigator", self.navigator)

    def show_home(self, data_dir: Path, asked_language: Language | None) -> None:
        """Opens the home screen as it last was, before the settings and the saves have been read properly."""
        settings = first_look.settings(data_dir)
        stored_language = language.of_the_system() if settings is None else settings.get("language")
        language.use(asked_language or next((code for code in LANGUAGES if code == stored_language), "nn"))
        self.window.setProperty("wantsLargeText", (settings or {}).get("large_text") is True)
        self.window.setProperty("wantsNoMotion", (settings or {}).get("speed") == "reduced")
        look, shown = first_picture.read(data_dir)
        home = HomeView()
        home.show(shown)
        self.navigator.edition.show(look)
        self.navigator.open(home)

    def load_meanwhile(self, module: str) -> None:
        """Imports a module in another thread, and goes on drawing and taking touches until that is done."""
        loop = QEventLoop()

        def load() -> None:
            # If it fails, it fails again where the module is used, and is reported there.
            with contextlib.suppress(Exception):
                importlib.import_module(module)
            QMetaObject.invokeMethod(loop, "quit", QtCore.Qt.ConnectionType.QueuedConnection)

        loading = threading.Thread(target=load)
        loading.start()
        loop.exec()
        loading.join()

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
        # The engine goes first, or its bindings would see the view-models vanish.
        for part in (self.engine, self.navigator, self.guard):
            shiboken6.delete(part)


def was_full_screen(data_dir: Path) -> bool:
    """Tells whether the settings ask for full screen.

    It is a quick look, ahead of the real reading of the settings, so that the window need not change its size.
    """
    return (first_look.settings(data_dir) or {}).get("full_screen") is True
