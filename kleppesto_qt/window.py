"""Builds the view-models and hands them to Main.qml."""

import time
from collections.abc import Callable
from pathlib import Path

import shiboken6
from PySide6.QtCore import QCoreApplication, QTranslator
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

from .errors import SetupError
from .paths import shipped
from .session import Session
from .viewmodels.shell import ShellView
from .viewmodels.touch_guard import TouchGuard


class GameWindow:
    def __init__(
        self,
        data_dir: Path,
        session: Session | None = None,
        size: tuple[int, int] | None = None,
        full_screen: bool = False,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._translator = QTranslator()
        self._translator.load(str(shipped("resources") / "translations" / "nn.qm"))
        QCoreApplication.installTranslator(self._translator)
        self.shell = ShellView(data_dir, clock)
        if size or full_screen:
            self.shell.settings_view.override_full_screen(full_screen)
        if session:
            self.shell.open(session)
        else:
            self.shell.showStart(False)
        self._guard = TouchGuard(clock)
        self._engine = QQmlApplicationEngine()
        properties: dict[str, object] = {"shell": self.shell, "guard": self._guard}
        if size:
            properties |= {"width": size[0], "height": size[1]}
        self._engine.setInitialProperties(properties)
        self._engine.load(shipped("qml") / "Main.qml")
        roots = self._engine.rootObjects()
        if not roots or not isinstance(roots[0], QQuickWindow):
            self.close()
            raise SetupError("The interface could not be loaded. Install the game again.")
        self.window = roots[0]
        self.window.installEventFilter(self._guard)

    def close(self) -> None:
        self.shell.table_view.close()
        # The engine goes first, or its bindings would see the view-models vanish.
        shiboken6.delete(self._engine)
        shiboken6.delete(self.shell)
        QCoreApplication.removeTranslator(self._translator)
