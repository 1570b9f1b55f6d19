"""Runs the window."""

import argparse
import gc
import os
import signal
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QIcon, QWindow

from ..storage.errors import SetupError
from ..storage.paths import shipped
from . import graphics, watchdog
from .error_watch import ErrorWatch
from .splash_window import NOT_LOADED, SplashWindow, was_full_screen

if TYPE_CHECKING:
    from ..storage.kiosk.kiosk_files import KioskFiles
    from ..storage.scenarios import Scenario


def run(arguments: argparse.Namespace, scenario: "Scenario | None", kiosk: "KioskFiles | None") -> bool:
    """Runs the game until its window closes. Returns True if it has been set up as a kiosk, which should now start."""
    if kiosk:
        # Under a compositor for one program, Qt would draw a title bar with a button that closes it.
        os.environ.setdefault("QT_WAYLAND_DISABLE_WINDOWDECORATION", "1")
    # Neither a search for plug-ins nor the collecting of garbage finds anything at the start.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    gc.disable()
    application = graphics.start_qt()
    application.setApplicationName("Kleppestø")
    application.setDesktopFileName("kleppesto")
    application.setWindowIcon(QIcon(str(shipped("resources") / "art" / "icon.svg")))
    # Every move is saved already, so Ctrl+C may stop the program at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    data_dir = arguments.data_dir
    screenshot = arguments.screenshot
    full_screen = True if arguments.fullscreen or kiosk else False if arguments.size else None
    errors = ErrorWatch() if screenshot else None
    is_full_screen = was_full_screen(data_dir) if full_screen is None else full_screen
    splash = SplashWindow(arguments.size, is_full_screen, has_operator_corner=kiosk is not None)
    graphics.fall_back_on_failure(splash.window)
    if not (kiosk or scenario or arguments.resume):
        splash.show_home(data_dir, arguments.lang)
    splash.wait_until_drawn()
    splash.load_meanwhile(f"{__package__}.window")
    if not splash.window.isVisible():
        # It was closed while it loaded.
        splash.close()
        return False
    _end_with(splash.window)
    graphics.hide_the_systems_keyboard()

    from ..session.session import Session
    from ..storage.saves import saved_games
    from .window import GameWindow

    folder = None if screenshot else saved_games.new_folder(data_dir)
    session = Session.from_scenario(scenario, folder) if scenario else None
    game = GameWindow(splash, data_dir, session, full_screen, arguments.lang, kiosk=kiosk, present=arguments.present)
    if screenshot:
        game.mute()
    if arguments.resume and not kiosk:
        game.app.resume_latest(only_to_look=screenshot is not None)
    if arguments.board:
        game.app.take_file(arguments.board.absolute().as_uri())
    gc.freeze()
    gc.enable()
    if watchdog.is_watched():
        pulse = QTimer(game.window, interval=watchdog.BEAT_MS)
        pulse.timeout.connect(watchdog.beat)
        pulse.start()
        watchdog.beat()
    try:
        if not splash.window.property("isLoaded"):
            raise SetupError(NOT_LOADED)
        if not errors:
            application.exec()
            return game.becomes_kiosk
        from .screenshot import save

        # Computers would play on, and the window would never settle.
        game.app.navigator.set_minimised(True)
        save(game.second_screen.window or splash.window, screenshot, arguments.size, errors)
        return False
    finally:
        game.close(is_only_a_picture=screenshot is not None)
        if game.becomes_kiosk:
            # This process stays, as the watcher.
            application.shutdown()


def _end_with(window: QWindow) -> None:
    """Makes the program end when this window closes, and only then.

    Qt's own rule waits for the last window to close, and the large screen's is never closed, only deleted.
    """

    def end_if_closed(is_visible: bool) -> None:
        if not is_visible:
            QGuiApplication.exit()

    QGuiApplication.setQuitOnLastWindowClosed(False)
    window.visibleChanged.connect(end_if_closed)
