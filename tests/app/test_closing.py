"""Each way of closing the game leaves no process running and no lock held. The game runs as it does for a user."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from kleppesto_qt.session.session import Session
from kleppesto_qt.storage.files.lock import GameInUseError
from kleppesto_qt.storage.kiosk import pins
from kleppesto_qt.storage.saves import saved_games
from tests.disks import start

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PATIENCE = 90
# Windows has only one way to end a process from outside.
SIGNALS = ["SIGTERM"] if sys.platform == "win32" else ["SIGTERM", "SIGINT", "SIGHUP", "SIGKILL"]
AT_HOME = ["the window's button", "the menu", "the home screen", "the system's request", *SIGNALS]
CASES = [
    *((way, flags) for way in AT_HOME for flags in ("--resume", "--resume --present")),
    *((way, flags) for way in ["the operator's exit", *SIGNALS] for flags in ("--kiosk", "--kiosk --present")),
    ("the large screen, then the window", "--resume --present"),
]


@pytest.fixture
def run_game(tmp_path):
    processes = []

    def run(way, flags):
        environment = os.environ | {
            "PYTHONPATH": os.pathsep.join(map(str, (HERE / "closer", ROOT))),
            "QT_QPA_PLATFORM": "offscreen:configfile=tests/fixtures/two-screens.json",
            "NOTES": str(tmp_path),
            "WAY_TO_CLOSE": way,
        }
        command = [sys.executable, "-m", "kleppesto_qt", "--data-dir", tmp_path / "data", *flags.split()]
        # A shell that runs the tests in the background has them ignore SIGINT, and `nohup` SIGHUP.
        ignored = {number: signal.signal(number, signal.SIG_DFL) for number in _catchable()}
        processes.append(subprocess.Popen(command, env=environment, cwd=ROOT, stderr=subprocess.PIPE, text=True))
        for number, handler in ignored.items():
            signal.signal(number, handler)
        return processes[-1]

    yield run
    for process in processes:
        if process.returncode is None:
            process.kill()
            with contextlib.suppress(OSError):
                os.kill(int((tmp_path / "up").read_text().split()[0]), signal.SIGTERM)


def _catchable():
    return [signal.Signals[name] for name in SIGNALS if name != "SIGKILL"]


def wait_for_the_end(process):
    """Gives what was printed. Every process of the game has the pipe open, so it ends only with the last of them."""
    return process.communicate(timeout=PATIENCE)[1]


@pytest.mark.parametrize(("way", "flags"), CASES)
def test_nothing_is_left(tmp_path, run_game, way, flags):
    start(tmp_path / "data").close()
    pins.set_pin(tmp_path / "data", "2468")
    process, deadline = run_game(way, flags), time.monotonic() + PATIENCE
    while not ((tmp_path / "up").exists() and (up := (tmp_path / "up").read_text())):
        assert process.poll() is None and time.monotonic() < deadline, wait_for_the_end(process)
        time.sleep(0.05)
    assert int(up.split()[1]) == 1 + ("--present" in flags)
    games = tmp_path / "data" / "kiosk" if "--kiosk" in flags else tmp_path / "data"
    (folder,) = saved_games.saved_games(games)
    with pytest.raises(GameInUseError):
        Session.resume(folder)

    (tmp_path / "go").touch()
    if way in SIGNALS:
        process.send_signal(signal.Signals[way])
    told = wait_for_the_end(process)

    assert "Traceback" not in told
    assert way in SIGNALS or (process.returncode, told) == (0, "")
    # The operator's exit ends the visitor's game.
    for folder in saved_games.saved_games(games):
        Session.resume(folder).close()


@pytest.mark.parametrize("flags", ["", "--present"])
def test_a_window_that_is_closed_while_it_loads_ends_the_program(run_game, flags):
    process = run_game("while it loads", flags)
    assert (wait_for_the_end(process), process.returncode) == ("", 0)
