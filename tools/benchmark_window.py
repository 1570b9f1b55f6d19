"""Measures the window on the software renderer. docs/measurements.md has the method and the figures.

Run it from the checkout, on Linux. Each measure runs in a process of its own, which is this file with a role.
"""

import gc
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LATE_GAME = ROOT / "docs" / "examples" / "late-game.json"
STARTS = 9
EMPTY = b"import QtQuick.Controls\nApplicationWindow { visible: true; width: 1920; height: 1080 }"


def finish(**figures: float) -> None:
    print(json.dumps(figures | {"memory": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}), flush=True)
    os._exit(0)


def empty_window(folder: Path) -> None:
    from PySide6.QtGui import QGuiApplication
    from PySide6.QtQml import QQmlApplicationEngine
    from PySide6.QtQuick import QQuickWindow

    application, engine = QGuiApplication([]), QQmlApplicationEngine()
    engine.loadData(EMPTY)
    window = engine.rootObjects()[0]
    assert isinstance(window, QQuickWindow)
    window.frameSwapped.connect(lambda: finish(first=time.time()))
    application.exec()


def real_start(folder: Path) -> None:
    """The real command, with "continue" pressed the moment that it is drawn."""
    from kleppesto_qt import cli
    from kleppesto_qt.app import splash_window

    marks: dict[str, float] = {}
    wait_until_drawn = splash_window.SplashWindow.wait_until_drawn

    def watch(self: splash_window.SplashWindow) -> None:
        def drawn() -> None:
            shell = self.window.property("shell")
            if shell and shell.shown.playing:
                marks.setdefault("table", time.time())
                if self.window.findChild(QObject, "board").property("built") >= 40:
                    finish(**marks, whole=time.time())
            elif shell:
                marks["start"] = time.time()
                shell.resume(0)

        from PySide6.QtCore import QObject, Qt

        self.window.frameSwapped.connect(lambda: marks.setdefault("first", time.time()))
        self.window.frameSwapped.connect(drawn, Qt.ConnectionType.QueuedConnection)
        wait_until_drawn(self)

    splash_window.SplashWindow.wait_until_drawn = watch
    cli.main(["--data-dir", str(folder), "--size", "1920x1080"])


def late_table(folder: Path, size: tuple[int, int], speed: str):
    from PySide6.QtGui import QGuiApplication

    from tests.positions import load
    from tests.ui.clock import RealClock
    from tests.ui.driver import Driver

    QGuiApplication([])
    data = json.loads(LATE_GAME.read_text("utf-8")) | {"seed": 1}
    # Rich enough that the game goes on, and the board stays as crowded.
    data["players"] = [player | {"cash": 9_000_000} for player in data["players"]]
    app = Driver(folder, load(data), size=size, speed=speed, clock=RealClock())
    # As app.py does.
    gc.freeze()
    return app


def next_press(app) -> str:
    return next(name for name in ("continue", "pay", "roll", "buy", "end_turn") if app.offers(name))


def timed_taps(app, count: int) -> list[float]:
    """From the lifted finger to the end of the next frame, which the driver draws at once."""
    times, frames = [], []
    app.window.frameSwapped.connect(lambda: frames.append(time.perf_counter()))
    for _ in range(count):
        app.table.hurry()
        app.wait(1.1)
        app.touch(down={0: next_press(app)})
        app.wait(0.06)
        frames.clear()
        started = time.perf_counter()
        app.touch(up=[0])
        assert not app.find("explanation"), app.texts("explanation")
        times.append(1000 * (frames[0] - started))
    return times


def play_on(app, turns: int) -> None:
    from kleppesto_qt.engine import commands as c
    from kleppesto_qt.engine import game

    while app.state.turns_played < turns:
        state = app.state
        steps = [c.Pay(state.bills[0].debtor)] if state.bills else [c.Roll(state.turn), c.EndTurn(state.turn)]
        app.session.play(next(step for step in steps if not game.refusal(state, step)))
        app.session.desk.unread_cards.clear()
    app.table.live.playback.play((), app.state)


def p95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]


def touches(folder: Path) -> None:
    app = late_table(folder, (1920, 1080), "normal")
    play_on(app, 20)
    at_20 = timed_taps(app, 50)
    play_on(app, 2000)
    at_2000 = timed_taps(app, 50)
    finish(p95=p95(at_20 + at_2000), early=statistics.median(at_20), late=statistics.median(at_2000))


def frames(folder: Path) -> None:
    from kleppesto_qt.engine.events import Moved

    app, began, walking, idle = late_table(folder, (3840, 2160), "normal"), [0.0], [], []
    playback = app.table.live.playback

    def ended() -> None:
        idle.append(1)
        if isinstance(playback.beat, Moved):
            walking.append(1000 * (time.perf_counter() - began[0]))

    # From before the animations advance and the items are laid out, to when the frame is handed over.
    app.window.afterAnimating.connect(lambda: began.__setitem__(0, time.perf_counter()))
    app.window.frameSwapped.connect(ended)
    while len(walking) < 600:
        app.tap(next_press(app))
    app.wait(6)
    idle.clear()
    app.wait(5)
    finish(p95=p95(walking), idle=len(idle))


def run(role: str, folder: Path) -> dict[str, float]:
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software", "PYTHONPATH": str(ROOT)}
    # An installed program has its bytecode.
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(Path(tempfile.gettempdir(), "bytecode"))}
    started = time.time()
    output = subprocess.run(
        [sys.executable, __file__, role, folder], env=environment, stdout=subprocess.PIPE, check=True
    )
    figures = json.loads(output.stdout)
    return figures | {name: figures[name] - started for name in ("first", "start", "table", "whole") if name in figures}


def report(folder: Path) -> None:
    from kleppesto_qt.session.session import Session
    from kleppesto_qt.storage import scenarios
    from kleppesto_qt.storage.saves import saved_games

    Session.from_scenario(scenarios.load(LATE_GAME), saved_games.new_folder(folder)).close()
    # The first pair only fills the caches.
    pairs = [(run("empty_window", folder), run("real_start", folder)) for _ in range(STARTS + 1)][1:]
    for label, base, name, unit in (
        ("start to first frame", "first", "first", "s"),
        ("start to the start screen", "first", "start", "s"),
        ("start to a resumed table that takes touches", "first", "table", "s"),
        ("start to every square drawn", "first", "whole", "s"),
        ("peak memory", "memory", "memory", "MiB"),
    ):
        empty, ours = (statistics.median(pair[side][key] for pair in pairs) for side, key in ((0, base), (1, name)))
        print(f"{label}: {ours:.2f} {unit} against {empty:.2f} {unit}, {ours / empty:.2f}x", flush=True)
    touch = run("touches", folder / "touches")
    print(f"touch to frame, 95th percentile: {touch['p95']:.0f} ms")
    print(f"at turn 2000 against turn 20: {touch['late']:.0f} ms, {touch['late'] / touch['early']:.2f}x")
    print(f"peak memory after 2000 turns: {touch['memory']:.0f} MiB", flush=True)
    drawn = run("frames", folder / "frames")
    print(f"frame time while a token moves, 95th percentile: {drawn['p95']:.1f} ms")
    print(f"frames in five idle seconds: {drawn['idle']}")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        {role.__name__: role for role in (empty_window, real_start, touches, frames)}[sys.argv[1]](Path(sys.argv[2]))
    else:
        with tempfile.TemporaryDirectory() as name:
            report(Path(name))
