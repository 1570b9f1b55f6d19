"""Auctions of deeds and of scarce buildings. Rules: "Auctions"."""

from ..commands import Bid, Build, Decline, Pass
from ..events import AuctionClosed, AuctionOpened, BidMade, Events, Paid, Passed
from ..refusals import Refusal
from ..state import Auction, Lot, Purpose, State
from . import buildings, ledger, turn

SCARCE_AT = {Lot.HOUSE: 6, Lot.HOTEL: 3}


def _open(state: State, events: Events, auction: Auction) -> None:
    ledger.close_offer(state, events)
    state.auction = auction
    events.append(AuctionOpened(auction))


def sell_deeds(state: State, events: Events, deeds: tuple[int, ...]) -> None:
    if deeds:
        state.waiting_lots = deeds[1:]
        _open(state, events, Auction(Lot.DEED, deeds[0], tuple(state.still_in())))


def check_decline(state: State, command: Decline) -> Refusal | None:
    return turn.check_on_sale(state, command.player) if state.rules.options.auctions else Refusal.OPTION_OFF


def decline(state: State, events: Events, command: Decline) -> None:
    square = state.on_sale
    state.on_sale = None
    assert square is not None
    sell_deeds(state, events, (square,))


def sites(state: State, player: int, lot: Lot) -> list[int]:
    """Lists the streets where the player could put that kind of building now."""
    return _with_room(state, player, _building_land(state, player), lot)


def _building_land(state: State, player: int) -> list[int]:
    return [street for group in state.rules.colour_groups if state.owns_group(player, group[0]) for street in group]


def _with_room(state: State, player: int, land: list[int], lot: Lot) -> list[int]:
    due = [street for street in land if buildings.next_building(state, street) is lot]
    return [street for street in due if buildings.check_site(state, player, street) is None]


def _demand(state: State, player: int, lot: Lot) -> int:
    """Counts the buildings that the player's cash would pay for, built evenly and cheapest first."""
    if not (land := _building_land(state, player)):
        return 0
    trial = state.copy()
    cash = state.players[player].cash
    count = 0
    while streets := _with_room(trial, player, land, lot):
        cost, street = min((state.rules.squares[street].building_cost, street) for street in streets)
        if cost > cash:
            break
        trial.buildings[street] = buildings.next_level(trial, street)
        cash = cash - cost
        count = count + 1
    return count


def contenders(state: State, builder: int, lot: Lot) -> tuple[int, ...]:
    """Lists the players who would bid for the builder's next building, or nobody if it is not scarce."""
    options = state.rules.options
    if not (options.auctions and options.limited_buildings) or (stock := buildings.stock(state, lot)) > SCARCE_AT[lot]:
        return ()
    asked = [player for player in state.others_after(builder) if player not in state.passed_on_buildings]
    rivals = {player: demand for player in asked if (demand := _demand(state, player, lot))}
    if not rivals or _demand(state, builder, lot) + sum(rivals.values()) <= stock:
        return ()
    return tuple(sorted([builder, *rivals]))


def build(state: State, events: Events, command: Build) -> None:
    player = command.player
    square = command.square
    lot = buildings.next_building(state, square)
    cost = state.rules.squares[square].building_cost
    if bidders := contenders(state, player, lot):
        _open(state, events, Auction(lot, square, bidders, player, cost, (player,)))
    else:
        buildings.put_up(state, events, player, square, cost)


def lowest_bid(state: State, auction: Auction, square: int) -> int:
    if auction.lot is not Lot.DEED:
        return max(auction.amount + 1, state.rules.squares[square].building_cost)
    return state.rules.options.opening_bid if auction.leader is None else auction.amount + 1


def check_pass(state: State, command: Pass | Bid) -> Refusal | None:
    if not state.auction:
        return Refusal.NO_AUCTION
    if command.player not in state.auction.bidders:
        return Refusal.NOT_IN_AUCTION
    return Refusal.ALREADY_LEADING if command.player == state.auction.leader else None


def _square_of(auction: Auction, command: Bid) -> int | None:
    return auction.square if auction.lot is Lot.DEED else command.square


def check_bid(state: State, command: Bid) -> Refusal | None:
    if refusal := check_pass(state, command):
        return refusal
    auction = state.auction
    assert auction
    square = _square_of(auction, command)
    if square is None or (auction.lot is not Lot.DEED and square not in sites(state, command.player, auction.lot)):
        return Refusal.WRONG_BUILDING
    if command.amount < lowest_bid(state, auction, square):
        return Refusal.BID_TOO_LOW
    return ledger.check_cash(state, command.player, command.amount)


def bid(state: State, events: Events, command: Bid) -> None:
    auction = state.auction
    player = command.player
    assert auction
    square = _square_of(auction, command)
    assert square is not None
    have_bid = tuple(sorted({*auction.have_bid, player}))
    events.append(BidMade(player, command.amount))
    _go_on(state, events, Auction(auction.lot, square, auction.bidders, player, command.amount, have_bid))


def pass_(state: State, events: Events, command: Pass) -> None:
    auction = state.auction
    player = command.player
    assert auction
    if auction.lot is not Lot.DEED and player not in auction.have_bid:
        state.passed_on_buildings += (player,)
    events.append(Passed(player))
    left = tuple(other for other in auction.bidders if other != player)
    _go_on(state, events, Auction(auction.lot, auction.square, left, auction.leader, auction.amount, auction.have_bid))


def _go_on(state: State, events: Events, auction: Auction) -> None:
    if any(bidder != auction.leader for bidder in auction.bidders):
        state.auction = auction
        return
    state.auction = None
    events.append(AuctionClosed(auction))
    if auction.leader is not None and auction.lot is Lot.DEED:
        ledger.set_owner(state, events, auction.square, auction.leader)
        ledger.transfer(state, events, Paid(auction.leader, None, auction.amount, Purpose.BID, auction.square))
    elif auction.leader is not None:
        buildings.put_up(state, events, auction.leader, auction.square, auction.amount)
    sell_deeds(state, events, state.waiting_lots)
