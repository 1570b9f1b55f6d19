"""The presses that the app makes itself."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer

from ..engine.commands import Pay
from .live import Live
from .pages.page import Page
from .settings import SettingsView

# Milliseconds at normal speed.
_BILL_TIME = 1100


class Autopilot(QObject):
    def __init__(self, settings: SettingsView, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._press: Callable[[], None] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._fire)

    def follow(self, live: Live, page: Page, paused: bool) -> None:
        """Called on every change, which voids what was planned."""
        self.stop()
        # A short debtor and an interest bill have pages of their own, since they offer a choice.
        if not paused and page.name == "bill" and self._settings.stored.auto_pay:
            self._press = partial(live.send, Pay(page.player))
            self._timer.start(round(_BILL_TIME * self._settings.playback_pace))

    def stop(self) -> None:
        self._timer.stop()
        self._press = None

    def _fire(self) -> None:
        if self._press:
            self._press()
