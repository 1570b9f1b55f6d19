"""Plays each of a decision's choices to the end many times, to see how often it wins."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context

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
# After that many more turns, the richest counts as the winner.
_MOST_TURNS = 600
_BATCH = 100


@dataclass(frozen=True, slots=True)
class Decision:
    state: State
    player: int
    choices: tuple[Commands, ...]


class _Hold:
    """Keeps the computers from undoing what a decision was about."""

    def __init__(self, decision: Decision) -> None:
        state = decision.state
        commands = [command for choice in decision.choices for command in choice]
        offers = [command.proposal for command in commands if isinstance(command, c.Offer)]
        if state.offer:
            offers.append(state.offer)
        self._player = decision.player
        self._deeds = {deed for offer in offers for deed in offer.give.deeds + offer.take.deeds}
        self._is_about_building = any(isinstance(command, c.Build | c.Redeem) for command in commands)
        self._until_turn = state.turns_played + _HELD_ROUNDS * len(state.still_in())

    def next_command(self, state: State, computers: Computers) -> c.Command:
        command = computers.next_command(state)
        assert command
        if state.turns_played >= self._until_turn or (
            command.player != self._player and not isinstance(command, c.Offer)
        ):
            return command
        if isinstance(command, c.Offer) and not self._deeds.isdisjoint(command.give.deeds + command.take.deeds):
            # A computer makes only one offer a turn, so it has another move when it is asked again.
            return c.Reject(command.player) if state.offer else self.next_command(state, computers)
        if self._is_about_building and isinstance(command, c.Build | c.Redeem):
            return c.EndTurn(state.turn) if state.rolled else c.Roll(state.turn)
        return command


def _with_fresh_dice(state: State, seed: int) -> State:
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


def _play_batch(decision: Decision, seed: int, numbers: range) -> list[int]:
    knowledge = Knowledge(decision.state.rules)
    hold = _Hold(decision)
    last_turn = decision.state.turns_played + _MOST_TURNS
    wins = [0] * len(decision.choices)
    for number in numbers:
        for index, commands in enumerate(decision.choices):
            state = _with_fresh_dice(decision.state, (seed << 32) + number)
            for command in commands:
                # What follows a throw may not be possible with these dice.
                if game.refusal(state, command) is None:
                    game.apply(state, command)
            computers = knowledge.seat(["normal"] * len(state.players))
            while not state.winners and state.turns_played < last_turn:
                game.apply(state, hold.next_command(state, computers))
            wins[index] += decision.player in (state.winners or ending.richest(state))
    return wins


def play_out(decision: Decision, games: int, seed: int, jobs: int = 1) -> Iterator[tuple[int, list[int]]]:
    """Plays every seat as `normal`, and yields the games played so far with each choice's wins.

    Every choice meets the same dice, and the number of jobs changes nothing.
    """
    batches = [range(first, min(first + _BATCH, games)) for first in range(0, games, _BATCH)]
    total = [0] * len(decision.choices)
    for numbers, wins in zip(batches, _play_all(decision, seed, batches, min(jobs, len(batches))), strict=True):
        total = [before + more for before, more in zip(total, wins, strict=True)]
        yield numbers.stop, total


def _play_all(decision: Decision, seed: int, batches: list[range], jobs: int) -> Iterator[list[int]]:
    play = partial(_play_batch, decision, seed)
    if jobs <= 1:
        yield from map(play, batches)
        return
    with ProcessPoolExecutor(min(jobs, MOST_JOBS), get_context("spawn")) as pool:
        try:
            yield from pool.map(play, batches)
        finally:
            pool.shutdown(cancel_futures=True)
