"""Houses and hotels: where they may stand, and selling them. A `build` may open an auction, so it is in `auctions`.

Rules: "Buildings".
"""

from ..board import HOTEL, HOTEL_STOCK, HOUSE_STOCK, Kind
from ..commands import Build, Sell, SellGroup, SquareCommand
from ..events import Events, Paid
from ..refusals import Refusal
from ..state import Lot, Purpose, State
from . import ledger, phases, values


def stock(state: State, lot: Lot) -> int:
    """Gives the houses and hotels that the bank has left, where buildings are limited."""
    houses, hotels = values.houses_and_hotels(state.buildings)
    return HOTEL_STOCK - hotels if lot is Lot.HOTEL else HOUSE_STOCK - houses


def is_in_stock(state: State, square: int) -> bool:
    """Tells whether the bank has the street's next building."""
    return not state.rules.options.limited_buildings or stock(state, next_building(state, square)) > 0


def next_building(state: State, square: int) -> Lot:
    return Lot.HOTEL if state.buildings[square] >= state.rules.houses_before_hotel else Lot.HOUSE


def next_level(state: State, square: int) -> int:
    return state.rules.level(state.rules.pieces(state.buildings[square]) + 1)


def _check_own_street(state: State, player: int, square: int) -> Refusal | None:
    if state.owners[square] != player:
        return Refusal.NOT_YOUR_DEED
    return None if state.rules.squares[square].kind is Kind.STREET else Refusal.NOT_A_STREET


def check_site(state: State, player: int, square: int) -> Refusal | None:
    """Checks that the street has room for the player's next building, whatever the phase, cash and stock."""
    if refusal := _check_own_street(state, player, square):
        return refusal
    if not state.owns_group(player, square):
        return Refusal.GROUP_INCOMPLETE
    if state.group_has_mortgage(square):
        return Refusal.GROUP_MORTGAGED
    if state.buildings[square] == HOTEL:
        return Refusal.FULLY_BUILT
    return Refusal.UNEVEN_BUILDING if state.buildings[square] > min(state.levels_in_group(square)) else None


def check_build(state: State, command: Build) -> Refusal | None:
    player = command.player
    square = command.square
    if refusal := phases.check_may_manage(state, player) or check_site(state, player, square):
        return refusal
    if not is_in_stock(state, square):
        return Refusal.NO_HOTELS_LEFT if next_building(state, square) is Lot.HOTEL else Refusal.NO_HOUSES_LEFT
    return ledger.check_cash(state, player, state.rules.squares[square].building_cost)


def put_up(state: State, events: Events, player: int, square: int, price: int) -> None:
    purpose = Purpose.HOTEL if next_building(state, square) is Lot.HOTEL else Purpose.HOUSE
    ledger.set_buildings(state, events, square, next_level(state, square))
    ledger.transfer(state, events, Paid(player, None, price, purpose, square))


def _check_seller(state: State, command: SquareCommand) -> Refusal | None:
    player = command.player
    return phases.check_may_raise_cash(state, player) or _check_own_street(state, player, command.square)


def check_sell(state: State, command: Sell) -> Refusal | None:
    if refusal := _check_seller(state, command):
        return refusal
    here = state.buildings[command.square]
    if not here:
        return Refusal.NO_BUILDINGS
    return Refusal.UNEVEN_SELLING if here < max(state.levels_in_group(command.square)) else None


def levels_after_sell(state: State, square: int) -> dict[int, int]:
    """Gives the streets that a `sell` changes, and what then stands on each."""
    rules = state.rules
    if state.buildings[square] == HOTEL and rules.options.limited_buildings:
        in_bank = stock(state, Lot.HOUSE)
        if in_bank < rules.houses_before_hotel:
            group = rules.group_of[square]
            in_group, _ = values.houses_and_hotels(state.levels_in_group(square))
            return dict.fromkeys(group, (in_bank + in_group) // len(group))
    return {square: rules.pieces(state.buildings[square]) - 1}


def levels_after_sell_group(state: State, square: int) -> dict[int, int]:
    return {street: 0 for street in state.rules.group_of[square] if state.buildings[street]}


def refund(state: State, levels: dict[int, int]) -> int:
    rules = state.rules
    return sum(
        (rules.pieces(state.buildings[street]) - level) * rules.squares[street].building_refund
        for street, level in levels.items()
    )


def _take_down(state: State, events: Events, command: SquareCommand, levels: dict[int, int]) -> None:
    amount = refund(state, levels)
    for street, level in levels.items():
        ledger.set_buildings(state, events, street, level)
    # A group's sale may name a street that had nothing on it.
    square = command.square if command.square in levels else min(levels)
    ledger.transfer(state, events, Paid(None, command.player, amount, Purpose.SALE, square))


def sell(state: State, events: Events, command: Sell) -> None:
    _take_down(state, events, command, levels_after_sell(state, command.square))


def check_sell_group(state: State, command: SellGroup) -> Refusal | None:
    if refusal := _check_seller(state, command):
        return refusal
    return None if state.group_is_built(command.square) else Refusal.NO_BUILDINGS


def sell_group(state: State, events: Events, command: SellGroup) -> None:
    _take_down(state, events, command, levels_after_sell_group(state, command.square))
