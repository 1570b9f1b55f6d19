"""What the kiosk does about an unexpected error: logs it, and goes back to the saved game."""

import sys
from collections import deque
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, QTimer
from PySide6.QtQml import QQmlError

from . import error_log, qml_engine

_TRIES = 4
_WITHIN_SECONDS = 30


class Recovery(QObject):
    def __init__(self, folder: Path, recover: Callable[[bool], None], now: Callable[[], float]) -> None:
        """Starts watching for errors.

        `recover` is told whether the errors keep coming, so that the saved game should be given up.
        """
        super().__init__()
        self._log = error_log.opened(folder)
        # Later, since the error may come from deep inside the screen that is to be replaced.
        self._soon = QTimer(self, singleShot=True, interval=200)
        self._soon.timeout.connect(self._go_back)
        self._recover = recover
        self._now = now
        self._recent: deque[float] = deque(maxlen=_TRIES)
        # Not a message handler: Qt's threads would wait in it for the GIL, while this thread waits for them.
        qml_engine.warnings.heard.connect(self._heard)
        self._usual_hook = sys.excepthook
        sys.excepthook = self._caught

    def _caught(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        self._log.error("unexpected error", exc_info=(kind, error, trace))
        sys.__excepthook__(kind, error, trace)
        self._ask_to_recover()

    def _heard(self, warnings: list[QQmlError]) -> None:
        for message in (warning.toString() for warning in warnings):
            # An exception in a slot that QML called comes this way, as a script error.
            if "Error: " in message:
                self._log.error("unexpected error: %s", message)
                self._ask_to_recover()
            else:
                self._log.warning("%s", message)

    def _ask_to_recover(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _go_back(self) -> None:
        self._recent.append(self._now())
        self._recover(len(self._recent) == _TRIES and self._now() - self._recent[0] < _WITHIN_SECONDS)

    def close(self) -> None:
        self._soon.stop()
        sys.excepthook = self._usual_hook
        qml_engine.warnings.heard.disconnect(self._heard)
        error_log.close(self._log)
