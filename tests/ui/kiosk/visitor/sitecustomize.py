"""Python runs this in each process of the game. It adds a finger, which plays the part that is due."""

import os
import sys
import traceback
from pathlib import Path

from PySide6.QtCore import QTimer

from kleppesto_qt.app.window import GameWindow
from tests.ui.driver import RunningDriver

NOTES = Path(os.environ["NOTES"])


def play(app):
    if not app.game.app.kiosk:
        app.tap("settings", "use_as_kiosk", "answer-0", after=0.6)
        for _ in range(2):
            app.enter("2468")
        app.tap("answer-0", "answer-0", "answer-0")
        app.tap("open_kiosk", watch=False)
    elif app.find("invitation"):
        app.tap("invitation-0", "party-2", "length-2", "roll", after=0.7)
        (NOTES / "thrown").write_text(f"{os.getpid()} {app.state.dice}")
    else:
        (NOTES / "back").write_text(f"{os.getpid()} {app.state.dice}")
        app.open_pin_pad()
        app.enter("2468")
        app.tap("exit")
        app.tap("answer-0", watch=False)


def guarded(app):
    try:
        play(app)
    except Exception:
        (NOTES / "failed").write_text(traceback.format_exc())
        sys.stderr.flush()
        os._exit(0)


def with_a_finger(make):
    def made(game, *arguments, **options):
        make(game, *arguments, **options)
        QTimer.singleShot(600, lambda: guarded(RunningDriver(game)))

    return made


GameWindow.__init__ = with_a_finger(GameWindow.__init__)
