"""`kleppesto status`."""

import argparse
import json
import sys

from ..session import report
from ..storage.errors import BadInputError
from ..storage.saves import saved_games
from ..storage.saves.save_format import DamagedSaveError, NewerSaveError


def run(arguments: argparse.Namespace) -> None:
    folders = saved_games.saved_games(arguments.data_dir)
    if not folders:
        raise BadInputError(f"{arguments.data_dir}: no game is saved here")
    folder = folders[0]
    try:
        loaded = folder.read()
    except DamagedSaveError as error:
        raise BadInputError(f"{folder.path}: the save is damaged, with no good one before it: {error}") from None
    except NewerSaveError as error:
        raise BadInputError(f"{folder.path}: saved by a newer version: {error}") from None
    if loaded.fell_back:
        print(f"{folder.path}: the newest save is damaged; this is the one before it", file=sys.stderr)
    print(json.dumps(report.of_state(loaded.game.state, loaded.game.seats)))
