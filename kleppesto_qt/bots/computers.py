"""The computers at one table, and whose move it is."""

from collections.abc import Mapping, Sequence

from ..engine import commands as c
from ..engine import game
from ..engine.board import Rules
from ..engine.state import Proposal, State
from .appraisal import Appraiser
from .board_analysis import BoardAnalysis
from .bot import Bot
from .easy import EasyBot
from .memory import Memory
from .ownership import Ownership
from .shrewd import ShrewdBot
from .style import HARD, NORMAL, Style


class Knowledge:
    """What holds for every game with these rules, worked out once."""

    def __init__(self, rules: Rules, styles: Mapping[str, Style] | None = None) -> None:
        self.analysis = BoardAnalysis(rules)
        all_styles = {"normal": NORMAL, "hard": HARD, **(styles or {})}
        self.appraisers = {name: Appraiser(self.analysis, style) for name, style in all_styles.items()}


class Computers:
    def __init__(
        self, knowledge: Knowledge, levels: Sequence[str | None], memories: Mapping[int, Memory] | None = None
    ) -> None:
        """A level of None is a person."""
        self._ownership = Ownership(knowledge.analysis, len(levels))
        self._bots: list[Bot | None] = []
        for player, level in enumerate(levels):
            if level is None or level == "easy":
                self._bots.append(None if level is None else EasyBot(player, self._ownership))
            else:
                own, usual = knowledge.appraisers[level], knowledge.appraisers["normal"]
                self._bots.append(
                    ShrewdBot(player, self._ownership, own, usual, memories[player] if memories else Memory())
                )

    def bot(self, state: State, player: int) -> Bot | None:
        if state.owners != self._ownership.owners:
            self._ownership.update(state)
        return self._bots[player]

    def next_command(self, state: State) -> c.Command | None:
        """None while the game waits for a person."""
        if state.offer:
            bot = self.bot(state, state.offer.receiver)
            return _answer(bot, state, state.offer) if bot else None
        if state.auction:
            leader = -1 if state.auction.leader is None else state.auction.leader
            for player in sorted(state.auction.bidders, key=lambda bidder: bidder <= leader):
                if player != leader and (bot := self.bot(state, player)):
                    return bot.bid(state, state.auction)
            return None
        if state.bills:
            bot = self.bot(state, state.bills[0].debtor)
            return bot.settle(state, state.bills[0]) if bot else None
        for claim in state.claims:
            if claim.creditor is not None and self._bots[claim.creditor]:
                return c.ClaimRent(claim.creditor)
        if not (state.rolled or state.players[state.turn].jailed):
            bot = self._bots[state.turn]
            return bot.roll if bot else None
        bot = self.bot(state, state.turn)
        return (bot.act(state) if state.rolled else bot.in_jail(state)) if bot else None


def _answer(bot: Bot, state: State, offer: Proposal) -> c.Command:
    accept = c.Accept(bot.player)
    if game.refusal(state, accept) is None and bot.objection(state, offer) is None:
        return accept
    return (state.rules.options.counter_offers and bot.counter(state, offer)) or c.Reject(bot.player)
