"""The saved games in a data folder."""

import contextlib
from pathlib import Path

from ..files.lock import GameInUseError
from . import save_order
from .game_folder import GameFolder


def new_folder(data_dir: Path) -> GameFolder:
    return GameFolder.fresh(data_dir / "games")


def folder(data_dir: Path, name: str) -> GameFolder:
    return GameFolder(data_dir / "games" / name)


def delete_all(data_dir: Path) -> None:
    """But for a game that another program is playing."""
    with contextlib.suppress(OSError):
        for path in list(data_dir.glob("games/*")):
            with contextlib.suppress(OSError, GameInUseError):
                GameFolder(path).delete()
        save_order.file(data_dir / "games").unlink()


def names(data_dir: Path) -> list[str]:
    """The one saved last comes first. Raises UnreadableError."""
    return save_order.latest_first(data_dir / "games")


def saved_games(data_dir: Path) -> list[GameFolder]:
    return [folder(data_dir, name) for name in names(data_dir)]
