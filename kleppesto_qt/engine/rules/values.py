"""What things are worth: rent, means and worth. Rules: "Squares"."""

from dataclasses import dataclass

from ..board import HOTEL, Kind
from ..state import State


@dataclass(frozen=True, slots=True)
class Worth:
    cash: int
    deeds: int
    buildings: int

    @property
    def total(self) -> int:
        return self.cash + self.deeds + self.buildings


def owned_in_group(state: State, square: int) -> int:
    return [state.owners[deed] for deed in state.rules.group_of[square]].count(state.owners[square])


def whole_group_rent(state: State, square: int) -> int:
    return 2 * state.rules.squares[square].rent[0]


def has_doubled_rent(state: State, street: int) -> bool:
    owner = state.owners[street]
    if owner is None or state.buildings[street] or not state.owns_group(owner, street):
        return False
    return not (state.rules.options.double_rent_until_built and state.group_is_built(street))


def collects_rent(state: State, square: int) -> bool:
    """Tells whether landing on a deed costs rent as things stand. The rules and every screen ask here."""
    owner = state.owners[square]
    return owner is not None and not state.mortgaged[square]


def rent_rate(state: State, square: int) -> int:
    """Gives a deed's rent as things stand, which may be 0. For a utility it is the factor on the dice."""
    return listed_rent_rate(state, square) if collects_rent(state, square) else 0


def listed_rent_rate(state: State, square: int) -> int:
    """Gives the rent that an owned deed lists for its buildings and its group, whether or not it is collected now."""
    deed = state.rules.squares[square]
    if deed.kind is not Kind.STREET:
        return deed.rent[owned_in_group(state, square) - 1]
    if has_doubled_rent(state, square):
        return whole_group_rent(state, square)
    return deed.rent[state.buildings[square]]


def deed_worth(state: State, square: int) -> int:
    deed = state.rules.squares[square]
    return deed.mortgage if state.mortgaged[square] else deed.price


def buildings_worth(state: State, square: int) -> int:
    return state.rules.squares[square].building_cost * state.rules.pieces(state.buildings[square])


def deed_means(state: State, square: int) -> int:
    """Gives what selling a deed's buildings and mortgaging it would bring."""
    deed = state.rules.squares[square]
    if state.mortgaged[square]:
        return 0
    return deed.mortgage + deed.building_refund * state.rules.pieces(state.buildings[square])


def raisable_cash(state: State, player: int) -> int:
    return sum([deed_means(state, deed) for deed in state.deeds_of(player) if not state.mortgaged[deed]])


def means(state: State, player: int) -> int:
    return state.players[player].cash + raisable_cash(state, player)


def worth(state: State, player: int) -> Worth:
    deeds = state.deeds_of(player)
    return Worth(
        state.players[player].cash,
        sum(deed_worth(state, deed) for deed in deeds),
        sum(buildings_worth(state, deed) for deed in deeds),
    )


def houses_and_hotels(levels: list[int]) -> tuple[int, int]:
    hotels = levels.count(HOTEL)
    return sum(levels) - HOTEL * hotels, hotels
