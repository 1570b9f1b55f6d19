"""Finds positions in self-play where one choice is clearly the best, and writes each as a task.

    python tools/find_puzzles.py FOLDER [--topics buying,debt] [--count 6] [--seed 1]

A position is kept if its best choice leads every other by ten points over 400 playouts, and then by nine over 2,000
with other dice. The files get words that are made from the position. Before one goes into data/tasks, give it a title,
a briefing, a difficulty and a sentence on why. tools/benchmark_tasks.py checks those that are there.
"""

import argparse
import json
from collections.abc import Callable, Iterator
from dataclasses import asdict
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from kleppesto_qt.bots.choices import choices_at
from kleppesto_qt.bots.computers import Knowledge
from kleppesto_qt.bots.playouts import Decision, play_out
from kleppesto_qt.engine import commands as c
from kleppesto_qt.engine import events as e
from kleppesto_qt.engine import game
from kleppesto_qt.engine.rules import opening, phases
from kleppesto_qt.engine.state import Lot, State
from kleppesto_qt.model.edition import OptionChanges
from kleppesto_qt.model.languages import LANGUAGES
from kleppesto_qt.session import tasks
from kleppesto_qt.session.tasks import Topic
from kleppesto_qt.storage import scenarios
from kleppesto_qt.storage.command_format import from_command
from kleppesto_qt.storage.editions import edition_files
from kleppesto_qt.texts import choices as words
from kleppesto_qt.texts import language
from kleppesto_qt.texts.phrases import Phrases

NAMES = ("Kari", "Ola", "Siv")
# Games, and the lead in points that is needed to go on.
SIEVES = ((40, 10), (400, 10), (2000, 9))
# A puzzle whose best choice nearly always or hardly ever wins is dull.
LIVELY = range(25, 96)
MOST_TURNS = 120
# Trying every decision would find mostly early ones, and many alike.
SHARE_TRIED = 0.3
MOST_STEPS = 14
Json = dict[str, Any]


def position_of(state: State, options: Json) -> Json:
    """Gives the start of a turn as a scenario."""
    players = [
        {"name": name} | {key: value for key, value in asdict(player).items() if value or key == "cash"}
        for name, player in zip(NAMES, state.players, strict=False)
    ]
    deeds = {
        square: {"owner": owner}
        | ({"buildings": state.buildings[square]} if state.buildings[square] else {})
        | ({"mortgaged": True} if state.mortgaged[square] else {})
        for square, owner in enumerate(state.owners)
        if owner is not None
    }
    return {
        "version": 1,
        "edition": "kleppesto",
        "options": options,
        "players": players,
        "deeds": deeds,
        "turn": state.turn,
    }


def is_about(topic: Topic, state: State, command: c.Command) -> bool:
    is_free = state.rolled and not (state.offer or state.auction or state.bills)
    is_building = is_free and state.on_sale is None and isinstance(command, c.Build | c.EndTurn)
    is_buying = is_free and state.on_sale is not None
    auction = state.auction
    return {
        Topic.BUYING: is_buying,
        Topic.BUILDING: is_building,
        Topic.BIDDING: bool(auction and auction.lot is Lot.DEED and len(auction.bidders) == 2 and auction.amount),
        Topic.TRADING: state.offer is not None and not state.bills,
        Topic.DEBT: bool(
            state.bills and not state.offer and state.bills[0].amount > state.players[command.player].cash
        ),
        Topic.LAST_ROUNDS: is_building or is_buying or state.offer is not None,
    }[topic]


