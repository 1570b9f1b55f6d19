"""Plays each of a decision's choices to the end many times, to see how often it wins."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from math import sqrt
from multiprocessing import get_context
from typing import Self

from ..engine import commands as c
from ..engine import game
from ..engine.chance import Stream, Use
from ..engine.rules import ending
from ..engine.state import State
from .computers import Computers, Knowledge
from .simulation import MOST_JOBS

Commands = tuple[c.Command, ...]
# Left to itself, a computer would make a refused trade or a postponed building a turn later, and every choice would win
# as often. So the choice stands for this many rounds.
_HELD_ROUNDS = 3
# `normal` does not know that the game is about to end, and would pay dearly for a group that it has no time to use. So
# nobody trades in this many last rounds.
_ROUNDS_WITHOUT_TRADES = 5
# After that many more turns, the richest counts as the winner.
_MOST_TURNS = 600
_BATCH = 100
# A lead of fewer standard errors than this is called even.
_CLEAR_OF_CHANCE = 2.0


@dataclass(frozen=True, slots=True)
class Decision:
    state: State
    player: int
    choices: tuple[Commands, ...]


@dataclass(frozen=True, slots=True)
class Tally:
    """The outcome of the games that have been played out so far."""

    games: int
    # For each choice, one bit for each game: 1 if it was won.
    outcomes: tuple[int, ...]

    @classmethod
    def empty(cls, decision: Decision) -> Self:
        return cls(0, (0,) * len(decision.choices))

    @property
    def wins(self) -> list[int]:
        return [outcome.bit_count() for outcome in self.outcomes]

    def followed_by(self, later: "Tally") -> "Tally":
        joined = tuple(own | more << self.games for own, more in zip(self.outcomes, later.outcomes, strict=True))
        return Tally(self.games + later.games, joined)

    def lead(self, choice: int, other: int) -> float:
        """Gives one choice's lead over another, in standard errors.

        Both meet the same dice, so only the games that one of them won and the other lost say anything.
        """
        differing = (self.outcomes[choice] ^ self.outcomes[other]).bit_count()
        return (self.wins[choice] - self.wins[other]) / sqrt(differing) if differing else 0.0

    def leaders(self) -> list[int]:
        """Lists the choice that won most, and those that are within chance of it."""
        best = self.wins.index(max(self.wins))
        return [choice for choice in range(len(self.outcomes)) if self.lead(best, choice) < _CLEAR_OF_CHANCE]


class _Hold:
    """Keeps the computers from undoing what a decision was about, and from trading a won game away."""

    def __init__(self, decision: Decision) -> None:
        state = decision.state
        commands = [command for choice in decision.choices for command in choice]
        offers = [command.proposal for command in commands if isinstance(command, c.Offer)]
        if state.offer:
            offers.append(state.offer)
        self._player = decision.player
        self._deeds = {deed for offer in offers for deed in offer.give.deeds + offer.take.deeds}
        self._is_about_building = any(
            isinstance(command, c.Build | c.Redeem | c.Sell | c.SellGroup) for command in commands
        )
        self._until_turn = state.turns_played + _HELD_ROUNDS * len(state.still_in())

    def next_command(self, state: State, computers: Computers) -> c.Command:
        command = computers.next_command(state)
        assert command
        is_held = state.turns_played < self._until_turn
        if isinstance(command, c.Offer):
            left = ending.rounds_left(state)
            is_too_late = left is not None and left <= _ROUNDS_WITHOUT_TRADES
            if is_too_late or (is_held and not self._deeds.isdisjoint(command.give.deeds + command.take.deeds)):
                # A computer makes only one offer a turn, so it has another move when it is asked again.
                return c.Reject(command.player) if state.offer else self.next_command(state, computers)
        is_own_building = command.player == self._player and isinstance(command, c.Build | c.Redeem)
        if is_held and self._is_about_building and is_own_building:
            return c.EndTurn(state.turn) if state.rolled else c.Roll(state.turn)
        return command


def with_fresh_dice(state: State, seed: int) -> State:
    """Copies a state, with dice and an order of the cards that depend on the seed alone."""
    fresh = state.copy()
    fresh.scripted_dice = ()
    fresh.chance = Stream.seeded(seed, Use.DICE)
    shuffler = Stream.seeded(seed, Use.DECKS)
    for name in sorted(fresh.decks):
        cards = sorted(fresh.decks[name])
        shuffler.shuffle(cards)
        fresh.decks[name] = tuple(cards)
    return fresh


def play_one_by_one(decision: Decision, seed: int, numbers: range, level: str = "normal") -> Iterator[Tally]:
    """Plays each choice in each of the numbered games, with every seat at that level.

    It yields the tally after every single game, so that a window can go on with its own work in between.
    """
    knowledge = Knowledge(decision.state.rules)
    hold = _Hold(decision)
    last_turn = decision.state.turns_played + _MOST_TURNS
    tally = Tally.empty(decision)
    for number in numbers:
        outcomes = []
        for commands in decision.choices:
            state = with_fresh_dice(decision.state, (seed << 32) + number)
            for command in commands:
                # What follows a throw may not be possible with these dice.
                if game.refusal(state, command) is None:
                    game.apply(state, command)
            computers = knowledge.seat([level] * len(state.players))
            while not state.winners and state.turns_played < last_turn:
                game.apply(state, hold.next_command(state, computers))
            outcomes.append(int(decision.player in (state.winners or ending.richest(state))))
            if len(outcomes) == len(decision.choices):
                tally = tally.followed_by(Tally(1, tuple(outcomes)))
            yield tally


def _play_batch(decision: Decision, seed: int, level: str, numbers: range) -> Tally:
    *_, tally = play_one_by_one(decision, seed, numbers, level)
    return tally


def play_out(decision: Decision, games: int, seed: int, jobs: int = 1, level: str = "normal") -> Iterator[Tally]:
    """Plays each choice out that many times, and yields the tally now and then.

    Every choice meets the same dice, and the number of jobs changes nothing.
    """
    batches = [range(first, min(first + _BATCH, games)) for first in range(0, games, _BATCH)]
    tally = Tally.empty(decision)
    for batch in _play_all(partial(_play_batch, decision, seed, level), batches, min(jobs, len(batches))):
        tally = tally.followed_by(batch)
        yield tally


def _play_all(play: Callable[[range], Tally], batches: list[range], jobs: int) -> Iterator[Tally]:
    if jobs <= 1:
        yield from map(play, batches)
        return
    with ProcessPoolExecutor(min(jobs, MOST_JOBS), get_context("spawn")) as pool:
        try:
            yield from pool.map(play, batches)
        finally:
            pool.shutdown(cancel_futures=True)
