"""Who may do what in each phase. Rules: "Phases"."""

from ..refusals import Refusal
from ..state import Lot, State


def check_table_is_free(state: State) -> Refusal | None:
    if state.auction:
        return Refusal.AUCTION_OPEN
    return Refusal.BILL_WAITING if state.bills else None


def check_step(state: State, player: int, rolled: bool) -> Refusal | None:
    """Checks that it is the player's turn, before or after the roll."""
    if state.auction or state.bills:
        return check_table_is_free(state)
    if player != state.turn:
        return Refusal.NOT_YOUR_TURN
    if state.rolled != rolled:
        return Refusal.ALREADY_ROLLED if state.rolled else Refusal.ROLL_FIRST
    return None


def check_may_manage(state: State, player: int) -> Refusal | None:
    if not (state.rolled or state.bills or state.auction) and state.rules.options.act_between_turns:
        return None
    return check_step(state, player, rolled=True)


def is_first_debtor(state: State, player: int) -> bool:
    return bool(state.bills) and state.bills[0].debtor == player and not state.auction


def check_may_raise_cash(state: State, player: int) -> Refusal | None:
    if state.auction and state.auction.lot is Lot.DEED:
        return None if player in state.auction.bidders else Refusal.NOT_IN_AUCTION
    return None if is_first_debtor(state, player) else check_may_manage(state, player)


def awaited_player(state: State) -> int | None:
    """Gives the player whom the game waits for, or None when it is over. In an auction, that is the next bidder."""
    if state.winners:
        return None
    if state.offer:
        return state.offer.receiver
    if auction := state.auction:
        leader = -1 if auction.leader is None else auction.leader
        return min((bidder for bidder in auction.bidders if bidder != leader), key=lambda bidder: bidder <= leader)
    return state.bills[0].debtor if state.bills else state.turn
