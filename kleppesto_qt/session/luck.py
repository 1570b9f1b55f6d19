"""How much a player's own throws brought in or cost, beside what the average throw would have."""

from dataclasses import dataclass
from itertools import product
from math import sqrt

from ..engine import game
from ..engine.commands import Roll
from ..engine.state import Dice, State

_ALL_THROWS = [(first, second) for first, second in product(range(1, 7), repeat=2)]


@dataclass(slots=True)
class Luck:
    # Salary, rent, tax and cards, above what was to be expected.
    surplus: float = 0.0
    _variance: float = 0.0

    @property
    def deviations(self) -> float:
        """The surplus in standard deviations. Two games in three lie between -1 and 1."""
        return self.surplus / sqrt(self._variance) if self._variance else 0.0

    def count(self, state: State, thrown: Dice) -> None:
        """Adds the throw that was made in this state."""
        outcomes = {dice: _money_from(state, dice) for dice in _ALL_THROWS}
        average = sum(outcomes.values()) / len(outcomes)
        self.surplus += outcomes[thrown] - average
        self._variance += sum((outcome - average) ** 2 for outcome in outcomes.values()) / len(outcomes)


def _money_from(state: State, dice: Dice) -> int:
    player = state.turn
    after = state.copy()
    after.scripted_dice = (dice,)
    game.apply(after, Roll(player))
    debts = (*after.bills, *(claim for claim in after.claims if claim not in state.claims))
    owed = sum(debt.amount for debt in debts if debt.debtor == player)
    due = sum(debt.amount for debt in debts if debt.creditor == player)
    return after.players[player].cash - state.players[player].cash + due - owed
