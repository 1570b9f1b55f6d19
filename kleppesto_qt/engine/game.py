"""Ask why a command is refused, list the legal ones, apply one. One check serves all three. Rules: "Phases"."""

from collections.abc import Callable, Iterator
from typing import Any

from . import commands as c
from .events import Events
from .refusals import Refusal, RefusedError
from .rules import auctions, bills, buildings, ending, going_out, jail, mortgages, trades, turn
from .state import Lot, State

_Check = Callable[[State, Any], Refusal | None]
_Effect = Callable[[State, Events, Any], None]

_RULES: dict[type[c.Command], tuple[_Check, _Effect]] = {
    c.Roll: (turn.check_roll, turn.roll),
    c.Buy: (turn.check_buy, turn.buy),
    c.EndTurn: (turn.check_end_turn, turn.end_turn),
    c.Pay: (bills.check_pay, bills.pay),
    c.ClaimRent: (bills.check_claim_rent, bills.claim_rent),
    c.Build: (buildings.check_build, auctions.build),
    c.Sell: (buildings.check_sell, buildings.sell),
    c.SellGroup: (buildings.check_sell_group, buildings.sell_group),
    c.Mortgage: (mortgages.check_mortgage, mortgages.mortgage),
    c.Redeem: (mortgages.check_redeem, mortgages.redeem),
    c.Decline: (auctions.check_decline, auctions.decline),
    c.Bid: (auctions.check_bid, auctions.bid),
    c.Pass: (auctions.check_pass, auctions.pass_),
    c.Offer: (trades.check_offer, trades.offer),
    c.Accept: (trades.check_accept, trades.accept),
    c.Reject: (trades.check_reject, trades.reject),
    c.Withdraw: (trades.check_withdraw, trades.withdraw),
    c.UseCard: (jail.check_use_card, jail.use_card),
    c.PayFine: (jail.check_pay_fine, jail.pay_fine),
    c.GiveUp: (going_out.check_give_up, going_out.give_up),
    c.CallTime: (ending.check_call_time, ending.call_time),
}


def refusal(state: State, command: c.Command) -> Refusal | None:
    if state.winners:
        return Refusal.GAME_OVER
    if state.players[command.player].out:
        return Refusal.PLAYER_OUT
    return _RULES[type(command)][0](state, command)


def apply(state: State, command: c.Command) -> Events:
    """Applies a command to the state in place, and gives the events.

    If the rules refuse it, this raises RefusedError and changes nothing.
    """
    check, effect = _RULES[type(command)]
    if state.winners or state.players[command.player].out or check(state, command):
        raise RefusedError(refusal(state, command))
    events: Events = []
    effect(state, events, command)
    if state.time_called:
        ending.finish_if_time_is_up(state, events)
    return events


def legal_commands(state: State, player: int) -> list[c.Command]:
    """Lists all that the player may do now. Offers are left out, and of the possible bids only the lowest is listed."""
    return [command for command in _candidates(state, player) if refusal(state, command) is None]


def _candidates(state: State, player: int) -> Iterator[c.Command]:
    deeds = state.deeds_of(player)
    yield from (plain(player) for plain in c.PLAIN_COMMANDS)
    yield from (kind(player, deed) for kind in c.SQUARE_COMMANDS for deed in deeds)
    if auction := state.auction:
        for square in [auction.square] if auction.lot is Lot.DEED else deeds:
            yield c.Bid(player, auctions.lowest_bid(state, auction, square), square)
