"""`kleppesto simulate`."""

import argparse
import json
import math
import statistics
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from ..bots import simulation
from ..bots.simulation import IN_JAIL, SimulationSpec, Tally
from ..engine.board import JAIL, SQUARE_COUNT
from ..model.edition import Edition, OptionChanges
from ..model.lengths import preset
from ..storage.editions import edition_faults, edition_files
from ..storage.errors import BadInputError

_Z_95 = 1.96


def run(arguments: argparse.Namespace) -> None:
    edition = edition_files.find(arguments.edition, Path(), "--edition")
    if not 2 <= len(arguments.bots) <= edition.max_players:
        raise BadInputError(f"--bots: this edition is for 2 to {edition.max_players}, not {len(arguments.bots)}")
    rules = edition_files.rules_of(
        edition, OptionChanges.naming(**preset(arguments.length) if arguments.length else {})
    )
    for _, cause in edition_faults.option_faults(rules):
        raise BadInputError(f"--length: in starting cash, {cause}")
    spec = SimulationSpec(rules, arguments.bots, arguments.seed, arguments.max_turns)
    tally = play(spec, arguments.games, arguments.jobs)
    print(as_json(spec, tally) if arguments.json else "\n".join(as_table(edition, spec, tally)))


def play(spec: SimulationSpec, games: int, jobs: int) -> Tally:
    # With disable=None the bar shows only on a terminal.
    with tqdm(total=games, unit="game", leave=False, disable=None) as bar:
        for tally in simulation.run(spec, games, jobs):
            bar.update(tally.games - bar.n)
    return tally


def interval(wins: int, games: int) -> tuple[float, float]:
    """Gives Wilson's 95% interval for a share."""
    if not games:
        return 0.0, 1.0
    middle = (wins + _Z_95**2 / 2) / (games + _Z_95**2)
    reach = _Z_95 * math.sqrt(wins * (games - wins) / games + _Z_95**2 / 4) / (games + _Z_95**2)
    return max(middle - reach, 0.0), min(middle + reach, 1.0)


def _quantile(rounds: list[int], games: int, share: float) -> int | None:
    """Gives a quantile of the games' lengths.

    An unfinished game counts as longer than all others, and None means that the quantile falls on one.
    """
    place = math.ceil(share * games) - 1
    return sorted(rounds)[place] if place < len(rounds) else None


def as_json(spec: SimulationSpec, tally: Tally) -> str:
    report = {
        "games": tally.games,
        "finished": len(tally.lengths),
        "bots": spec.levels,
        "wins": tally.wins,
        "turns": tally.turns,
        "rounds": {
            "median": _quantile(tally.rounds, tally.games, 0.5),
            "p90": _quantile(tally.rounds, tally.games, 0.9),
        },
        "first_house": {"median": _quantile(tally.first_houses, tally.games, 0.5)},
        "seat_wins": tally.seat_wins,
        "cpu_seconds": round(tally.cpu_seconds, 4),
        "landings": tally.landings,
        "rent": tally.rent,
    }
    return json.dumps(report)


def as_table(edition: Edition, spec: SimulationSpec, tally: Tally) -> Iterator[str]:
    finished = len(tally.lengths)
    yield f"{edition.say(edition.name, 'en')}: {finished} of {tally.games} games ended within {spec.max_turns} turns"
    if lengths := sorted(tally.lengths):
        short = lengths[finished // 10]
        long = lengths[finished * 9 // 10]
        yield f"Turns in a game: median {statistics.median(lengths):.0f}, and four in five from {short} to {long}"
    for what, rounds in (("Rounds in a game", tally.rounds), ("The round of the first building", tally.first_houses)):
        if median := _quantile(rounds, tally.games, 0.5):
            yield f"{what}: median {median}"
    yield f"Wins in the order of play: {', '.join(map(str, tally.seat_wins))}"
    yield f"\n{'Player':<10}{'Wins':>7}{'Share':>8}   95% interval"
    for number, (level, wins) in enumerate(zip(spec.levels, tally.wins, strict=True), 1):
        low, high = interval(wins, finished)
        yield f"{number} {level:<8}{wins:>7}{wins / max(finished, 1):>8.1%}   {low:.1%} to {high:.1%}"

    names = [edition.say(edition.square_name(square), "en") for square in range(SQUARE_COUNT)]
    names.append(f"{names[JAIL]} (held)")
    width = max(map(len, names))
    throws = max(sum(tally.landings), 1)
    yield f"\n   {'Square':<{width}}{'Landings':>10}{'Rent a game':>13}"
    for square, name in enumerate(names):
        is_deed = square != IN_JAIL and spec.rules.squares[square].is_deed
        rent = f"{tally.rent[square] / tally.games:,.0f}" if is_deed else ""
        number = JAIL if square == IN_JAIL else square
        yield f"{number:>2} {name:<{width}}{tally.landings[square] / throws:>10.2%}{rent:>13}".rstrip()
