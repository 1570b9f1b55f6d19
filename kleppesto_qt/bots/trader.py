"""The trades that `normal` and `easy` propose and accept."""

from collections.abc import Iterator

from ..engine import commands as c
from ..engine.rules import values
from ..engine.state import Goods, Proposal, State
from .appraisal import Appraiser, Exchange, funds, money_in
from .board_analysis import bits
from .bot import Bot, Objection
from .deals import lowest_price
from .manners import Deeds
from .memory import Asked
from .style import NORMAL

# Nobody parts with the rest of a group for less than this many times its price.
_CASH_FOR_A_GROUP = 3
# How much more a refused offer must leave the other side, each time.
_SWEETENER = 60


class Trader:
    def __init__(self, bot: Bot, appraiser: Appraiser) -> None:
        self._bot = bot
        self._player = bot.player
        self._ownership = bot.ownership
        self._manners = bot.manners
        self._appraiser = appraiser
        self._style = appraiser.style
        self._margin = appraiser.style.margin * bot.ownership.analysis.unit
        self.next_search = 0.0
        # Ideas that came to nothing: how often, and when to look at them again.
        self._shelved: dict[tuple[int, Deeds, Deeds], tuple[int, float]] = {}

    def propose(self, state: State) -> c.Offer | None:
        if self._manners.has_offered_this_turn(state):
            return None
        turn = state.turns_played
        patience = self._style.patience * len(state.players)
        self.next_search = turn + patience
        best = None
        most = self._margin
        money = None
        for idea in self._ideas(state):
            tries, due = self._shelved.get(idea, (0, 0))
            if turn < due or self._manners.is_too_soon(state, asked := self._manners.asked_before(*idea)):
                continue
            partner, give, take = idea
            if not self._manners.may_ask_for(take):
                continue
            money = money or funds(state)
            offer, gain = self._priced(state, money, partner, Goods(0, give), Goods(0, take), asked)
            if offer is None or gain <= 0:
                self._shelved[idea] = tries + 1, turn + patience * 2 ** min(tries + 1, 3)
            elif gain > most:
                best = offer
                most = gain
        return self._manners.remember(state, best) if best and self._bot.would_offer(state, best) else None

    def counter(self, state: State, offer: Proposal) -> c.Offer | None:
        """Answers an offer with the same deeds at another price, at most once a turn."""
        if self._manners.has_offered_this_turn(state) or offer.settles_bill:
            return None
        give = Goods(0, offer.take.deeds, offer.take.cards)
        take = Goods(0, offer.give.deeds, offer.give.cards)
        if self._manners.asked_before(offer.sender, give.deeds, take.deeds):
            return None
        counter, gain = self._priced(state, funds(state), offer.sender, give, take, None)
        if counter and gain > self._margin and self._bot.would_offer(state, counter):
            return self._manners.remember(state, counter)
        return None

    def objection(self, state: State, offer: Proposal, reserve: float) -> Objection | None:
        gets = offer.give
        gives = offer.take
        paid = money_in(state, gives) - money_in(state, gets) + self._forgone(state, offer)
        gain, _ = self._exchange(state, funds(state), offer.sender, gives.deeds + gets.deeds).gains(paid)
        least_gain = self._margin if gives.deeds or gets.deeds else 0
        if gain < least_gain:
            return self._bot.what_is_wrong_with(offer)
        left = state.players[self._player].cash - gives.cash + gets.cash
        return Objection.NEEDS_THE_CASH if gives.cash > gets.cash and left < reserve / 2 else None

    def _forgone(self, state: State, offer: Proposal) -> int:
        """Gives what the player would give up by letting the offer settle a bill."""
        if not offer.settles_bill:
            return 0
        bill = state.bills[0]
        if bill.debtor == self._player:
            return -bill.amount
        return (
            bill.amount if values.means(state, bill.debtor) >= bill.amount else values.worth(state, bill.debtor).total
        )

    def _ideas(self, state: State) -> Iterator[tuple[int, Deeds, Deeds]]:
        """Lists partners, with what to give and take.

        An idea is to get the rest of a group, for cash or for the rest of one of the partner's groups.
        """
        ownership = self._ownership
        mine = self._ownership.held[self._player]
        # Once the bank is selling out, a group that is split three ways is gathered a street at a time.
        gathers = ownership.unsold <= self._style.gathering and not ownership.whole[self._player]
        cash = state.players[self._player].cash
        in_bank = ~sum(ownership.held)
        for wanted in ownership.analysis.streets:
            missing = wanted.bits & ~mine
            if not missing or missing == wanted.bits or (missing & in_bank and not gathers):
                continue
            for partner, theirs in enumerate(ownership.held):
                if missing & theirs == missing:
                    take = wanted.squares(theirs)
                    if cash >= _CASH_FOR_A_GROUP * len(take) * state.rules.squares[take[0]].price:
                        yield partner, (), take
                    for other in ownership.analysis.streets:
                        is_shared = other.bits & mine and other.bits & theirs
                        if is_shared and other is not wanted and (gathers or not other.bits & ~(mine | theirs)):
                            yield partner, other.squares(mine), take
                elif gathers and missing & theirs:
                    yield partner, (), wanted.squares(theirs)

    def _exchange(self, state: State, money: list[int], partner: int, deeds: Deeds) -> Exchange:
        held = self._ownership.held
        player = self._player
        estates = (held[player], money[player]), (held[partner], money[partner])
        return Exchange(self._appraiser, len(state.still_in()) - 1, *estates, bits(deeds))

    def _priced(
        self, state: State, money: list[int], partner: int, give: Goods, take: Goods, asked: Asked | None
    ) -> tuple[c.Offer | None, float]:
        """Gives the offer at the lowest price that is fair to the partner, and what the player gains by it."""
        exchange = self._exchange(state, money, partner, give.deeds + take.deeds)
        analysis = self._ownership.analysis
        in_goods = money_in(state, give) - money_in(state, take)
        least = (NORMAL.margin + (_SWEETENER * asked.times if asked else 0)) * analysis.unit

        def is_fair(price: int) -> bool:
            own_gain, their_gain = exchange.gains(price + in_goods)
            return their_gain >= least and their_gain >= self._style.generosity * own_gain

        # Each side keeps some of its cash.
        low = max(-(state.players[partner].cash * 3 // 4), self._manners.least_price(asked, give.deeds, take.deeds))
        price = lowest_price(is_fair, round(low), state.players[self._player].cash * 9 // 10, analysis.price_step)
        if price is None:
            return None, 0
        give = Goods(max(price, 0), give.deeds, give.cards)
        take = Goods(max(-price, 0), take.deeds, take.cards)
        return c.Offer(self._player, partner, give, take), exchange.gains(price + in_goods)[0]
