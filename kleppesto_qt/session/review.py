"""The decisions that cost a player most in a game. The judge picks the candidates, and playouts confirm them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from ..bots import choices
from ..bots.computers import Knowledge
from ..bots.playouts import Commands, Decision, Tally, play_one_by_one
from ..engine import commands as c
from ..engine import game
from ..engine.events import DiceThrown, Events, Throw
from ..engine.state import State
from .luck import Luck
from .retrace import moves_of

MOST_FINDINGS = 3
_MOST_CANDIDATES = 8
# In chance of winning: what the judge must see in a candidate, and what playouts must see in a finding.
_LEAST_SUSPECTED = 0.02
_LEAST_COST = 0.04
# After so many games, a candidate is dropped if its lead is below that many standard errors.
_CHECKS = {100: 0.5, 200: 1.2, 400: 2.0, 600: 3.0}
# In standard errors. It is high, since several candidates are each looked at several times.
_CONFIRMED = 3.0
# The part of the progress that reading the game stands for.
_READING = 0.1
# A finding's decision has these two choices.
PLAYED = 0
BETTER = 1

_Move = tuple[State, c.Command]


@dataclass(frozen=True, slots=True)
class Finding:
    decision: Decision
    tally: Tally

    @property
    def cost(self) -> float:
        """The chance of winning that was lost."""
        return (self.tally.wins[BETTER] - self.tally.wins[PLAYED]) / self.tally.games


class Review:
    """One player's review. It fills in bit by bit, as `steps` is run."""

    def __init__(self, start: State, entries: list[Events], player: int) -> None:
        self._start = start
        self._entries = entries
        self._player = player
        self._knowledge = Knowledge(start.rules)
        # The costliest comes first.
        self.findings: list[Finding] = []
        # None until the game has been read.
        self.luck: Luck | None = None
        self.progress = 0.0

    def steps(self) -> Iterator[None]:
        """Does the work, and yields every few milliseconds."""
        moves: list[_Move] = []
        for move in moves_of(self._start, self._entries):
            moves.append(move)
            self.progress = _READING * min(len(moves) / len(self._entries), 1)
            yield
        luck = Luck()
        throws = (
            event
            for entry in self._entries
            for event in entry
            if isinstance(event, DiceThrown) and event.use is Throw.TURN
        )
        rolls = (state for state, command in moves if isinstance(command, c.Roll))
        for state, throw in zip(rolls, throws, strict=False):
            if throw.player == self._player:
                luck.count(state, throw.dice)
                yield
        self.luck = luck
        suspects: dict[object, tuple[float, Decision]] = {}
        for state, played in _decisions(moves, self._player):
            loss, decision = self._judged(state, played)
            # One oversight that goes on for many turns is one mistake.
            subject = _subject(decision)
            if loss > max(_LEAST_SUSPECTED, suspects.get(subject, (0.0,))[0]):
                suspects[subject] = loss, decision
            yield
        candidates = sorted(suspects.values(), key=lambda each: -each[0])[:_MOST_CANDIDATES]
        for number, (_, decision) in enumerate(candidates):
            for share in self._confirm(decision):
                self.progress = _READING + (1 - _READING) * (number + share) / len(candidates)
                yield
        self.progress = 1.0

    def _judged(self, state: State, played: Commands) -> tuple[float, Decision]:
        """Gives what the judge thinks a choice lost, and the decision between it and the best of the others."""
        is_own_trade = isinstance(played[0], c.Offer)
        others = [()] if is_own_trade else choices.choices_at(self._knowledge, state, self._player)
        chances = {each: self._chance_after(state, each) for each in (played, *others)}
        better = max(chances, key=chances.__getitem__)
        return chances[better] - chances[played], Decision(state, self._player, (played, better))

    def _chance_after(self, state: State, commands: Commands) -> float:
        """Judges the position after a choice, as if nobody bids any more."""
        after = choices.after(state, commands)
        if (auction := after.auction) and auction.leader is not None:
            for bidder in sorted({*auction.bidders} - {auction.leader}):
                game.apply(after, c.Pass(bidder))
        if after.winners:
            return float(self._player in after.winners)
        return self._knowledge.judge.chances(after)[self._player]

    def _confirm(self, decision: Decision) -> Iterator[float]:
        """Plays a candidate out until it stands clear of chance, or plainly will not. Yields how far it has come."""
        most = max(_CHECKS)
        for tally in play_one_by_one(decision, seed=1, numbers=range(most)):
            yield tally.games / most
            if tally.games in _CHECKS:
                lead = tally.lead(BETTER, PLAYED)
                finding = Finding(decision, tally)
                if lead >= _CONFIRMED and finding.cost >= _LEAST_COST:
                    self.findings = sorted([*self.findings, finding], key=lambda each: -each.cost)[:MOST_FINDINGS]
                    return
                if lead < _CHECKS[tally.games]:
                    return


def _decisions(moves: list[_Move], player: int) -> Iterator[tuple[State, Commands]]:
    """Yields what a player did in each decision, with the state before it.

    A decision runs until it is someone else's move. An offer of the player's own counts only if it was accepted.
    """
    first: State | None = None
    made: list[c.Command] = []
    for (state, command), (_, answer) in pairwise([*moves, (moves[-1][0], c.Command(-1))] if moves else []):
        is_outbid = isinstance(command, c.Bid) and not isinstance(answer, c.Pass)
        if (
            command.player != player
            or isinstance(command, c.Offer | c.Withdraw | c.CallTime | c.ClaimRent)
            or is_outbid
        ):
            if (
                command.player == player
                and isinstance(command, c.Offer)
                and isinstance(answer, c.Accept)
                and not state.offer
            ):
                yield state, (command, answer)
            first = None
            made = []
            continue
        first = first or state
        made.append(command)
        if isinstance(command, choices.CLOSING):
            yield first, tuple(made)
            first = None
            made = []


def _subject(decision: Decision) -> object:
    """Gives what a decision was about: the deeds on offer, or else the groups that could have been built on."""
    state = decision.state
    commands = [command for choice in decision.choices for command in choice]
    offer = state.offer or next((each.proposal for each in commands if isinstance(each, c.Offer)), None)
    if offer:
        return "trade", offer.give.deeds, offer.take.deeds
    if state.auction:
        return "auction", state.auction.square
    if sum(any(isinstance(each, c.Buy) for each in choice) for choice in decision.choices) == 1:
        return "purchase", state.on_sale
    sales = any(isinstance(each, c.Sell | c.SellGroup | c.Mortgage) for each in decision.choices[PLAYED])
    groups = frozenset(state.rules.group_of[each.square] for each in commands if isinstance(each, c.Build))
    return ("sale", state.turns_played) if sales else ("building", groups)
