"""A plan for one's own deeds, and the commands that carry it out. Rules: "Buildings"."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from . import game
from .board import HOTEL
from .commands import Build, Mortgage, Redeem, Sell, SquareCommand
from .refusals import Refusal
from .state import State


@dataclass(frozen=True, slots=True)
class BuildPlan:
    player: int
    # How many buildings to add on each street, or below 0 to sell. A hotel is one more than the last house.
    buildings: Mapping[int, int] = field(default_factory=dict)
    # The deeds to mortgage, or to redeem if they are mortgaged.
    switched_mortgages: frozenset[int] = frozenset()

    def with_buildings(self, streets: list[int], count: int) -> "BuildPlan":
        changed = {**self.buildings, **{street: self.buildings.get(street, 0) + count for street in streets}}
        return replace(self, buildings={street: change for street, change in changed.items() if change})

    def with_mortgages_switched(self, deeds: list[int]) -> "BuildPlan":
        return replace(self, switched_mortgages=self.switched_mortgages ^ {*deeds})


@dataclass(frozen=True, slots=True)
class PlanResult:
    """What comes of a plan, as far as it gets. It stops at a refusal, and after a `build` that opens an auction."""

    commands: tuple[SquareCommand, ...]
    after: State
    refused: tuple[SquareCommand, Refusal] | None = None


def try_out(state: State, plan: BuildPlan) -> PlanResult:
    after = state.copy()
    done: list[SquareCommand] = []
    for command in _commands(state, after, plan):
        if refusal := game.refusal(after, command):
            return PlanResult(tuple(done), after, (command, refusal))
        game.apply(after, command)
        done.append(command)
        if after.auction and not state.auction:
            break
    return PlanResult(tuple(done), after)


def pieces_planned(state: State, plan: BuildPlan, street: int) -> int:
    return state.rules.pieces(state.buildings[street]) + plan.buildings.get(street, 0)


def _commands(state: State, trial: State, plan: BuildPlan) -> Iterator[SquareCommand]:
    """Yields a plan's commands, with those that bring money first.

    Each is applied to the trial state before the next is asked for.
    """

    def pieces(street: int) -> int:
        return state.rules.pieces(trial.buildings[street])

    def unfinished(sign: int) -> list[int]:
        streets = (street for street, change in sorted(plan.buildings.items()) if change * sign > 0)
        return [street for street in streets if (pieces_planned(state, plan, street) - pieces(street)) * sign > 0]

    while streets := unfinished(-1):
        yield Sell(plan.player, max(streets, key=pieces))
    yield from (Mortgage(plan.player, deed) for deed in sorted(plan.switched_mortgages) if not state.mortgaged[deed])
    yield from (Redeem(plan.player, deed) for deed in sorted(plan.switched_mortgages) if state.mortgaged[deed])
    while streets := unfinished(1):
        yield Build(plan.player, min(reversed(streets), key=pieces))


def with_a_row_more(state: State, plan: BuildPlan, square: int) -> BuildPlan:
    """Adds one building on each street of a group to the plan.

    Mortgages are lifted first. Where cash or buildings run out, as much of the row is added as there is enough for.
    """
    group = state.rules.group_of[square]
    if pledged := [deed for deed in group if state.mortgaged[deed] != (deed in plan.switched_mortgages)]:
        return plan.with_mortgages_switched(pledged)
    if any(plan.buildings.get(street, 0) < 0 for street in group):
        return _stepped_until_it_shows(state, plan, group, 1)
    row = _row(state, plan, group, 1) or [square]
    parts = (plan.with_buildings(row[first:], 1) for first in range(len(row)))
    return next((part for part in parts if not try_out(state, part).refused), plan.with_buildings(row[-1:], 1))


def with_a_row_less(state: State, plan: BuildPlan, square: int) -> BuildPlan:
    group = state.rules.group_of[square]
    redeemed = [deed for deed in group if state.mortgaged[deed] and deed in plan.switched_mortgages]
    if redeemed and plan.buildings.keys().isdisjoint(group):
        return plan.with_mortgages_switched(redeemed)
    return _stepped_until_it_shows(state, plan, group, -1)


def _row(state: State, plan: BuildPlan, group: tuple[int, ...], sign: int) -> list[int]:
    """Gives the streets whose turn it is to get or lose a building.

    What is planned the other way is taken back before anything new is planned.
    """
    taken_back = [street for street in group if plan.buildings.get(street, 0) * sign < 0]
    levels = {street: pieces_planned(state, plan, street) for street in taken_back or group}
    edge = min(levels.values()) if sign > 0 else max(levels.values())
    is_at_the_end = edge == (state.rules.pieces(HOTEL) if sign > 0 else 0)
    return [] if is_at_the_end else [street for street, level in levels.items() if level == edge]


def _stepped_until_it_shows(state: State, plan: BuildPlan, group: tuple[int, ...], sign: int) -> BuildPlan:
    """Changes the plan step by step until its result differs.

    When the bank is short of houses, one hotel's sale takes several rows down.
    """
    before = try_out(state, plan).commands
    while row := _row(state, plan, group, sign):
        plan = plan.with_buildings(row, sign)
        if try_out(state, plan).commands != before:
            break
    return plan


def with_a_tap(state: State, plan: BuildPlan, deed: int, raising_cash: bool) -> BuildPlan:
    """Gives the plan after a tap on a deed: one building more, or with `raising_cash` one less.

    With no building to add or sell, the tap mortgages or redeems the deed.

    A tap that can go no further takes back what was planned for the deed.
    """
    group = state.rules.group_of[deed]
    planned = plan.buildings.get(deed, 0)
    if deed in plan.switched_mortgages and (
        raising_cash or not state.mortgaged[deed] or not _can_be_built(state, plan, deed)
    ):
        return plan.with_mortgages_switched([deed])
    if raising_cash and pieces_planned(state, plan, deed):
        further = plan.with_buildings([deed], -1)
    elif not raising_cash and _can_be_built(state, plan, deed):
        further = plan.with_buildings([deed], 1)
    else:
        further = plan.with_mortgages_switched([deed])
    if planned and try_out(state, further).refused and len(group) > 1:
        return plan.with_buildings([deed], -1 if planned > 0 else 1)
    return further


def _can_be_built(state: State, plan: BuildPlan, deed: int) -> bool:
    is_pledged = any(state.mortgaged[each] != (each in plan.switched_mortgages) for each in state.rules.group_of[deed])
    return bool(state.rules.squares[deed].building_cost) and state.owns_group(plan.player, deed) and not is_pledged


def plan_of(player: int, commands: Iterable[SquareCommand]) -> BuildPlan:
    """Gives the plan that builds, sells, mortgages and redeems as those commands do."""
    plan = BuildPlan(player)
    for command in commands:
        if isinstance(command, Build | Sell):
            plan = plan.with_buildings([command.square], 1 if isinstance(command, Build) else -1)
        else:
            plan = plan.with_mortgages_switched([command.square])
    return plan
