"""Throwing the dice. Rules: "A turn"."""

from ..events import DiceThrown, Events, Throw
from ..state import Dice, State

_THROWS = [(first, second) for first in range(1, 7) for second in range(1, 7)]


def throw(state: State, events: Events, player: int, use: Throw) -> Dice:
    if state.scripted_dice:
        dice = state.scripted_dice[0]
        state.scripted_dice = state.scripted_dice[1:]
    else:
        dice = _THROWS[state.chance.below(36)]
    events.append(DiceThrown(player, dice, use))
    return dice
