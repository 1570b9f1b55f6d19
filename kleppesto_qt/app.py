"""Runs the window."""

import argparse
import gc
import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEventLoop, QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication, QIcon
from PySide6.QtQuick import QQuickWindow

from .errors import BadInputError
from .frame import Frame, was_full_screen
from .paths import shipped
from .preflight import NO_DISPLAY

if TYPE_CHECKING:
    from .storage.kiosk import KioskFiles
    from .storage.scenarios import Scenario

_SETTLING_MS = 900


def run(arguments: argparse.Namespace, scenario: "Scenario | None", kiosk: "KioskFiles | None") -> int:
    # Neither a search for plug-ins nor the collecting of garbage finds anything at the start.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    gc.disable()
    qInstallMessageHandler(_explain_failed_start)
    application = QGuiApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    application.setApplicationName("Kleppestø")
    application.setDesktopFileName("kleppesto")
    application.setWindowIcon(QIcon(str(shipped("resources") / "art" / "icon.svg")))
    # Every move is saved already, so Ctrl+C may stop the program at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    data_dir, screenshot = arguments.data_dir, arguments.screenshot
    full_screen = True if arguments.fullscreen or kiosk else False if arguments.size else None
    frame = Frame(arguments.size, was_full_screen(data_dir) if full_screen is None else full_screen)
    frame.wait_until_drawn()

    from .session import Session
    from .storage import library
    from .window import GameWindow

    folder = None if screenshot else library.new_folder(data_dir)
    session = Session.from_scenario(scenario, folder) if scenario else None
    game = GameWindow(frame, data_dir, session, full_screen, arguments.lang, kiosk=kiosk, present=arguments.present)
    if arguments.resume and not kiosk:
        game.shell.resume_latest(only_to_look=screenshot is not None)
    gc.freeze()
    gc.enable()
    try:
        return (
            _save_picture(game.second_screen.window or frame.window, screenshot) if screenshot else application.exec()
        )
    finally:
        game.close()


def _explain_failed_start(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    if kind != QtMsgType.QtFatalMsg:
        print(message, file=sys.stderr)
        return
    print(f"The window could not be opened.\n{NO_DISPLAY}", file=sys.stderr, flush=True)
    # Qt aborts if this returns.
    os._exit(1)


def _save_picture(window: QQuickWindow, path: Path) -> int:
    loop = QEventLoop()
    QTimer.singleShot(_SETTLING_MS, loop.quit)
    loop.exec()
    if not window.grabWindow().save(str(path)):
        raise BadInputError(f"{path}: the picture cannot be written there; name a .png file in a folder that exists")
    return 0
