"""`kleppesto` with no command. Its files are read first, so that a fault in them is told before a window opens."""

import argparse
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from ..app import preflight, watchdog
from ..storage.errors import BadInputError, SetupError

if TYPE_CHECKING:
    from ..storage.kiosk.kiosk_files import KioskFiles

_CRASHED = 70


def run(arguments: argparse.Namespace) -> None:
    scenario = kiosk = None
    if arguments.scenario:
        from ..storage import scenarios

        scenario = scenarios.load(arguments.scenario)
    if arguments.kiosk:
        if scenario:
            raise BadInputError("--scenario: a kiosk starts its own games")
        kiosk = _read_kiosk(arguments.data_dir)
    if arguments.board:
        from ..storage.editions import board_files

        if kiosk:
            raise BadInputError(f"{arguments.board}: a kiosk does not take boards; use: kleppesto edition add")
        board_files.read(arguments.board)
    preflight.check_window(picture_only=arguments.screenshot is not None)
    if kiosk and not (arguments.screenshot or watchdog.is_watched()):
        _watch(arguments)
    elif watchdog.is_watched():
        _run_watched(arguments, kiosk)
    else:
        from ..app import running

        if running.run(arguments, scenario, kiosk):
            _read_kiosk(arguments.data_dir)
            _watch(argparse.Namespace(data_dir=arguments.data_dir, lang=None, size=None, present=False))


def _read_kiosk(data_dir: Path) -> "KioskFiles":
    """Reads the kiosk's files, and logs their faults, since nobody sees what a kiosk prints."""
    from ..app import error_log
    from ..storage.kiosk.kiosk_files import KioskFiles

    try:
        files = KioskFiles(data_dir)
    except BadInputError as error:
        if data_dir.is_dir():
            error_log.note(data_dir / "kiosk", str(error))
        raise
    # The watcher has read the same files just before.
    if not watchdog.is_watched():
        for fault in files.faults:
            error_log.note(files.home, fault)
            print(fault, file=sys.stderr)
    return files


def _watch(arguments: argparse.Namespace) -> None:
    from ..app import error_log
    from ..storage.kiosk import autostart

    command = autostart.command(arguments.data_dir)
    if arguments.present:
        command.append("--present")
    if arguments.lang:
        command.append(f"--lang={arguments.lang}")
    if arguments.size:
        command.append("--size={}x{}".format(*arguments.size))
    if status := watchdog.keep_running(command, lambda message: error_log.note(arguments.data_dir / "kiosk", message)):
        raise SetupError(f"The kiosk could not be started (status {status}).")


def _run_watched(arguments: argparse.Namespace, kiosk: "KioskFiles | None") -> None:
    """Runs the kiosk under the watchdog, and logs any exception.

    An exception that got further would be shown in a box on Windows, and wait there for someone.
    """
    try:
        from ..app import running

        running.run(arguments, None, kiosk)
    except Exception:
        import traceback

        from ..app import error_log

        error_log.note(arguments.data_dir / "kiosk", traceback.format_exc())
        traceback.print_exc()
        os._exit(_CRASHED)
