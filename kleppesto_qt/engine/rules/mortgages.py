"""Mortgaging and redeeming. Rules: "Mortgages"."""

from ..commands import Mortgage, Redeem
from ..events import Events, Paid
from ..refusals import Refusal
from ..state import Purpose, State
from . import ledger, phases


def check_mortgage(state: State, command: Mortgage) -> Refusal | None:
    if refusal := phases.check_may_raise_cash(state, command.player):
        return refusal
    if state.owners[command.square] != command.player:
        return Refusal.NOT_YOUR_DEED
    if state.mortgaged[command.square]:
        return Refusal.ALREADY_MORTGAGED
    return Refusal.GROUP_HAS_BUILDINGS if state.group_is_built(command.square) else None


def mortgage(state: State, events: Events, command: Mortgage) -> None:
    square = command.square
    _set(state, events, square, mortgaged=True)
    amount = state.rules.squares[square].mortgage
    ledger.transfer(state, events, Paid(None, command.player, amount, Purpose.MORTGAGE, square))


def _replaces_interest(state: State, command: Redeem) -> bool:
    if not phases.is_first_debtor(state, command.player):
        return False
    return state.bills[0].purpose is Purpose.INTEREST and state.bills[0].square == command.square


def check_redeem(state: State, command: Redeem) -> Refusal | None:
    if not _replaces_interest(state, command) and (refusal := phases.check_may_manage(state, command.player)):
        return refusal
    if state.owners[command.square] != command.player:
        return Refusal.NOT_YOUR_DEED
    if not state.mortgaged[command.square]:
        return Refusal.NOT_MORTGAGED
    return ledger.check_cash(state, command.player, state.rules.squares[command.square].redemption)


def redeem(state: State, events: Events, command: Redeem) -> None:
    square = command.square
    if _replaces_interest(state, command):
        ledger.close_first_bill(state, events)
    _set(state, events, square, mortgaged=False)
    amount = state.rules.squares[square].redemption
    ledger.transfer(state, events, Paid(command.player, None, amount, Purpose.REDEMPTION, square))


def _set(state: State, events: Events, square: int, mortgaged: bool) -> None:
    if state.offer and square in state.offer.give.deeds + state.offer.take.deeds:
        ledger.close_offer(state, events)
    ledger.set_mortgaged(state, events, square, mortgaged)
