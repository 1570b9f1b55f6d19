"""What the place where the game stands allows: a home allows everything, and a kiosk very little."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .screen import DialogLayer, Layer, ScreenLayer


@dataclass(frozen=True, slots=True)
class Profile:
    # The screen that a start and a reset lead to, and the one that "New game" leads to.
    home: Callable[[], ScreenLayer[Any]]
    new_game: Callable[[], ScreenLayer[Any]]
    # The folder that holds games/, and the one that holds settings.json. With None, settings last for the run.
    games_dir: Path
    settings_dir: Path | None
    # A game stays saved when another is started.
    keeps_games: bool = True
    may_edit_boards: bool = True
    may_export: bool = True
    may_present: bool = True
    may_change_window: bool = True
    may_become_kiosk: bool = True
    may_quit: bool = True
    # The display and the machine never sleep, also with no game. No program can count on waking them.
    stays_awake: bool = False
    shows_pointer: bool = True
    # A screen that does not turn to its players stands upright, so nobody reads it from another side.
    may_stand: bool = False
    # The dialog of a break for which the game is kept, where a game that is left would otherwise end.
    long_break: Callable[[], DialogLayer[Any]] | None = None
    # Gives what is always in the window, over the screens and dialogs, and covers none of them.
    overlay: Callable[[], Layer[Any]] | None = None
