"""Throwing the dice."""

from ..events import DiceThrown, Events, Throw
from ..state import Dice, State


def throw(state: State, events: Events, player: int, use: Throw) -> Dice:
    if state.scripted_dice:
        dice, state.scripted_dice = state.scripted_dice[0], state.scripted_dice[1:]
    else:
        first, second = divmod(state.chance.below(36), 6)
        dice = (first + 1, second + 1)
    events.append(DiceThrown(player, dice, use))
    return dice
