"""What every computer player has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from functools import partial

from ..engine import advice, game
from ..engine import commands as c
from ..engine.rules import trades, values
from ..engine.state import Auction, Bill, Proposal, State
from .deals import at_price, lowest_price
from .manners import Manners
from .ownership import Ownership


class Objection(StrEnum):
    """Why a trade is refused."""

    TOO_LITTLE = "too_little"
    GIVES_A_GROUP = "gives_a_group"
    BREAKS_A_GROUP = "breaks_a_group"
    NEEDS_THE_CASH = "needs_the_cash"
    BAD_FOR_YOU = "bad_for_you"
    # The meter calls the offer even or better, so the computer owes another reason than the price.
    GROUP_OUTLASTS_CASH = "group_outlasts_cash"
    WANTS_A_MARGIN = "wants_a_margin"


class Bot(ABC):
    """What every computer player can decide.

    Each method gives the next single command, and is called again after it.
    """

    def __init__(self, player: int, ownership: Ownership, manners: Manners) -> None:
        self.player = player
        self.ownership = ownership
        self.manners = manners
        self.roll = c.Roll(player)
        self.end_turn = c.EndTurn(player)
        self.pay = c.Pay(player)
        # Selling and mortgaging do not change one's means, so they are counted once for each bill.
        self._within_means: Bill | None = None

    def settle(self, state: State, bill: Bill) -> c.Command:
        if state.players[self.player].cash >= bill.amount:
            return self.pay
        if bill is not self._within_means and values.means(state, self.player) < bill.amount:
            return c.GiveUp(self.player)
        self._within_means = bill
        step = advice.next_step(state, self.player, partial(self.harm, state))
        assert step
        return step

    def way_out_of_jail(self, state: State) -> c.Command:
        player = state.players[self.player]
        options = state.rules.options
        if player.cards:
            return c.UseCard(self.player)
        return c.PayFine(self.player) if options.early_fine and player.cash >= options.fine else self.roll

    def bid_step(self, state: State, auction: Auction) -> int:
        """Gives the amount to raise a bid by.

        That is the opening bid, unless it is so small beside the prices that the auction would drag on.
        """
        twentieth = max(self.ownership.analysis.average_price, auction.amount) // 20
        power_of_ten: int = 10 ** (len(str(twentieth)) - 1)
        return max(state.rules.options.opening_bid, power_of_ten)

    @abstractmethod
    def in_jail(self, state: State) -> c.Command: ...

    @abstractmethod
    def act(self, state: State) -> c.Command: ...

    @abstractmethod
    def harm(self, state: State, step: c.SquareCommand) -> tuple[float, ...]:
        """Ranks the ways to raise cash."""

    @abstractmethod
    def bid(self, state: State, auction: Auction) -> c.Command: ...

    @abstractmethod
    def objection(self, state: State, offer: Proposal) -> Objection | None: ...

    def what_is_wrong_with(self, offer: Proposal) -> Objection:
        """Gives the likeliest reason that an offer is not good enough."""
        ownership = self.ownership
        gets = offer.give
        gives = offer.take
        if any(ownership.analysis.group_of[deed] in ownership.whole[self.player] for deed in gives.deeds):
            return Objection.BREAKS_A_GROUP
        if ownership.completes_a_group(offer.sender, gives.deeds, gets.deeds):
            return Objection.GIVES_A_GROUP
        return Objection.TOO_LITTLE

    def terms(self, state: State, offer: Proposal) -> Proposal | None:
        """Gives what the computer would accept in place of that offer: the same at another price, or else with one more
        deed.
        """
        state = replace(state, offer=None)
        sender = offer.sender
        held = [deed for deed in state.deeds_of(offer.sender) if self.manners.may_ask_for((deed,))]
        spare = (
            deed for deed in held if deed not in offer.give.deeds and not trades.check_tradable(state, sender, deed)
        )

        def rank(deed: int) -> tuple[bool, int]:
            is_wanted = self.ownership.completes_a_group(self.player, (*offer.give.deeds, deed), offer.take.deeds)
            return not is_wanted, values.deed_worth(state, deed)

        extras = sorted(spare, key=rank)
        for deeds in (offer.give.deeds, *(tuple(sorted((*offer.give.deeds, deed))) for deed in extras)):
            if terms := self._repriced(state, replace(offer, give=replace(offer.give, deeds=deeds))):
                return terms
        return None

    def accepts(self, state: State, offer: Proposal) -> Callable[[int], bool]:
        """Tells whether a price is high enough for that offer."""
        return lambda price: self.objection(state, at_price(offer, price)) in (None, Objection.BAD_FOR_YOU)

    def _repriced(self, state: State, offer: Proposal) -> Proposal | None:
        step = self.ownership.analysis.price_step
        cash = state.players[offer.sender].cash
        price = lowest_price(self.accepts(state, offer), -state.players[self.player].cash, cash, step)
        if price is None:
            return None
        terms = at_price(offer, price)
        return None if self.objection(state, terms) or trades.check_terms(state, terms, offer.sender) else terms

    def would_offer(self, state: State, offer: c.Offer) -> bool:
        return game.refusal(state, offer) is None

    def counter(self, state: State, offer: Proposal) -> c.Offer | None:
        """Gives the computer's terms as an offer of its own."""
        asked = self.manners.asked_before(offer.sender, offer.take.deeds, offer.give.deeds)
        if self.manners.has_offered_this_turn(state) or asked or not (terms := self.terms(state, offer)):
            return None
        counter = c.Offer(self.player, offer.sender, terms.take, terms.give, terms.settles_bill)
        return self.manners.remember(state, counter) if self.would_offer(state, counter) else None
