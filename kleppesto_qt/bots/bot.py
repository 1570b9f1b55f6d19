"""What every computer player has in common."""

from abc import ABC, abstractmethod
from enum import StrEnum
from functools import partial

from ..engine import advice
from ..engine import commands as c
from ..engine.rules import values
from ..engine.state import Auction, Bill, Proposal, State
from .ownership import Ownership


class Objection(StrEnum):
    """Why a trade is refused."""

    TOO_LITTLE = "too_little"
    GIVES_A_GROUP = "gives_a_group"
    BREAKS_A_GROUP = "breaks_a_group"
    NEEDS_THE_CASH = "needs_the_cash"


class Bot(ABC):
    """Each method gives the next single command, and is called again after it."""

    def __init__(self, player: int, ownership: Ownership) -> None:
        self.player = player
        self.ownership = ownership
        self.roll, self.end_turn, self.pay = c.Roll(player), c.EndTurn(player), c.Pay(player)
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
        player, options = state.players[self.player], state.rules.options
        if player.cards:
            return c.UseCard(self.player)
        return c.PayFine(self.player) if options.early_fine and player.cash >= options.fine else self.roll

    def bid_step(self, state: State, auction: Auction) -> int:
        """The opening bid, unless that is so small beside the prices that the auction would drag on."""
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

    def counter(self, state: State, offer: Proposal) -> c.Offer | None:
        return None
