"""`kleppesto advise`."""

import argparse
import json

from ..engine.rules import phases
from ..session.session import Session
from ..storage.command_format import from_command
from .scenario import load_all


def run(arguments: argparse.Namespace) -> None:
    for scenario in load_all(arguments.files):
        session = Session.from_scenario(scenario, None)
        player = phases.awaited_player(session.state)
        commands = () if player is None else session.computers.next_press(player)
        print(json.dumps({"player": player, "commands": [*map(from_command, commands)]}))
