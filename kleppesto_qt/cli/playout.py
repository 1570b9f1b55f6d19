"""`kleppesto playout`."""

import argparse
import json

from tqdm import tqdm

from ..bots import playouts
from ..session import tasks


def run(arguments: argparse.Namespace) -> None:
    decision = tasks.load(arguments.file).decision
    tallies = playouts.play_out(decision, arguments.games, arguments.seed, arguments.jobs, arguments.level)
    # With disable=None the bar shows only on a terminal.
    with tqdm(total=arguments.games, unit="game", leave=False, disable=None) as bar:
        for tally in tallies:
            bar.update(tally.games - bar.n)
    print(json.dumps({"games": tally.games, "wins": tally.wins}))
