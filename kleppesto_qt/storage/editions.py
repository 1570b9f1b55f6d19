"""Loads an edition, checks that its parts fit together, and gives the engine its rules."""

import contextlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from ..engine.board import FREE, JAIL, SQUARE_COUNT, START, Card, Effect, Kind, Options, Rules, Square
from ..engine.rules import opening, squares
from ..errors import BadInputError
from ..paths import shipped
from .edition_format import CardSquare, DeedSquare, Edition, OptionChanges
from .reading import Fault, read_json, refuse, validated

DEFAULT_EDITION = "kleppesto"
_CORNERS = {START: "start", JAIL: "jail", FREE: "free", 30: "go_to_jail"}
_DEED_COUNTS = {"transport": 4, "utility": 2}


def built_in_names() -> list[str]:
    return sorted(
        (path.stem for path in shipped("data").glob("*.json")), key=lambda name: (name != DEFAULT_EDITION, name)
    )


@cache
def built_in(name: str = DEFAULT_EDITION) -> Edition:
    return load(shipped("data") / f"{name}.json")


def find(name: str, folder: Path, place: str) -> Edition:
    """A built-in edition, or a file by its path from the folder. `place` is where the name was written."""
    known = built_in_names()
    if name in known:
        return built_in(name)
    with contextlib.suppress(OSError):
        if (folder / name).is_file():
            return load(folder / name)
    raise BadInputError(f"{place}: {name} is neither a built-in edition ({', '.join(known)}) nor a file")


def load(path: Path) -> Edition:
    return parse(read_json(path), path)


def parse(data: Any, source: Path | str) -> Edition:
    edition = validated(Edition, data, source)
    refuse(source, [*_board_faults(edition), *_list_faults(edition)])
    rules = rules_of(edition)
    refuse(source, [*_deck_faults(edition, rules), *option_faults(rules)])
    return edition


def rules_of(edition: Edition, changes: OptionChanges | None = None) -> Rules:
    options = edition.options.model_dump() | (changes.model_dump(exclude_unset=True) if changes else {})
    board = []
    for square in edition.squares:
        fields = square.model_dump(exclude={"square", "name", "art"})
        rent = tuple(fields.pop("rent", None) or fields.pop("dice_factor", ()))
        board.append(Square(Kind(fields.pop("kind")), rent=rent, **fields))
    cards = {
        card.id: Card(deck=card.deck, effect=Effect(card.effect), **card.model_dump(exclude={"text", "effect"}))
        for card in edition.cards
    }
    return Rules(tuple(board), cards, Options(**options))


def option_faults(rules: Rules) -> Iterator[Fault]:
    needed = opening.cash_needed_for_deal(rules)
    if rules.options.short_game and rules.options.start_cash < needed:
        yield "options.start_cash", f"a short game needs at least {needed}, the price of the two dearest deeds"


def _board_faults(edition: Edition) -> Iterator[Fault]:
    kind_of_group: dict[str, str] = {}
    for number, square in enumerate(edition.squares):
        place = f"squares.{number}"
        if square.square != number:
            yield f"{place}.square", f"should be {number}: the squares are listed in order"
        if number in _CORNERS and square.kind != _CORNERS[number]:
            yield f"{place}.kind", f"this corner must be {_CORNERS[number]}"
        elif number not in _CORNERS and square.kind in _CORNERS.values():
            yield f"{place}.kind", f"{square.kind} belongs in its corner"
        if isinstance(square, CardSquare) and square.deck not in edition.decks:
            yield f"{place}.deck", f"there is no deck {square.deck} under decks"
        if isinstance(square, DeedSquare):
            if square.group not in edition.groups:
                yield f"{place}.group", f"there is no group {square.group} under groups"
            if kind_of_group.setdefault(square.group, square.kind) != square.kind:
                yield f"{place}.group", f"the group {square.group} already holds another kind of deed"
    for kind, count in _DEED_COUNTS.items():
        if sum(square.kind == kind for square in edition.squares) != count:
            yield "squares", f"there must be {count} squares of the kind {kind}"
        if list(kind_of_group.values()).count(kind) > 1:
            yield "squares", f"all squares of the kind {kind} must be in one group"


def _list_faults(edition: Edition) -> Iterator[Fault]:
    for name, ids in (("cards", [card.id for card in edition.cards]), ("tokens", [t.id for t in edition.tokens])):
        for number, id_ in enumerate(ids):
            if id_ in ids[:number]:
                yield f"{name}.{number}.id", f"{id_} is used twice"
    for number, card in enumerate(edition.cards):
        if card.deck not in edition.decks:
            yield f"cards.{number}.id", "should begin with the name of a deck and a dot"
    if len(edition.tokens) < edition.max_players:
        yield "tokens", f"{edition.max_players} players need as many tokens"
    if any("{amount}" not in line for line in edition.words.money.values()):
        yield "words.money", "should hold {amount}"


def _deck_faults(edition: Edition, rules: Rules) -> Iterator[Fault]:
    def ends_the_move(card: Card, origin: int) -> bool:
        steps = squares.card_steps(rules, origin, card)
        return steps is None or rules.squares[(origin + steps) % SQUARE_COUNT].kind is not Kind.CARD

    for deck in edition.decks:
        origins = [number for number, square in enumerate(rules.squares) if square.deck == deck]
        staying = [card for card in rules.cards.values() if card.deck == deck and card.effect is not Effect.RELEASE]
        if not any(all(ends_the_move(card, origin) for origin in origins) for card in staying):
            yield f"decks.{deck}", "needs a card that is not kept and does not lead to another card, or it never ends"
