"""The few ways in which money, deeds and cards move. Each one records its event. Rules: "Bills"."""

from ..events import (
    BillOpened,
    BuildingsChanged,
    CardMoved,
    Events,
    MortgageChanged,
    OfferClosed,
    Outcome,
    OwnerChanged,
    Paid,
    PotChanged,
)
from ..refusals import Refusal
from ..state import Bill, Purpose, State

_FEEDS_POT = frozenset({Purpose.TAX, Purpose.FINE, Purpose.CARD})


def check_cash(state: State, player: int, amount: int) -> Refusal | None:
    return Refusal.NOT_ENOUGH_CASH if state.players[player].cash < amount else None


def transfer(state: State, events: Events, payment: Paid) -> None:
    if payment.payer is not None:
        state.players[payment.payer].cash -= payment.amount
    if payment.payee is not None:
        state.players[payment.payee].cash += payment.amount
    events.append(payment)
    if payment.payee is None and state.rules.options.parking_pot and payment.purpose in _FEEDS_POT:
        set_pot(state, events, state.pot + payment.amount)


def set_pot(state: State, events: Events, amount: int) -> None:
    state.pot = amount
    events.append(PotChanged(amount))


def set_owner(state: State, events: Events, square: int, owner: int | None) -> None:
    state.owners[square] = owner
    events.append(OwnerChanged(square, owner))


def set_buildings(state: State, events: Events, square: int, buildings: int) -> None:
    state.buildings[square] = buildings
    events.append(BuildingsChanged(square, buildings))


def set_mortgaged(state: State, events: Events, square: int, mortgaged: bool) -> None:
    state.mortgaged[square] = mortgaged
    events.append(MortgageChanged(square, mortgaged))


def move_card(state: State, events: Events, card: str, giver: int | None, receiver: int | None) -> None:
    deck = state.rules.cards[card].deck
    if giver is None:
        state.decks[deck] = tuple(other for other in state.decks[deck] if other != card)
    else:
        state.players[giver].cards = tuple(other for other in state.players[giver].cards if other != card)
    if receiver is None:
        state.decks[deck] += (card,)
    else:
        state.players[receiver].cards += (card,)
    events.append(CardMoved(card, giver, receiver))


def open_bill(state: State, events: Events, bill: Bill) -> None:
    if bill.amount:
        state.bills += (bill,)
        events.append(BillOpened(bill))


def close_first_bill(state: State, events: Events) -> None:
    state.bills = state.bills[1:]
    close_offer(state, events)


def close_offer(state: State, events: Events, outcome: Outcome = Outcome.LAPSED) -> None:
    if state.offer:
        events.append(OfferClosed(state.offer, outcome))
        state.offer = None
