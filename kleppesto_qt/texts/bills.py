"""Why a bill is owed."""

from ..engine.board import Effect, Kind
from ..engine.rules import values
from ..engine.state import Bill, Purpose, State
from .phrases import Phrases


def cause(p: Phrases, bill: Bill) -> str:
    square = "" if bill.square is None else p.square(bill.square)
    if bill.purpose is Purpose.RENT:
        return p.tr("Rent for {square}", square=square)
    if bill.purpose is Purpose.INTEREST:
        return p.tr("Interest on {square}", square=square)
    if bill.purpose is Purpose.FINE:
        return p.tr("Cost of getting {out_of_jail}")
    return p.tr("Card from {deck}", deck=p.deck_of(bill.card)) if bill.card else square


def reckoning(p: Phrases, state: State, bill: Bill) -> str:
    """Says how a rent came about. It is empty for other bills, and for a claim whose deed has changed since."""
    if bill.purpose is not Purpose.RENT or bill.square is None:
        return ""
    deed = state.rules.squares[bill.square]
    rate = values.rent_rate(state, bill.square)
    effect = state.rules.cards[bill.card].effect if bill.card else None
    owned = p.tr("Owns {count} of {all}", count=values.owned_in_group(state, bill.square), all=len(deed.rent))
    if effect is Effect.NEAREST_UTILITY:
        rate = deed.rent[-1]
        owned = p.tr("The card says")
    if deed.kind is Kind.UTILITY and rate and bill.amount % rate == 0:
        return p.tr("{why}: throw of {total} × {rate}", why=owned, total=bill.amount // rate, rate=p.money(rate))
    if effect is Effect.NEAREST_TRANSPORT and bill.amount == 2 * rate:
        return p.tr("{why}: {rate} × 2, says the card", why=owned, rate=p.number(rate))
    if bill.amount != rate:
        return ""
    if deed.kind is Kind.TRANSPORT:
        return f"{owned}: {p.money(rate)}"
    if level := state.buildings[bill.square]:
        return p.tr("With {buildings}: {amount}", buildings=p.buildings(level), amount=p.money(rate))
    if values.has_doubled_rent(state, bill.square):
        return p.tr("Whole group: 2 × {amount}", amount=p.money(deed.rent[0]))
    if state.group_is_built(bill.square):
        return p.tr("Not doubled: the group has buildings")
    return p.tr("With no buildings: {amount}", amount=p.money(rate))


def bill_text(p: Phrases, bill: Bill) -> str:
    names = {"name": p.name(bill.debtor), "other": p.name(bill.creditor)}
    return p.tr("{name} owes {other} {amount}", amount=p.money(bill.amount), **names)
