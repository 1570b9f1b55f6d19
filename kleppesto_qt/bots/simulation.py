"""Games between computers, on the game's own engine."""

import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from multiprocessing import get_context

from ..engine import game
from ..engine.board import JAIL_ATTEMPTS, SQUARE_COUNT, Rules
from ..engine.commands import Build, Pass, Pay, Roll
from ..engine.events import Paid
from ..engine.rules import opening
from ..engine.state import Purpose, State
from .computers import Computers, Knowledge

# Landings are counted by square, with one more place for being in jail.
IN_JAIL = SQUARE_COUNT
_BATCH = 50
# Windows allows no more worker processes.
MOST_JOBS = 61
_MOST_COMMANDS_A_TURN = 500
# A scarce building goes up when the last rival passes.
_BUILDING = (Build, Pass)
_RENTS = (Purpose.RENT, Purpose.FAIRY)


class StallError(Exception):
    pass


@dataclass(frozen=True, slots=True)
class SimulationSpec:
    rules: Rules
    levels: tuple[str, ...]
    seed: int
    max_turns: int = 1000


@dataclass(slots=True)
class Tally:
    # In the order of the spec's levels. A shared win counts for each winner.
    wins: list[int]
    # In the order of play.
    seat_wins: list[int]
    games: int = 0
    turns: int = 0
    cpu_seconds: float = 0.0
    # Of the finished games, in turns.
    lengths: list[int] = field(default_factory=list)
    # The same in rounds, and the round of the first building in each game that had one.
    rounds: list[int] = field(default_factory=list)
    first_houses: list[int] = field(default_factory=list)
    landings: list[int] = field(default_factory=lambda: [0] * (SQUARE_COUNT + 1))
    rent: list[int] = field(default_factory=lambda: [0] * SQUARE_COUNT)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.turns += other.turns
        self.cpu_seconds += other.cpu_seconds
        self.lengths += other.lengths
        self.rounds += other.rounds
        self.first_houses += other.first_houses
        for mine, theirs in (
            (self.wins, other.wins),
            (self.seat_wins, other.seat_wins),
            (self.landings, other.landings),
            (self.rent, other.rent),
        ):
            mine[:] = [one + another for one, another in zip(mine, theirs, strict=True)]


def play(state: State, computers: Computers, max_turns: int, tally: Tally) -> None:
    """Plays on until the game ends or has had that many turns."""
    next_command = computers.next_command
    apply = game.apply
    landings = tally.landings
    round_number = 1
    place = 0
    has_buildings = False
    for _ in range(_MOST_COMMANDS_A_TURN * (max_turns + 1)):
        if state.winners or state.turns_played >= max_turns:
            if state.winners:
                tally.rounds.append(round_number)
            return
        if (now := (state.turn - state.starter) % len(state.players)) != place:
            if now < place:
                round_number += 1
            place = now
        command = next_command(state)
        assert command
        if (kind := type(command)) is not Roll and kind is not Pay:
            apply(state, command)
            if not has_buildings and kind in _BUILDING and (has_buildings := any(state.buildings)):
                tally.first_houses.append(round_number)
            continue
        player = state.players[state.turn]
        # After a third miss in jail, the throw ends when the fine is paid.
        ends_a_throw = kind is Roll or player.attempts == JAIL_ATTEMPTS
        last = apply(state, command)[-1]
        if ends_a_throw and player.attempts < JAIL_ATTEMPTS:
            landings[IN_JAIL if player.jailed else player.position] += 1
        if type(last) is Paid and last.purpose in _RENTS and last.square is not None:
            tally.rent[last.square] += last.amount
    raise StallError(f"turn {state.turns_played} does not end")


def play_batch(spec: SimulationSpec, numbers: range, knowledge: Knowledge | None = None) -> Tally:
    started = time.process_time()
    count = len(spec.levels)
    knowledge = knowledge or Knowledge(spec.rules)
    tally = Tally([0] * count, [0] * count, len(numbers))
    for number in numbers:
        seed = (spec.seed << 32) + number
        order = [(seat + number) % count for seat in range(count)]
        state = opening.lay_out(spec.rules, count, seed)
        opening.begin(state, seed)
        play(state, knowledge.seat([spec.levels[index] for index in order]), spec.max_turns, tally)
        tally.turns += state.turns_played
        if state.winners:
            tally.lengths.append(state.turns_played)
        for winner in state.winners:
            tally.wins[order[winner]] += 1
            tally.seat_wins[(winner - state.starter) % count] += 1
    tally.cpu_seconds = time.process_time() - started
    return tally


def run(spec: SimulationSpec, games: int, jobs: int = 1) -> Iterator[Tally]:
    """Plays the games, and yields the tally so far after each batch.

    Each game has its own seed, so the number of jobs changes nothing.
    """
    batches = [range(first, min(first + _BATCH, games)) for first in range(0, games, _BATCH)]
    total = Tally([0] * len(spec.levels), [0] * len(spec.levels))
    for tally in _play_all(spec, batches, min(jobs, len(batches), MOST_JOBS)):
        total.add(tally)
        yield total


def _play_all(spec: SimulationSpec, batches: list[range], jobs: int) -> Iterator[Tally]:
    if jobs <= 1:
        knowledge = Knowledge(spec.rules)
        yield from (play_batch(spec, numbers, knowledge) for numbers in batches)
        return
    with ProcessPoolExecutor(jobs, get_context("spawn"), _start_worker, (spec,)) as pool:
        try:
            yield from pool.map(_play_in_worker, batches)
        finally:
            pool.shutdown(cancel_futures=True)


_worker: list[tuple[SimulationSpec, Knowledge]] = []


def _start_worker(spec: SimulationSpec) -> None:
    _worker.append((spec, Knowledge(spec.rules)))


def _play_in_worker(numbers: range) -> Tally:
    spec, knowledge = _worker[0]
    return play_batch(spec, numbers, knowledge)
