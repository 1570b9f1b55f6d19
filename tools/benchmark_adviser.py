"""Measures the adviser. docs/measurements.md has the figures.

One seat follows every piece of advice against three computers, and changes place from game to game.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from benchmark_bots import SEED, rules_for, share

from kleppesto_qt.bots.adviser import Adviser
from kleppesto_qt.bots.computers import Computers, Knowledge
from kleppesto_qt.engine import commands as c
from kleppesto_qt.engine import game
from kleppesto_qt.engine.board import Rules
from kleppesto_qt.engine.rules import ending, opening, phases
from kleppesto_qt.engine.state import State
from kleppesto_qt.storage.editions import edition_files

_MOST_TURNS = 1000
_BATCH = 25
_SLOW_SECONDS = 0.1


def _new_game(rules: Rules, players: int, number: int) -> State:
    seed = (SEED << 32) + number
    state = opening.lay_out(rules, players, seed)
    opening.begin(state, seed)
    return state


def follow(edition: str, level: str, numbers: range) -> Counter[str]:
    rules = rules_for(edition)
    knowledge = Knowledge(rules)
    count: Counter[str] = Counter()
    for number in numbers:
        follower = number % 4
        levels = [None if seat == follower else level for seat in range(4)]
        computers = Computers(knowledge, levels)
        adviser = Adviser(knowledge, levels)
        state = _new_game(rules, 4, number)
        offered_in_turn = -1
        while not (state.winners or state.players[follower].out) and state.turns_played < _MOST_TURNS:
            if command := computers.next_command(state):
                if state.offer and state.offer.sender == follower:
                    count["offers"] += 1
                    count["accepted"] += isinstance(command, c.Accept)
                game.apply(state, command)
                continue
            assert phases.awaited_player(state) == follower
            started = time.process_time()
            advice = adviser.advice(state, follower, may_offer=offered_in_turn != state.turns_played)
            count["hints"] += 1
            count["slow hints"] += time.process_time() - started > _SLOW_SECONDS
            for command in advice.commands:
                if isinstance(command, c.Offer):
                    offered_in_turn = state.turns_played
                game.apply(state, command)
        count["games"] += 1
        count["wins"] += follower in state.winners
    return count


def foretell(edition: str, players: int, numbers: range) -> Counter[str]:
    """Counts how often the judge's favourite and the richest player at the start of round 24 win in round 25."""
    rules = rules_for(edition, round_limit=25)
    knowledge = Knowledge(rules)
    count: Counter[str] = Counter()
    for number in numbers:
        computers = knowledge.seat(["normal"] * players)
        state = _new_game(rules, players, number)
        guesses = None
        while not state.winners:
            if guesses is None and ending.rounds_left(state) == 2:
                chances = knowledge.judge.chances(state)
                guesses = chances.index(max(chances)), ending.richest(state)[0]
            command = computers.next_command(state)
            assert command
            game.apply(state, command)
        if guesses:
            count["games"] += 1
            count["favourite"] += guesses[0] in state.winners
            count["richest"] += guesses[1] in state.winners
    return count


def _total(play: Callable[[range], Counter[str]], games: int, jobs: int) -> Counter[str]:
    batches = [range(first, min(first + _BATCH, games)) for first in range(0, games, _BATCH)]
    with ProcessPoolExecutor(jobs) as pool:
        return sum(pool.map(play, batches), Counter())


def following(edition: str, games: int, jobs: int) -> None:
    for level, part in (("normal", 1), ("easy", 10), ("hard", 10)):
        count = _total(partial(follow, edition, level), games // part, jobs)
        print(
            f"{edition}, against three {level}: won {share(count['wins'], count['games'])} of {count['games']}; "
            f"{count['accepted']} of {count['offers']} offers accepted; "
            f"{count['slow hints']} of {count['hints']} hints took over {_SLOW_SECONDS} s",
            flush=True,
        )


def foretelling(edition: str, games: int, jobs: int) -> None:
    for players in (2, 4):
        count = _total(partial(foretell, edition, players), 2 * games, jobs)
        print(
            f"{edition}, {players} players, {count['games']} games that reached round 24: the favourite won "
            f"{count['favourite'] / count['games']:.1%}, and the richest {count['richest'] / count['games']:.1%}",
            flush=True,
        )


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (following, foretelling)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=measures)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    for name in [arguments.only] if arguments.only else measures:
        for edition in edition_files.built_in_names():
            measures[name](edition, arguments.games, arguments.jobs)
