"""What `hard` makes of trades between others. It only advises."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

from ..engine.rules import trades
from ..engine.state import Goods, Proposal, State
from .computers import Knowledge
from .deals import Deal, at_price, lowest_price, price_of
from .manners import Deeds

# In chance of winning. A difference much smaller than this is no matter.
_NOTICEABLE = 0.05


@dataclass(frozen=True, slots=True)
class Verdict:
    # From -1, all in the sender's favour, to 1.
    leaning: float
    plainly_bad_for: int | None


def verdict(knowledge: Knowledge, state: State, offer: Proposal) -> Verdict:
    deal = Deal(knowledge.judge, state, offer)
    senders, receivers = deal.gains(price_of(offer))
    loser = next((each for each in (offer.sender, offer.receiver) if deal.is_plainly_bad_for(each)), None)
    return Verdict((receivers - senders) / (abs(senders) + abs(receivers) + _NOTICEABLE), loser)


def suggestion(
    knowledge: Knowledge, state: State, sender: int, receiver: int, is_accepted: Callable[[Proposal], bool]
) -> Proposal | None:
    """Suggests a trade between two players.

    It is the swap that does most for whichever of the two gains less, at the price that shares the gain evenly.
    """
    before = knowledge.judge.chances(state)
    step = knowledge.analysis.price_step
    best = None
    most = 0.0
    low = -state.players[receiver].cash
    high = state.players[sender].cash
    for give, take in product(*([(), *_collected(state, *pair)] for pair in ((sender, receiver), (receiver, sender)))):
        is_one_group = give and take and take[0] in state.rules.group_of[give[0]]
        if is_one_group or not (give or take):
            continue
        deal = Deal(knowledge.judge, state, Proposal(sender, receiver, Goods(0, give), Goods(0, take)), before)
        even = lowest_price(_favours_the_receiver(deal), low, high, step)
        if min(deal.gains(price := high // step * step if even is None else even)) <= most:
            continue
        asked = lowest_price(_at_any_price(is_accepted, deal.offer), price, high, step)
        if asked is None or trades.check_terms(state, offer := at_price(deal.offer, asked), sender):
            continue
        if (gain := min(deal.gains(asked))) > most:
            best = offer
            most = gain
    return best


def _collected(state: State, giver: int, receiver: int) -> Iterator[Deeds]:
    """Gives the giver's part of each group that the receiver also has a part of."""
    for group in sorted({state.rules.group_of[deed] for deed in state.deeds_of(receiver)}):
        if part := tuple(deed for deed in group if state.owners[deed] == giver):
            yield part


def _favours_the_receiver(deal: Deal) -> Callable[[int], bool]:
    return lambda price: (gains := deal.gains(price))[1] >= gains[0]


def _at_any_price(is_accepted: Callable[[Proposal], bool], offer: Proposal) -> Callable[[int], bool]:
    return lambda price: is_accepted(at_price(offer, price))
