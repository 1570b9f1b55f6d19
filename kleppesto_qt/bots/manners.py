"""How often a computer may ask, and for what. It holds for every level."""

from collections.abc import Collection

from ..engine import commands as c
from ..engine.state import State
from .memory import Asked, Memory

Deeds = tuple[int, ...]
# In rounds of the table. Each new refusal adds as many.
_AFTER_A_NO = 4


class Manners:
    def __init__(self, memory: Memory, not_for_sale: Collection[int] = ()) -> None:
        self._memory = memory
        self._not_for_sale = not_for_sale

    def may_ask_for(self, deeds: Deeds) -> bool:
        return not any(deed in self._not_for_sale for deed in deeds)

    def has_offered_this_turn(self, state: State) -> bool:
        return self._memory.last_offer_turn == state.turns_played

    def asked_before(self, partner: int, give: Deeds, take: Deeds) -> Asked | None:
        """Finds the last offer to that player that asked for any of these deeds, or that was a sale of any of them."""
        for asked in reversed(self._memory.asked):
            offer = asked.offer
            if offer.receiver == partner and not {*(take or give)}.isdisjoint(offer.take.deeds or offer.give.deeds):
                return asked
        return None

    def is_too_soon(self, state: State, asked: Asked | None) -> bool:
        return asked is not None and state.turns_played < asked.turn + _AFTER_A_NO * asked.times * len(state.players)

    def least_price(self, asked: Asked | None, give: Deeds, take: Deeds) -> float:
        """Gives the least that may be offered now. The very same deal is offered again only at a better price."""
        if asked and (asked.offer.give.deeds, asked.offer.take.deeds) == (give, take):
            return asked.offer.give.cash - asked.offer.take.cash + 1
        return -float("inf")

    def remember(self, state: State, offer: c.Offer) -> c.Offer:
        self._memory.last_offer_turn = turn = state.turns_played
        asked = self.asked_before(offer.to, offer.give.deeds, offer.take.deeds)
        if asked and (asked.offer.give.deeds, asked.offer.take.deeds) == (offer.give.deeds, offer.take.deeds):
            self._memory.asked.remove(asked)
        self._memory.asked.append(Asked(offer.proposal, turn, asked.times + 1 if asked else 1))
        return offer
