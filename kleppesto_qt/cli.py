"""The `kleppesto` command. Each subcommand imports what it needs, so that only the window loads Qt."""

import argparse
import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from .errors import BadInputError, SetupError
from .paths import default_data_dir

_SMALLEST_SIDE, _LARGEST_SIDE = 320, 8192


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    if not match or not all(_SMALLEST_SIDE <= int(side) <= _LARGEST_SIDE for side in match.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size such as 1280x800, with sides from {_SMALLEST_SIDE} to {_LARGEST_SIDE}"
        )
    return int(match[1]), int(match[2])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="kleppesto", description="A property-trading board game. With no command, it opens the window."
    )
    data_help = "where saves and settings live"
    parser.add_argument("--data-dir", type=Path, metavar="DIR", default=default_data_dir(), help=data_help)
    parser.add_argument("--scenario", type=Path, metavar="FILE", help="start a new game from a prepared position")
    parser.add_argument("--size", type=_size, metavar="WxH", help="the window's size")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument("--screenshot", type=Path, metavar="FILE.png", help="save a picture of the window, and exit")
    parser.set_defaults(run=_window)
    commands = parser.add_subparsers(title="commands", metavar="[COMMAND]")

    scenario = commands.add_parser("scenario", help="play scenarios with no window, and print one report a line")
    scenario.add_argument("files", type=Path, nargs="+", metavar="FILE")
    scenario.set_defaults(run=_scenario)

    status = commands.add_parser("status", help="print the report of the game saved last")
    status.add_argument("--data-dir", type=Path, metavar="DIR", default=argparse.SUPPRESS, help=data_help)
    status.set_defaults(run=_status)
    return parser


def _window(arguments: argparse.Namespace) -> int:
    from . import preflight

    scenario = None
    if arguments.scenario:
        from .storage import scenarios

        scenario = scenarios.load(arguments.scenario)
        if scenario.has_bots:
            raise BadInputError(f"{arguments.scenario}: players: this version has no computer players")
    preflight.check_window(picture_only=arguments.screenshot is not None)
    from .app import run

    return run(arguments.data_dir, scenario, arguments.size, arguments.fullscreen, arguments.screenshot)


def _scenario(arguments: argparse.Namespace) -> int:
    from . import report
    from .storage import scenarios

    # Every file is read first, so that the lines printed always match the files one for one.
    loaded, faults = [], []
    for path in arguments.files:
        try:
            loaded.append(scenarios.load(path))
        except BadInputError as error:
            faults.append(str(error))
    if faults:
        raise BadInputError("\n".join(faults))
    for scenario in loaded:
        print(json.dumps(report.of_scenario(scenario)))
    return 0


def _status(arguments: argparse.Namespace) -> int:
    from . import report
    from .storage import library
    from .storage.save_format import DamagedSaveError, NewerSaveError

    folders = library.saved_games(arguments.data_dir)
    if not folders:
        raise BadInputError(f"{arguments.data_dir}: no game is saved here")
    folder = folders[0]
    try:
        reading = folder.read()
    except DamagedSaveError as error:
        raise BadInputError(f"{folder.path}: the save is damaged, with no good one before it: {error}") from None
    except NewerSaveError as error:
        raise BadInputError(f"{folder.path}: saved by a newer version: {error}") from None
    if reading.fell_back:
        print(f"{folder.path}: the newest save is damaged; this is the one before it", file=sys.stderr)
    print(json.dumps(report.of_state(reading.game.state, reading.game.seats)))
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        status: int = arguments.run(arguments)
    except (BadInputError, SetupError) as error:
        print(error, file=sys.stderr)
        return 2 if isinstance(error, BadInputError) else 1
    return status
