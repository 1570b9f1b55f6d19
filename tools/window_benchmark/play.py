"""Times touches and frames in a late game, in real time and with the shipped settings."""

import gc
import json
import os
import statistics
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from kleppesto_qt.engine import commands as c
from kleppesto_qt.engine import game
from kleppesto_qt.engine.events import Moved
from tests.positions import load
from tests.ui.clock import RealClock
from tests.ui.driver import Driver
from tests.ui.scenes.positions import scenes

from .starts import finish

_LATE_GAME = Path(__file__).resolve().parents[2] / "docs" / "examples" / "late-game.json"
_TAPS = 60
_SLOW_SYNC_SECONDS = 0.008
_4K = (3840, 2160)


def _late_table(folder: Path, size: tuple[int, int], has_voice: bool = False, **settings: object) -> Driver:
    QGuiApplication([])
    data = json.loads(_LATE_GAME.read_text("utf-8")) | {"seed": 1}
    # Rich enough that the game goes on, and the board stays as crowded.
    data["players"] = [player | {"cash": 9_000_000} for player in data["players"]]
    speech = {}
    if has_voice:
        # An older checkout that is measured beside this one has no voice.
        from kleppesto_qt.app.voice import Voice

        speech = {"voice": Voice(), "voice_for_all": True}
    app = Driver(folder, load(data), size=size, clock=RealClock(), **speech, **settings)
    # As app/running.py does.
    gc.freeze()
    return app


def _next_press(app: Driver) -> str:
    return next(name for name in ("continue", "pay", "roll", "buy", "end_turn") if app.offers(name))


def _p95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]


def _time_taps(app: Driver) -> None:
    """Times each tap from the lifted finger to the end of the next frame, which the driver draws at once."""
    times = []
    frames = []
    app.window.frameSwapped.connect(lambda: frames.append(time.perf_counter()))
    while len(times) < _TAPS:
        app.table.hurry()
        app.wait(1.1)
        app.touch(down={0: _next_press(app)})
        app.wait(0.06)
        frames.clear()
        started = time.perf_counter()
        app.touch(up=[0])
        if app.find("explanation"):
            # So even a beat can count as one run of taps.
            app.wait(4)
        else:
            times.append(1000 * (frames[0] - started))
    finish(median=statistics.median(times), p95=_p95(times))


def touches(folder: Path) -> None:
    _time_taps(_late_table(folder, (1920, 1080)))


def touches_with_the_voice(folder: Path) -> None:
    _time_taps(_late_table(folder, (1920, 1080), has_voice=True))


def _wall_of(app: Driver) -> Driver:
    # An older checkout that is measured beside this one has no such module.
    from tests.ui.audience.wall import wall_of

    wall = wall_of(app, _4K)
    wall.wait_for_pictures()
    return wall


def touches_beside_a_large_screen(folder: Path) -> None:
    app = _late_table(folder, (1920, 1080), present=True, audience_window=True)
    _wall_of(app)
    _time_taps(app)


def large_screen_at_rest(folder: Path) -> None:
    app = _late_table(folder, (1920, 1080), present=True, audience_window=True)
    wall = _wall_of(app)
    app.tap(_next_press(app))
    app.wait(6)
    at_rest = [_frame_times(each, lambda: True) for each in (app, wall)]
    app.wait(5)
    finish(at_rest=sum(map(len, at_rest)))


def asking_the_room(folder: Path) -> None:
    """Times the first 200 playouts of three choices, and 10,000 throws, with a 4K large screen on."""
    QGuiApplication([])
    app = Driver(folder, size=(1920, 1080), clock=RealClock(), present=True, audience_window=True)
    app.tap("puzzles", "puzzle-12", "ask_room", "onward")
    wall = _wall_of(app)
    frames = _frame_times(wall, lambda: True)
    app.tap("onward", watch=False)
    started = time.perf_counter()
    app.clock.run(60, until=lambda: app.screen._tally.games >= 200)
    playouts = time.perf_counter() - started
    redrawn = len(frames)
    app.tap("close", "back", "more", "presenter", "chance")
    app.wait(1)
    app.touch(down={0: "throw-10000"})
    started = time.perf_counter()
    app.touch(up=[0])
    app.clock.run(60, until=lambda: sum(bar.count for bar in app.screen.shown.bars) == 10_000)
    finish(playouts=playouts, redrawn=redrawn, throws=time.perf_counter() - started)


def touches_on_a_slow_disk(folder: Path) -> None:
    sync = os.fsync
    os.fsync = lambda descriptor: (sync(descriptor), time.sleep(_SLOW_SYNC_SECONDS))
    touches(folder)


def touches_at_turn_2000(folder: Path) -> None:
    app = _late_table(folder, (1920, 1080))
    while app.state.turns_played < 2000:
        state = app.state
        steps = [c.Pay(state.bills[0].debtor)] if state.bills else [c.Roll(state.turn), c.EndTurn(state.turn)]
        app.session.play(next(step for step in steps if not game.refusal(state, step)))
        app.session.table_state.unread_cards.clear()
    app.live.playback.play((), app.state)
    _time_taps(app)


def _frame_times(app: Driver, is_wanted: Callable[[], object]) -> list[float]:
    """Gives a list that fills as frames are drawn. A frame lasts from before the layout until it is handed over."""
    began = [0.0]
    times = []
    app.window.afterAnimating.connect(lambda: began.__setitem__(0, time.perf_counter()))
    app.window.frameSwapped.connect(lambda: is_wanted() and times.append(1000 * (time.perf_counter() - began[0])))
    return times


def turning_frames(folder: Path) -> None:
    app = _late_table(folder, _4K)
    panel = next(item for item in app.items() if item.objectName() in ("panel-frame", "hand"))
    turning = _frame_times(app, lambda: panel.rotation() % 90)
    last_turn = app.state.turns_played + 8
    while app.state.turns_played < last_turn:
        app.table.hurry()
        app.tap(_next_press(app), after=1.1, watch=False)
    app.wait(1)
    finish(median=statistics.median(turning), p95=_p95(turning))


def walking_frames(folder: Path) -> None:
    app = _late_table(folder, _4K)
    walking = _frame_times(app, lambda: isinstance(app.live.playback.beat.event, Moved))
    while len(walking) < 400:
        app.tap(_next_press(app))
    app.wait(6)
    at_rest = _frame_times(app, lambda: True)
    app.wait(5)
    finish(p95=_p95(walking), at_rest=len(at_rest))


def home_at_rest(folder: Path) -> None:
    QGuiApplication([])
    app = Driver(folder, size=(1920, 1080), clock=RealClock())
    app.wait(3)
    at_rest = _frame_times(app, lambda: True)
    app.wait(5)
    finish(at_rest=len(at_rest))


def scene_frames(folder: Path) -> None:
    QGuiApplication([])
    first_frames = []
    later_frames = []
    for name in ("group", "rent", "count", "trade"):
        scenario, taps = scenes("kleppesto")[name]
        app = Driver(folder / name, scenario, size=_4K, clock=RealClock())
        times = _frame_times(app, lambda app=app: app.live.playback.scene)
        app.tap(*taps)
        first_frames.append(times[0])
        later_frames += times[1:]
        app.close()
    finish(first=max(first_frames), p95=_p95(later_frames))
