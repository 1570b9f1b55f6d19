"""A player who lives on trades: it finds the lowest price of every deal, and takes those that suit it best.

It asks the computers directly, which tells it what any number of refused offers would. Otherwise it plays as `hard`.

Its weights are fitted to half of the judge's games, with a quarter of the features hidden.
"""

from collections.abc import Iterator
from itertools import combinations, product
from pathlib import Path

from kleppesto_qt.bots.bot import Bot, Objection
from kleppesto_qt.bots.computers import Computers, Knowledge
from kleppesto_qt.bots.deals import Deal, at_price, lowest_price, price_of
from kleppesto_qt.bots.features import Weights, read_weights
from kleppesto_qt.bots.hard import HardBot
from kleppesto_qt.bots.judge import Judge
from kleppesto_qt.bots.manners import Deeds, Manners
from kleppesto_qt.bots.ownership import Ownership
from kleppesto_qt.engine import commands as c
from kleppesto_qt.engine import game
from kleppesto_qt.engine.board import Rules
from kleppesto_qt.engine.rules import trades
from kleppesto_qt.engine.state import Goods, Proposal, State

WEIGHTS_FILE = Path(__file__).with_name("haggler_weights.json")
# In chance of winning. With none, it would trade to and fro for ever.
LEAST_GAIN = 0.004
# It bundles so many of its best moves each way.
BUNDLED = 3
# Rounds between two searches while no deed changes hands.
PATIENCE = 2


class Haggler(HardBot):
    table: Computers
    _searched = -1, 0

    def act(self, state: State) -> c.Command:
        if state.on_sale is not None and (step := self.decide_on_purchase(state, state.on_sale)):
            return step
        return self._best_offer(state) or self.improve(state) or self.end_turn

    def objection(self, state: State, offer: Proposal) -> Objection | None:
        _, gain = Deal(self.judge, state, offer).gains(price_of(offer))
        return None if gain > LEAST_GAIN else Objection.TOO_LITTLE

    def _best_offer(self, state: State) -> c.Offer | None:
        revision, due = self._searched
        if revision == self.ownership.revision and state.turns_played < due:
            return None
        before = self.judge.chances(state)
        found = [each for partner in state.others_after(self.player) for each in self._deals(state, partner, before)]
        gain, offer = max(found, key=lambda each: each[0], default=(0, None))
        if gain > LEAST_GAIN:
            return offer
        self._searched = self.ownership.revision, state.turns_played + PATIENCE * len(state.still_in())
        return None

    def _lots(self, state: State, owner: int) -> list[Deeds]:
        """Each deed alone, and all that the owner has of a group."""
        free = [deed for deed in state.deeds_of(owner) if not trades.check_tradable(state, owner, deed)]
        parts = {tuple(each for each in free if each in state.rules.group_of[deed]) for deed in free}
        return sorted(parts | {(deed,) for deed in free})

    def _deals(self, state: State, partner: int, before: list[float]) -> Iterator[tuple[float, c.Offer]]:
        other = self.table.bot(state, partner)
        group_of = state.rules.group_of
        worth: dict[tuple[Deeds, Deeds], float] = {}

        def probe(give: Deeds, take: Deeds) -> Iterator[tuple[float, c.Offer]]:
            deal = Deal(self.judge, state, Proposal(self.player, partner, Goods(0, give), Goods(0, take)), before)
            book = sum(state.rules.squares[d].price for d in take) - sum(state.rules.squares[d].price for d in give)
            worth[give, take] = sum(deal.gains(min(book, state.players[self.player].cash)))
            return self._at_lowest_price(state, other, deal)

        def best(lots: list[Deeds], rank: object) -> list[Deeds]:
            return sorted(lots, key=rank, reverse=True)[:BUNDLED]

        def bundles(lots: list[Deeds]) -> list[Deeds]:
            return [tuple(sorted({*one, *another})) for one, another in combinations(lots, 2)]

        def is_collected(lot: Deeds, by: int) -> bool:
            return any(state.owners[deed] == by for deed in group_of[lot[0]])

        gives = self._lots(state, self.player)
        takes = self._lots(state, partner)
        for deeds in [*product(gives, [()]), *product([()], takes)]:
            yield from probe(*deeds)
        best_gives = best(gives, lambda lot: worth[lot, ()])
        best_takes = best(takes, lambda lot: worth[(), lot])
        # A swap of two lots that neither side collects is no more than a sale and a purchase.
        swaps = [(g, t) for g, t in product(gives, takes) if is_collected(t, self.player) or is_collected(g, partner)]
        swaps += product(bundles(best_gives), [(), *best_takes])
        swaps += product([(), *best_gives], bundles(best_takes))
        for deeds in sorted(set(swaps) - set(worth)):
            yield from probe(*deeds)

    def _at_lowest_price(self, state: State, other: Bot, deal: Deal) -> Iterator[tuple[float, c.Offer]]:
        low = -state.players[other.player].cash
        high = state.players[self.player].cash
        step = self.ownership.analysis.price_step
        accepts = other.accepts(state, deal.offer)
        # Most deals are soon seen to have no price that suits both.
        while high - low > 2 * step:
            middle = (low + high) // 2
            is_taken = accepts(middle)
            is_good = deal.gains(middle)[0] > LEAST_GAIN
            if is_taken == is_good:
                break
            low, high = (low, middle) if is_taken else (middle, high)
        else:
            return
        if is_taken and (price := lowest_price(accepts, low, middle, max(step // 5, 1))) is not None:
            offer = c.Offer.of(at_price(deal.offer, price))
            if game.refusal(state, offer) is None and other.objection(state, offer.proposal) is None:
                yield deal.gains(price)[0], offer


class KnowledgeWithHagglers(Knowledge):
    """Also seats the level `haggler`."""

    def __init__(self, rules: Rules, weights: Weights | None = None) -> None:
        super().__init__(rules)
        self.hagglers_judge = Judge(self.analysis, weights or read_weights(WEIGHTS_FILE))

    def bot(self, level: str, player: int, ownership: Ownership, manners: Manners) -> Bot:
        if level == "haggler":
            return Haggler(player, ownership, self.hagglers_judge, self.normal, manners)
        return super().bot(level, player, ownership, manners)

    def seat(self, levels: list[str]) -> Computers:
        table = super().seat(levels)
        for bot in table.bots:
            if isinstance(bot, Haggler):
                bot.table = table
        return table
