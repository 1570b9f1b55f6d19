"""Measures the computer players and the simulator. docs/measurements.md has the method and the figures.

Seats rotate, and the seeds are ones that fitting did not use. The cost of a turn varies by about a tenth from run to
run. A game lasts only about 145 turns, so purchases, trades and building weigh heavily on each.
"""

import argparse
import json
import random
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

from haggler import KnowledgeWithHagglers

from kleppesto_qt.bots import simulation
from kleppesto_qt.bots.computers import Computers, Knowledge
from kleppesto_qt.bots.simulation import IN_JAIL, SimulationSpec, Tally
from kleppesto_qt.cli import simulate
from kleppesto_qt.engine import commands as c
from kleppesto_qt.engine import game
from kleppesto_qt.engine.board import Rules
from kleppesto_qt.engine.rules import opening
from kleppesto_qt.model.edition import OptionChanges
from kleppesto_qt.model.lengths import Length, preset
from kleppesto_qt.storage.editions import edition_files

# Fitting draws its games' seeds at random from 2**60, and the numbers were set by hand on the seeds below this.
SEED = 1000
ODDS = Path(__file__).resolve().parent.parent / "tests" / "fixtures" / "landing-odds.json"


def rules_for(edition: str, **options: int) -> Rules:
    return edition_files.rules_of(edition_files.built_in(edition), OptionChanges.model_validate(options))


def own_board(edition: str) -> Rules:
    """Other prices: the dear streets are cheaper and the cheap ones dearer, with rents that do not follow evenly."""
    rules = rules_for(edition)
    chance = random.Random(SEED)
    squares = list(rules.squares)
    for group in sorted(set(rules.group_of) - {()}):
        dearer = 1.6 - group[0] / 45
        keener = chance.uniform(0.7, 1.3)
        for deed in group:
            old = squares[deed]
            rent = tuple(round(each * dearer * keener) for each in old.rent)
            squares[deed] = replace(old, price=round(old.price * dearer), rent=rent)
    return Rules(tuple(squares), rules.cards, rules.options)


def play_some(spec: SimulationSpec, numbers: range) -> Tally:
    return simulation.play_batch(spec, numbers, KnowledgeWithHagglers(spec.rules))


def match(rules: Rules, levels: tuple[str, ...], games: int, jobs: int) -> str:
    batches = [range(first, min(first + 12, games)) for first in range(0, games, 12)]
    with ProcessPoolExecutor(jobs) as pool:
        tally, *others = pool.map(partial(play_some, SimulationSpec(rules, levels, SEED)), batches)
    for other in others:
        tally.add(other)
    finished = len(tally.lengths)
    return (
        f"{','.join(levels)}: the first won {share(tally.wins[0], finished)}; {share(finished, games)} of {games} "
        f"finished, in {statistics.median(tally.rounds):.0f} rounds at the median"
    )


def share(count: int, out_of: int) -> str:
    low, high = simulate.interval(count, out_of)
    return f"{count / out_of:.1%} ({low:.1%} to {high:.1%})"


def strength(edition: str, games: int, jobs: int) -> Iterator[str]:
    """The slower the match, the fewer its games."""
    rules = rules_for(edition)
    for first, others, part in (
        ("hard", "normal", 1 / 2),
        ("hard", "baseline", 1 / 4),
        ("normal", "easy", 1),
        ("easy", "easy", 1),
        ("normal", "normal", 1),
        ("hard", "hard", 1 / 5),
    ):
        yield match(rules, (first, *[others] * 3), round(games * part), jobs)


