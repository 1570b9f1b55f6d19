"""Checks that each puzzle's answer is clearly the best.

    python tools/benchmark_tasks.py [FILE...] [--jobs 2]

Each puzzle is played out 2,000 times by `normal` and 200 times by `hard`, with dice that the finder did not use. The
status is 1 if an answer leads by under 8 points with `normal`, or if fewer than six are still the best with `hard`.
"""

import argparse
import sys
from pathlib import Path

from kleppesto_qt.bots.playouts import play_out
from kleppesto_qt.session import tasks
from kleppesto_qt.storage.paths import shipped

LEAST_LEAD = 8
LEAST_CONFIRMED = 6
SEED = 2026


def lead_of(task: tasks.Task, games: int, level: str, jobs: int) -> float:
    """Gives the answer's lead over the best of the other choices, in points."""
    *_, tally = play_out(task.decision, games, SEED, jobs, level)
    others = [wins for choice, wins in enumerate(tally.wins) if choice != task.best]
    return 100 * (tally.wins[task.best] - max(others)) / games


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    leads, confirmed = [], 0
    for path in arguments.files or sorted((shipped("data") / "tasks").glob("*.json")):
        task = tasks.load(path)
        leads.append(lead_of(task, 2000, "normal", arguments.jobs))
        with_hard = lead_of(task, 200, "hard", arguments.jobs)
        confirmed += with_hard > 0
        print(f"{path.stem}: {leads[-1]:.1f} points, and {with_hard:.1f} with hard", flush=True)
    print(f"Least lead: {min(leads):.1f} points. Still the best with hard: {confirmed} of {len(leads)}")
    return int(min(leads) < LEAST_LEAD or confirmed < min(LEAST_CONFIRMED, len(leads)))


if __name__ == "__main__":
    sys.exit(main())
