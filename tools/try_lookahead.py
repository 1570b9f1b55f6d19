"""Measures the other way to make `hard`: a `normal` that plays the game out before each trade.

Trades decide these games, so the budget of about a second goes to them. It weighs no offer, the fair offer and the
cheapest offer, or yes and no, by playing each out with fresh dice.
"""

import argparse
from dataclasses import replace
from random import Random

from kleppesto_qt.bots.computers import Computers, Knowledge
from kleppesto_qt.bots.simulation import Tally, play
from kleppesto_qt.bots.style import NORMAL
from kleppesto_qt.cli import simulate
from kleppesto_qt.engine import commands as c
from kleppesto_qt.engine import game
from kleppesto_qt.engine.chance import Stream
from kleppesto_qt.engine.rules import opening
from kleppesto_qt.engine.state import State
from kleppesto_qt.storage.editions import edition_files

PLAYOUTS = 120
SEATS = 4


def wins_after(knowledge: Knowledge, state: State, command: c.Command, seeds: list[int]) -> int:
    wins = 0
    for seed in seeds:
        trial = state.copy()
        trial.chance = Stream(seed)
        trial.decks = {name: tuple(Random(seed).sample(sorted(pile), len(pile))) for name, pile in state.decks.items()}
        game.apply(trial, command)
        play(trial, Computers(knowledge, ["normal"] * SEATS), state.turns_played + 300, Tally([]))
        wins += command.player in trial.winners
    return wins


def won(knowledge: Knowledge, number: int) -> bool:
    seat, chance = number % SEATS, Random(number)
    state, computers = (
        opening.lay_out(knowledge.analysis.rules, SEATS, number),
        Computers(knowledge, ["normal"] * SEATS),
    )
    opening.begin(state, number)
    while not state.winners and state.turns_played < 1000:
        command = computers.next_command(state)
        assert command
        choices: list[c.Command | None] = [command]
        if command.player == seat and state.offer:
            choices += [c.Accept(seat), c.Reject(seat)]
        elif command.player == seat and isinstance(command, c.Offer):
            choices += [Computers(knowledge, ["stingy"] * SEATS).next_command(state), c.EndTurn(seat)]
        legal = list(dict.fromkeys(choice for choice in choices if choice and not game.refusal(state, choice)))
        if len(legal) > 1:
            seeds = [chance.getrandbits(64) for _ in range(PLAYOUTS // len(legal))]
            command = max(legal, key=lambda choice: wins_after(knowledge, state, choice, seeds))
        game.apply(state, command)
    return seat in state.winners


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="on each edition")
    games, wins = parser.parse_args().games, 0
    for name in edition_files.built_in_names():
        knowledge = Knowledge(
            edition_files.rules_of(edition_files.built_in(name)), {"stingy": replace(NORMAL, generosity=0)}
        )
        wins += sum(won(knowledge, 10**6 + number) for number in range(games))
    low, high = simulate.interval(wins, 2 * games)
    print(f"one that looks ahead against three normal: won {wins / games / 2:.1%} ({low:.1%} to {high:.1%})")
