"""Tunes the style of `hard` by self-play, and prints it for kleppesto_qt/bots/style.py.

The cross-entropy method: each generation tries styles round a mean, which starts at today's `hard`, and moves the mean
to the best of them. A style plays half its games against three `normal` and half against three of the mean, on both
editions.
"""

import argparse
import math
import statistics
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from random import Random

from kleppesto_qt.bots.simulation import Plan, play_batch
from kleppesto_qt.bots.style import HARD, Style
from kleppesto_qt.storage.editions import edition_files

# The benchmark's seeds start at 1000.
FIRST_SEED = 1


def fitness(style: Style, mean: Style, seed: int, games: int) -> float:
    wins = 0
    for name in edition_files.built_in_names():
        rules = edition_files.rules_of(edition_files.built_in(name))
        for rival in ("normal", "mean"):
            plan = Plan(rules, ("tried", rival, rival, rival), seed, 600, {"tried": style, "mean": mean})
            wins += play_batch(plan, range(games // 4)).wins[0]
    return wins / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=8)
    parser.add_argument("--styles", type=int, default=24)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    chance = Random(FIRST_SEED)
    # Logarithms keep every number above zero.
    centre = {name: math.log(value) for name, value in asdict(HARD).items()}
    spread = dict.fromkeys(centre, 0.5)

    def style_of(point: dict[str, float]) -> Style:
        return Style(**{name: float(f"{math.exp(value):.2g}") for name, value in point.items()})

    with ProcessPoolExecutor(arguments.jobs) as pool:
        for seed in range(FIRST_SEED, FIRST_SEED + arguments.generations):
            points = [
                {name: chance.gauss(centre[name], spread[name]) for name in centre} for _ in range(arguments.styles)
            ]
            runs = [pool.submit(fitness, style_of(point), style_of(centre), seed, arguments.games) for point in points]
            ranked = sorted(zip((run.result() for run in runs), points, strict=True), key=lambda pair: -pair[0])
            best = [point for _, point in ranked[: len(ranked) // 4]]
            for name in centre:
                centre[name] = statistics.fmean(point[name] for point in best)
                spread[name] = 0.7 * spread[name] + 0.3 * max(statistics.stdev(point[name] for point in best), 0.2)
            print(f"{statistics.fmean(score for score, _ in ranked):.3f} {style_of(centre)}", flush=True)


if __name__ == "__main__":
    main()
