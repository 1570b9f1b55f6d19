"""Raising cash: mortgages before sales, and the least harm first. Rules: "Bills"."""

import math
from collections.abc import Callable
from functools import partial

from . import game
from .commands import Mortgage, Sell, SquareCommand
from .rules import values
from .state import State


def next_step(state: State, player: int, harm: Callable[[SquareCommand], tuple[float, ...]]) -> SquareCommand | None:
    """Gives the next mortgage or sale that raises cash at the least loss.

    A mortgage costs a tenth to take back, and a building half.
    """
    deeds = state.deeds_of(player)
    mortgages = [deed for deed in deeds if not (state.mortgaged[deed] or state.buildings[deed])]
    for kind, squares in ((Mortgage, mortgages), (Sell, [deed for deed in deeds if state.buildings[deed]])):
        for step in sorted([kind(player, square) for square in squares], key=harm):
            if game.refusal(state, step) is None:
                return step
    return None


def raise_cash(state: State, player: int, target: int) -> list[SquareCommand]:
    """Gives legal commands that bring the player's cash to the target, or none if that is out of reach."""
    trial = state.copy()
    plan: list[SquareCommand] = []
    while trial.players[player].cash < target:
        step = next_step(trial, player, partial(_rent_lost_for_each_krone, trial))
        if step is None:
            return []
        game.apply(trial, step)
        plan.append(step)
    # A large late step can make a small early one needless.
    for index in reversed(range(len(plan))):
        shorter = plan[:index] + plan[index + 1 :]
        if _cash_after(state, player, shorter) >= target:
            plan = shorter
    return plan


def _rent_lost_for_each_krone(state: State, step: SquareCommand) -> tuple[float]:
    if game.refusal(state, step):
        return (math.inf,)
    after = state.copy()
    game.apply(after, step)
    lost = sum(
        values.rent_rate(state, deed) - values.rent_rate(after, deed) for deed in state.rules.group_of[step.square]
    )
    raised = after.players[step.player].cash - state.players[step.player].cash
    return (lost / max(raised, 1),)


def _cash_after(state: State, player: int, plan: list[SquareCommand]) -> int:
    """Gives the player's cash after the plan, or -1 if the rules refuse it."""
    trial = state.copy()
    for step in plan:
        if game.refusal(trial, step):
            return -1
        game.apply(trial, step)
    return trial.players[player].cash
