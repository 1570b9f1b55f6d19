"""A trade that is being put together."""

from dataclasses import replace

from ...engine.rules import trades
from ...engine.state import Goods, Proposal, State


def toggled(state: State, draft: Proposal, item: int | str) -> Proposal:
    """Gives the draft with a deed or a card put in or taken out, on the side of whoever holds it."""
    is_given = item in (*state.deeds_of(draft.sender), *state.players[draft.sender].cards)
    goods = draft.give if is_given else draft.take
    if isinstance(item, int):
        goods = replace(goods, deeds=tuple(sorted({*goods.deeds} ^ {item})))
    else:
        goods = replace(goods, cards=tuple(sorted({*goods.cards} ^ {item})))
    return replace(draft, give=goods) if is_given else replace(draft, take=goods)


def first(state: State, sender: int, refused: list[Proposal]) -> Proposal:
    """Gives the draft that a player starts from.

    A debtor's is addressed to their creditor. Anyone else's is their last offer that came to nothing, as far as it
    still holds.
    """
    creditor = state.bills[0].creditor if state.bills else None
    is_short = creditor not in (None, sender) and state.players[sender].cash < state.bills[0].amount
    for offer in refused:
        is_with_creditor = offer.receiver == creditor
        if offer.sender == sender and not state.players[offer.receiver].out and (is_with_creditor or not is_short):
            give = _still_held(state, sender, offer.give)
            take = _still_held(state, offer.receiver, offer.take)
            return Proposal(sender, offer.receiver, give, take, offer.settles_bill and is_with_creditor)
    partner = state.others_after(sender)[0] if creditor is None or creditor == sender else creditor
    return Proposal(sender, partner, Goods(), Goods(), is_short)


def _still_held(state: State, giver: int, goods: Goods) -> Goods:
    deeds = tuple(deed for deed in goods.deeds if not trades.check_tradable(state, giver, deed))
    player = state.players[giver]
    return Goods(min(goods.cash, player.cash), deeds, tuple(card for card in goods.cards if card in player.cards))
