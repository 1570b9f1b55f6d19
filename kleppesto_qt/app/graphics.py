"""Starts Qt and its graphics. Where Qt would abort, the game says why, or starts again on the software renderer."""

import contextlib
import os
import sys
from collections.abc import Callable, Iterator
from typing import NoReturn

from PySide6 import QtCore
from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication, QSurfaceFormat
from PySide6.QtQuick import QQuickWindow

from . import watchdog
from .preflight import NO_DISPLAY


def start_qt() -> QGuiApplication:
    # Unasked, Mesa under Wayland may give 16 bits to a pixel, and the skies get bands.
    colours = QSurfaceFormat.defaultFormat()
    for set_bits in (colours.setRedBufferSize, colours.setGreenBufferSize, colours.setBlueBufferSize):
        set_bits(8)
    QSurfaceFormat.setDefaultFormat(colours)
    with _instead_of_aborting(lambda _: _give_up(NO_DISPLAY)):
        application = QGuiApplication(sys.argv[:1])
    with _instead_of_aborting(_start_again_in_software):
        # The first window loads the graphics driver. This one is never shown, so it starts no render thread.
        QQuickWindow()
    return application


def hide_the_systems_keyboard() -> None:
    """Stops Windows from opening its own keyboard over the game's."""
    QGuiApplication.setAttribute(QtCore.Qt.ApplicationAttribute.AA_DisableNativeVirtualKeyboard)


def fall_back_on_failure(window: QQuickWindow) -> None:
    window.sceneGraphError.connect(lambda _, cause: _start_again_in_software(cause))


@contextlib.contextmanager
def _instead_of_aborting(end: Callable[[str], NoReturn]) -> Iterator[None]:
    """Lets us handle a fatal message from Qt, which would otherwise abort the program.

    Use it only before a window is shown: a handler in Python deadlocks with Qt's threads, which need the GIL.
    """

    def heard(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            end(message)
        print(message, file=sys.stderr)

    qInstallMessageHandler(heard)
    try:
        yield
    finally:
        qInstallMessageHandler(None)


def _give_up(reason: str) -> NoReturn:
    print(f"The window could not be opened.\n{reason}", file=sys.stderr, flush=True)
    os._exit(1)


def _start_again_in_software(cause: str) -> NoReturn:
    """Starts the program again with the software renderer. Qt chooses its renderer once in a process."""
    if os.environ.get("QT_QUICK_BACKEND") == "software":
        _give_up(cause)
    print("The graphics driver failed, so the game uses the software renderer.", file=sys.stderr, flush=True)
    if watchdog.is_watched():
        os._exit(watchdog.WANTS_SOFTWARE)
    os.environ["QT_QUICK_BACKEND"] = "software"
    # That choice was made for the driver, and Qt's threaded software loop can hang when a window closes.
    os.environ.pop("QSG_RENDER_LOOP", None)
    command = [sys.executable, *sys.orig_argv[1:]]
    if sys.platform == "win32":
        import subprocess

        # There, execv joins the words without quoting them.
        command = [subprocess.list2cmdline([word]) for word in command]
    os.execv(sys.executable, command)
