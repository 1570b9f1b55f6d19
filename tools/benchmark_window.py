"""Measures the window on the software renderer. docs/measurements.md has the method and the figures.

Run it from the checkout, on Linux. Each measure runs in a process of its own, which is this file with a role.

It runs with compiled bytecode, in the position of late-game.json. "Continue" is pressed as soon as it is drawn, and a
touch is timed from the lifted finger to the end of the next frame. No one thing dominates the start: pydantic and the
edition's model take about 0.15 s, the table's QML 0.1 s and the squares' faces 0.15 s. The slow touches end a round,
which makes and draws a new page. In a scene only the first frame is slow.
"""

import argparse
import gc
import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LATE_GAME = ROOT / "docs" / "examples" / "late-game.json"
# That game as the first release saved it, which every checkout can open.
FIRST_SAVE = ROOT / "tests" / "fixtures" / "late-game-1"
STARTS = 9
EMPTY = b"import QtQuick.Controls\nApplicationWindow { visible: true; width: 1920; height: 1080 }"


def finish(**figures: float) -> None:
    print(json.dumps(figures | {"memory": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}), flush=True)
    os._exit(0)


def empty_window(folder: Path) -> None:
    from PySide6.QtGui import QGuiApplication
    from PySide6.QtQml import QQmlApplicationEngine
    from PySide6.QtQuick import QQuickWindow

    application = QGuiApplication([])
    engine = QQmlApplicationEngine()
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
            app = self.window.property("app")
            screen = app and app.navigator.screen
            if screen and screen.qml.startswith("table/"):
                marks.setdefault("table", time.time())
                if self.window.findChild(QObject, "board").property("built") >= 40:
                    finish(**marks, whole=time.time())
            elif screen:
                marks["start"] = time.time()
                screen.resume(0)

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
    times = []
    frames = []
    app.window.frameSwapped.connect(lambda: frames.append(time.perf_counter()))
    while len(times) < count:
        app.table.hurry()
        app.wait(1.1)
        app.touch(down={0: next_press(app)})
        app.wait(0.06)
        frames.clear()
        started = time.perf_counter()
        app.touch(up=[0])
        if app.find("explanation"):
            # So even a beat can count as one run of taps.
            app.wait(4)
        else:
            times.append(1000 * (frames[0] - started))
    return times


def play_on(app, turns: int) -> None:
    from kleppesto_qt.engine import commands as c
    from kleppesto_qt.engine import game

    while app.state.turns_played < turns:
        state = app.state
        steps = [c.Pay(state.bills[0].debtor)] if state.bills else [c.Roll(state.turn), c.EndTurn(state.turn)]
        app.session.play(next(step for step in steps if not game.refusal(state, step)))
        app.session.table_state.unread_cards.clear()
    app.live.playback.play((), app.state)


def p95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]


def touches(folder: Path) -> None:
    app = late_table(folder, (1920, 1080), "normal")
    play_on(app, 20)
    at_20 = timed_taps(app, 50)
    play_on(app, 2000)
    at_2000 = timed_taps(app, 50)
    finish(p95=p95(at_20 + at_2000), early=statistics.median(at_20), late=statistics.median(at_2000))


def frame_times(app, is_wanted: Callable[[], object]) -> list[float]:
    """Fills as frames are drawn: from before the items are laid out, to when the frame is handed over."""
    began = [0.0]
    times = []
    app.window.afterAnimating.connect(lambda: began.__setitem__(0, time.perf_counter()))
    app.window.frameSwapped.connect(lambda: is_wanted() and times.append(1000 * (time.perf_counter() - began[0])))
    return times


def frames(folder: Path) -> None:
    from kleppesto_qt.engine.events import Moved

    app = late_table(folder, (3840, 2160), "normal")
    walking = frame_times(app, lambda: isinstance(app.live.playback.beat.event, Moved))
    idle = frame_times(app, lambda: True)
    while len(walking) < 400:
        app.tap(next_press(app))
    app.wait(6)
    idle.clear()
    app.wait(5)
    finish(p95=p95(walking), idle=len(idle))


