"""Checks that a save or its history names only what the game has. The checksum cannot tell if one was edited."""

from collections.abc import Container, Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from ...engine.board import HOTEL, JAIL_ATTEMPTS, SQUARE_COUNT, Effect, Kind, Rules
from ...engine.events import GameEnded, Paid
from ...engine.state import Auction, Bill, Lot, Player, Purpose, State

_PLAYER_FIELDS = "player payer payee debtor creditor sender receiver giver heir owner leader turn starter"
_PLAYER_LISTS = "owners winners bidders have_bid passed_on_buildings passing_on_all"
_MOST_MONEY = 10**15


class Bounds:
    """What each field of the state, the events and the commands may hold. They name the same things alike."""

    def __init__(self, rules: Rules, player_count: int) -> None:
        self._rules = rules
        self._player_count = player_count
        board = range(SQUARE_COUNT)
        money = range(_MOST_MONEY)
        self._allowed: dict[str, Container[object]] = {
            **dict.fromkeys(f"{_PLAYER_FIELDS} {_PLAYER_LISTS}".split(), range(player_count)),
            **dict.fromkeys(("square", "origin", "fairy"), board),
            **dict.fromkeys(("deeds", "on_sale", "waiting_lots", "not_for_sale"), rules.deeds),
            **dict.fromkeys(("cash", "amount", "pot", "turns_played", "times"), money),
            **dict.fromkeys(("dice", "scripted_dice"), range(1, 7)),
            "card": rules.cards,
            "cards": [name for name, card in rules.cards.items() if card.effect is Effect.RELEASE],
            "buildings": range(HOTEL + 1),
            "attempts": range(JAIL_ATTEMPTS + 1),
            "steps": range(-SQUARE_COUNT, SQUARE_COUNT + 1),
        }

    def check(self, value: object) -> None:
        if fault := next(self.faults(value), None):
            raise ValueError(fault)

    def faults(self, value: object, name: str = "") -> Iterator[str]:
        if isinstance(value, list | tuple):
            for item in value:
                yield from self.faults(item, name)
        elif isinstance(value, dict):
            yield from self.faults([*value.values()], name)
        elif is_dataclass(value):
            kind: Any = type(value)
            found = [fault for part in _parts(kind) for fault in self.faults(getattr(value, part), part)]
            yield from found or self._misfits(value)
        elif value is not None and name in self._allowed and value not in self._allowed[name]:
            yield f"{name} cannot be {value!r:.60}"

    def _misfits(self, value: object) -> Iterator[str]:
        match value:
            case State():
                yield from self._state_faults(value)
            case Player(position=position) if position not in range(SQUARE_COUNT):
                yield f"position cannot be {position!r:.60}"
            case Paid(None, None) | GameEnded(()):
                yield "an event is about nobody"
            case Bill(purpose=Purpose.RENT | Purpose.TAX | Purpose.INTEREST, square=None):
                yield "a bill lacks its square"
            case Bill(purpose=Purpose.CARD, card=None) | Paid(purpose=Purpose.CARD, card=None):
                yield "a card's bill lacks its card"
            case Auction(Lot.DEED, square) if square not in self._rules.deeds:
                yield f"square {square} cannot be auctioned"

    def _state_faults(self, state: State) -> Iterator[str]:
        rules = self._rules
        if len(state.players) != self._player_count or not state.still_in():
            yield "the players do not match the seats"
        if {len(state.owners), len(state.buildings), len(state.mortgaged)} != {SQUARE_COUNT}:
            yield f"the board does not have {SQUARE_COUNT} squares"
            return
        for number, (square, owner, level) in enumerate(zip(rules.squares, state.owners, state.buildings, strict=True)):
            if (owner is not None and not square.is_deed) or (level and (owner is None or square.kind != Kind.STREET)):
                yield f"square {number} cannot be owned or built on so"
        piled = [(deck, card) for deck, pile in state.decks.items() for card in pile]
        held = [(rules.cards[card].deck, card) for player in state.players for card in player.cards]
        if sorted(piled + held) != sorted((card.deck, name) for name, card in rules.cards.items()):
            yield "the decks do not hold the edition's cards"


@cache
def _parts(kind: Any) -> list[str]:
    # A computer's memory counts turns in `turn`.
    return [
        part.name for part in fields(kind) if part.name != "rules" and (kind.__name__, part.name) != ("Asked", "turn")
    ]
