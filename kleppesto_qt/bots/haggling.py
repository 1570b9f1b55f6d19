"""What a computer asks of a person whose offer it refuses.

It opens above the least that it would take, and comes down as the person comes up. An offer of that least price or more
is always accepted, so haggling changes what is said, and never what a deal is worth.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from ..engine.rules import trades
from ..engine.state import Proposal, State
from .bot import Bot
from .deals import at_price, price_of

# It opens this share of the deeds' printed prices above its least price, and is down there after so many steps.
_OPENING_MARGIN = 0.3
_CONCESSIONS = 3


class Stance(Enum):
    OPENS, CONCEDES, HOLDS, FINAL = range(4)


@dataclass(frozen=True, slots=True)
class Quote:
    # An offer from the person that the computer would accept.
    terms: Proposal
    stance: Stance


def turned_round(offer: Proposal) -> Proposal:
    """Gives the same trade as an offer from the other side."""
    return Proposal(offer.receiver, offer.sender, offer.take, offer.give, offer.settles_bill)


def quote(bot: Bot, state: State, offer: Proposal, earlier: Iterable[Proposal]) -> Quote | None:
    """Names a price for the deeds of an offer, or other terms if no price will do.

    `earlier` holds the recent offers at the table, the oldest first, without this one.
    """
    least = bot.terms(state, offer)
    if least is None:
        return None
    if least.give.deeds != offer.give.deeds:
        return Quote(least, Stance.OPENS)
    step = bot.ownership.analysis.price_step
    printed = sum(state.rules.squares[deed].price for deed in offer.give.deeds + offer.take.deeds)
    concession = max(round(_OPENING_MARGIN * printed / _CONCESSIONS / step), 1) * step
    floor = price_of(least)
    asked = min(floor + _CONCESSIONS * concession, state.players[offer.sender].cash // step * step)
    stance = Stance.OPENS
    # The most that the person has offered. Until the computer has named a price, there is nothing to come down from.
    highest: float | None = None
    for each in (*earlier, offer):
        if _is_the_same_deal(turned_round(each), offer):
            asked = min(asked, -price_of(each))
            highest = -float("inf") if highest is None else highest
        elif _is_the_same_deal(each, offer):
            if highest is not None and price_of(each) > highest:
                asked -= concession
                stance = Stance.CONCEDES
            elif highest is not None:
                stance = Stance.HOLDS
            highest = price_of(each) if highest is None else max(highest, price_of(each))
    terms = at_price(offer, asked)
    if asked <= floor or trades.check_terms(state, terms, offer.sender) or bot.objection(state, terms):
        return Quote(least, Stance.FINAL)
    return Quote(terms, stance)


def _is_the_same_deal(one: Proposal, other: Proposal) -> bool:
    return at_price(one, 0) == at_price(other, 0)
