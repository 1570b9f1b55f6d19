"""Proposing and judging trades."""

from collections.abc import Iterator

from ..engine import commands as c
from ..engine import game
from ..engine.rules import values
from ..engine.state import Goods, Proposal, State
from .appraisal import Appraiser, Exchange, funds, money_in
from .board_analysis import bits
from .bot import Objection
from .memory import Asked, Memory
from .ownership import Ownership

# In rounds of the table.
_AFTER_A_NO = 4
# From here on everyone trades on the usual terms, so that a table of hard bargainers also comes to an end.
_THAW = 50
# Nobody parts with the rest of a group for less than this many times its price.
_CASH_FOR_A_GROUP = 3
_PRICE_STEP = 10
# How much more a refused offer must leave the other side, each time.
_SWEETENER = 60

Deeds = tuple[int, ...]


class Trader:
    def __init__(self, player: int, ownership: Ownership, own: Appraiser, usual: Appraiser, memory: Memory) -> None:
        """`usual` is how the others are taken to value things."""
        self._player = player
        self._ownership = ownership
        self._own, self._usual = own, usual
        self._memory = memory
        self._unit = ownership.analysis.unit
        self._step = 10 ** (len(str(round(_PRICE_STEP * self._unit * 3))) - 1)
        self.next_search = 0.0
        # Ideas that came to nothing: how often, and when to look at them again.
        self._shelved: dict[tuple[int, Deeds, Deeds], tuple[int, float]] = {}

    def _thaw(self, state: State) -> None:
        if state.turns_played > _THAW * len(state.players):
            self._own = self._usual

    def propose(self, state: State) -> c.Offer | None:
        self._thaw(state)
        if self._memory.last_offer_turn == state.turns_played:
            return None
        self.next_search = state.turns_played + self._own.style.patience * len(state.players)
        best, most, money, turn, seats = (
            None,
            self._own.style.margin * self._unit,
            None,
            state.turns_played,
            len(state.players),
        )
        for idea in self._ideas(state):
            tries, due = self._shelved.get(idea, (0, 0))
            if turn < due:
                continue
            partner, give, take = idea
            asked = self._asked_before(*idea)
            if asked and turn < asked.turn + _AFTER_A_NO * asked.times * seats:
                continue
            money = money or funds(state)
            offer, gain = self._priced(state, money, partner, Goods(0, give), Goods(0, take), asked)
            if offer is None or gain <= 0:
                self._shelved[idea] = tries + 1, turn + self._own.style.patience * 2 ** min(tries + 1, 3) * seats
            elif gain > most:
                best, most = offer, gain
        return self._remember(state, best) if best and game.refusal(state, best) is None else None

    def counter(self, state: State, offer: Proposal) -> c.Offer | None:
        """The same deeds at another price, once a turn."""
        if self._memory.last_offer_turn == state.turns_played or offer.settles_bill:
            return None
        give, take = Goods(0, offer.take.deeds, offer.take.cards), Goods(0, offer.give.deeds, offer.give.cards)
        if self._asked_before(offer.sender, give.deeds, take.deeds):
            return None
        counter, gain = self._priced(state, funds(state), offer.sender, give, take, None)
        if counter and gain > self._own.style.margin * self._unit and game.refusal(state, counter) is None:
            return self._remember(state, counter)
        return None

    def objection(self, state: State, offer: Proposal, reserve: float) -> Objection | None:
        self._thaw(state)
        gets, gives, ownership = offer.give, offer.take, self._ownership
        paid = money_in(state, gives) - money_in(state, gets) + self._forgone(state, offer)
        gain, _ = self._exchange(state, funds(state), self._own, offer.sender, gives.deeds + gets.deeds).gains(paid)
        if gain >= self._own.style.margin * self._unit * bool(gives.deeds or gets.deeds):
            left = state.players[self._player].cash - gives.cash + gets.cash
            return Objection.NEEDS_THE_CASH if gives.cash > gets.cash and left < reserve / 2 else None
        if any(ownership.analysis.group_of[deed] in ownership.whole[self._player] for deed in gives.deeds):
            return Objection.BREAKS_A_GROUP
        if ownership.completes_a_group(offer.sender, gives.deeds, gets.deeds):
            return Objection.GIVES_A_GROUP
        return Objection.TOO_LITTLE

    def _forgone(self, state: State, offer: Proposal) -> int:
        """What is given up by letting the offer settle a bill."""
        if not offer.settles_bill:
            return 0
        bill = state.bills[0]
        if bill.debtor == self._player:
            return -bill.amount
        return (
            bill.amount if values.means(state, bill.debtor) >= bill.amount else values.worth(state, bill.debtor).total
        )

    def _ideas(self, state: State) -> Iterator[tuple[int, Deeds, Deeds]]:
        """Partners, with what to give and take: the rest of a group, for cash or for the rest of one of theirs."""
        ownership, mine = self._ownership, self._ownership.held[self._player]
        # Once the bank is selling out, a group that is split three ways is gathered a street at a time.
        gathers = ownership.unsold <= self._own.style.gathering and not ownership.whole[self._player]
        cash, in_bank = state.players[self._player].cash, ~sum(ownership.held)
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

    def _exchange(self, state: State, money: list[int], appraiser: Appraiser, partner: int, deeds: Deeds) -> Exchange:
        held, player = self._ownership.held, self._player
        estates = (held[player], money[player]), (held[partner], money[partner])
        return Exchange(appraiser, len(state.still_in()) - 1, *estates, bits(deeds))

    def _priced(
        self, state: State, money: list[int], partner: int, give: Goods, take: Goods, asked: Asked | None
    ) -> tuple[c.Offer | None, float]:
        """The offer at the lowest price that is fair to the partner, and what it gains."""
        usual = self._exchange(state, money, self._usual, partner, give.deeds + take.deeds)
        in_goods = money_in(state, give) - money_in(state, take)
        least = (self._usual.style.margin + (_SWEETENER * asked.times if asked else 0)) * self._unit
        step, generosity = self._step, self._own.style.generosity

        def is_fair(steps: int) -> bool:
            own_gain, their_gain = usual.gains(steps * step + in_goods)
            return their_gain >= least and their_gain >= generosity * own_gain

        # Each side keeps some of its cash.
        low, high = -(state.players[partner].cash * 3 // 4 // step), state.players[self._player].cash * 9 // 10 // step
        if asked:
            low = max(low, (asked.offer.give.cash - asked.offer.take.cash) // step + 1)
        if low > high or not is_fair(high):
            return None, 0
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if is_fair(middle) else (middle + 1, high)
        cash = low * step
        own = (
            usual
            if self._own is self._usual
            else self._exchange(state, money, self._own, partner, give.deeds + take.deeds)
        )
        give, take = Goods(max(cash, 0), give.deeds, give.cards), Goods(max(-cash, 0), take.deeds, take.cards)
        return c.Offer(self._player, partner, give, take), own.gains(cash + in_goods)[0]

    def _asked_before(self, partner: int, give: Deeds, take: Deeds) -> Asked | None:
        for asked in self._memory.asked:
            if (asked.offer.receiver, asked.offer.give.deeds, asked.offer.take.deeds) == (partner, give, take):
                return asked
        return None

    def _remember(self, state: State, offer: c.Offer) -> c.Offer:
        self._memory.last_offer_turn = turn = state.turns_played
        if asked := self._asked_before(offer.to, offer.give.deeds, offer.take.deeds):
            asked.offer, asked.turn, asked.times = offer.proposal, turn, asked.times + 1
        else:
            self._memory.asked.append(Asked(offer.proposal, turn))
        return offer
