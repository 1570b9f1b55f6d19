"""The trades that `hard` proposes."""

from collections.abc import Iterator
from itertools import compress, product
from typing import NamedTuple

from ..engine import commands as c
from ..engine import game
from ..engine.rules import trades
from ..engine.state import Goods, Proposal, State
from .appraisal import Appraiser, Exchange, funds, money_in
from .board_analysis import bits
from .deals import LEAST_GAIN, Deal, at_price, lowest_price
from .habits import Habits
from .judge import Judge
from .manners import Deeds, Manners
from .ownership import Ownership

# How many of the best single moves each way are tried together, and how many deals are then priced.
_COMBINED = 2
_PRICED = 5
# Rounds between two searches while no deed changes hands.
_PATIENCE = 3
# What it wants of its own offer, for each point that the other side gains.
_OWN_SHARE = 0.5
# From this round on it asks less and less, so that a table of hard bargainers also comes to an end.
_THAW = 40
# It spares people the offers that are less likely than this to be taken.
_LONG_SHOT = 0.2


class _Choice(NamedTuple):
    expected_gain: float
    offer: c.Offer
    accepted_by: list[bool]


class Dealer:
    def __init__(self, player: int, ownership: Ownership, judge: Judge, usual: Appraiser, manners: Manners) -> None:
        """Prepares to look for deals for one player. `usual` values things as the level `normal` does."""
        self._player = player
        self._ownership = ownership
        self._manners = manners
        self._judge = judge
        self._usual = usual
        self._habits = Habits(len(ownership.held))
        self._searched = -1, 0

    def propose(self, state: State) -> c.Offer | None:
        self._habits.learn(state)
        revision, due = self._searched
        is_settled = revision == self._ownership.revision and state.turns_played < due and not state.bills
        if is_settled or self._manners.has_offered_this_turn(state):
            return None
        deals = self.promising_deals(state, state.others_after(self._player))
        priced = [choice for deal in deals for choice in self._priced(state, deal)]
        if not priced:
            self._searched = self._ownership.revision, state.turns_played + _PATIENCE * len(state.still_in())
            return None
        best = max(priced, key=lambda choice: choice.expected_gain)
        self._habits.expect(best.offer.proposal, best.accepted_by)
        return self._manners.remember(state, best.offer)

    def promising_deals(self, state: State, partners: list[int]) -> list[Deal]:
        """Lists the few deals that look best at first sight, with no price yet."""
        before = self._judge.chances(state)
        ranked = [each for partner in partners for each in self._deals(state, partner, before)]
        ranked.sort(key=lambda each: -each[0])
        return [deal for guess, deal in ranked[:_PRICED] if guess > 0]

    def _parts(self, state: State, giver: int, receiver: int) -> Iterator[Deeds]:
        """Lists the giver's deeds of each group that the receiver collects, or of any group when the giver has a use
        for cash.
        """
        held = self._ownership.held
        owes = bool(state.bills) and state.bills[0].debtor == giver
        needs_cash = owes or any(min(state.levels_in_group(g.deeds[0])) < 3 for g in self._ownership.whole[giver])
        for group in self._ownership.analysis.groups:
            part = held[giver] & group.bits
            is_wanted = held[receiver] & group.bits or (needs_cash and giver == self._player)
            if part and is_wanted and (owes or part != group.bits) and not state.group_is_built(group.deeds[0]):
                yield group.squares(part)

    def _deals(self, state: State, partner: int, before: list[float]) -> list[tuple[float, Deal]]:
        """Lists the deals that are worth a closer look, each with a first guess at what it would bring."""
        by_printed_price = self._habits.of[partner][0]

        def tried(give: Deeds, take: Deeds) -> tuple[float, Deal]:
            offer = Proposal(self._player, partner, Goods(deeds=give), Goods(deeds=take))
            deal = Deal(self._judge, state, offer, before)
            price = min(max(_book_price(state, offer), -state.players[partner].cash), state.players[self._player].cash)
            own, theirs = deal.gains(price)
            if_printed = 0 if self._printed_price(state, offer) is None else own
            return by_printed_price * if_printed + (1 - by_printed_price) * (own + theirs) / 2, deal

        def may_ask(give: Deeds, take: Deeds) -> bool:
            asked = self._manners.asked_before(partner, give, take)
            return self._manners.may_ask_for(take) and not self._manners.is_too_soon(state, asked)

        sales = [tried(give, ()) for give in self._parts(state, self._player, partner)]
        buys = [tried((), take) for take in self._parts(state, partner, self._player) if may_ask((), take)]
        gives = _best_and_bundled([(gain, deal.offer.give.deeds) for gain, deal in sales])
        takes = _best_and_bundled([(gain, deal.offer.take.deeds) for gain, deal in buys])
        group_of = self._ownership.analysis.group_of
        swaps = [
            tried(give, take)
            for give, take in [*product(gives, takes), *product(gives[_COMBINED:], [()])]
            if {group_of[deed] for deed in give}.isdisjoint([group_of[deed] for deed in take])
        ]
        return [each for each in sales + buys + swaps if may_ask(each[1].offer.give.deeds, each[1].offer.take.deeds)]

    def _printed_price(self, state: State, offer: Proposal) -> int | None:
        """Gives what a partner who goes by the printed prices would take.

        Such a partner completes someone's group only in return for a group.
        """
        give = offer.give.deeds
        take = offer.take.deeds
        completes = self._ownership.completes_a_group
        if completes(self._player, take, give) and not completes(offer.receiver, give, take):
            return None
        step = self._ownership.analysis.price_step
        return (_book_price(state, offer) // step + 1) * step

    def _priced(self, state: State, deal: Deal) -> Iterator[_Choice]:
        """Prices a deal at the lowest price for each habit that the partner may have."""
        offer = deal.offer
        partner = deal.offer.receiver
        analysis = self._ownership.analysis
        give = offer.give.deeds
        take = offer.take.deeds
        asked = self._manners.asked_before(partner, give, take)
        money = funds(state)
        held = self._ownership.held
        estates = (held[self._player], money[self._player]), (held[partner], money[partner])
        usual = Exchange(self._usual, len(state.still_in()) - 1, *estates, bits(give + take))
        in_goods = money_in(state, offer.give) - money_in(state, offer.take)
        margin = self._usual.style.margin
        low = round(max(-state.players[partner].cash * 0.85, self._manners.least_price(asked, give, take)))
        bounds = low, state.players[self._player].cash, analysis.price_step
        printed = self._printed_price(state, offer)
        habits = self._habits.of[partner]
        lowest = (
            lowest_price(lambda price: printed is not None and price >= printed, *bounds),
            lowest_price(lambda price: usual.gains(price + in_goods)[1] >= margin * analysis.unit, *bounds),
            lowest_price(deal.suits_receiver, *bounds),
        )
        thaw = 0 if state.bills else min(_THAW * len(state.players) / max(state.turns_played, 1), 1)
        for price in sorted({price for price in lowest if price is not None}):
            accepted_by = [least is not None and price >= least for least in lowest]
            own, theirs = deal.gains(price)
            likelihood = sum(compress(habits, accepted_by))
            command = c.Offer.of(at_price(offer, price))
            is_worth_it = likelihood >= _LONG_SHOT and own > thaw * (_OWN_SHARE * max(theirs, 0) + LEAST_GAIN)
            if is_worth_it and game.refusal(state, command) is None:
                # With a bill to pay there is no second try.
                yield _Choice(likelihood ** (4 if state.bills else 1) * own, command, accepted_by)


def _book_price(state: State, offer: Proposal) -> int:
    return trades.goods_worth(state, offer.take) - trades.goods_worth(state, offer.give)


def _best_and_bundled(moves: list[tuple[float, Deeds]]) -> list[Deeds]:
    best = [deeds for _, deeds in sorted(moves, reverse=True)[:_COMBINED]]
    return [*best, tuple(sorted(best[0] + best[1]))] if len(best) > 1 else best