def haggling(edition: str, games: int, jobs: int) -> Iterator[str]:
    yield match(rules_for(edition), ("haggler", *["hard"] * 3), games // 6, jobs)


def elsewhere(edition: str, games: int, jobs: int) -> Iterator[str]:
    for rivals in (1, 5):
        yield match(rules_for(edition), ("hard", *["normal"] * rivals), games // 6, jobs)
    yield "other prices, " + match(own_board(edition), ("hard", *["normal"] * 3), games // 6, jobs)


def lengths(edition: str, games: int, jobs: int) -> Iterator[str]:
    """The turns that session/duration.py counts on, and the family game's figures."""
    for length in (Length.STANDARD, Length.SHORT, Length.FAMILY):
        plans = [
            SimulationSpec(rules_for(edition, **preset(length)), ("normal",) * count, SEED) for count in range(2, 7)
        ]
        medians = [statistics.median_low(simulate.play(spec, games // 4, jobs).lengths) for spec in plans]
        yield f"{length}: median turns for two to six normal: {medians}"
    report = json.loads(simulate.as_json(plans[2], simulate.play(plans[2], 2 * games, jobs)))
    yield f"family, four normal: { ({key: report[key] for key in ('games', 'rounds', 'first_house', 'seat_wins')}) }"


def seconds_a_step(steps: int = 20_000) -> float:
    """The yardstick: a bare dice walk."""
    dice = random.Random(1)
    visits = [0] * 40
    square = 0
    started = time.process_time()
    for _ in range(steps):
        square = (square + dice.randint(1, 6) + dice.randint(1, 6)) % 40
        visits[square] += 1
    return (time.process_time() - started) / steps


def speed(edition: str, games: int, jobs: int) -> Iterator[str]:
    """Short spells of each take turns, so that a machine whose speed drifts slows both alike."""
    spec = SimulationSpec(rules_for(edition), ("normal",) * 4, SEED)
    knowledge = Knowledge(spec.rules)
    steps = 0.0
    seconds = 0.0
    turns = 0
    for first in range(0, games // 2, 5):
        before = seconds_a_step()
        tally = simulation.play_batch(spec, range(first, first + 5), knowledge)
        steps += tally.cpu_seconds / ((before + seconds_a_step()) / 2)
        seconds = seconds + tally.cpu_seconds
        turns = turns + tally.turns
    yield f"a turn of four normal: {steps / turns:.1f} steps, {seconds / turns * 1e6:.0f} microseconds"


def odds(edition: str, games: int, jobs: int) -> Iterator[str]:
    for habit, reference in json.loads(ODDS.read_text("utf-8")).items():
        if habit != "about":
            shares = walk_alone(edition, habit == "leave_at_once", 500 * games)
            worst = max(abs(share - percent) for share, percent in zip(shares, reference["percent"], strict=True))
            yield f"landing odds, {habit}: at most {worst:.3f} points off"


def walk_alone(edition: str, leaves_at_once: bool, throws: int) -> list[float]:
    """The percent of throws that end on each square, for a token that buys nothing."""
    state = opening.lay_out(rules_for(edition, start_cash=10**9, early_fine=True, auctions=False, fairy=False), 1, SEED)
    player = state.players[0]
    landings = [0] * (IN_JAIL + 1)
    for _ in range(throws):
        for card in player.cards:
            # The reference keeps every card in its deck.
            state.decks[state.rules.cards[card].deck] += (card,)
        player.cards = ()
        if player.jailed and leaves_at_once:
            game.apply(state, c.PayFine(0))
        game.apply(state, c.Roll(0))
        while state.bills:
            game.apply(state, c.Pay(0))
        landings[IN_JAIL if player.jailed else player.position] += 1
        game.apply(state, c.EndTurn(0))
    return [100 * count / throws for count in landings]


def mixed_game(edition: str, number: int, with_hard: bool) -> float:
    """Plays one game with random options and seats. Raises on any fault, and gives the longest thought in seconds."""
    chance = random.Random(SEED * 10**6 + number)
    loaded = edition_files.built_in(edition)
    rules = rules_for(
        edition, **{name: chance.random() < 0.5 for name, value in loaded.options if isinstance(value, bool)}
    )
    levels = [chance.choice(["easy", "normal"]) for _ in range(chance.randint(2, loaded.max_players))]
    levels[0] = "hard" if with_hard else levels[0]
    state = opening.lay_out(rules, len(levels), number)
    computers = Computers(Knowledge(rules), levels)
    opening.begin(state, number)
    last_turn = chance.choice([100, 300, 1000])
    longest = 0.0
    turn = 0
    commands = 0
    while not state.winners:
        if state.turns_played == last_turn and not state.time_called:
            game.apply(state, c.CallTime(state.turn))
            # Without a last lap, that ends the game.
            continue
        started = time.process_time()
        command = computers.next_command(state)
        longest = max(longest, time.process_time() - started)
        commands = commands + 1 if state.turns_played == turn else 0
        turn = state.turns_played
        if command is None or commands > 5000:
            raise simulation.StallError(f"game {number}, turn {turn}")
        game.apply(state, command)
    return longest


def soundness(edition: str, games: int, jobs: int) -> Iterator[str]:
    count = games * 5 // 4
    with ProcessPoolExecutor(jobs) as pool:
        runs = [pool.submit(mixed_game, edition, number, number % 10 == 0) for number in range(count)]
    faults = [repr(run.exception()) for run in runs if run.exception()]
    longest = max(run.result() for run in runs if not run.exception())
    yield f"{count} games over mixed options, a tenth with hard: {len(faults)} faults {faults[:3] or ''}"
    yield f"the longest thought: {1000 * longest:.1f} ms"


MEASURES = {measure.__name__: measure for measure in (strength, haggling, elsewhere, lengths, speed, odds, soundness)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=MEASURES)
    parser.add_argument("--games", type=int, default=2000, help="for a quick match; the other measures scale with it")
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    for name in [arguments.only] if arguments.only else MEASURES:
        for edition in edition_files.built_in_names():
            for line in MEASURES[name](edition, arguments.games, arguments.jobs):
                print(f"{edition}: {line}", flush=True)
