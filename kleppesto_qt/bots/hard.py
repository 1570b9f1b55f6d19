"""`hard`, which does what gives it the best chance of winning."""

from collections.abc import Callable, Iterator

from ..engine import commands as c
from ..engine import game
from ..engine.board import HOTEL, JAIL_ATTEMPTS, SQUARE_COUNT, Kind
from ..engine.rules import auctions, buildings, values
from ..engine.state import Auction, Bill, Lot, Proposal, Purpose, State
from .appraisal import Appraiser
from .board_analysis import AVERAGE_THROW, BEST_LEVEL
from .bot import Bot, Objection
from .dealer import Dealer
from .deals import Deal, lowest_price, price_of
from .estate import Estate
from .judge import Judge
from .manners import Manners
from .odds import THROWS
from .ownership import Ownership

_MOST_STEPS = 24
# In average prices, beyond the reserve.
_SPARE = 1.5


class HardBot(Bot):
    # With cash to spare it buys without asking the judge, which undervalues a lone deed at a small table.
    buys_freely = True

    def __init__(self, player: int, ownership: Ownership, judge: Judge, usual: Appraiser, manners: Manners) -> None:
        super().__init__(player, ownership, manners)
        self.judge = judge
        self.estate = Estate(player, ownership, usual.style)
        self.dealer = Dealer(player, ownership, judge, usual, manners)
        # The rest of its plan to build, for as long as its cash and deeds are as expected.
        self._plan: list[tuple[object, c.Command | None]] = []
        self._last_bill: Bill | None = None

    def chance(self, state: State) -> float:
        return self.judge.chances(state)[self.player]

    def act(self, state: State) -> c.Command:
        if state.on_sale is not None and (step := self.decide_on_purchase(state, state.on_sale)):
            return step
        return self.dealer.propose(state) or self.improve(state) or self.end_turn

    def between_turns(self, state: State) -> c.Command | None:
        return self.improve(state, only_with_news=True) if self.ownership.whole[self.player] else None

    def _with_deed(self, state: State, deed: int, owner: int, price: int) -> float:
        after = state.copy()
        after.owners[deed] = owner
        after.players[owner].cash -= price
        return self.chance(after)

    def _if_others_get(self, state: State, deed: int, price: int) -> float:
        """Gives the chance of winning if the deed goes to one of the others who can pay."""
        rivals = state.auction.bidders if state.auction else state.still_in()
        able = [rival for rival in rivals if rival != self.player and state.players[rival].cash >= price]
        return (
            sum([self._with_deed(state, deed, rival, price) for rival in able]) / len(able)
            if able
            else self.chance(state)
        )

    def decide_on_purchase(self, state: State, deed: int) -> c.Command | None:
        cash = state.players[self.player].cash
        price = state.rules.squares[deed].price
        decline = c.Decline(self.player) if state.rules.options.auctions else None
        richest = max(state.players[rival].cash for rival in state.others_after(self.player))
        if decline and richest < price / 2:
            return decline
        if (
            self.buys_freely
            and cash - price - self.estate.reserve(state) > _SPARE * self.ownership.analysis.average_price
        ):
            return c.Buy(self.player)
        # A deed that is left in the bank is soon someone else's.
        otherwise = self._if_others_get(state, deed, min(price, richest))
        if self._with_deed(state, deed, self.player, price) < (
            otherwise if decline else min(otherwise, self.chance(state))
        ):
            return decline
        return c.Buy(self.player) if cash >= price else self.estate.mortgage_towards(state, price) or decline

    def _holdings(self, state: State) -> object:
        return state.players[self.player].cash, self.ownership.revision, state.buildings.copy(), state.mortgaged.copy()

    def improve(self, state: State, only_with_news: bool = False) -> c.Command | None:
        """Goes as far down the list of improvements as gives the best chance."""
        if not (self._plan and self._plan[0][0] == self._holdings(state) and (only_with_news or self._plan[0][1])):
            trial = state.copy()
            best = None
            self._plan = []
            steps: list[tuple[object, c.Command | None]] = []
            for step in self._improvements(trial):
                best = self.chance(state) if best is None else best
                steps.append((self._holdings(trial), step))
                _carry_out(trial, step)
                if isinstance(step, c.Mortgage):
                    continue
                if (chance := self.chance(trial)) > best or self._has_cash_to_spare(trial, step):
                    best = chance
                    self._plan = [*steps, (self._holdings(trial), None)]
            self._plan = self._plan or [(self._holdings(state), None)]
        if (first := self._plan[0][1]) is None or game.refusal(state, first):
            return None
        return self._plan.pop(0)[1]

    def _has_cash_to_spare(self, after: State, step: c.SquareCommand) -> bool:
        """Tells whether cash lies idle.

        Idle cash earns nothing, but that is too small a thing for the judge to see in one house.
        """
        keeps_houses_scarce = after.rules.options.limited_buildings and after.buildings[step.square] == HOTEL
        spare = after.players[self.player].cash - self.estate.reserve(after)
        is_in_a_group = step.square not in self.ownership.loose[self.player]
        return is_in_a_group and not keeps_houses_scarce and spare > _SPARE * self.ownership.analysis.average_price

    def _improvements(self, trial: State) -> Iterator[c.SquareCommand]:
        """Lists the improvements in the order to make them.

        First comes each group up to the best level, on credit if need be, then the higher levels, and then redeeming.
        """
        player = self.player
        squares = trial.rules.squares
        for _ in range(_MOST_STEPS):
            if (step := self._next_improvement(trial)) is None:
                return
            cost = squares[step.square].building_cost if isinstance(step, c.Build) else squares[step.square].redemption
            if trial.players[player].cash >= cost:
                yield step
            elif step.square not in self.ownership.loose[player] and (
                loan := self.estate.mortgage_towards(trial, cost)
            ):
                yield loan
            else:
                return

    def _next_improvement(self, state: State) -> c.SquareCommand | None:
        for top in (BEST_LEVEL, HOTEL):
            for group in self.ownership.whole[self.player]:
                if mortgaged := [deed for deed in group.deeds if state.mortgaged[deed]]:
                    return c.Redeem(self.player, mortgaged[-1])
                street = min(reversed(group.deeds), key=state.buildings.__getitem__)
                if state.buildings[street] < top and buildings.is_in_stock(state, street):
                    return c.Build(self.player, street)
        pledged = [deed for deed in self.ownership.loose[self.player] if state.mortgaged[deed]]
        return c.Redeem(self.player, pledged[-1]) if pledged else None

    def settle(self, state: State, bill: Bill) -> c.Command:
        """Gives the next step towards paying a bill.

        A sale to another player may bring more than the bank would pay.
        """
        return (self.is_hard_up(state, bill) and self._sale(state, bill)) or super().settle(state, bill)

    def is_hard_up(self, state: State, bill: Bill) -> bool:
        """Tells whether a bill cannot be paid without touching a whole group."""
        return state.players[self.player].cash < bill.amount and not self.estate.mortgage_towards(state, bill.amount)

    def _sale(self, state: State, bill: Bill) -> c.Offer | None:
        is_new = bill is not self._last_bill
        self._last_bill = bill
        return self.dealer.propose(state) if is_new else None

    def harm(self, state: State, step: c.SquareCommand) -> tuple[float, ...]:
        if step.square in self.ownership.loose[self.player] or len(self.ownership.whole[self.player]) < 2:
            return self.estate.harm(state, step)
        if game.refusal(state, step):
            return (2,)
        after = state.copy()
        game.apply(after, step)
        return 1, -self.chance(after)

    def in_jail(self, state: State) -> c.Command:
        player = state.players[self.player]
        way_out = self.way_out_of_jail(state)
        if way_out is self.roll or player.attempts == JAIL_ATTEMPTS - 1:
            # The last try moves the token anyway, and a double saves the fine.
            return way_out if player.cards else self.roll
        landings = {total: self._after_walking(state, total) for total, _ in THROWS}
        free = state.copy()
        free.players[self.player].jailed = False
        paid = free.copy()
        paid.players[self.player].cash -= 0 if player.cards else state.rules.options.fine
        leaving = sum([chance * landings[total] for total, chance in THROWS]) + self.chance(paid) - self.chance(free)
        waiting = (sum([landings[total] for total in range(2, 13, 2)]) + 30 * self.chance(state)) / 36
        return way_out if leaving > waiting else self.roll

    def _after_walking(self, state: State, steps: int) -> float:
        after = state.copy()
        walker = after.players[self.player]
        square = walker.position = (walker.position + steps) % SQUARE_COUNT
        walker.jailed = False
        here = state.rules.squares[square]
        owner = state.owners[square]
        if here.is_deed and owner is None:
            return max(self.chance(after), self._with_deed(after, square, self.player, here.price))
        if owner not in (None, self.player):
            rent = values.rent_rate(state, square) * (AVERAGE_THROW if here.kind is Kind.UTILITY else 1)
            after.bills = (Bill(self.player, owner, rent, Purpose.RENT),)
        return self.chance(after)

    def bid(self, state: State, auction: Auction) -> c.Command:
        player = self.player
        step = self.bid_step(state, auction)
        square = auction.square
        cash = state.players[player].cash
        if auction.lot is not Lot.DEED:
            square = max(auctions.sites(state, player, auction.lot), default=square)
        amount = max(auction.amount + step, auctions.lowest_bid(state, auction, square))
        if state.owners[square] not in (None, player) or not self._is_worth(state, auction, square, amount):
            return c.Pass(player)
        if amount > cash:
            return (auction.lot is Lot.DEED and self.estate.mortgage_towards(state, amount)) or c.Pass(player)
        # Far below the price, small steps would only try people's patience.
        richest = (
            max(state.players[rival].cash for rival in auction.bidders if rival != player) if auction.bidders[1:] else 0
        )
        jump = amount + max(min(state.rules.squares[square].price, cash, richest) - amount, 0) // 2 // step * step
        is_bold = auction.lot is Lot.DEED and jump > amount and self._is_worth(state, auction, square, jump)
        return c.Bid(player, jump if is_bold else amount, square)

    def _is_worth(self, state: State, auction: Auction, square: int, amount: int) -> bool:
        """Tells whether having the lot at that price is better than letting it go."""
        leader = auction.leader
        if auction.lot is Lot.DEED:
            theirs = (
                self._if_others_get(state, square, amount)
                if leader is None
                else self._with_deed(state, square, leader, auction.amount)
            )
            return self._with_deed(state, square, self.player, amount) > theirs
        assert leader is not None
        mine = state.copy()
        others = state.copy()
        for after, builder, street, price in (
            (mine, self.player, square, amount),
            (others, leader, auction.square, auction.amount),
        ):
            after.buildings[street] = buildings.next_level(state, street)
            after.players[builder].cash -= price
        return self.chance(mine) > self.chance(others)

    def limit(self, state: State, deed: int) -> int:
        """Gives the price at which the computer would as soon see the deed go to someone else."""
        most = values.means(state, self.player)
        step = self.ownership.analysis.price_step

        def is_too_dear(price: int) -> bool:
            return self._with_deed(state, deed, self.player, price) < self._if_others_get(state, deed, price)

        return lowest_price(is_too_dear, step, most, step) or most

    def objection(self, state: State, offer: Proposal) -> Objection | None:
        if Deal(self.judge, state, offer).suits_receiver(price_of(offer)):
            return None
        return self.what_is_wrong_with(offer)

    def accepts(self, state: State, offer: Proposal) -> Callable[[int], bool]:
        return Deal(self.judge, state, offer).suits_receiver


def _carry_out(trial: State, step: c.SquareCommand) -> None:
    """Applies a command to a trial state, with no auction for a scarce building."""
    square = trial.rules.squares[step.square]
    owner = trial.players[step.player]
    if isinstance(step, c.Build):
        trial.buildings[step.square] = buildings.next_level(trial, step.square)
        owner.cash -= square.building_cost
    else:
        trial.mortgaged[step.square] = isinstance(step, c.Mortgage)
        owner.cash += square.mortgage if isinstance(step, c.Mortgage) else -square.redemption
