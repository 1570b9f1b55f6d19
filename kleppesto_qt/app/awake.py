"""Keeps the display and the machine from going to sleep. Where the system offers no way, it does nothing."""

import contextlib
import ctypes
import sys

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

_CONTINUOUS = 0x80000000
_SYSTEM_REQUIRED = 0x1
_DISPLAY_REQUIRED = 0x2
_NUDGE_MS = 25_000
_BUS_NAME = "kleppesto-awake"


class Awake(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.is_held = False
        self._nudges = QTimer(self, interval=_NUDGE_MS)
        self._nudges.timeout.connect(_nudge_x11)

    def hold(self, wanted: bool) -> None:
        """Begins or ends keeping the display and the machine awake. It cannot wake a display that is asleep already."""
        if wanted == self.is_held:
            return
        self.is_held = wanted
        platform = QGuiApplication.platformName()
        _tell_windows(wanted)
        if platform == "xcb" or platform.startswith("wayland"):
            _ask_the_desktop(wanted)
            if wanted and platform == "xcb":
                self._nudges.start()
            else:
                self._nudges.stop()


def _tell_windows(wanted: bool) -> None:
    if sys.platform == "win32":
        needs = _SYSTEM_REQUIRED | _DISPLAY_REQUIRED if wanted else 0
        ctypes.windll.kernel32.SetThreadExecutionState(ctypes.c_uint(_CONTINUOUS | needs))


def _ask_the_desktop(wanted: bool) -> None:
    """Asks the Linux desktop to keep the display on. The desktop lifts the request when its connection closes."""
    from PySide6.QtDBus import QDBusConnection, QDBusMessage

    if not wanted:
        QDBusConnection.disconnectFromBus(_BUS_NAME)
        return
    service = "org.freedesktop.ScreenSaver"
    request = QDBusMessage.createMethodCall(service, "/org/freedesktop/ScreenSaver", service, "Inhibit")
    request.setArguments(["Kleppestø", "A game is being played"])
    QDBusConnection.connectToBus(QDBusConnection.BusType.SessionBus, _BUS_NAME).send(request)


def _nudge_x11() -> None:
    """Resets the screen saver of a bare X server, as on a kiosk, which has no desktop to ask."""
    with contextlib.suppress(OSError):
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        if display := x11.XOpenDisplay(None):
            x11.XResetScreenSaver(ctypes.c_void_p(display))
            x11.XCloseDisplay(ctypes.c_void_p(display))
