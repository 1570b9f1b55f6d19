"""Time, as the view-models see it. Tests hand in a clock of their own."""

import time
from collections.abc import Callable
from datetime import datetime

from PySide6.QtCore import QObject, QTimer


class Clock:
    def now(self) -> float:
        """Gives the time in seconds, on a clock that never jumps."""
        return time.monotonic()

    def wall(self) -> float:
        """Gives the seconds since 1970 by the wall clock, which can jump."""
        return time.time()

    def local(self) -> datetime:
        return datetime.fromtimestamp(self.wall())

    def timer(self, on_due: Callable[[], object], parent: QObject, repeats: bool = False) -> QTimer:
        timer = QTimer(parent, singleShot=not repeats)
        timer.timeout.connect(on_due)
        return timer
