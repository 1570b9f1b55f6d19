"""Plays a family game with fingers on the program itself, closes it halfway, starts it again and plays on.

    python3 tools/run.py python tools/play_from_outside.py PICTURES
    python3 tools/run.py python tools/play_from_outside.py PICTURES --windows dist/BUNDLE/kleppesto.com --turns 20

The program runs as a user starts it, on a real X server with a touch screen and a large screen beside it. Nothing
reaches into it. So the game is first rehearsed with no window, to learn where and when to tap, and the real one must
then have saved the same state before every tap. With --windows, a Windows bundle runs under the wine of wine.py,
which sees only one display, and so has no large screen.

Run it as root, with the packages that .ci/run installs, x11-xserver-utils and imagemagick. It takes real time.
"""

import argparse
import os
import secrets
import shutil
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from PySide6.QtCore import QPointF
from PySide6.QtGui import QGuiApplication

from kleppesto_qt.engine.state import State
from kleppesto_qt.storage.saves import saved_games
from tests.devices.servers import ROOT, Bench
from tests.devices.x_input import TouchScreen, what_is_missing, x_server
from tests.ui.driver import Driver
from tests.ui.player import TouchPlayer
from tools import wine

FAMILY_OF_THREE = "new_game", "change", "length-3", "done", "role-2-computer", "start_game"
DISPLAYS = [("tablet", "1280/260x800/160+0+0", "DUMMY0"), ("wall", "1920/1200x1080/680+1280+0", "none")]
# A real program is a little slower than its rehearsal, which waits for nothing.
SPARE_SECONDS = 0.8
SECONDS_TO_START = 20
SECONDS_TO_CATCH_UP = 5
TAPS_BETWEEN_PICTURES = 25


@dataclass(frozen=True)
class Tap:
    place: QPointF
    seconds_since_the_last: float
    saved_before: State


def saved_state(data_dir: Path) -> State:
    return saved_games.saved_games(data_dir)[0].read().game.state


class Rehearsal(Driver):
    """Notes each tap."""

    def __init__(self, data_dir: Path, has_large_screen: bool) -> None:
        super().__init__(data_dir, speed=None, present=has_large_screen)
        self.taps: list[Tap] = []
        self._tapped_at = self.clock.now()

    def touch(self, down=None, **rest) -> None:
        for target in (down or {}).values():
            self.taps.append(Tap(self.middle(target), self.clock.now() - self._tapped_at, saved_state(self.data_dir)))
            self._tapped_at = self.clock.now()
        super().touch(down, **rest)


def begin_game(data_dir: Path, seed: int) -> None:
    with patch.object(secrets, "randbits", return_value=seed):
        app = Driver(data_dir)
        app.tap(*FAMILY_OF_THREE)
        app.close()


def rehearse(data_dir: Path, until_turn: int, has_large_screen: bool) -> list[Tap]:
    """Goes on with the saved game until that turn or its end, and then closes the window. Gives the taps."""
    app = Rehearsal(data_dir, has_large_screen)
    app.tap("resume")
    TouchPlayer(app).play_until(lambda: app.state.turns_played >= until_turn)
    if app.state.winners:
        app.wait(3)
        app.tap("new_game", "back", "more", "quit")
    else:
        app.tap("menu", "quit")
    app.tap("agree", watch=False)
    app.close()
    return app.taps


def start_program(bench: Bench, windows_program: Path | None):
    if not windows_program:
        return bench.game("--fullscreen", "--present", QSG_INFO="1")
    command = wine.in_debian("wine", windows_program.resolve(), "--data-dir", bench.home / "data", "--fullscreen")
    settings = {
        name: value for name, value in wine.ENVIRONMENT.items() if name.startswith("WINE") and name != "WINEPATH"
    }
    settings["WINEQT_FORCE_STDERR_LOGGING"] = "1"
    # Under wine a program can write to a pipe, but to no file that Linux opened.
    return bench.start("bash", "-o", "pipefail", "-c", '"$@" 2>&1 | cat', "bash", *command, QSG_INFO="1", **settings)


def touch(finger: TouchScreen, place: QPointF) -> None:
    finger.contact(0, place, True)
    time.sleep(0.08)
    finger.contact(0, place, False)


def perform(bench: Bench, finger: TouchScreen, program, taps: list[Tap], pictures: Path) -> None:
    time.sleep(SECONDS_TO_START)
    for number, tap in enumerate(taps):
        time.sleep(tap.seconds_since_the_last + SPARE_SECONDS)

        def has_caught_up(tap: Tap = tap) -> bool:
            return saved_state(bench.home / "data") == tap.saved_before

        is_late = not has_caught_up()
        if is_late or number % TAPS_BETWEEN_PICTURES == 0 or number >= len(taps) - 3:
            bench.ask("import", "-window", "root", f"{pictures}-{number:03}.png")
        if is_late:
            time.sleep(SECONDS_TO_CATCH_UP)
            if saved_state(bench.home / "data") == taps[number - 1].saved_before:
                # On a busy machine a tap can come before its button. The game then asks for it again.
                print(f"Tap {number - 1} is made again.")
                touch(finger, taps[number - 1].place)
            bench.until(has_caught_up, f"the game is as rehearsed before tap {number}", program)
            time.sleep(tap.seconds_since_the_last)
        touch(finger, tap.place)
    bench.until(lambda: program.poll() == 0, "the program ends well", program)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pictures", type=Path, metavar="PICTURES", help="a folder for pictures of both displays")
    parser.add_argument("--windows", type=Path, metavar="PROGRAM", help="an unpacked bundle's kleppesto.com")
    parser.add_argument("--turns", type=int, default=75, help="default: 75, which is all that three can have")
    parser.add_argument("--seed", type=int, default=3)
    arguments = parser.parse_args()
    if missing := what_is_missing():
        sys.exit(missing)
    arguments.pictures.mkdir(parents=True, exist_ok=True)
    os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={ROOT / 'tests' / 'fixtures' / 'two-screens.json'}"
    os.environ["QT_QUICK_BACKEND"] = "software"
    application = QGuiApplication([])
    has_large_screen = not arguments.windows
    with x_server(*((1280 + 1920, 1080) if has_large_screen else (1280, 800))) as (bench, devices):
        bench.needs(xrandr="x11-xserver-utils", **{"import": "imagemagick"})
        for display in DISPLAYS if has_large_screen else ():
            bench.ask("xrandr", "--setmonitor", *display)
        begin_game(bench.home / "data", arguments.seed)
        rehearsed = shutil.copytree(bench.home / "data", bench.home / "rehearsed")
        for half, until_turn in (("first", arguments.turns // 2), ("second", arguments.turns)):
            taps = rehearse(rehearsed, until_turn, has_large_screen)
            program = start_program(bench, arguments.windows)
            perform(bench, devices["finger"], program, taps, arguments.pictures.resolve() / half)
            state = saved_state(bench.home / "data")
            print(bench.said(program), end="")
            print(
                f"The {half} half: {len(taps)} taps, to turn {state.turns_played}, winners {state.winners}", flush=True
            )
    application.shutdown()


if __name__ == "__main__":
    main()
