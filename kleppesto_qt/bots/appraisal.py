"""What an estate is worth: its price, and the rent it would bring once its owner had built what they can afford."""

from dataclasses import dataclass
from itertools import compress

from ..engine.board import SQUARE_COUNT
from ..engine.state import Goods, State
from .board_analysis import BoardAnalysis, BuildingStep, GroupAnalysis
from .style import Style

_SQUARES = range(SQUARE_COUNT)
_CARD_SHARE_OF_FINE = 0.7
_MOST_REMEMBERED = 20_000


@dataclass(slots=True)
class Holding:
    """What a set of deeds costs and earns, and what can be built on it."""

    price: int
    # Per throw, before building. A group that is nearly whole counts for more than its bare rent.
    rent: float
    # What could be raised on the deeds outside whole groups, with the style's allowance.
    credit: float
    building_steps: list[BuildingStep]

    def rent_with(self, funds: float) -> float:
        rent = self.rent
        budget = funds + self.credit
        for rate, cost in self.building_steps:
            if budget <= cost:
                return rent + rate * budget if budget > 0 else rent
            rent += rate * cost
            budget -= cost
        return rent


class Appraiser:
    def __init__(self, analysis: BoardAnalysis, style: Style) -> None:
        self.analysis = analysis
        self.style = style
        self._holdings: dict[int, Holding] = {}
        # Worked out as they are needed: a town's board may have a group with millions of possible parts.
        self._parts: dict[int, tuple[int, float, tuple[BuildingStep, ...]]] = {}

    def _appraise_part(self, group: GroupAnalysis, held: int) -> tuple[int, float, tuple[BuildingStep, ...]]:
        """Works out the price and the rent of a part of one group, and what can be built on it."""
        part = group.squares(held)
        size = len(group.deeds)
        built_up = group.building_steps[0].rate * group.building_steps[0].cost if group.building_steps else 0
        promise = {1: self.style.promise_one_short, 2: self.style.promise_two_short}.get(size - len(part), 0)
        price = sum(self.analysis.rules.squares[deed].price for deed in part)
        rent = self.analysis.bare_rent(part) + promise * built_up * len(part) / size
        if len(self._parts) > _MOST_REMEMBERED:
            self._parts.clear()
        self._parts[held] = price, rent, group.building_steps if len(part) == size else ()
        return self._parts[held]

    def holding(self, held: int) -> Holding:
        if known := self._holdings.get(held):
            return known
        if len(self._holdings) > _MOST_REMEMBERED:
            self._holdings.clear()
        price = 0
        rent = 0.0
        credit = self.style.allowance * self.analysis.unit
        building_steps: list[BuildingStep] = []
        for group in self.analysis.groups:
            if part := held & group.bits:
                part_price, part_rent, part_steps = self._parts.get(part) or self._appraise_part(group, part)
                price += part_price
                rent += part_rent
                if part_steps:
                    building_steps += part_steps
                else:
                    credit += part_price / 2
        building_steps.sort(reverse=True)
        holding = self._holdings[held] = Holding(price, rent, credit, building_steps)
        return holding


def funds(state: State) -> list[int]:
    """Gives each player's funds: their cash and buildings, less their mortgages."""
    totals = [player.cash for player in state.players]
    rules = state.rules
    for deed in compress(_SQUARES, state.buildings):
        totals[state.owners[deed] or 0] += rules.squares[deed].building_cost * rules.pieces(state.buildings[deed])
    for deed in compress(_SQUARES, state.mortgaged):
        totals[state.owners[deed] or 0] -= rules.squares[deed].mortgage
    return totals


def money_in(state: State, goods: Goods) -> float:
    """Gives what the goods add to their receiver's funds."""
    total = goods.cash + len(goods.cards) * _CARD_SHARE_OF_FINE * state.rules.options.fine
    for deed in goods.deeds:
        if state.mortgaged[deed]:
            total -= state.rules.squares[deed].redemption
    return total


class Exchange:
    """Deeds changing hands between two estates, to be judged at any price."""

    def __init__(
        self, appraiser: Appraiser, rivals: int, one: tuple[int, int], other: tuple[int, int], moved: int
    ) -> None:
        """Appraises both estates before and after the exchange. An estate is its deeds and its funds."""
        held, self._funds = one
        other_held, self._other_funds = other
        before = appraiser.holding(held)
        other_before = appraiser.holding(other_held)
        self._after = appraiser.holding(held ^ moved)
        self._other_after = appraiser.holding(other_held ^ moved)
        self._rent = before.rent_with(self._funds)
        self._other_rent = other_before.rent_with(self._other_funds)
        self._deeds_gained = self._after.price - before.price
        self._own_weight = appraiser.style.horizon * rivals
        self._other_weight = appraiser.style.horizon * appraiser.style.envy

    def gains(self, paid: float) -> tuple[float, float]:
        """Gives what each of the two gains if the first pays the other so much."""
        rent = self._after.rent_with(self._funds - paid) - self._rent
        other_rent = self._other_after.rent_with(self._other_funds + paid) - self._other_rent
        net = self._deeds_gained - paid
        return (
            net + self._own_weight * rent - self._other_weight * other_rent,
            self._own_weight * other_rent - self._other_weight * rent - net,
        )
