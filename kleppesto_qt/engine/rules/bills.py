"""Paying bills, and claiming rent. Rules: "Bills"."""

from ..commands import ClaimRent, Pay
from ..events import Events, Paid
from ..refusals import Refusal
from ..state import Purpose, State
from . import ledger, phases, turn


def check_pay(state: State, command: Pay) -> Refusal | None:
    if not phases.is_first_debtor(state, command.player):
        return phases.check_table_is_free(state) or Refusal.NO_BILL
    return ledger.check_cash(state, command.player, state.bills[0].amount)


def pay(state: State, events: Events, command: Pay) -> None:
    bill = state.bills[0]
    ledger.close_first_bill(state, events)
    ledger.transfer(state, events, Paid(bill.debtor, bill.creditor, bill.amount, bill.purpose, bill.square, bill.card))
    if bill.creditor is None and bill.purpose is Purpose.FINE:
        turn.leave_jail_by_throw(state, events, bill.debtor)


def check_claim_rent(state: State, command: ClaimRent) -> Refusal | None:
    if refusal := phases.check_table_is_free(state):
        return refusal
    return None if any(claim.creditor == command.player for claim in state.claims) else Refusal.NO_CLAIMS


def claim_rent(state: State, events: Events, command: ClaimRent) -> None:
    ledger.close_offer(state, events)
    for claim in state.claims:
        if claim.creditor == command.player:
            ledger.open_bill(state, events, claim)
    state.claims = tuple(claim for claim in state.claims if claim.creditor != command.player)
