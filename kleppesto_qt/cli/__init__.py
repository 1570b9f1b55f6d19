"""The `kleppesto` command. A command's module is loaded only when it runs, so that only the window loads Qt."""

import argparse
import sys
from collections.abc import Sequence

from ..storage.errors import BadInputError, SetupError
from . import output
from .arguments import parse


def main(argv: Sequence[str] | None = None) -> int:
    try:
        with output.guarded():
            _run(parse(argv))
    except (BadInputError, SetupError) as error:
        print(error, file=sys.stderr)
        return 2 if isinstance(error, BadInputError) else 1
    except KeyboardInterrupt:
        return 130
    return 0


def _run(arguments: argparse.Namespace) -> None:
    match arguments.command.split()[0]:
        case "scenario":
            from .scenario import run
        case "advise":
            from .advise import run
        case "playout":
            from .playout import run
        case "status":
            from .status import run
        case "simulate":
            from .simulate import run
        case "edition":
            from .edition import run
        case "kiosk":
            from .kiosk import run
        case _:
            from .window import run
    run(arguments)
