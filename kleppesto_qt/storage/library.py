"""The saved games in a data folder."""

import contextlib
from pathlib import Path

from . import save_format
from .game_folder import CURRENT, INCOMING, PREVIOUS, GameFolder
from .lock import GameInUseError
from .save_format import DamagedSaveError, NewerSaveError


def new_folder(data_dir: Path) -> GameFolder:
    return GameFolder.fresh(data_dir / "games")


def delete_all(data_dir: Path) -> None:
    """But for a game that another program is playing."""
    for path in list(data_dir.glob("games/*")):
        with contextlib.suppress(OSError, GameInUseError):
            GameFolder(path).delete()


def saved_games(data_dir: Path) -> list[GameFolder]:
    """The one saved last comes first."""
    try:
        times = {path: _saved_at(path) for path in (data_dir / "games").iterdir()}
    except OSError:
        return []
    dated = sorted(((moment, path) for path, moment in times.items() if moment is not None), reverse=True)
    return [GameFolder(path) for _, path in dated]


def _saved_at(folder: Path) -> float | None:
    """None where nothing was ever saved whole. The time inside the save survives copying; the file's does not."""
    file_time = None
    for name in (CURRENT, PREVIOUS, INCOMING):
        try:
            if name != INCOMING:
                file_time = file_time or (folder / name).stat().st_mtime
            return float(save_format.open_envelope(save_format.read(folder / name))["stamp"]["saved_at"])
        except NewerSaveError:
            break
        except (OSError, DamagedSaveError, KeyError, TypeError, ValueError, OverflowError):
            continue
    return file_time
