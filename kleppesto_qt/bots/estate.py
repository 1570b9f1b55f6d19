"""Looking after one's own deeds: the reserve, building, redeeming and raising cash."""

import math

from ..engine import commands as c
from ..engine.board import HOTEL, SQUARE_COUNT
from ..engine.rules import buildings
from ..engine.state import State
from .board_analysis import BEST_LEVEL, GroupAnalysis
from .odds import THROWS
from .ownership import Ownership
from .style import Style


class Estate:
    def __init__(self, player: int, ownership: Ownership, style: Style) -> None:
        self._player = player
        self._ownership = ownership
        self._style = style
        self._floor = style.floor * ownership.analysis.unit
        # The board when there last was nothing to do, and the least cash that could change that.
        self._idle: tuple[int, list[int], list[bool]] | None = None
        self._cash_awaited = 0.0

    def reserve(self, state: State) -> float:
        """Gives the cash to keep in hand. It grows with the buildings that the next throw can reach."""
        player = self._player
        levels = state.buildings
        danger = 0.0
        position = state.players[player].position - SQUARE_COUNT
        for total, chance in THROWS:
            # A negative index counts from the end, which takes care of passing Start.
            square = position + total
            if levels[square] and state.owners[square] != player:
                danger += chance * state.rules.squares[square].rent[levels[square]]
        return self._floor + self._style.caution * danger

    def spare_deeds(self, state: State) -> list[int]:
        """Lists the deeds outside whole groups that can be mortgaged, the least useful first."""
        mortgaged = state.mortgaged
        return [deed for deed in self._ownership.loose[self._player] if not mortgaged[deed]]

    def mortgage_towards(self, state: State, amount: float) -> c.Mortgage | None:
        """Gives the first mortgage on the way to having that much cash, if spare deeds can bring it."""
        deeds = self.spare_deeds(state)
        squares = state.rules.squares
        if not deeds or state.players[self._player].cash + sum([squares[deed].mortgage for deed in deeds]) < amount:
            return None
        return c.Mortgage(self._player, deeds[0])

    def harm(self, state: State, step: c.SquareCommand) -> tuple[float, ...]:
        """Ranks a way to raise cash by the harm that it does.

        Spare deeds go first. Then the worst group goes, but any building past the best level before the others.
        """
        spare = self._ownership.loose[self._player]
        whole = self._ownership.whole[self._player]
        deed = step.square
        if deed in spare:
            return 0, spare.index(deed)
        return 1, state.buildings[deed] <= BEST_LEVEL, -whole.index(self._ownership.analysis.group_of[deed])

    def improve(self, state: State) -> c.Command | None:
        """Builds each group up to the best level, then builds on, and then redeems."""
        levels = state.buildings
        cash = state.players[self._player].cash
        # Most of the time nothing has happened that could give another answer.
        if self._idle == (self._ownership.revision, levels, state.mortgaged) and cash < self._cash_awaited:
            return None
        step = self._next_improvement(state, cash)
        if step is None:
            self._idle = self._ownership.revision, levels.copy(), state.mortgaged.copy()
        return step

    def _next_improvement(self, state: State, cash: int) -> c.Command | None:
        player = self._player
        levels = state.buildings
        squares = state.rules.squares
        luxuries = []
        for group in self._ownership.whole[player]:
            street = group.deeds[0]
            for other in group.deeds:
                # Among equals, the last street is the dearest.
                if levels[other] <= levels[street]:
                    street = other
            if levels[street] < self._style.first_aim:
                step = self._develop(state, group, street, cash)
                if step is None or buildings.is_in_stock(state, street):
                    return step
            elif levels[street] < HOTEL:
                luxuries.append(street)
        for street in luxuries:
            if not self._can_afford(state, cash, squares[street].building_cost):
                return None
            if buildings.is_in_stock(state, street):
                return c.Build(player, street)
        for deed in reversed(self._ownership.loose[player]):
            if state.mortgaged[deed]:
                return (
                    c.Redeem(player, deed)
                    if self._can_afford(state, cash, squares[deed].redemption + self._floor)
                    else None
                )
        self._cash_awaited = math.inf
        return None

    def _can_afford(self, state: State, cash: int, cost: float) -> bool:
        share = self._style.reserve_for_luxury
        self._cash_awaited = cost + share * self._floor
        return cash >= self._cash_awaited and cash >= cost + share * self.reserve(state)

    def _develop(self, state: State, group: GroupAnalysis, street: int, cash: int) -> c.Command | None:
        squares = state.rules.squares
        kind: type[c.SquareCommand] = c.Build
        cost = squares[street].building_cost
        for deed in group.deeds:
            if state.mortgaged[deed]:
                kind = c.Redeem
                street = deed
                cost = squares[deed].redemption
        self._cash_awaited = cost + self._floor
        if cash >= self._cash_awaited or self.spare_deeds(state):
            needed = cost + self.reserve(state)
            self._cash_awaited = 0
            return kind(self._player, street) if cash >= needed else self.mortgage_towards(state, needed)
        return None
