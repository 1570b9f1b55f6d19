"""Measures each rival's strength and habits against three `normal`. docs/measurements.md has the figures."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from benchmark_bots import SEED, rules_for, share

from kleppesto_qt.bots.computers import Knowledge
from kleppesto_qt.bots.rivals import RIVALS
from kleppesto_qt.engine import commands as c
from kleppesto_qt.engine import game
from kleppesto_qt.engine.rules import opening

_MOST_TURNS = 1000
_BATCH = 50


def watch(edition: str, rival: str, numbers: range) -> Counter[str]:
    rules = rules_for(edition)
    knowledge = Knowledge(rules)
    count: Counter[str] = Counter()
    for number in numbers:
        seat = number % 4
        seed = (SEED << 32) + number
        computers = knowledge.seat([rival if each == seat else "normal" for each in range(4)])
        state = opening.lay_out(rules, 4, seed)
        opening.begin(state, seed)
        has_built = False
        while not (state.winners or state.players[seat].out) and state.turns_played < _MOST_TURNS:
            command = computers.next_command(state)
            assert command
            if command.player == seat:
                count[command.name] += 1
                count["let go"] += state.on_sale is not None and isinstance(command, c.EndTurn | c.Decline)
                count["loans"] += state.on_sale is not None and isinstance(command, c.Mortgage)
                if isinstance(command, c.EndTurn) and has_built:
                    count["turns with building"] += 1
                    count["cash after building"] += state.players[seat].cash
                has_built = isinstance(command, c.Build)
            game.apply(state, command)
        count["games"] += 1
        count["wins"] += seat in state.winners
    return count


def report(edition: str, rival: str, games: int, jobs: int) -> str:
    batches = [range(first, min(first + _BATCH, games)) for first in range(0, games, _BATCH)]
    with ProcessPoolExecutor(jobs) as pool:
        count = sum(pool.map(partial(watch, edition, rival), batches), Counter())
    return (
        f"{rival}: won {share(count['wins'], games)}; bought {count['buy'] / (count['buy'] + count['let go']):.1%} of "
        f"what it landed on; {100 * count['offer'] / count['roll']:.1f} offers in 100 throws; "
        f"kept {count['cash after building'] / count['turns with building']:.0f} after building; "
        f"mortgaged {100 * count['loans'] / count['buy']:.1f} deeds for 100 that it bought; "
        f"said yes to {count['accept'] / (count['accept'] + count['reject']):.0%} of offers"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edition", default="kleppesto")
    parser.add_argument("--rivals", nargs="+", default=[*RIVALS])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    for name in arguments.rivals:
        print(report(arguments.edition, name, arguments.games, arguments.jobs), flush=True)