def scene_frames(folder: Path) -> None:
    from PySide6.QtGui import QGuiApplication

    from tests.ui.clock import RealClock
    from tests.ui.driver import Driver
    from tests.ui.scenes.positions import scenes

    QGuiApplication([])
    worst = 0.0
    for name in ("group", "rent", "card", "trade"):
        scenario, taps = scenes("kleppesto")[name]
        app = Driver(folder / name, scenario, size=(3840, 2160), clock=RealClock())
        times = frame_times(app, lambda app=app: app.live.playback.scene)
        app.tap(*taps)
        worst = max(worst, p95(times))
        app.close()
    finish(p95=worst)


def run(role: str, folder: Path, root: Path = ROOT) -> dict[str, float]:
    """Another checkout is measured by its own copy of this file."""
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software", "PYTHONPATH": str(root)}
    # An installed program has its bytecode.
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(Path(tempfile.gettempdir(), "bytecode"))}
    started = time.time()
    output = subprocess.run(
        [sys.executable, root / "tools" / Path(__file__).name, role, folder],
        env=environment,
        stdout=subprocess.PIPE,
        check=True,
        timeout=600,
    )
    figures = json.loads(output.stdout)
    return figures | {name: figures[name] - started for name in ("first", "start", "table", "whole") if name in figures}


def starts(folder: Path, roots: list[Path]) -> None:
    """The checkouts and the empty window take turns, so that a machine whose speed drifts slows them alike."""
    for number in range(len(roots)):
        shutil.copytree(FIRST_SAVE, folder / str(number))
    rounds = [
        [run("empty_window", folder), *(run("real_start", folder / str(n), root) for n, root in enumerate(roots))]
        for _ in range(STARTS + 1)
    ]
    for label, base, name, unit in (
        ("start to first frame", "first", "first", "s"),
        ("start to the start screen", "first", "start", "s"),
        ("start to a resumed table that takes touches", "first", "table", "s"),
        ("start to every square drawn", "first", "whole", "s"),
        ("peak memory", "memory", "memory", "MiB"),
    ):
        # The first round only fills the caches.
        empty, *ours = (
            statistics.median(each[side][name if side else base] for each in rounds[1:])
            for side in range(len(roots) + 1)
        )
        figures = "; beside it ".join(f"{figure:.2f} {unit}, {figure / empty:.2f}x" for figure in ours)
        print(f"{label}, against {empty:.2f} {unit}: {figures}", flush=True)


def report(folder: Path, beside: Path | None) -> None:
    roots = [ROOT, beside.resolve()] if beside else [ROOT]
    starts(folder, roots)
    for number, root in enumerate(roots):
        touch = run("touches", folder / f"touches-{number}", root)
        print(f"{root.name}: touch to frame, 95th percentile: {touch['p95']:.0f} ms")
        print(f"  median at turn 2000: {touch['late']:.0f} ms, {touch['late'] / touch['early']:.2f}x that at turn 20")
        print(f"  peak memory after 2000 turns: {touch['memory']:.0f} MiB", flush=True)
    drawn = run("frames", folder / "frames")
    print(f"frame time while a token moves, 95th percentile: {drawn['p95']:.1f} ms")
    print(f"frames in five idle seconds: {drawn['idle']}")
    print(f"frame time in the slowest scene, 95th percentile: {run('scene_frames', folder)['p95']:.1f} ms")


if __name__ == "__main__":
    roles = {role.__name__: role for role in (empty_window, real_start, touches, frames, scene_frames)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, metavar="DIR", help="another checkout, to measure in the same run")
    parser.add_argument("role", nargs="?", choices=roles, help=argparse.SUPPRESS)
    parser.add_argument("folder", nargs="?", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.role:
        roles[arguments.role](arguments.folder)
    else:
        with tempfile.TemporaryDirectory() as name:
            report(Path(name), arguments.beside)
