"""Checks that an edition's parts fit together. An unreadable part is passed over, so that all is told at once."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, Self

from pydantic import TypeAdapter, ValidationError

from ...causes import because
from ...engine.board import FREE, JAIL, SQUARE_COUNT, START, Card, Effect, Kind, Rules, Square
from ...engine.options import Options
from ...engine.rules import opening, squares
from ...model.edition import (
    MAX_CARDS,
    MAX_PLAYERS,
    AnyCard,
    AnySquare,
    CardSquare,
    DeedSquare,
    Edition,
    OptionChanges,
    engine_card,
    engine_square,
)
from ..files.json_files import Fault

_CORNERS = {START: "start", JAIL: "jail", FREE: "free", 30: "go_to_jail"}
_DEED_COUNTS = {"transport": 4, "utility": 2}


@dataclass(frozen=True, slots=True)
class Parts:
    """The parts of an edition that are checked against each other. A part that could not be read is None."""

    squares: list[AnySquare | None]
    cards: list[AnyCard | None]
    options: OptionChanges | None
    # As the file has it.
    data: dict[str, Any]

    @classmethod
    def of(cls, edition: Edition, data: dict[str, Any]) -> Self:
        return cls([*edition.squares], [*edition.cards], edition.options, data)

    @classmethod
    def salvaged(cls, data: dict[str, Any]) -> Self:
        (options,) = _each(OptionChanges, [data.get("options")])
        return cls(_each(AnySquare, data.get("squares")), _each(AnyCard, data.get("cards")), options, data)

    def lacks(self, key: str, name: str) -> bool:
        return isinstance(self.data.get(key), dict) and name not in self.data[key]

    def ids(self, key: str) -> list[object]:
        items = self.data.get(key)
        return [item.get("id") if isinstance(item, dict) else None for item in items] if isinstance(items, list) else []


def _each(kind: Any, items: object) -> list[Any]:
    adapter: TypeAdapter[Any] = TypeAdapter(kind)
    parts: list[Any] = []
    for item in items[:MAX_CARDS] if isinstance(items, list) else [None]:
        try:
            parts.append(adapter.validate_python(item))
        except ValidationError:
            parts.append(None)
    return parts


def faults(parts: Parts) -> Iterator[Fault]:
    yield from _square_faults(parts)
    yield from _board_faults(parts.squares)
    yield from _list_faults(parts)
    if len(parts.squares) == SQUARE_COUNT:
        # An unreadable square stands in as one where nothing happens.
        board = tuple(engine_square(square) if square else Square(Kind.FREE) for square in parts.squares)
        cards = {str(number): engine_card(card) for number, card in enumerate(parts.cards) if card}
        rules = Rules(board, cards, (parts.options or OptionChanges()).applied_to(Options()))
        yield from _deck_faults(parts, rules)
        yield from option_faults(rules)


def option_faults(rules: Rules) -> Iterator[Fault]:
    needed = opening.cash_needed_for_deal(rules)
    if rules.options.short_game and rules.options.start_cash < needed:
        yield (
            "options.start_cash",
            because("a short game needs at least {needed}, the price of the two dearest deeds", needed=needed),
        )


def _square_faults(parts: Parts) -> Iterator[Fault]:
    kind_of_group: dict[str, str] = {}
    for number, square in enumerate(parts.squares):
        place = f"squares.{number}"
        if isinstance(square, CardSquare) and parts.lacks("decks", square.deck):
            yield f"{place}.deck", because("there is no deck {deck} under decks", deck=square.deck)
        if isinstance(square, DeedSquare):
            if parts.lacks("groups", square.group):
                yield f"{place}.group", because("there is no group {group} under groups", group=square.group)
            if kind_of_group.setdefault(square.group, square.kind) != square.kind:
                yield (
                    f"{place}.group",
                    because("the group {group} already holds another kind of deed", group=square.group),
                )
    for kind in _DEED_COUNTS:
        if list(kind_of_group.values()).count(kind) > 1:
            yield "squares", because("all squares of the kind {kind} must be in one group", kind=kind)


def _board_faults(board: list[AnySquare | None]) -> Iterator[Fault]:
    for number, square in enumerate(board):
        place = f"squares.{number}"
        if square is None:
            continue
        if square.square != number:
            yield f"{place}.square", because("should be {number}: the squares are listed in order", number=number)
            if len(board) != SQUARE_COUNT:
                # One is missing or extra here, so all that follow are out of place too.
                return
        if number in _CORNERS and square.kind != _CORNERS[number]:
            yield f"{place}.kind", because("this corner must be {kind}", kind=_CORNERS[number])
        elif number not in _CORNERS and square.kind in _CORNERS.values():
            yield f"{place}.kind", because("{kind} belongs in its corner", kind=square.kind)
    for kind, count in _DEED_COUNTS.items():
        found = sum(square.kind == kind for square in board if square)
        if not found <= count <= found + board.count(None) and len(board) == SQUARE_COUNT:
            yield (
                "squares",
                because(
                    "there must be {count} squares of the kind {kind}, not {found}", count=count, kind=kind, found=found
                ),
            )


def _list_faults(parts: Parts) -> Iterator[Fault]:
    for key in ("cards", "tokens"):
        first: dict[str, int] = {}
        for number, id_ in enumerate(parts.ids(key)):
            if isinstance(id_, str) and first.setdefault(id_, number) != number:
                yield f"{key}.{number}.id", because("{id} is used twice", id=id_)
    for number, card in enumerate(parts.cards):
        if card and parts.lacks("decks", card.deck):
            yield f"cards.{number}.id", because("should begin with the name of a deck and a dot")
    most = parts.data.get("max_players")
    if isinstance(most, int) and "tokens" in parts.data and len(parts.ids("tokens")) < most <= MAX_PLAYERS:
        yield "tokens", because("{most} players need as many tokens", most=most)


def _deck_faults(parts: Parts, rules: Rules) -> Iterator[Fault]:
    """Finds decks that lack cards, or that could send a token on for ever.

    A deck goes round in order, so one card that ends the move is enough to end every chain of cards.
    """

    def ends_the_move(card: Card, origin: int) -> bool:
        if card.effect in (Effect.NEAREST_TRANSPORT, Effect.NEAREST_UTILITY):
            return True
        steps = squares.card_steps(rules, origin, card)
        return steps is None or rules.squares[(origin + steps) % SQUARE_COUNT].kind is not Kind.CARD

    unsure = {
        str(id_).partition(".")[0] for id_, card in zip(parts.ids("cards"), parts.cards, strict=False) if not card
    }
    decks: Collection[str] = parts.data["decks"] if isinstance(parts.data.get("decks"), dict) else ()
    for deck in (deck for deck in decks if deck not in unsure and isinstance(parts.data.get("cards"), list)):
        origins = [number for number, square in enumerate(rules.squares) if square.deck == deck]
        staying = [card for card in rules.cards.values() if card.deck == deck and card.effect is not Effect.RELEASE]
        if not staying:
            yield f"decks.{deck}", because("needs a card that is not kept, with an id such as {deck}.gain", deck=deck)
        elif not any(all(ends_the_move(card, origin) for origin in origins) for card in staying):
            names = ", ".join(card.id for card in staying[:5])
            if len(staying) > 5:
                names += ", ..."
            yield (
                f"decks.{deck}",
                because("each of its cards ({names}) can lead to another card, so one must end the move", names=names),
            )
