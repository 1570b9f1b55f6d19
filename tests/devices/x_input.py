"""A real X server with an XInput2 touch screen and pen, through Xorg's `inputtest` driver."""

import contextlib
import os
import signal
import socket
import struct
import sys
import tempfile
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from tests.devices.servers import Bench
from tests.ui.clock import RealClock
from tests.ui.driver import Driver

XORG = Path("/usr/lib/xorg/Xorg")
DUMMY_DRIVER = Path("/usr/lib/xorg/modules/drivers/dummy_drv.so")
MOTION, PROXIMITY, BUTTON, TOUCH = 2, 3, 4, 6
TOUCH_BEGIN, TOUCH_END = 18, 20
CONFIG = """
Section "ServerFlags"\n Option "AutoAddDevices" "false"\n Option "AutoAddGPU" "false"\nEndSection
Section "Device"\n Identifier "d"\n Driver "dummy"\n VideoRam 64000\nEndSection
Section "Monitor"\n Identifier "m"\n HorizSync 5-200\n VertRefresh 5-200
 Modeline "whole" 148.5 {width} 3400 3450 3600 {height} 1084 1089 1125\nEndSection
Section "Screen"\n Identifier "s"\n Device "d"\n Monitor "m"\n DefaultDepth 24
 SubSection "Display"\n Depth 24\n Modes "whole"\n Virtual {width} {height}\n EndSubSection\nEndSection
Section "InputDevice"\n Identifier "touchscreen"\n Driver "inputtest"\n Option "SocketPath" "{home}/touch"
 Option "DeviceType" "Touch"\n Option "TouchCount" "10"\nEndSection
Section "InputDevice"\n Identifier "Wacom Pen stylus"\n Driver "inputtest"\n Option "SocketPath" "{home}/pen"
 Option "DeviceType" "PointerAbsoluteProximity"\n Option "PointerHasPressure" "true"\nEndSection
Section "ServerLayout"\n Identifier "l"\n Screen "s"
 InputDevice "touchscreen"\n InputDevice "Wacom Pen stylus"\nEndSection
"""


class Device:
    def __init__(self, path, width, height):
        self.width = width
        self.height = height
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.connect(str(path))
        self.socket.sendall(struct.pack("IIHH", 12, 0, 1, 1))
        self.socket.recv(12)

    def send(self, kind, head, place, pressure=500):
        axes = [place.x() / self.width * 0xFFFF, place.y() / self.height * 0xFFFF, 0, 0, pressure] + [0] * 123
        body = head.ljust(-(-len(head) // 8) * 8, b"\0") + struct.pack("I8s4x128d", 0, bytes([0b10011]), *axes)
        self.socket.sendall(struct.pack("II", 8 + len(body), kind) + body)


class TouchScreen(Device):
    def contact(self, finger, place, is_down):
        self.send(TOUCH, struct.pack("II", finger + 1, TOUCH_BEGIN if is_down else TOUCH_END), place)


class Pen(Device):
    def contact(self, finger, place, is_down):
        if is_down:
            self.send(PROXIMITY, struct.pack("I", 1), place, 0)
            self.send(MOTION, struct.pack("I", 1), place, 0)
        self.send(BUTTON, struct.pack("iiI", 1, 1, is_down), place, 500 * is_down)


def what_is_missing():
    if not (XORG.exists() and DUMMY_DRIVER.exists()):
        return "Xorg is not installed (Debian: xserver-xorg-core xserver-xorg-video-dummy)"
    return "Xorg takes a configuration of our own only from root" if os.geteuid() else ""


@contextlib.contextmanager
def x_server(width=1920, height=1080):
    """Starts the server and a window manager. Gives their bench, and the finger and the pen by name."""
    # So that the server is stopped also when this process is.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with tempfile.TemporaryDirectory() as name, Bench(Path(name), lambda met, why: met or sys.exit(why)) as bench:
        home = bench.home
        (home / "xorg.conf").write_text(CONFIG.format(home=home, width=width, height=height))
        options = ["-config", home / "xorg.conf", "-logfile", home / "x.log", "-noreset", "-novtswitch", "-sharevts"]
        server = bench.start(XORG, "-displayfd", 1, "-nolisten", "tcp", *options)
        devices = {}
        for device, kind, path in (("finger", TouchScreen, home / "touch"), ("pen", Pen, home / "pen")):
            bench.until(path.exists, f"the {device} can be plugged in", server)
            devices[device] = kind(path, width, height)
        bench.use_display_of(server)
        bench.window_manager()
        yield bench, devices


@contextlib.contextmanager
def x_session():
    """Starts the server and then Qt, once in a process. Gives a folder, and the finger and the pen by name."""
    with x_server() as (bench, devices):
        os.environ.clear()
        os.environ.update(bench.environment, QT_QPA_PLATFORM="xcb", QT_QUICK_BACKEND="software")
        application = QGuiApplication([])
        yield bench.home, devices
        application.shutdown()


class DeviceDriver(Driver):
    """Plays in real time, through the X server, in a window that is not at the origin."""

    def __init__(self, device, *arguments, **options):
        super().__init__(*arguments, clock=RealClock(), **options)
        self.device = device
        self.window.removeEventFilter(self.stamper)
        self.window.setPosition(410, 190)
        self.wait(0.5)
        assert options.get("kiosk") or (self.window.x() > 300 and self.window.y() > 100)

    def touch(self, down=None, up=(), draw=True):
        for finger, target in (down or {}).items():
            self._fingers[finger] = self.window.mapToGlobal(self.middle(target))
            self.device.contact(finger, self._fingers[finger], True)
        for finger in up:
            self.device.contact(finger, self._fingers.pop(finger), False)
        self.wait(0.15 if up else 0)
