"""A gentle way to raise cash."""

from . import game
from .commands import Mortgage, Sell, SquareCommand
from .rules import values
from .state import State


def raise_cash(state: State, player: int, target: int) -> list[SquareCommand]:
    """Legal commands that bring the player's cash to the target, or none if that is out of reach.

    Mortgages come before sales, since a mortgage costs a tenth to take back and a building half. Among
    equals, the step that gives up least rent for each krone goes first.
    """
    trial = state.copy()
    plan: list[SquareCommand] = []
    while trial.players[player].cash < target:
        steps = [kind(player, deed) for kind in (Mortgage, Sell) for deed in trial.deeds_of(player)]
        steps = [step for step in steps if game.refusal(trial, step) is None]
        if not steps:
            return []
        step = min(steps, key=lambda step: _harm(trial, step))
        game.apply(trial, step)
        plan.append(step)
    # A large late step can make a small early one needless.
    for index in reversed(range(len(plan))):
        shorter = plan[:index] + plan[index + 1 :]
        if _cash_after(state, player, shorter) >= target:
            plan = shorter
    return plan


def _harm(state: State, step: SquareCommand) -> tuple[bool, float]:
    after = state.copy()
    game.apply(after, step)
    lost = sum(
        values.rent_rate(state, deed) - values.rent_rate(after, deed) for deed in state.rules.group_of[step.square]
    )
    raised = after.players[step.player].cash - state.players[step.player].cash
    return isinstance(step, Sell), lost / max(raised, 1)


def _cash_after(state: State, player: int, plan: list[SquareCommand]) -> int:
    """The player's cash after the plan, or -1 if the rules refuse it."""
    trial = state.copy()
    for step in plan:
        if game.refusal(trial, step):
            return -1
        game.apply(trial, step)
    return trial.players[player].cash
