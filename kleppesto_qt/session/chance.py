"""The figures of chance that a class can look into: the next throw, and how soon a colour group pays for itself."""

from dataclasses import dataclass

from ..bots.odds import landing_odds
from ..engine.board import SQUARE_COUNT, Rules
from ..engine.rules import opening, values

# The 36 ways that two dice can fall, by their total.
WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}


def squares_ahead(square: int) -> dict[int, int]:
    """Gives the square that each total leads to, before any card or corner sends the token on."""
    return {total: (square + total) % SQUARE_COUNT for total in WAYS}


@dataclass(frozen=True, slots=True)
class Payback:
    streets: tuple[int, ...]
    # Of the streets and their buildings.
    cost: int
    # The average of the streets' rents.
    rent: float
    # The share of all throws that end on one of the streets.
    chance: float

    @property
    def visits(self) -> float | None:
        """How many visits it takes to earn the cost. None if the streets earn nothing."""
        return self.cost / self.rent if self.rent else None


def paybacks(rules: Rules, level: int) -> list[Payback]:
    """Works out each colour group, when one player owns it all and has that many buildings on each street."""
    odds = landing_odds(rules)
    state = opening.lay_out(rules, player_count=2, seed=0)
    found = []
    for group in rules.colour_groups:
        for street in group:
            state.owners[street] = 0
            state.buildings[street] = level
        cost = sum(values.deed_worth(state, street) + values.buildings_worth(state, street) for street in group)
        rent = sum(values.rent_rate(state, street) for street in group) / len(group)
        found.append(Payback(group, cost, rent, sum(odds[street] for street in group)))
    return found
