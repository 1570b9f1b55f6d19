"""The audience's window, and which display it is on."""

import os

import shiboken6
from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QScreen, QWindow
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

from ..storage.paths import shipped
from ..viewmodels.app import AppView
from ..viewmodels.input.touch_guard import TouchGuard
from . import edge_swipes
from .qml_engine import new_engine


class SecondScreen(QObject):
    def __init__(self, app: AppView, guard: TouchGuard, table_window: QWindow) -> None:
        super().__init__()
        self._app = app
        self._guard = guard
        self._table_window = table_window
        # An engine of its own, since the theme's unit belongs to one window.
        self._engine: QQmlApplicationEngine | None = None
        self.window: QQuickWindow | None = None
        self._placed_on: str | None = None
        # Later, so that Qt has finished moving its own windows.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.arrange)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        for signal in (application.screenAdded, application.screenRemoved, table_window.screenChanged):
            signal.connect(self._arrange_soon)
        table_window.visibleChanged.connect(self._arrange_soon)
        app.large_screen.changed.connect(self._arrange_soon)
        app.settings.translated.connect(self._retranslate)
        self.arrange()

    def _arrange_soon(self) -> None:
        self._soon.start()

    def _retranslate(self) -> None:
        if self._engine:
            self._engine.retranslate()

    def other_displays(self) -> list[QScreen]:
        # cage spreads every window over all displays, so a second one would hide the table.
        if os.environ.get("XDG_CURRENT_DESKTOP") == "cage":
            return []
        return [screen for screen in QGuiApplication.screens() if screen is not self._table_window.screen()]

    def arrange(self) -> None:
        large_screen = self._app.large_screen
        others = self.other_displays()
        large_screen.list_displays(tuple(screen.name() for screen in others))
        if not (large_screen.shown.is_on and self._table_window.isVisible()) or large_screen.shown.is_on_table:
            self.close()
            return
        window = self.window or self._open()
        name = large_screen.shown.display
        if name == self._placed_on:
            return
        self._placed_on = name
        window.setVisibility(QWindow.Visibility.Windowed)
        if screen := next((each for each in others if each.name() == name), None):
            window.setScreen(screen)
            window.setGeometry(screen.geometry())
            window.showFullScreen()
        else:
            room = self._table_window.screen().availableGeometry()
            width = min(960, room.width() * 3 // 4)
            window.setGeometry(room.x() + 40, room.y() + 60, width, width * 9 // 16)
        self._table_window.requestActivate()

    def _open(self) -> QQuickWindow:
        self._engine = new_engine()
        self._engine.setInitialProperties({"app": self._app, "guard": self._guard})
        self._engine.load(shipped("qml") / "audience" / "AudienceWindow.qml")
        window = self._engine.rootObjects()[0]
        assert isinstance(window, QQuickWindow)
        self.window = window
        edge_swipes.disable(window)
        if not self._app.context.profile.shows_pointer:
            window.setCursor(Qt.CursorShape.BlankCursor)
        return window

    def close(self) -> None:
        self._soon.stop()
        if self._engine:
            shiboken6.delete(self._engine)
        self._engine = self.window = self._placed_on = None
