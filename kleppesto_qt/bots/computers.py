"""The computers at one table, and whose move it is."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property

from ..engine import commands as c
from ..engine import game
from ..engine.board import Rules
from ..engine.state import Proposal, State
from .appraisal import Appraiser
from .baseline import BaselineBot
from .board_analysis import BoardAnalysis
from .bot import Bot
from .easy import EasyBot
from .hard import HardBot
from .judge import Judge, RoundsByClock, no_clock, shipped_weights
from .manners import Manners
from .memory import Memory
from .normal import NormalBot
from .ownership import Ownership
from .rivals import RIVALS, Rival
from .style import EASY, NORMAL, Style

_BY_NAME: dict[str, Rival] = {
    "easy": Rival("easy", EASY),
    "normal": Rival("normal", NORMAL),
    "hard": Rival("hard", NORMAL),
    **{str(name): rival for name, rival in RIVALS.items()},
}


class Knowledge:
    """What holds for every game with these rules, worked out once."""

    def __init__(self, rules: Rules, rounds_by_clock: RoundsByClock = no_clock) -> None:
        self._rounds_by_clock = rounds_by_clock
        self.analysis = BoardAnalysis(rules)
        self.normal = Appraiser(self.analysis, NORMAL)
        self._appraisers = {NORMAL: self.normal}

    @cached_property
    def judge(self) -> Judge:
        return Judge(self.analysis, shipped_weights(), self._rounds_by_clock)

    def _appraiser(self, style: Style) -> Appraiser:
        if style not in self._appraisers:
            self._appraisers[style] = Appraiser(self.analysis, style)
        return self._appraisers[style]

    def bot(self, level: str, player: int, ownership: Ownership, manners: Manners) -> Bot:
        match _BY_NAME.get(level):
            case Rival("easy", style):
                return EasyBot(player, ownership, self._appraiser(style), self.judge, manners)
            case Rival("normal", style):
                return NormalBot(player, ownership, self._appraiser(style), manners)
            case Rival("hard"):
                return HardBot(player, ownership, self.judge, self.normal, manners)
        return BaselineBot(player, ownership, manners)

    def seat(self, levels: Sequence[str]) -> "Computers":
        return Computers(self, levels)

    def stand_in(self, state: State, player: int, level: str) -> "Computers":
        """Seats a computer that makes no offers in a player's place, and leaves the other seats empty."""
        levels = [level if seat == player else None for seat in range(len(state.players))]
        return Computers(self, levels, {player: Memory(last_offer_turn=state.turns_played)})


class Computers:
    def __init__(
        self,
        knowledge: Knowledge,
        levels: Sequence[str | None],
        memories: Mapping[int, Memory] | None = None,
        not_for_sale: Collection[int] = (),
    ) -> None:
        """Seats a computer for each level. A level of None stands for a person."""
        self._ownership = ownership = Ownership(knowledge.analysis, len(levels))
        self.bots = [
            knowledge.bot(level, player, ownership, Manners(memories[player] if memories else Memory(), not_for_sale))
            if level
            else None
            for player, level in enumerate(levels)
        ]
        may_manage = knowledge.analysis.rules.options.act_between_turns
        self._eager = [bot for bot in self.bots if may_manage and isinstance(bot, HardBot)]

    def bot(self, state: State, player: int) -> Bot | None:
        if state.owners != self._ownership.owners:
            self._ownership.update(state)
        return self.bots[player]

    def next_command(self, state: State) -> c.Command | None:
        """Gives the next command from a computer, or None while the game waits for a person."""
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
            if claim.creditor is not None and self.bots[claim.creditor]:
                return c.ClaimRent(claim.creditor)
        for eager in () if state.rolled else self._eager:
            if self.bot(state, eager.player) and (step := eager.between_turns(state)):
                return step
        if not (state.rolled or state.players[state.turn].jailed):
            bot = self.bots[state.turn]
            return bot.roll if bot else None
        bot = self.bot(state, state.turn)
        return (bot.act(state) if state.rolled else bot.in_jail(state)) if bot else None


def whole_move(
    state: State, first: c.Command | None, next_command: Callable[[State], c.Command | None]
) -> tuple[tuple[c.Command, ...], tuple[State, c.Command | None] | None]:
    """Gathers all that one player builds, sells and mortgages in a row into one move.

    With such a move it also gives the state after it, and the command that was found to follow there.
    """
    if not isinstance(first, c.SquareCommand):
        return (first,) if first else (), None
    commands: list[c.Command] = []
    trial = state.copy()
    command: c.Command | None = first
    while isinstance(command, c.SquareCommand) and command.player == first.player:
        commands.append(command)
        game.apply(trial, command)
        command = None if trial.winners else next_command(trial)
    return tuple(commands), (trial, command)


def _answer(bot: Bot, state: State, offer: Proposal) -> c.Command:
    accept = c.Accept(bot.player)
    if game.refusal(state, accept) is None and bot.objection(state, offer) is None:
        return accept
    return (state.rules.options.counter_offers and bot.counter(state, offer)) or c.Reject(bot.player)
