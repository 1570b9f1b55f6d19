"""Runs the kiosk through many games and then random touches, on the real QML. Run it from the checkout, on Linux."""

import argparse
import gc
import json
import os
import sys
import tempfile
from pathlib import Path
from random import Random

from PySide6.QtCore import QPointF, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from kleppesto_qt.storage.kiosk import pins
from tests.ui.driver import Driver
from tests.ui.inspection import is_button

ONWARD = (
    "continue",
    "pay",
    "raise_cash",
    "give_up",
    "ask_again",
    "open_give_up",
    "buy",
    "pass",
    "decline",
    "end_turn",
    "roll",
)


def memory() -> float:
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def controls(app: Driver) -> dict:
    usable = (item for item in app.items(skip="square-") if item.isEnabled() and is_button(item))
    return {item.objectName(): item for item in usable if not (item.property("reason") or item.property("isBackdrop"))}


def walk_away(app: Driver) -> None:
    app.clock.stall(4000)
    app.play_for(1)


def play_a_game(app: Driver, number: int) -> None:
    """Two visitors and a computer play a timed game to its result, and walk away."""
    app.let_computers_play(3)
    app.tap("invitation", f"edition-{('kleppesto', 'eventyr')[number % 2]}", "add_computer", "start_game")
    while app.page != "over":
        app.let_computers_play()
        found = controls(app)
        if app.page != "over":
            onward = [found[name] for name in (*ONWARD, "reject") if name in found]
            assert onward, f"a dead end in game {number}, on the page {app.page}: {[*found]} {app.texts()}"
            app.tap(app.middle(onward[0]))
            app.play_for(3)
    walk_away(app)
    assert app.find("invitation"), f"game {number} was not reset"


def touch_at_random(app: Driver, count: int, chance: Random) -> int:
    """Gives the number of moves that the touches made."""
    moves = 0
    for number in range(1, count + 1):
        before = app.table.live and app.state
        spot = QPointF(chance.uniform(0, 1280), chance.uniform(0, 800))
        # Some are aimed, or few would get past the start screen.
        if number % 10 == 1 and (found := controls(app)):
            onward = [name for name in (*ONWARD, "start_game", "close") if name in found]
            spot = app.middle(found[chance.choice(onward if onward and chance.random() < 0.7 else [*found])])
        app.wait(chance.choice([0.05, 0.5, 1, 1]))
        app.touch(
            down={0: spot, **({1: QPointF(spot.y(), spot.x() / 2)} if chance.random() < 0.05 else {})}, draw=False
        )
        app.wait(chance.choice([0.06] * 30 + [4]))
        app.touch(up=app.fingers_down(), draw=number % 10 == 0)
        moves += bool(before and app.table.live and app.state is not before)
        if number % 20 == 0:
            app.table.hurry()
            app.play_for(1)
        if number % 2000 == 0:
            app.table.hurry()
            app.settle()
            assert controls(app) or app.table.autopilot.has_a_plan, f"a dead end after {number} touches"
            # The first wait may only close the PIN pad.
            for _ in range(2):
                walk_away(app)
            assert app.find("invitation"), f"no way back after {number} touches"
    return moves


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--touches", type=int, default=100_000)
    arguments = parser.parse_args()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application, warnings = QGuiApplication([]), []
    qInstallMessageHandler(lambda kind, context, message: warnings.append(message))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        pins.set_pin(folder, "8675309")
        (folder / "kiosk.json").write_text(json.dumps({"minutes": 1, "idle_seconds": 3600, "start_idle_seconds": 3600}))
        app, baseline = Driver(folder, kiosk=True), 0.0
        app.resize(1280, 800)
        for game in range(1, arguments.games + 1):
            play_a_game(app, game)
            if game == min(20, arguments.games):
                baseline = memory()
            if game % 20 == 0:
                print(f"after game {game}: {memory():.0f} MiB, {len(warnings)} warnings", flush=True)
        moves = touch_at_random(app, arguments.touches, Random(1))
        errors, end = (folder / "kiosk" / "errors.log").read_text(), memory()
        size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
        print(f"after {arguments.touches} touches, which made {moves} moves: {end:.0f} MiB, {end / baseline - 1:+.1%}")
        print(f"{errors.count('unexpected error')} exceptions, {len(warnings)} QML warnings, {size} bytes on disk")
        print(errors[:2000], *sorted(set(warnings))[:10], sep="\n")
        app.close()
    sys.exit(bool(errors or warnings or end > 1.1 * baseline))
