"""What can be worked out about a board before the game. A set of deeds is an int with one bit for each square."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..engine.board import HOTEL, Kind, Rules
from .odds import landing_odds

# Rents rise fastest up to this many houses.
BEST_LEVEL = 3
AVERAGE_THROW = 7
_CLASSIC_AVERAGE_PRICE = 203


def bits(deeds: Iterable[int]) -> int:
    return sum([1 << deed for deed in deeds])


class BuildingStep(NamedTuple):
    """A stretch of building on a whole group."""

    # Rent per throw that each krone adds.
    rate: float
    cost: int


@dataclass(frozen=True, slots=True, eq=False)
class GroupAnalysis:
    deeds: tuple[int, ...]
    bits: int
    # 0 where nothing can be built.
    building_cost: int
    # Up to the best level, and on from there.
    building_steps: tuple[BuildingStep, ...]

    def squares(self, deeds: int) -> tuple[int, ...]:
        return tuple([deed for deed in self.deeds if deeds >> deed & 1])


class BoardAnalysis:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.odds = landing_odds(rules)
        total_price = sum(rules.squares[deed].price for deed in rules.deeds)
        self.average_price = total_price // len(rules.deeds)
        # Styles give money in classic units, which this scales to the board's prices.
        self.unit = total_price / len(rules.deeds) / _CLASSIC_AVERAGE_PRICE
        # Offers are rounded to this.
        self.price_step: int = 10 ** (len(str(round(30 * self.unit))) - 1)
        self.groups = [self._group(deeds) for deeds in sorted({rules.group_of[deed] for deed in rules.deeds})]
        self.group_of = {deed: group for group in self.groups for deed in group.deeds}
        # The best to build on come first, and so do the deeds that earn least for their mortgage.
        self.streets = sorted(
            (g for g in self.groups if g.building_cost), key=lambda group: -group.building_steps[0].rate
        )
        self.by_yield = sorted(rules.deeds, key=lambda deed: self.bare_rent((deed,)) / rules.squares[deed].price)

    def bare_rent(self, held: tuple[int, ...]) -> float:
        """Gives the rent per throw from these deeds of one group, with no buildings."""
        total = 0.0
        for deed in held:
            square = self.rules.squares[deed]
            if square.kind is Kind.STREET:
                rent = square.rent[0] * (2 if held == self.rules.group_of[deed] else 1)
            else:
                rent = square.rent[len(held) - 1] * (AVERAGE_THROW if square.kind is Kind.UTILITY else 1)
            total += self.odds[deed] * rent
        return total

    def _group(self, deeds: tuple[int, ...]) -> GroupAnalysis:
        squares = self.rules.squares
        layer = sum(squares[deed].building_cost for deed in deeds)
        if not layer:
            return GroupAnalysis(deeds, bits(deeds), 0, ())
        best, top = (sum(self.odds[d] * squares[d].rent[level] for d in deeds) for level in (BEST_LEVEL, HOTEL))
        first = layer * BEST_LEVEL
        second = layer * (self.rules.pieces(HOTEL) - BEST_LEVEL)
        building_steps = (
            BuildingStep((best - self.bare_rent(deeds)) / first, first),
            BuildingStep((top - best) / second, second),
        )
        return GroupAnalysis(deeds, bits(deeds), max(squares[deed].building_cost for deed in deeds), building_steps)
