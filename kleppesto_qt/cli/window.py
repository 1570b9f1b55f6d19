"""`kleppesto` with no command. Its files are read first, so that a fault in them is told before a window opens."""

import argparse

from ..app import preflight
from ..storage.errors import BadInputError


def run(arguments: argparse.Namespace) -> None:
    scenario = kiosk = None
    if arguments.scenario:
        from ..storage import scenarios

        scenario = scenarios.load(arguments.scenario)
    if arguments.kiosk:
        from ..storage.kiosk import KioskFiles

        if scenario:
            raise BadInputError("--scenario: a kiosk starts its own games")
        kiosk = KioskFiles(arguments.data_dir)
    if arguments.board:
        from ..storage.editions import board_files

        if kiosk:
            raise BadInputError(f"{arguments.board}: a kiosk does not take boards; use: kleppesto edition add")
        board_files.read(arguments.board)
    preflight.check_window(picture_only=arguments.screenshot is not None)
    from ..app import running

    running.run(arguments, scenario, kiosk)