def moments(topic: Topic, seed: int) -> Iterator[Json]:
    """Plays one game, and yields each turn's first decision on the topic as a scenario."""
    random = Random(seed)
    options = {"auctions": True} if topic is Topic.BIDDING else {}
    rules = edition_files.rules_of(edition_files.built_in("kleppesto"), OptionChanges.naming(**options))
    state = opening.lay_out(rules, random.choice((2, 3, 3)), seed)
    opening.begin(state, seed)
    computers = Knowledge(rules).seat([random.choice(("normal", "seal", "hard", "otter")) for _ in state.players])
    if topic is Topic.LAST_ROUNDS:
        options = {"round_limit": random.choice((1, 2, 2, 3))}
    while state.turns_played < MOST_TURNS and len(state.still_in()) == len(state.players):
        scenario = position_of(state, options) | {"dice": [], "cards": [], "commands": []}
        turn = state.turns_played
        is_new = True
        while state.turns_played == turn and not state.winners:
            command = computers.next_command(state)
            if is_new and is_about(topic, state, command):
                is_new = False
                yield scenario
            scenario["commands"].append(from_command(command))
            for event in game.apply(state, command):
                if isinstance(event, e.DiceThrown):
                    scenario["dice"].append(event.dice)
                elif isinstance(event, e.CardDrawn):
                    scenario["cards"].append(event.card)


def clear_best(decision: Decision) -> tuple[int, list[int]] | None:
    """Gives the best choice and each choice's wins, if it gets through every sieve."""
    for seed, (games, needed) in enumerate(SIEVES, 100):
        *_, tally = play_out(decision, games, seed)
        best, second = sorted(tally.wins, reverse=True)[:2]
        if 100 * (best - second) < needed * games or 100 * best // games not in LIVELY:
            return None
    return tally.wins.index(best), tally.wins


def in_each_language(say: Callable[[], str]) -> dict[str, str]:
    texts = {}
    for code in LANGUAGES:
        with language.speaking(code):
            texts[code] = say()
    return texts


def as_task(scenario: Json, path: Path) -> Json | None:
    """Gives the scenario with its choices and its answer, if it makes a puzzle. The path is used for a trial."""
    path.write_text(json.dumps(scenario), "utf-8")
    loaded = scenarios.load(path)
    path.unlink()
    state = loaded.after_commands()
    player = phases.awaited_player(state)
    if player is None:
        return None
    choices = tuple(each for each in choices_at(Knowledge(state.rules), state, player) if len(each) <= MOST_STEPS)
    decision = Decision(state, player, choices)
    if len(choices) < 2 or not (found := clear_best(decision)):
        return None
    print(path.name, "wins", found[1], flush=True)
    p = Phrases(loaded.edition, loaded.seats)
    briefing = {
        "text": in_each_language(lambda: " ".join(words.facts(p, decision))),
        "question": in_each_language(lambda: words.question(p, decision)),
    }
    entries = [
        {
            "text": in_each_language(lambda each=each: words.label(p, state, each)),
            "commands": [*map(from_command, each)],
        }
        for each in choices
    ]
    return scenario | {"briefing": briefing, "choices": entries, "best": found[0]}


def find(topic: Topic, wanted: int, first_seed: int, folder: Path) -> None:
    """Writes at most one puzzle from each game, and at most half of them with the same kind of answer."""
    answers: list[str] = []
    sampler = Random(first_seed)
    for seed in count(first_seed):
        path = folder / f"{topic.name.lower()}-{seed}.json"
        for scenario in moments(topic, seed):
            if sampler.random() < SHARE_TRIED and (task := as_task(scenario, path)):
                answer = task["choices"][task["best"]]["text"]["en"].split(" for ")[0].rstrip(" kr,0123456789\xa0")
                if answers.count(answer) < (wanted + 1) // 2:
                    answers.append(answer)
                    path.write_text(json.dumps(task, ensure_ascii=False), "utf-8")
                    assert tasks.load(path).best == task["best"]
                break
        if len(answers) >= wanted:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--topics", default=",".join(topic.name.lower() for topic in Topic))
    parser.add_argument("--count", type=int, default=6, help="for each topic")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name in arguments.topics.split(","):
        find(Topic[name.upper()], arguments.count, arguments.seed, arguments.folder)


if __name__ == "__main__":
    main()
