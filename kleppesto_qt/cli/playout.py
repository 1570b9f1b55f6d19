"""`kleppesto playout`."""

import argparse
import json

from tqdm import tqdm

from ..bots import playouts
from ..engine import game
from ..engine.commands import Roll
from ..engine.rules import phases
from ..session.session import Session
from ..storage import scenarios
from ..storage.errors import BadInputError


def run(arguments: argparse.Namespace) -> None:
    path = arguments.file
    scenario = scenarios.load(path)
    if not scenario.choices:
        raise BadInputError(f"{path}: choices: a task needs two to four choices, and this scenario has none")
    state = Session.from_scenario(scenario, None).state
    choices = tuple(choice.commands for choice in scenario.choices)
    player = next((commands[0].player for commands in choices if commands), phases.awaited_player(state))
    if player is None or state.winners:
        raise BadInputError(f"{path}: commands: the game is over, so there is nothing to choose")
    for number, commands in enumerate(choices):
        trial = state.copy()
        for step, command in enumerate(commands):
            if refusal := game.refusal(trial, command):
                raise BadInputError(f"{path}: choices.{number}.commands.{step}: the rules refuse it ({refusal.value})")
            if isinstance(command, Roll):
                # What may follow depends on the dice.
                break
            game.apply(trial, command)
    results = playouts.play_out(
        playouts.Decision(state, player, choices), arguments.games, arguments.seed, arguments.jobs
    )
    # With disable=None the bar shows only on a terminal.
    with tqdm(total=arguments.games, unit="game", leave=False, disable=None) as bar:
        for played, wins in results:
            bar.update(played - bar.n)
            report = {"games": played, "wins": wins}
    print(json.dumps(report))
