"""Offers, and the answers to them. Rules: "Trades"."""

from ..commands import Accept, Offer, Reject, Withdraw
from ..events import Events, OfferMade, Outcome, Paid
from ..refusals import Refusal
from ..state import Bill, Goods, Proposal, Purpose, State
from . import ledger, phases, values


def check_may_offer(state: State, player: int, to: int) -> Refusal | None:
    """Checks that the player may put an offer to the other player now."""
    if state.offer:
        is_counter = (state.offer.receiver, state.offer.sender) == (player, to)
        return None if is_counter and state.rules.options.counter_offers else Refusal.OFFER_OPEN
    if not phases.is_first_debtor(state, player) and (refusal := phases.check_may_manage(state, player)):
        return refusal
    return Refusal.BAD_PARTNER if to == player or state.players[to].out else None


def check_tradable(state: State, player: int, square: int) -> Refusal | None:
    if state.owners[square] != player:
        return Refusal.GOODS_NOT_HELD
    return Refusal.GROUP_HAS_BUILDINGS if state.group_is_built(square) else None


def can_settle(state: State, one: int, other: int) -> bool:
    return bool(state.bills) and {state.bills[0].debtor, state.bills[0].creditor} == {one, other}


def _sides(offer: Proposal) -> tuple[tuple[int, int, Goods, Goods], ...]:
    """Yields each party to an offer, with the other party, what it gives and what it gets."""
    sender = offer.sender
    receiver = offer.receiver
    return (sender, receiver, offer.give, offer.take), (receiver, sender, offer.take, offer.give)


def _check_goods(state: State, player: int, goods: Goods) -> Refusal | None:
    if goods.cash < 0 or len(set(goods.deeds)) < len(goods.deeds) or len(set(goods.cards)) < len(goods.cards):
        return Refusal.MALFORMED_OFFER
    if goods.cards and not state.rules.options.trade_cards:
        return Refusal.CARDS_NOT_TRADABLE
    for card in goods.cards:
        if card not in state.players[player].cards:
            return Refusal.GOODS_NOT_HELD
    for deed in goods.deeds:
        if refusal := check_tradable(state, player, deed):
            return refusal
    return None


def _is_loan(state: State, offer: Proposal) -> bool:
    if offer.give.deeds or offer.give.cards or offer.take.deeds or offer.take.cards:
        return False
    if not offer.settles_bill:
        return True
    to_debtor = offer.take if state.bills[0].debtor == offer.sender else offer.give
    return to_debtor.cash > 0


def interest_on(state: State, goods: Goods) -> int:
    """Gives the interest that the receiver of these goods will be billed."""
    if not state.rules.options.transfer_interest:
        return 0
    return sum([state.rules.squares[deed].interest for deed in goods.deeds if state.mortgaged[deed]])


def goods_worth(state: State, goods: Goods) -> int:
    return goods.cash + sum(values.deed_worth(state, deed) for deed in goods.deeds)


def _goods_means(state: State, goods: Goods) -> int:
    return goods.cash + sum(values.deed_means(state, deed) for deed in goods.deeds)


def _gives_estate_away(state: State, offer: Proposal, player: int, gives: Goods, gets: Goods) -> bool:
    if not (state.bills or state.claims) and state.players[player].cash - gives.cash >= interest_on(state, gets):
        return False
    gain = _goods_means(state, gets) - _goods_means(state, gives) - interest_on(state, gets)
    if gain > 0:
        return False
    debts = (state.bills[1:] if offer.settles_bill else state.bills) + state.claims
    if values.means(state, player) + gain >= sum(debt.amount for debt in debts if debt.debtor == player):
        return False
    return gain < 0 or goods_worth(state, gets) < goods_worth(state, gives) or bool(gives.cards)


def check_terms(state: State, offer: Proposal, asker: int) -> Refusal | None:
    if offer.settles_bill and not can_settle(state, offer.sender, offer.receiver):
        return Refusal.NO_BILL_TO_SETTLE
    for player, _, gives, _ in _sides(offer):
        if refusal := _check_goods(state, player, gives):
            return refusal
        if state.players[player].cash < gives.cash:
            return Refusal.NOT_ENOUGH_CASH if player == asker else Refusal.PARTNER_LACKS_CASH
    if _is_loan(state, offer):
        return Refusal.NOTHING_TRADED
    for player, _, gives, gets in _sides(offer):
        if _gives_estate_away(state, offer, player, gives, gets):
            return Refusal.GIVES_ESTATE_AWAY
    return None


def check_offer(state: State, command: Offer) -> Refusal | None:
    return check_may_offer(state, command.player, command.to) or check_terms(state, command.proposal, command.player)


def offer(state: State, events: Events, command: Offer) -> None:
    ledger.close_offer(state, events, Outcome.COUNTERED)
    state.offer = command.proposal
    events.append(OfferMade(state.offer))


def check_reject(state: State, command: Reject | Accept) -> Refusal | None:
    if not state.offer:
        return Refusal.NO_OFFER
    return None if command.player == state.offer.receiver else Refusal.NOT_YOUR_OFFER


def reject(state: State, events: Events, command: Reject) -> None:
    ledger.close_offer(state, events, Outcome.REJECTED)


def check_withdraw(state: State, command: Withdraw) -> Refusal | None:
    if not state.offer:
        return Refusal.NO_OFFER
    return None if command.player == state.offer.sender else Refusal.NOT_YOUR_OFFER


def withdraw(state: State, events: Events, command: Withdraw) -> None:
    ledger.close_offer(state, events, Outcome.WITHDRAWN)


def check_accept(state: State, command: Accept) -> Refusal | None:
    if refusal := check_reject(state, command):
        return refusal
    assert state.offer
    return check_terms(state, state.offer, command.player)


def accept(state: State, events: Events, command: Accept) -> None:
    deal = state.offer
    assert deal
    ledger.close_offer(state, events, Outcome.ACCEPTED)
    if deal.settles_bill:
        ledger.close_first_bill(state, events)
    for giver, receiver, goods, _ in _sides(deal):
        for deed in goods.deeds:
            ledger.set_owner(state, events, deed, receiver)
        for card in goods.cards:
            ledger.move_card(state, events, card, giver, receiver)
        if goods.cash:
            ledger.transfer(state, events, Paid(giver, receiver, goods.cash, Purpose.TRADE))
    if state.rules.options.transfer_interest:
        for deed in sorted(deal.give.deeds + deal.take.deeds):
            if state.mortgaged[deed]:
                owner = deal.receiver if deed in deal.give.deeds else deal.sender
                interest = state.rules.squares[deed].interest
                ledger.open_bill(state, events, Bill(owner, None, interest, Purpose.INTEREST, deed))
