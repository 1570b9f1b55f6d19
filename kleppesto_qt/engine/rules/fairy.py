"""The fairy's flight. What she does for a token is in `squares`. Rules: "The fairy and house rules"."""

from ..board import SQUARE_COUNT, START, Rules
from ..events import Events, FairyMoved
from ..state import State


def may_stand_on(rules: Rules, square: int) -> bool:
    return square == START or rules.squares[square].is_deed


def fly(state: State, events: Events) -> None:
    if state.fairy is None:
        return
    square = (state.fairy + 1) % SQUARE_COUNT
    while not may_stand_on(state.rules, square):
        square = (square + 1) % SQUARE_COUNT
    state.fairy = square
    events.append(FairyMoved(square))
