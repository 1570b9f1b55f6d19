"""What the hand panel is busy with, as far as the board shows it."""

from collections.abc import Callable
from dataclasses import dataclass

from ...engine.state import State


@dataclass(frozen=True, slots=True)
class Picking:
    """The board as a chooser. Squares that are not candidates fade."""

    candidates: set[int]
    chosen: set[int]
    # Gives the reason if the square cannot be picked.
    pick: Callable[[int], str]
    # Shown on the squares in place of how things stand.
    preview: State | None = None


@dataclass(frozen=True, slots=True)
class Focus:
    # Who must decide, and whether the hand panel is theirs alone.
    player: int = 0
    holds_hand: bool = False
    at_auction: int | None = None
    picking: Picking | None = None
    is_between_turns: bool = False
