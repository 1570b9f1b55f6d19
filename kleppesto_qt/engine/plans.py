"""A plan for one's own deeds, and the commands that carry it out. Rules: "Buildings"."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from . import game
from .board import HOTEL
from .commands import Build, Mortgage, Redeem, Sell, SquareCommand
from .refusals import Refusal
from .state import State


@dataclass(frozen=True, slots=True)
class Plan:
    player: int
    # How many buildings to add on each street, or below 0 to sell. A hotel is one more than the last house.
    buildings: Mapping[int, int] = field(default_factory=dict)
    # The deeds to mortgage, or to redeem if they are mortgaged.
    turned: frozenset[int] = frozenset()

    def adding(self, streets: list[int], count: int) -> "Plan":
        changed = {**self.buildings, **{street: self.buildings.get(street, 0) + count for street in streets}}
        return replace(self, buildings={street: change for street, change in changed.items() if change})

    def turning(self, deeds: list[int]) -> "Plan":
        return replace(self, turned=self.turned ^ {*deeds})


@dataclass(frozen=True, slots=True)
class Outcome:
    """As far as the plan gets. It stops at a refusal, and after a `build` that opens an auction."""

    commands: tuple[SquareCommand, ...]
    after: State
    refused: tuple[SquareCommand, Refusal] | None = None


def try_out(state: State, plan: Plan) -> Outcome:
    after = state.copy()
    done: list[SquareCommand] = []
    for command in _commands(state, after, plan):
        if refusal := game.refusal(after, command):
            return Outcome(tuple(done), after, (command, refusal))
        game.apply(after, command)
        done.append(command)
        if after.auction and not state.auction:
            break
    return Outcome(tuple(done), after)


def pieces_planned(state: State, plan: Plan, street: int) -> int:
    return state.rules.pieces(state.buildings[street]) + plan.buildings.get(street, 0)


def _commands(state: State, trial: State, plan: Plan) -> Iterator[SquareCommand]:
    """What brings money comes first. Each is applied to the trial before the next is asked for."""

    def pieces(street: int) -> int:
        return state.rules.pieces(trial.buildings[street])

    def unfinished(sign: int) -> list[int]:
        streets = (street for street, change in sorted(plan.buildings.items()) if change * sign > 0)
        return [street for street in streets if (pieces_planned(state, plan, street) - pieces(street)) * sign > 0]

    while streets := unfinished(-1):
        yield Sell(plan.player, max(streets, key=pieces))
    yield from (Mortgage(plan.player, deed) for deed in sorted(plan.turned) if not state.mortgaged[deed])
    yield from (Redeem(plan.player, deed) for deed in sorted(plan.turned) if state.mortgaged[deed])
    while streets := unfinished(1):
        yield Build(plan.player, min(reversed(streets), key=pieces))


def with_a_row_more(state: State, plan: Plan, square: int) -> Plan:
    """Mortgages are lifted first. Where cash or buildings run out, it is as much of the row as there is enough for."""
    group = state.rules.group_of[square]
    if pledged := [deed for deed in group if state.mortgaged[deed] != (deed in plan.turned)]:
        return plan.turning(pledged)
    if any(plan.buildings.get(street, 0) < 0 for street in group):
        return _stepped_until_it_shows(state, plan, group, 1)
    row = _row(state, plan, group, 1) or [square]
    parts = (plan.adding(row[first:], 1) for first in range(len(row)))
    return next((part for part in parts if not try_out(state, part).refused), plan.adding(row[-1:], 1))


def with_a_row_less(state: State, plan: Plan, square: int) -> Plan:
    group = state.rules.group_of[square]
    redeemed = [deed for deed in group if state.mortgaged[deed] and deed in plan.turned]
    if redeemed and plan.buildings.keys().isdisjoint(group):
        return plan.turning(redeemed)
    return _stepped_until_it_shows(state, plan, group, -1)


def _row(state: State, plan: Plan, group: tuple[int, ...], sign: int) -> list[int]:
    """The streets whose turn it is. What is planned the other way is taken back before anything new is planned."""
    taken_back = [street for street in group if plan.buildings.get(street, 0) * sign < 0]
    levels = {street: pieces_planned(state, plan, street) for street in taken_back or group}
    edge = min(levels.values()) if sign > 0 else max(levels.values())
    is_at_the_end = edge == (state.rules.pieces(HOTEL) if sign > 0 else 0)
    return [] if is_at_the_end else [street for street, level in levels.items() if level == edge]


def _stepped_until_it_shows(state: State, plan: Plan, group: tuple[int, ...], sign: int) -> Plan:
    """When the bank is short of houses, one hotel's sale takes several rows down."""
    before = try_out(state, plan).commands
    while row := _row(state, plan, group, sign):
        plan = plan.adding(row, sign)
        if try_out(state, plan).commands != before:
            break
    return plan


def with_a_tap(state: State, plan: Plan, deed: int, raising_cash: bool) -> Plan:
    """One building more, or with `raising_cash` one less. With none to add or sell, a mortgage or its end.

    A tap that can go no further takes back what was planned for the deed.
    """
    group, planned = state.rules.group_of[deed], plan.buildings.get(deed, 0)
    if deed in plan.turned and (raising_cash or not state.mortgaged[deed] or not _can_be_built(state, plan, deed)):
        return plan.turning([deed])
    if raising_cash and pieces_planned(state, plan, deed):
        further = plan.adding([deed], -1)
    elif not raising_cash and _can_be_built(state, plan, deed):
        further = plan.adding([deed], 1)
    else:
        further = plan.turning([deed])
    if planned and try_out(state, further).refused and len(group) > 1:
        return plan.adding([deed], -1 if planned > 0 else 1)
    return further


def _can_be_built(state: State, plan: Plan, deed: int) -> bool:
    is_pledged = any(state.mortgaged[each] != (each in plan.turned) for each in state.rules.group_of[deed])
    return bool(state.rules.squares[deed].building_cost) and state.owns_group(plan.player, deed) and not is_pledged
