"""Python runs this in each process of the game. Once the game is up it says so, and then closes it as it is told."""

import os
import sys
import traceback
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from kleppesto_qt.app.splash_window import SplashWindow
from kleppesto_qt.app.window import GameWindow
from tests.ui.driver import RunningDriver

WAY, NOTES = os.environ["WAY_TO_CLOSE"], Path(os.environ["NOTES"])


def close(app):
    if app.game.app.kiosk:
        app.tap("invitation-0", "party-2", "length-2", after=0.7)
    app.settle()
    (NOTES / "up").write_text(f"{os.getpid()} {len([w for w in QGuiApplication.topLevelWindows() if w.isVisible()])}")
    app.clock.run(60, until=(NOTES / "go").exists)
    # Each of these ends the event loop, so nothing can follow it.
    match WAY:
        case "the window's button":
            app.window.close()
        case "the large screen, then the window":
            app.game.second_screen.window.close()
            app.wait(0.3)
            assert app.window.isVisible()
            app.window.close()
        case "the system's request":
            QGuiApplication.quit()
        case "the menu":
            app.tap("menu", "quit")
            app.tap("agree", watch=False)
        case "the home screen":
            app.navigator.reset()
            app.tap("more", "quit")
            app.tap("agree", watch=False)
        case "the operator's exit":
            app.open_pin_pad()
            app.enter("2468")
            app.tap("exit")
            app.tap("answer-0", watch=False)


def guarded(game):
    try:
        close(RunningDriver(game))
    except Exception:
        traceback.print_exc()
        sys.stderr.flush()
        os._exit(0)


def then(method, act):
    def both(self, *arguments, **options):
        method(self, *arguments, **options)
        act(self)

    return both


if WAY == "while it loads":
    SplashWindow.wait_until_drawn = then(SplashWindow.wait_until_drawn, lambda splash: splash.window.close())
else:
    GameWindow.__init__ = then(GameWindow.__init__, lambda game: QTimer.singleShot(600, lambda: guarded(game)))
