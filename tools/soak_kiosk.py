"""Runs the kiosk through many games and then random touches, on the real QML. Run it from the checkout, on Linux."""

import argparse
import gc
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtCore import QPointF, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from kleppesto_qt.storage.kiosk import kiosk_files, pins
from kleppesto_qt.viewmodels.kiosk.operator import OperatorView
from kleppesto_qt.viewmodels.prompts import files
from tests.towns import photo
from tests.ui.driver import Driver
from tests.ui.inspection import is_button

ROUND = 2000
OPERATORS_SHARE = 100
EXHIBITS_SHARE = 100
# How many touches each kind of screen and dialog has had.
SEEN: Counter[str] = Counter()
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
    """What is resident, without the pages of files, which the system takes and gives as it likes."""
    gc.collect()
    resident, of_files = map(int, Path("/proc/self/statm").read_text().split()[1:3])
    return (resident - of_files) * os.sysconf("SC_PAGE_SIZE") / 2**20


def controls(app: Driver) -> dict:
    usable = (item for item in app.items(skip="square-") if item.isEnabled() and is_button(item))
    return {item.objectName(): item for item in usable if not (item.property("reason") or item.property("isBackdrop"))}


def hurry(app: Driver) -> None:
    if app.table:
        app.table.hurry()


def walk_away(app: Driver) -> None:
    """The first wait may only close the PIN pad."""
    for _ in range(2):
        app.clock.stall(40_000)
        app.play_for(1)


def play_a_game(app: Driver, number: int) -> None:
    """Visitors play a game to its result, and walk away."""
    app.let_computers_play(3)
    edition = ("kleppesto", "eventyr")[number % 2]
    length = (2, 3, 3)[number % 3]
    app.tap(f"invitation-{number % 3}", f"edition-{edition}", f"party-{number % 4 // 2 + 1}")
    app.tap(f"length-{length}" if app.find(f"length-{length}") else "length-2")
    while app.page != "over":
        app.let_computers_play()
        found = controls(app)
        if app.page != "over":
            onward = [found[name] for name in (*ONWARD, "reject", "dismiss") if name in found]
            assert onward, f"a dead end in game {number}, on the page {app.page}: {[*found]} {app.texts()}"
            app.tap(app.middle(onward[0]))
            app.play_for(3)
    app.tap("open_review")
    app.play_for(2)
    if app.find("try_again"):
        app.tap("try_again", "answer-0")
    SEEN.update(type(layer).__name__ for layer in app.navigator.layers)
    walk_away(app)
    assert app.find("invitation"), f"game {number} was not reset"


def touch_at_random(app: Driver, count: int, chance: Random, is_operator: bool = False) -> int:
    """Gives the number of moves that the touches made."""
    moves = 0
    for number in range(1, count + 1):
        if is_operator and not app.navigator.find(OperatorView):
            app.game.app.kiosk.open_operators_pages()
            app.settle()
        before = app.live and app.state
        SEEN[type(app.navigator.layers[-1]).__name__] += 1
        spot = QPointF(chance.uniform(0, 1280), chance.uniform(0, 800))
        # Some are aimed, or few would get far in a game.
        if number % (2 if is_operator else 10) == 1 and (found := controls(app)):
            onward = [name for name in (*ONWARD, "close") if name in found] * (not is_operator)
            spot = app.middle(found[chance.choice(onward if onward and chance.random() < 0.7 else [*found])])
        # Leaving would end the run.
        if is_operator and (way_out := app.find("exit")) and app.box(way_out).adjusted(-9, -9, 9, 9).contains(spot):
            spot = app.middle("tab-0")
        app.wait(chance.choice([0.05, 0.5, 1, 1]))
        second = {1: QPointF(spot.y(), spot.x() / 2)} if chance.random() < 0.05 and not is_operator else {}
        app.touch(down={0: spot, **second}, draw=False)
        app.wait(chance.choice([0.06] * 30 + [4]))
        app.touch(up=app.fingers_down(), draw=is_operator or number % 10 == 0)
        moves += bool(before and app.live and app.state is not before)
        if number % 20 == 0:
            hurry(app)
            app.play_for(1)
    hurry(app)
    app.let_it_work()
    app.settle()
    # The operator may have set opening hours.
    is_closed = is_operator and app.find("closed")
    assert controls(app) or (app.table and app.table.autopilot.has_a_plan) or is_closed, f"a dead end: {app.texts()}"
    return moves


def a_round(app: Driver, chance: Random) -> int:
    """Visitors in the exhibit and at the table, and then an operator, whose changes are taken back."""
    kiosk_file = app.game.app.kiosk._files
    shipped = kiosk_file.settings
    app.tap("exhibit")
    moves = touch_at_random(app, EXHIBITS_SHARE, chance)
    walk_away(app)
    # Half the rounds have the large screen on, which here takes the table's place.
    app.context.large_screen.set_on(chance.random() < 0.5)
    moves += touch_at_random(app, ROUND - OPERATORS_SHARE - EXHIBITS_SHARE, chance)
    touch_at_random(app, OPERATORS_SHARE, chance, is_operator=True)
    kiosk_file.store(shipped)
    app.context.large_screen.set_on(False)
    app.speaker.played.clear()
    app.voice.lines.clear()
    walk_away(app)
    assert app.find("invitation"), f"no way back from {app.texts()}"
    return moves


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=24)
    parser.add_argument("--touches", type=int, default=100_000)
    arguments = parser.parse_args()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QGuiApplication([])
    warnings = []
    qInstallMessageHandler(lambda kind, context, message: (warnings.append(message), print(message, flush=True)))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name, "data")
        documents = Path(name, "documents")
        # The operator's touches write a start-up entry and CSV files, and choose a logo.
        os.environ["XDG_CONFIG_HOME"] = name
        files.places = lambda: {"Dokument": documents}
        documents.mkdir()
        photo(documents / "logo.png", 900, 300)
        pins.set_pin(folder, "8675309")
        kiosk_files.set_up(folder, lies_flat=False, language="nn")
        app = Driver(folder, kiosk=True, speed=None)
        chance = Random(1)
        moves = 0
        sizes = []
        app.resize(1280, 800)
        for game in range(arguments.games):
            play_a_game(app, game)
        for touches in range(ROUND, arguments.touches + 1, ROUND):
            moves += a_round(app, chance)
            sizes.append(memory())
            print(f"{touches} touches, {moves} moves: {sizes[-1]:.1f} MiB, {len(warnings)} warnings", flush=True)
        errors = (folder / "kiosk" / "errors.log").read_text()
        last_half = sizes[len(sizes) // 2 :]
        # One reading differs from the next by what is on the screen, so the level is a median.
        tenth = max(len(sizes) // 10, 1)
        levels = [median(last_half[at : at + tenth]) for at in range(0, len(last_half), tenth)]
        spread = max(levels) / min(levels) - 1
        size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
        print(f"over the last half: {min(last_half):.1f} to {max(last_half):.1f} MiB")
        print("the median of each tenth:", *(f"{level:.1f}" for level in levels), f"MiB, within {spread:.1%}")
        print(f"{errors.count('unexpected error')} exceptions, {len(warnings)} QML warnings, {size} bytes on disk")
        print("touches by screen:", dict(SEEN.most_common()))
        print(errors[:2000])
        app.close()
    sys.exit(bool(errors or warnings or spread > 0.03))
