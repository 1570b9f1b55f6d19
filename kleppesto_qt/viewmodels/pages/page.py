"""One showing of the hand panel."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ..action import Button
from ..view import Row


@dataclass(frozen=True, slots=True)
class Picking:
    """The board as a chooser. Squares that are not candidates fade."""

    candidates: set[int]
    chosen: set[int]
    # Gives the reason if the square cannot be picked.
    pick: Callable[[int], str]


@dataclass(slots=True)
class Page:
    # Names the QML page, which gives each button its place.
    name: str
    player: int
    step: int = 2
    title: str = ""
    detail: str = ""
    note: str = ""
    art: str = ""
    square: int | None = None
    # Stands on the square's picture, in place of what the square does.
    square_text: str = ""
    rows: list[Row] = field(default_factory=list)
    primary: Button | None = None
    secondary: Button | None = None
    tertiary: Button | None = None
    finish: Button | None = None
    undo: Button | None = None
    claim: Button | None = None
    tools: list[Button] = field(default_factory=list)
    picking: Picking | None = None
    # The last player may still undo, and others may ask for the hand.
    is_between_turns: bool = False
