"""Runs the window."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEventLoop, QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication, QIcon

from .errors import BadInputError
from .paths import shipped
from .preflight import NO_DISPLAY
from .session import Session
from .storage import library
from .storage.scenarios import Scenario
from .window import GameWindow

_SETTLING_MS = 900


def run(
    data_dir: Path, scenario: Scenario | None, size: tuple[int, int] | None, full_screen: bool, screenshot: Path | None
) -> int:
    qInstallMessageHandler(_explain_failed_start)
    application = QGuiApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    application.setApplicationName("Kleppestø")
    application.setWindowIcon(QIcon(str(shipped("resources") / "art" / "icon.svg")))
    # Every move is saved already, so Ctrl+C may stop the program at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    folder = None if screenshot else library.new_folder(data_dir)
    session = Session.from_scenario(scenario, folder) if scenario else None
    game = GameWindow(data_dir, session, size, full_screen)
    try:
        return _save_picture(game, screenshot) if screenshot else application.exec()
    finally:
        game.close()


def _explain_failed_start(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    if kind != QtMsgType.QtFatalMsg:
        print(message, file=sys.stderr)
        return
    print(f"The window could not be opened.\n{NO_DISPLAY}", file=sys.stderr, flush=True)
    # Qt aborts if this returns.
    os._exit(1)


def _save_picture(game: GameWindow, path: Path) -> int:
    loop = QEventLoop()
    QTimer.singleShot(_SETTLING_MS, loop.quit)
    loop.exec()
    if not game.window.grabWindow().save(str(path)):
        raise BadInputError(f"{path}: the picture cannot be written there; name a .png file in a folder that exists")
    return 0
