"""Measures what many saves, many editions and a long game cost, in CPU time on the software renderer.

Run it from the checkout, on Linux. Each measure runs in a process of its own, which is this file with a role.
"""

import gc
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RUNS = 3


def milliseconds(app, control: str) -> float:
    """From the lifted finger to the end of the next frame."""
    app.play_for(1.1)
    app.touch(down={0: control})
    started = time.process_time()
    app.touch(up=[0])
    return 1000 * (time.process_time() - started)


def window(folder: Path):
    from PySide6.QtGui import QGuiApplication

    from tests.ui.driver import Driver

    # As app/running.py does.
    gc.disable()
    QGuiApplication([])
    app = Driver(folder)
    gc.freeze()
    gc.enable()
    return app


def peak_memory() -> float:
    """getrusage would count the parent's too."""
    return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


def saves(folder: Path) -> dict[str, float]:
    app = window(folder)
    figures = {"start, ms": 1000 * time.process_time()}
    app.tap("more")
    figures["all games, ms"] = milliseconds(app, "archive")
    app.tap("delete-1")
    return figures | {"a deletion, ms": milliseconds(app, "agree")}


def editions(folder: Path) -> dict[str, float]:
    from PySide6.QtTest import QTest

    app = window(folder)
    app.tap("new_game", "change")
    figures = {"start, ms": 1000 * time.process_time()}
    while app.screen.setup.choice.shown.has_unchecked:
        app.wait(0.02)
        QTest.qWait(10)
    app.settle()
    app.wait_for_pictures()
    return figures | {"memory with all listed, MiB": peak_memory()}


def turns(folder: Path) -> dict[str, float]:
    from tests.disks import long_game

    app = window(folder)
    session = long_game(int(folder.name))
    app.context.play(session)
    app.tap("menu", "log", "close")
    app.table.retranslate()
    app.tap("menu")
    gc.collect()
    figures = {"opening the log, ms": milliseconds(app, "log")}
    app.tap("close")
    app.context.large_screen.set_on(True)
    app.settle()
    gc.collect()
    return figures | {"an undo with the large screen, ms": milliseconds(app, "undo")}


def fill_with_register(folder: Path, rows: int) -> None:
    """As wide as Kartverket's, with a street for every hundred houses."""
    folder.mkdir(parents=True)
    with (folder / "register.csv").open("w", encoding="utf-8") as file:
        print("lokalid;kommunenavn;adressetype;adressenavn;nummer;nord;øst;uuid", *range(22), sep=";", file=file)
        for row in range(rows):
            street = "".join(chr(97 + int(digit)) for digit in str(row // 100)).title() + "ålivegen"
            own = row, "ELVEDAL", "vegadresse", street, row % 100, 6.7e6 + row / 8, 3e5 + row / 4, uuid.UUID(int=row)
            print(*own, *(f"felt {(row >> shift) % 50}" for shift in range(22)), sep=";", file=file)


def addresses(folder: Path) -> dict[str, float]:
    from kleppesto_qt.storage.editions import street_lists

    started = time.process_time()
    before = peak_memory()
    found = street_lists.propose(street_lists.read(folder / "register.csv", ""), "")
    figures = {"MB": (folder / "register.csv").stat().st_size / 1e6, "streets": len(found.streets)}
    return figures | {"reading, ms": 1000 * (time.process_time() - started), "more memory, MiB": peak_memory() - before}


def run(role: str, folder: Path) -> dict[str, float]:
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software", "PYTHONPATH": str(ROOT)}
    # An installed program has its bytecode.
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder.parent.parent / "bytecode")}
    command = [sys.executable, __file__, role, folder]
    return json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)


def report(home: Path) -> None:
    sys.path.insert(0, str(ROOT))
    from tests.disks import fill_with_editions, fill_with_games

    # This only fills the caches.
    run("turns", home / "warm" / "1")
    for role, fill, counts in (
        ("saves", fill_with_games, (20, 200, 2000)),
        ("editions", fill_with_editions, (10, 100)),
        ("addresses", fill_with_register, (20_000, 200_000)),
        ("turns", None, (300, 3000)),
    ):
        for count in counts:
            folder = home / role / str(count)
            if fill:
                fill(folder, count)
            first, *runs = (run(role, folder) for _ in range(RUNS + 1))
            medians = (f"{name}: {statistics.median(each[name] for each in runs):.0f}" for name in first)
            once = [f"the first start after copying them in, ms: {first['start, ms']:.0f}"] if role == "saves" else []
            print(f"{count} {role}. {'; '.join([*medians, *once])}", flush=True)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        role = {each.__name__: each for each in (saves, editions, addresses, turns)}[sys.argv[1]]
        print(json.dumps(role(Path(sys.argv[2]))), flush=True)
        os._exit(0)
    with tempfile.TemporaryDirectory() as name:
        report(Path(name))
