"""A clock that the test controls. The game's timers and QML's animations and timers all run on it."""

import ctypes
import sys
from datetime import datetime
from functools import cache
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEventLoop, QLibraryInfo, QTimer, QVariantAnimation

from kleppesto_qt.viewmodels.timing import Clock

# PySide leaves out QAnimationDriver, which is Qt's own way to give animations a clock. Its names, by compiler:
_SYMBOLS = {
    "make": ("_ZN16QAnimationDriverC1EP7QObject", "??0QAnimationDriver@@QEAA@PEAVQObject@@@Z"),
    "install": ("_ZN16QAnimationDriver7installEv", "?install@QAnimationDriver@@QEAAXXZ"),
    "uninstall": ("_ZN16QAnimationDriver9uninstallEv", "?uninstall@QAnimationDriver@@QEAAXXZ"),
    "advance": ("_ZN16QAnimationDriver7advanceEv", "?advance@QAnimationDriver@@UEAAXXZ"),
    "elapsed": ("_ZNK16QAnimationDriver7elapsedEv", "?elapsed@QAnimationDriver@@UEBA_JXZ"),
}


class Animations:
    """A QAnimationDriver whose `elapsed` is overridden."""

    def __init__(self):
        on_windows = sys.platform == "win32"
        folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.LibrariesPath))
        core = ctypes.CDLL("Qt6Core.dll", winmode=0) if on_windows else ctypes.CDLL(str(folder / "libQt6Core.so.6"))
        self._qt = {name: core[symbols[on_windows]] for name, symbols in _SYMBOLS.items()}
        self._milliseconds, self._users = 0, 0
        self._driver = (ctypes.c_void_p * 8)()
        self._qt["make"](self._driver, None)
        # The virtual table, with the two entries that lie before it.
        entry = ctypes.sizeof(ctypes.c_void_p)
        self._table = (ctypes.c_void_p * 24).from_buffer_copy(ctypes.string_at(self._driver[0] - 2 * entry, 24 * entry))
        self._elapsed = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_void_p)(lambda _: self._milliseconds)
        old, new = (ctypes.cast(each, ctypes.c_void_p).value for each in (self._qt["elapsed"], self._elapsed))
        self._table[[*self._table].index(old)] = new
        self._driver[0] = ctypes.addressof(self._table) + 2 * entry
        # With nothing but timers running, Qt would leave the driver and wait in real time.
        self._endless = QVariantAnimation(startValue=0, endValue=1, loopCount=-1)

    def take_over(self):
        self._users += 1
        if self._users == 1:
            self._milliseconds = 0
            self._qt["install"](self._driver)
            self._endless.start()

    def hand_back(self):
        self._users -= 1
        if not self._users:
            self._endless.stop()
            self._qt["uninstall"](self._driver)

    def advance(self, milliseconds):
        # An animation joins in by a posted call, which may post another.
        QCoreApplication.sendPostedEvents()
        QCoreApplication.sendPostedEvents()
        self._milliseconds += milliseconds
        self._qt["advance"](self._driver)


@cache
def animations():
    return Animations()


class Timer:
    """As much of QTimer as the game uses."""

    def __init__(self, clock, on_due, repeats):
        self._clock, self._on_due, self._repeats = clock, on_due, repeats

    def start(self, milliseconds):
        self._interval = milliseconds
        self._clock.due[self] = self._clock.milliseconds + milliseconds

    def stop(self):
        self._clock.due.pop(self, None)

    def isActive(self):
        return self in self._clock.due

    def fire(self):
        self.start(self._interval) if self._repeats else self.stop()
        self._on_due()


class RealClock(Clock):
    """For what must be seen or measured in real time."""

    def close(self):
        pass

    def run(self, seconds, until=lambda: False):
        end = self.now() + seconds
        while not until() and (left := end - self.now()) > 0:
            loop = QEventLoop()
            QTimer.singleShot(min(round(1000 * left), 30), loop, loop.quit)
            loop.exec()


class ControlledClock(Clock):
    def __init__(self, at=datetime(2026, 3, 2, 12)):
        self.milliseconds = 1_000_000
        self._epoch = at.timestamp() - self.now()
        self.due = {}
        animations().take_over()

    def close(self):
        self.due.clear()
        animations().hand_back()

    def now(self):
        return self.milliseconds / 1000

    def wall(self):
        return self._epoch + self.now()

    def timer(self, on_due, parent, repeats=False):
        timer = Timer(self, on_due, repeats)
        # As a QTimer does, it goes with its parent.
        parent.destroyed.connect(lambda: timer.stop())
        return timer

    def run(self, seconds, until=lambda: False):
        end = self.milliseconds + round(1000 * seconds)
        while not until():
            timer = min(self.due, key=self.due.get, default=None)
            if timer is None or self.due[timer] > end:
                self._move_to(end)
                return
            self._move_to(max(self.due[timer], self.milliseconds))
            timer.fire()

    def stall(self, seconds):
        """Time passes, and nothing runs."""
        self._move_to(self.milliseconds + round(1000 * seconds))

    def _move_to(self, milliseconds):
        step, self.milliseconds = milliseconds - self.milliseconds, milliseconds
        animations().advance(step)
