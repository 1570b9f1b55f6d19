"""`normal`, which weighs the rent that deeds would bring against their price."""

from ..engine import commands as c
from ..engine.board import JAIL_ATTEMPTS
from ..engine.rules import auctions, values
from ..engine.state import Auction, Lot, Proposal, State
from .appraisal import Appraiser, funds
from .bot import Bot, Objection
from .estate import Estate
from .manners import Manners
from .ownership import Ownership
from .trader import Trader


class NormalBot(Bot):
    def __init__(self, player: int, ownership: Ownership, own: Appraiser, manners: Manners) -> None:
        super().__init__(player, ownership, manners)
        self._appraiser = own
        self._style = own.style
        self.estate = Estate(player, ownership, own.style)
        self._trader = Trader(self, own)
        self._valued = (-1, -1, -1), 0.0

    def value(self, state: State, deed: int) -> float:
        """Gives what a deed in the bank is worth: to have, and to keep from the rival who needs it most."""
        key = deed, state.turns_played, self.ownership.revision
        if self._valued[0] != key:
            self._valued = key, self._value(state, deed)
        return self._valued[1]

    def _value(self, state: State, deed: int) -> float:
        holding = self._appraiser.holding
        price = state.rules.squares[deed].price
        rivals = state.others_after(self.player)

        all_funds = funds(state)

        def rent_added(player: int) -> float:
            held = self.ownership.held[player]
            money = all_funds[player]
            return holding(held | 1 << deed).rent_with(money - price) - holding(held).rent_with(money)

        group = self.ownership.analysis.group_of[deed].bits
        threat = max([rent_added(rival) for rival in rivals if self.ownership.held[rival] & group], default=0)
        return price + self._style.horizon * (len(rivals) * rent_added(self.player) + self._style.envy * max(threat, 0))

    def in_jail(self, state: State) -> c.Command:
        player = state.players[self.player]
        analysis = self.ownership.analysis
        if player.attempts == JAIL_ATTEMPTS - 1:
            if player.cards:
                return c.UseCard(self.player)
            # The last try moves the token anyway, so paying first buys only the extra roll of a double.
            if state.rules.options.jail_double_rolls_again:
                return self.roll
        danger = 0.0
        for rival, groups in enumerate(self.ownership.whole):
            for group in groups if rival != self.player else ():
                for deed in group.deeds:
                    danger += analysis.odds[deed] * values.rent_rate(state, deed)
        return self.roll if danger > self._style.shelter * analysis.unit else self.way_out_of_jail(state)

    def act(self, state: State) -> c.Command:
        if state.on_sale is not None and (step := self._shop(state, state.on_sale)):
            return step
        if state.turns_played >= self._trader.next_search and (offer := self._trader.propose(state)):
            return offer
        return self.estate.improve(state) or self.end_turn

    def _shop(self, state: State, deed: int) -> c.Command | None:
        cash = state.players[self.player].cash
        price = state.rules.squares[deed].price
        decline = c.Decline(self.player) if state.rules.options.auctions else None
        needed = price + self._style.reserve_for_deeds * self.estate.reserve(state)
        if cash >= needed:
            return c.Buy(self.player)
        if self.value(state, deed) < self._style.borrowing * price:
            return decline
        return c.Buy(self.player) if cash >= price else self.estate.mortgage_towards(state, price) or decline

    def harm(self, state: State, step: c.SquareCommand) -> tuple[float, ...]:
        return self.estate.harm(state, step)

    def bid(self, state: State, auction: Auction) -> c.Command:
        player = self.player
        squares = state.rules.squares
        step = self.bid_step(state, auction)
        cash = state.players[player].cash
        square = auction.square
        if auction.lot is Lot.DEED:
            limit = self.limit(state, square)
            most = min(limit, cash - self._style.reserve_for_deeds * self.estate.reserve(state))
        else:
            square = max(auctions.sites(state, player, auction.lot), default=square)
            limit = most = min(self._style.scarcity * squares[square].building_cost, cash - self.estate.reserve(state))
            if state.owners[square] != player:
                return c.Pass(player)
        lowest = max(auction.amount + step, auctions.lowest_bid(state, auction, square))
        if lowest <= most:
            # Far below the limit, small steps would only try people's patience.
            price = squares[square].price if auction.lot is Lot.DEED else 0
            return c.Bid(player, lowest + max(int(min(most, price) - lowest) // 2 // step, 0) * step, square)
        if auction.lot is Lot.DEED and lowest <= limit and limit > self._style.borrowing * squares[square].price:
            return (
                c.Bid(player, lowest)
                if lowest <= cash
                else self.estate.mortgage_towards(state, lowest) or c.Pass(player)
            )
        return c.Pass(player)

    def limit(self, state: State, deed: int) -> float:
        return self._style.nerve * self.value(state, deed)

    def objection(self, state: State, offer: Proposal) -> Objection | None:
        return self._trader.objection(state, offer, self.estate.reserve(state))

    def counter(self, state: State, offer: Proposal) -> c.Offer | None:
        return self._trader.counter(state, offer)
