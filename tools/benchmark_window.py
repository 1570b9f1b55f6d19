"""Measures the window on the software renderer. docs/measurements.md has the figures.

Run it from the checkout, on Linux. Each measure runs in a process of its own, with compiled bytecode, in the position
of docs/examples/late-game.json. With --beside, another checkout is measured by the same code, and the two take turns,
so that a machine whose speed drifts slows them alike. 0.2.0 needs `pip install --target DIR charset_normalizer` first.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The late game as the first release saved it, which every checkout can open.
FIRST_SAVE = ROOT / "tests" / "fixtures" / "late-game-1"
STARTS = 9
TURNS = 3

Figures = dict[str, float]


def run(measure: str, folder: Path, root: Path = ROOT) -> Figures:
    """Runs a function of window_benchmark/ on a checkout. Moments come back as milliseconds since the process began."""
    module, function = measure.split(".")
    environment = os.environ | {
        "QT_QPA_PLATFORM": "offscreen",
        "QT_QUICK_BACKEND": "software",
        "PYTHONPATH": os.pathsep.join(map(str, (root, ROOT / "tools"))),
        # An installed program has its bytecode.
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(Path(tempfile.gettempdir(), "bytecode")),
    }
    script = (
        # A measure that hangs says where.
        "import faulthandler; faulthandler.dump_traceback_later(600, exit=True); "
        f"import pathlib, sys; from window_benchmark.{module} import *; {function}(pathlib.Path(sys.argv[1]))"
    )
    started = time.time()
    command = [sys.executable, "-c", script, folder]
    output = subprocess.run(command, cwd=root, env=environment, stdout=subprocess.PIPE, check=True)
    figures = json.loads(output.stdout)
    return figures | {name: 1000 * (figures[name] - started) for name in ("home", "whole") if name in figures}


def tell(label: str, unit: str, figures: list[float], empty_window: float | None = None) -> None:
    parts = [f"{each:.1f} {unit}" + (f" ({each / empty_window:.2f}x)" if empty_window else "") for each in figures]
    comparison = f"; beside it {parts[1]}; ratio {figures[0] / figures[1]:.2f}" if figures[1:] else ""
    print(f"{label}: {parts[0]}{comparison}", flush=True)


def starts(folder: Path, roots: list[Path]) -> None:
    folders = [shutil.copytree(FIRST_SAVE, folder / f"start-{number}") for number in range(len(roots))]
    sides = [*zip(folders, roots, strict=True)]
    for side in sides:
        run("starts.closed_again", *side)
    empty, at_once, later = [], [], []
    for _ in range(STARTS + 1):
        empty.append([run("starts.empty_window", folder)])
        at_once.append([run("starts.pressed_at_once", *side) for side in sides])
        later.append([run("starts.pressed_later", *side) for side in sides])

    def medians(rounds: list[list[Figures]], name: str) -> list[float]:
        # The first round only fills the caches.
        return [statistics.median(figures[name] for figures in side) for side in zip(*rounds[1:], strict=True)]

    (empty_time,) = medians(empty, "home")
    (empty_memory,) = medians(empty, "memory")
    print(f"an empty window: {empty_time:.0f} ms, {empty_memory:.0f} MiB")
    tell("the home screen takes touches", "ms", medians(at_once, "home"), empty_time)
    tell("Continue, pressed at once: from the start to every square", "ms", medians(at_once, "whole"), empty_time)
    tell("Continue, pressed after 2 s: from the finger to every square", "ms", medians(later, "waited"))
    tell("peak memory, pressed at once", "MiB", medians(at_once, "memory"), empty_memory)
    tell("peak memory, pressed after 2 s", "MiB", medians(later, "memory"), empty_memory)


def tell_in_turns(label: str, sides: list[tuple[str, Path]], folder: Path) -> None:
    """Runs each side's measure on its checkout, in turns, and tells the median of its runs."""
    turns = [[run(measure, Path(tempfile.mkdtemp(dir=folder)), root) for measure, root in sides] for _ in range(TURNS)]
    for name, words in (("median", "median"), ("p95", "95th percentile")):
        medians = [statistics.median(figures[name] for figures in side) for side in zip(*turns, strict=True)]
        tell(f"{label}, {words}", "ms", medians)


def compare(label: str, measure: str, folder: Path, roots: list[Path]) -> None:
    tell_in_turns(label, [(measure, root) for root in roots], folder)


def touches(folder: Path, roots: list[Path]) -> None:
    compare("finger to frame", "play.touches", folder, roots)
    compare("the same with the voice on", "play.touches_with_the_voice", folder, roots[:1])


def slow_disk(folder: Path, roots: list[Path]) -> None:
    compare("finger to frame with 8 ms added to each sync", "play.touches_on_a_slow_disk", folder, roots)


def turning(folder: Path, roots: list[Path]) -> None:
    compare("a frame while the panel turns, at 4K", "play.turning_frames", folder, roots)


def long_game(folder: Path, roots: list[Path]) -> None:
    compare("finger to frame at turn 2000", "play.touches_at_turn_2000", folder, roots[:1])


def frames(folder: Path, roots: list[Path]) -> None:
    walking = run("play.walking_frames", folder / "walking")
    home = run("play.home_at_rest", shutil.copytree(FIRST_SAVE, folder / "home"))
    scenes = run("play.scene_frames", folder / "scenes")
    tell("a frame while a token moves, at 4K, 95th percentile", "ms", [walking["p95"]])
    tell("the slowest first frame of a scene, at 4K", "ms", [scenes["first"]])
    tell("a later frame of a scene, at 4K, 95th percentile", "ms", [scenes["p95"]])
    print(f"frames in five seconds at rest: {walking['at_rest']} at the table, {home['at_rest']} on the home screen")


def presenting(folder: Path, roots: list[Path]) -> None:
    sides = [("play.touches_beside_a_large_screen", ROOT), ("play.touches", ROOT)]
    tell_in_turns("finger to frame with a 4K large screen, and beside it without", sides, folder)
    asking = run("play.asking_the_room", folder / "asking")
    print(f"200 playouts of three choices: {asking['playouts']:.1f} s; large screen frames: {asking['redrawn']}")
    print(f"10,000 throws: {asking['throws']:.2f} s")
    print(f"frames in five seconds at rest: {run('play.large_screen_at_rest', folder / 'resting')['at_rest']}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (starts, touches, slow_disk, turning, long_game, frames, presenting)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, metavar="DIR", help="a checkout of 0.2.0 or later, to measure as well")
    parser.add_argument("--only", nargs="+", choices=parts, default=[*parts], help="the parts to run")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        for part in arguments.only:
            parts[part](Path(name), [ROOT, arguments.beside.resolve()] if arguments.beside else [ROOT])
