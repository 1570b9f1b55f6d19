"""What deeds earn, cost and promise, whatever their owner's cash. Money is in the board's average price."""

from dataclasses import dataclass, field
from functools import lru_cache

from ..engine.board import HOTEL, Kind
from ..engine.rules import values
from ..engine.state import State
from .board_analysis import AVERAGE_THROW, BEST_LEVEL, BoardAnalysis, GroupAnalysis

# Few enough that collecting them never makes a decision slow.
_MOST_REMEMBERED = 2000


@dataclass(slots=True)
class Portfolio:
    worth: float = 0.0
    # What mortgages would bring outside whole groups, and what those groups and their buildings would.
    credit: float = 0.0
    cash_from_whole_groups: float = 0.0
    invested: float = 0.0
    houses: int = 0
    # For each throw by another player: now, the part of it that buildings bring, and when all is built.
    rent: float = 0.0
    building_rent: float = 0.0
    top_rent: float = 0.0
    # What is left to do on whole groups, in the order that it would be done: each step's cost, and the rent it adds.
    steps: list[tuple[float, float]] = field(default_factory=list)
    rents: dict[int, float] = field(default_factory=dict)

    def rent_with(self, budget: float) -> float:
        """Gives the rent after spending that much on buildings. Below 0, buildings are sold for half their cost."""
        if budget < 0:
            return self.rent - self.building_rent * min(-2 * budget / (self.invested or 1), 1)
        rent = self.rent
        for cost, gain in self.steps:
            if budget < cost:
                return rent + gain * budget / cost
            rent = rent + gain
            budget = budget - cost
        return rent


@dataclass(slots=True)
class Prospects:
    """What a player's split colour groups would earn with buildings, summed by how near each is to being whole."""

    one_short_for_sale: float = 0.0
    one_short_anothers: float = 0.0
    far_off: float = 0.0
    # The player holds the last street of a group that another has the rest of.
    blocking: float = 0.0
    # The player and one other could each complete a group by a swap.
    by_a_swap: float = 0.0


class PortfolioCache:
    """Works out the players' portfolios, and remembers those that it has worked out."""

    def __init__(self, analysis: BoardAnalysis) -> None:
        self.analysis = analysis
        self.unit = max(analysis.average_price, 1)
        self._known: dict[tuple[int, ...], Portfolio] = {}
        self._promise = [(g.bits, len(g.deeds), self._rent_at(g, BEST_LEVEL) * 10) for g in analysis.streets]
        self.prospects = lru_cache(_MOST_REMEMBERED)(self._prospects)

    def of(self, state: State) -> tuple[list[Portfolio], tuple[int, ...]]:
        """Gives each player's portfolio, and the deeds that each holds."""
        keys: list[list[int]] = [[] for _ in state.players]
        held = [0] * len(keys)
        owners = state.owners
        levels = state.buildings
        mortgaged = state.mortgaged
        for deed in state.rules.deeds:
            if (owner := owners[deed]) is not None:
                keys[owner].append(deed << 4 | levels[deed] << 1 | mortgaged[deed])
                held[owner] |= 1 << deed
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        found = []
        for player, key in enumerate(map(tuple, keys)):
            if key not in self._known:
                self._known[key] = self._work_out(state, held[player])
            found.append(self._known[key])
        return found, tuple(held)

    def _work_out(self, state: State, held: int) -> Portfolio:
        rules = state.rules
        unit = self.unit
        odds = self.analysis.odds
        own = Portfolio()
        whole = [group for group in self.analysis.streets if held & group.bits == group.bits]
        for deed in rules.deeds:
            if not held >> deed & 1:
                continue
            square = rules.squares[deed]
            level = state.buildings[deed]
            # Only what the deeds themselves show may count, since the portfolio is remembered by them.
            rate = 0 if state.mortgaged[deed] else values.listed_rent_rate(state, deed)
            rent = rate * (AVERAGE_THROW if square.kind is Kind.UTILITY else 1) / unit
            own.rents[deed] = rent
            own.rent += odds[deed] * rent
            own.worth += values.deed_worth(state, deed) / unit
            if self.analysis.group_of[deed] in whole:
                own.cash_from_whole_groups += values.deed_means(state, deed) / unit
            elif not state.mortgaged[deed]:
                own.credit += square.mortgage / unit
            if level:
                own.invested += values.buildings_worth(state, deed) / unit
                own.building_rent += odds[deed] * (rent - square.rent[0] / unit)
                own.houses += level % HOTEL
        own.worth += own.invested
        for first, last in ((0, BEST_LEVEL), (BEST_LEVEL + 1, rules.pieces(HOTEL))):
            for group in whole:
                own.steps += filter(any, (self._step(state, group, own, pieces) for pieces in range(first, last + 1)))
        own.top_rent = own.rent + sum([gain for _, gain in own.steps])
        return own

    def _step(self, state: State, group: GroupAnalysis, own: Portfolio, pieces: int) -> tuple[float, float]:
        """Gives the building step that brings every street of the group to so many buildings.

        Level 0 stands for redeeming them.
        """
        rules = state.rules
        cost = 0
        gain = 0.0
        for deed in group.deeds:
            square = rules.squares[deed]
            if not pieces and state.mortgaged[deed]:
                cost = cost + square.redemption
                added = 2 * square.rent[0]
            elif rules.pieces(state.buildings[deed]) < pieces:
                before = square.rent[pieces - 1] if pieces > 1 else own.rents[deed] * self.unit or 2 * square.rent[0]
                cost = cost + square.building_cost
                added = square.rent[rules.level(pieces)] - round(before)
            else:
                continue
            gain += self.analysis.odds[deed] * max(added, 0)
        return cost / self.unit, gain / self.unit

    def _rent_at(self, group: GroupAnalysis, level: int) -> float:
        squares = self.analysis.rules.squares
        return sum(self.analysis.odds[deed] * squares[deed].rent[level] for deed in group.deeds) / self.unit

    def _prospects(self, held: tuple[int, ...]) -> list[Prospects]:
        """Works out each player's prospects from the deeds that each holds."""
        found = [Prospects() for _ in held]
        sold = sum(held)
        # The best group that the first player lacks only the second's deeds of.
        needs: dict[tuple[int, int], list[tuple[float, int]]] = {}
        for bits, size, promise in self._promise:
            holders = [(player, (deeds & bits).bit_count()) for player, deeds in enumerate(held) if deeds & bits]
            most = max([count for _, count in holders], default=0)
            is_sold = sold & bits == bits
            for player, count in holders:
                part = promise * count / max(size - 2, 1)
                if count == size - 1 and is_sold:
                    found[player].one_short_anothers += promise
                elif count == size - 1:
                    found[player].one_short_for_sale += promise
                elif count < size and most == size - 1:
                    found[player].blocking += part
                elif count < size:
                    found[player].far_off += part
            if is_sold and len(holders) == 2:
                (one, _), (other, _) = holders
                needs.setdefault((one, other), []).append((promise, bits))
        for pair, shared in needs.items():
            for player in pair if len(shared) > 1 else ():
                average = sum([promise for promise, _ in shared]) / len(shared)
                found[player].by_a_swap = max(found[player].by_a_swap, average)
        return found
