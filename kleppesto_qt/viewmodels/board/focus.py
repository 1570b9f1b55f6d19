"""What the turn panel is busy with, as far as the board shows it."""

from collections.abc import Callable
from dataclasses import dataclass

from ...engine.state import State
from ..press_result import PressResult


@dataclass(frozen=True, slots=True)
class Picking:
    """The board as a chooser. Squares that are not candidates fade."""

    candidates: set[int]
    chosen: set[int]
    pick: Callable[[int], PressResult]
    # Shown on the squares in place of how things stand.
    preview: State | None = None


@dataclass(frozen=True, slots=True)
class Focus:
    # Who must decide, and whether the turn panel is theirs alone.
    player: int = 0
    has_panel: bool = False
    at_auction: int | None = None
    picking: Picking | None = None
    is_between_turns: bool = False
    # Squares that are lit in place of the one in play.
    marked: frozenset[int] = frozenset()
