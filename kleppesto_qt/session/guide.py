"""The guided game: a position and a goal for each thing that a newcomer must learn.

Each step begins where the one before it should have ended, so the steps feel like one game, and any can be skipped.
"""

from enum import Enum

from ..engine import commands as c
from ..engine import game
from ..engine.board import JAIL, Rules
from ..engine.rules import opening
from ..engine.state import Dice, Goods, State

LEARNER = 0
RIVAL = 1
# The two brown streets, and a quay.
_FIRST_STREET = 3
_SECOND_STREET = 1
_OWN_QUAY = 5
_RIVALS_STREET = 8
# Each of the two has one street that completes the other's group.
WANTED = 24
SPARE = 9


class Step(Enum):
    THROW, BUY, RENT, GROUP, HOUSE, QUEUE, MORTGAGE, TRADE = range(8)


def position(step: Step, rules: Rules, is_child: bool, before: State | None = None) -> State:
    """Gives the position in which a step begins. The players keep the cash that they had before it."""
    state = opening.lay_out(rules, player_count=2, seed=1)
    learner, rival = state.players
    if before:
        learner.cash, rival.cash = (player.cash for player in before.players)
    _give(state, RIVAL, _RIVALS_STREET)
    if step.value > Step.BUY.value:
        _give(state, LEARNER, _FIRST_STREET)
    if step.value > Step.RENT.value:
        rival.position = _FIRST_STREET
    if step.value > Step.GROUP.value:
        _give(state, LEARNER, _SECOND_STREET)
    if step.value > Step.HOUSE.value:
        state.buildings[_FIRST_STREET] = state.buildings[_SECOND_STREET] = 1
    match step:
        case Step.THROW:
            state.scripted_dice = ((1, 2),)
        case Step.BUY:
            _throw(state, (1, 2))
        case Step.RENT:
            learner.position = _FIRST_STREET
            state.turn = RIVAL
            state.scripted_dice = ((1, 2), (2, 3))
        case Step.GROUP:
            learner.position = 37
            state.scripted_dice = ((1, 3),)
        case Step.HOUSE:
            _rest_on(state, _SECOND_STREET)
        case Step.QUEUE:
            learner.position = 26
            state.scripted_dice = ((1, 3), (3, 4), (5, 5))
        case Step.MORTGAGE:
            _give(state, LEARNER, _OWN_QUAY)
            _give(state, RIVAL, 15, 25)
            learner.position = 20
            learner.cash = 100
            state.scripted_dice = ((2, 3),)
        case Step.TRADE:
            _give(state, LEARNER, 21, 23, SPARE)
            _give(state, RIVAL, 6, WANTED)
            learner.cash = rival.cash
            # A child's panel makes no offers, so there the rival asks.
            state.turn = RIVAL if is_child else LEARNER
            _rest_on(state, JAIL)
            if is_child:
                game.apply(state, c.Offer(RIVAL, LEARNER, Goods(0, (WANTED,)), Goods(0, (SPARE,))))
    return state


def _give(state: State, player: int, *deeds: int) -> None:
    for deed in deeds:
        state.owners[deed] = player


def _throw(state: State, dice: Dice) -> None:
    state.scripted_dice = (dice,)
    game.apply(state, c.Roll(state.turn))


def _rest_on(state: State, square: int) -> None:
    """Puts the player whose turn it is on a square where nothing happens, with the throw made."""
    state.players[state.turn].position = square
    state.rolled = True
    state.dice = (1, 3)


def is_done(step: Step, state: State) -> bool:
    """Tells whether the learner has done what a step is about."""
    here = state.players[LEARNER].position
    has_paid = state.rolled and not state.bills
    match step:
        case Step.THROW:
            return state.rolled
        case Step.BUY:
            return state.owners[_FIRST_STREET] == LEARNER
        case Step.RENT:
            return here == _RIVALS_STREET and has_paid
        case Step.GROUP:
            return state.owners[_SECOND_STREET] == LEARNER
        case Step.HOUSE:
            return any(state.buildings)
        case Step.QUEUE:
            return here == 20
        case Step.MORTGAGE:
            return has_paid
        case Step.TRADE:
            return state.deeds_of(RIVAL) != [6, _RIVALS_STREET, WANTED]
