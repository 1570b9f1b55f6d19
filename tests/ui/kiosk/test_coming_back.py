import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from kleppesto_qt.app import watchdog

HERE = Path(__file__).parent


def test_from_a_fresh_folder_to_a_visitors_throw_and_back_after_a_kill(tmp_path):
    if sys.platform == "win32":
        pytest.skip("it would write this user's own start-up entry")
    paths = os.pathsep.join(map(str, (HERE / "visitor", HERE.parents[2])))
    command = [sys.executable, "-m", "kleppesto_qt", "--data-dir", tmp_path / "data"]
    process = subprocess.Popen(command, env=os.environ | {"PYTHONPATH": paths, "NOTES": str(tmp_path)})

    def note(name):
        while not ((tmp_path / name).exists() and (tmp_path / name).read_text()):
            assert process.poll() is None and time.monotonic() < deadline, [
                *map(Path.read_text, tmp_path.glob("failed"))
            ]
            time.sleep(0.1)
        return (tmp_path / name).read_text().split(" ", 1)

    deadline = time.monotonic() + 180
    try:
        first, dice = note("thrown")
        os.kill(int(first), signal.SIGKILL)
        second, dice_after = note("back")
        assert (second != first, dice_after, dice != "None") == (True, dice, True)
        assert (process.wait(60), [*map(Path.read_text, tmp_path.glob("failed"))]) == (0, [])
    finally:
        process.kill()
    assert "--kiosk" in (tmp_path / "config" / "autostart" / "kleppesto-kiosk.desktop").read_text()
    assert "is started again" in (tmp_path / "data" / "kiosk" / "errors.log").read_text()


# Each start does the next of its arguments, and notes what it was told.
KIOSK = """
import os, sys, time
with open(sys.argv[1], "a+") as notes:
    notes.write(os.environ["KLEPPESTO_WATCHED"] + os.environ.get("QT_QUICK_BACKEND", "") + "\\n")
    notes.seek(0)
    part = sys.argv[1 + len(notes.readlines())]
if not part.startswith("-"):
    os.write(1, b".")
time.sleep(600) if part == "hang" else sys.exit(abs(int(part)))
"""


@pytest.mark.parametrize(
    ("parts", "status", "told"),
    [
        (["hang", "0"], 0, ["1", "1"]),
        (["1", "70", "70", "0"], 0, ["1", "1", "1", "afresh"]),
        (["-75", "0"], 0, ["1", "1software"]),
        (["-2"], 2, ["1"]),
    ],
)
def test_the_watcher_starts_it_again_until_the_operator_leaves(tmp_path, monkeypatch, parts, status, told):
    monkeypatch.delenv("QT_QUICK_BACKEND", raising=False)
    command, logged = [sys.executable, "-S", "-c", KIOSK, str(tmp_path / "notes"), *parts], []
    assert watchdog.keep_running(command, logged.append, hung_after=4, pause=0) == status
    assert ((tmp_path / "notes").read_text().split(), len(logged)) == (told, len(parts) - 1)
