"""Changing a trade that is being put together."""

from dataclasses import replace

from ...engine.state import Proposal, State


def toggled(state: State, draft: Proposal, item: int | str) -> Proposal:
    """With a deed or a card put in or taken out, on the side of whoever holds it."""
    is_given = item in (*state.deeds_of(draft.sender), *state.players[draft.sender].cards)
    goods = draft.give if is_given else draft.take
    if isinstance(item, int):
        goods = replace(goods, deeds=tuple(sorted({*goods.deeds} ^ {item})))
    else:
        goods = replace(goods, cards=tuple(sorted({*goods.cards} ^ {item})))
    return replace(draft, give=goods) if is_given else replace(draft, take=goods)
