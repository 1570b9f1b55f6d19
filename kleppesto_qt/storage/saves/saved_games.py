"""The saved games in a data folder."""

import contextlib
from pathlib import Path

from ..files.lock import GameInUseError
from . import save_order
from .game_folder import GameFolder


def new_folder(data_dir: Path) -> GameFolder:
    return GameFolder.for_new_game(data_dir / "games")


def folder(data_dir: Path, name: str) -> GameFolder:
    return GameFolder(data_dir / "games" / name)


def delete_all(data_dir: Path) -> None:
    """Deletes every game that no other program is playing."""
    with contextlib.suppress(OSError):
        for path in list(data_dir.glob("games/*")):
            with contextlib.suppress(OSError, GameInUseError):
                GameFolder(path).delete()
        save_order.file(data_dir / "games").unlink()


def names(data_dir: Path) -> list[str]:
    """Lists the games, with the one that was saved last first. Raises UnreadableError."""
    return save_order.latest_first(data_dir / "games")


def saved_games(data_dir: Path) -> list[GameFolder]:
    return [folder(data_dir, name) for name in names(data_dir)]
