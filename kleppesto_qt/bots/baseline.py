"""`baseline`, which only the simulator has, so that figures can be compared over time. Keep it exactly this simple."""

from ..engine import commands as c
from ..engine import game
from ..engine.rules import trades
from ..engine.state import Auction, Lot, Proposal, State
from .bot import Bot, Objection


class BaselineBot(Bot):
    def _can_spare(self, state: State, amount: int) -> bool:
        return 10 * (state.players[self.player].cash - amount) >= state.rules.options.start_cash

    def in_jail(self, state: State) -> c.Command:
        return self.way_out_of_jail(state)

    def act(self, state: State) -> c.Command:
        player = self.player
        squares = state.rules.squares
        if state.on_sale is not None:
            if self._can_spare(state, squares[state.on_sale].price):
                return c.Buy(player)
            if state.rules.options.auctions:
                return c.Decline(player)
        for deed in state.deeds_of(player):
            if state.mortgaged[deed] and self._can_spare(state, squares[deed].redemption):
                return c.Redeem(player, deed)
        for group in self.ownership.whole[player]:
            for street in group.deeds:
                if self._can_spare(state, squares[street].building_cost) and not game.refusal(
                    state, build := c.Build(player, street)
                ):
                    return build
        return self.end_turn

    def harm(self, state: State, step: c.SquareCommand) -> tuple[float, ...]:
        return (step.square,)

    def bid(self, state: State, auction: Auction) -> c.Command:
        amount = auction.amount + self.bid_step(state, auction)
        if (
            auction.lot is Lot.DEED
            and amount <= state.rules.squares[auction.square].price
            and self._can_spare(state, amount)
        ):
            return c.Bid(self.player, amount)
        return c.Pass(self.player)

    def objection(self, state: State, offer: Proposal) -> Objection | None:
        gets = offer.give
        gives = offer.take
        completes = self.ownership.completes_a_group
        if completes(offer.sender, gives.deeds, gets.deeds) and not completes(self.player, gets.deeds, gives.deeds):
            return Objection.GIVES_A_GROUP
        return None if trades.goods_worth(state, gets) > trades.goods_worth(state, gives) else Objection.TOO_LITTLE

    def counter(self, state: State, offer: Proposal) -> c.Offer | None:
        return None
