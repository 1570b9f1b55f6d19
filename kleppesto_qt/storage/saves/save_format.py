"""A saved game as bytes.

It is {"format": "kleppesto-save", "version": 2, "checksum": ..., "game": ...}. The checksum is the SHA-256 of `game` as
compact JSON, which has:

    stamp            when it was saved, and how many bytes of the history belong to it
    seats, options   who plays, and the options that differ from the edition's
    state            the fields of engine/state.py, the generator and the decks included
    trail            the presses that can still be undone, and the state before them
    desk             what is on the table but no part of the rules, such as an unread card or the time played
    edition          a copy, so that a changed or deleted file cannot strand the game

storage/migrations.py says how the versions differ, and which one a save gets.
"""

import hashlib
import json
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import asdict, astuple, dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from ...bots.memory import Memory
from ...causes import shown
from ...engine.board import Rules
from ...engine.commands import Command
from ...engine.events import CardDrawn, DiceThrown
from ...engine.state import Proposal, State
from ...model.edition import MAX_PLAYERS, Edition, OptionChanges
from ...model.seats import Seat
from .. import migrations
from ..command_format import CommandEntry, from_command, to_command
from ..editions import edition_files
from ..errors import BadInputError
from ..files import durable
from ..files.json_files import Document
from ..migrations import NEWEST_SAVE_VERSION
from .save_faults import Bounds

FORMAT = "kleppesto-save"
CURRENT = "save.json"
INCOMING = "save.new.json"
PREVIOUS = "save.previous.json"
MAX_BYTES = 20_000_000
MOST_SECONDS = 10**11
MAX_GAME_NAME = 24
# They are left out while they are empty, so a game that does not use them is stored as 0.2.0 stored it.
_LATER_DESK_KEYS = ("remarks", "not_for_sale", "waiting_drafts", "is_practice", "name", "had_large_screen")


class DamagedSaveError(Exception):
    pass


class NewerSaveError(Exception):
    pass


@dataclass(slots=True)
class UndoStack:
    """The presses that may still be taken back, and the state before the first of them."""

    base: State
    steps: list[tuple[Command, ...]]


@dataclass(slots=True)
class TableState:
    """What is on the table without being part of the rules."""

    unread_cards: list[CardDrawn] = field(default_factory=list)
    # The trade being put together.
    draft: Proposal | None = None
    # Each person's last offer that came to nothing, to be taken up again.
    refused_offers: list[Proposal] = field(default_factory=list)
    # The game's opening, until the players have seen it.
    unread_deal: bool = False
    first_throws: list[DiceThrown] = field(default_factory=list)
    # Those who pass on every lot that is still to come in this sale.
    passing_on_all: list[int] = field(default_factory=list)
    # By player.
    memories: dict[int, Memory] = field(default_factory=dict)
    # Counted in timed games only.
    seconds_played: float = 0.0
    # The remarks that rivals have made, each with the number of turns that had been played.
    remarks: dict[str, int] = field(default_factory=dict)
    # The deeds that their owners have told the computers not to ask for.
    not_for_sale: list[int] = field(default_factory=list)
    # Answers to a computer's offer that wait until their senders may make an offer.
    waiting_drafts: list[Proposal] = field(default_factory=list)
    # The game was played on from a task, and so is not counted in the record.
    is_practice: bool = False
    # What the players call the game, such as "8B", and for a named game whether it was on the large screen.
    name: str = ""
    had_large_screen: bool = False


@dataclass
class SavedGame:
    edition: Edition
    seats: tuple[Seat, ...]
    state: State
    undo_stack: UndoStack | None = None
    table_state: TableState = field(default_factory=TableState)

    @cached_property
    def bounds(self) -> Bounds:
        return Bounds(self.state.rules, len(self.seats))

    @cached_property
    def edition_text(self) -> str:
        return compact(self.edition.model_dump(mode="json"))

    def snapshot(self) -> "SavedGame":
        """Gives a copy that another thread can write while the computers think and the clock counts."""
        snapshot = replace(self, table_state=deepcopy(self.table_state))
        snapshot.edition_text = self.edition_text
        return snapshot


@dataclass(frozen=True, slots=True)
class Stamp:
    # Seconds since 1970.
    saved_at: float
    # How much of the history file belongs to this save.
    history_bytes: int


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def dump_state(state: State) -> object:
    return adapter(State).dump_python(state, mode="json", exclude={"rules"})


def parse_state(data: Any, rules: Rules) -> State:
    state: State = adapter(State).validate_python({**data, "rules": rules})
    return state


def _dump_seat(seat: Seat) -> dict[str, object]:
    """Gives a seat's keys. An adult's has only those that it had in 0.2.0."""
    return {key: value for key, value in asdict(seat).items() if value or key not in ("is_child", "is_team")}


def compact(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _checksum(game_text: str) -> str:
    return hashlib.sha256(game_text.encode()).hexdigest()


def encode(game: SavedGame, stamp: Stamp) -> bytes:
    options = migrations.changed_options(game.edition, game.state.rules.options)
    version = migrations.save_version([*options, *game.edition.options.model_fields_set], game.seats, game.edition)
    undo_stack = game.undo_stack and {
        "base": dump_state(game.undo_stack.base),
        "steps": [[from_command(command) for command in step] for step in game.undo_stack.steps],
    }
    text = compact(
        {
            "stamp": asdict(stamp),
            "seats": [_dump_seat(seat) for seat in game.seats],
            "options": options,
            "state": dump_state(game.state),
            "trail": undo_stack,
            "desk": {
                key: value for key, value in asdict(game.table_state).items() if value or key not in _LATER_DESK_KEYS
            },
        }
    )
    # The edition is most of a save, and never changes.
    text = f'{text[:-1]},"edition":{game.edition_text}}}'
    return f'{{"format":"{FORMAT}","version":{version},"checksum":"{_checksum(text)}","game":{text}}}\n'.encode()


def read(path: Path) -> bytes | None:
    """Reads a save, or gives None if the file is not there. Raises UnreadableError."""
    return durable.read(path, MAX_BYTES + 1)


def _open_envelope(content: bytes) -> Any:
    """Checks a save's version and checksum, and gives the game's data."""
    if len(content) > MAX_BYTES:
        raise DamagedSaveError(f"it is larger than the limit of {MAX_BYTES:,} bytes")
    try:
        envelope = json.loads(content)
        if envelope["format"] == FORMAT and envelope["version"] > NEWEST_SAVE_VERSION:
            raise NewerSaveError(
                f"it has format version {envelope['version']}, and this program reads {NEWEST_SAVE_VERSION}"
            )
        if envelope["checksum"] != _checksum(compact(envelope["game"])):
            raise DamagedSaveError("its checksum is wrong")
    except (ValueError, KeyError, TypeError, RecursionError):
        raise DamagedSaveError("it is cut short or is not a save") from None
    return envelope["game"]


def decode(content: bytes) -> tuple[SavedGame, Stamp]:
    data = _open_envelope(content)
    try:
        edition = edition_files.parse(Document("edition", data["edition"]))
        rules = edition_files.rules_of(edition, OptionChanges.model_validate(data["options"]))
        undo_stack = data["trail"] and UndoStack(
            parse_state(data["trail"]["base"], rules),
            [tuple(map(to_command, adapter(list[CommandEntry]).validate_python(s))) for s in data["trail"]["steps"]],
        )
        seats = adapter(tuple[Seat, ...]).validate_python(data["seats"])
        table_state = adapter(TableState).validate_python(data["desk"])
        game = SavedGame(edition, seats, parse_state(data["state"], rules), undo_stack, table_state)
        stamp = adapter(Stamp).validate_python(data["stamp"])
        if fault := next(_faults(game, stamp), None):
            raise ValueError(fault)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise DamagedSaveError(f"its content is not a game: {shown(place)}: {first['msg']}") from None
    except (ValueError, KeyError, TypeError, BadInputError) as error:
        raise DamagedSaveError(f"its content is not a game: {error}") from None
    return game, stamp


def _faults(game: SavedGame, stamp: Stamp) -> Iterator[str]:
    tokens = {token.id for token in game.edition.tokens}
    if not 2 <= len(game.seats) <= MAX_PLAYERS or any(seat.token not in tokens for seat in game.seats):
        yield "its seats do not fit the edition"
    if game.undo_stack and not (game.undo_stack.steps and all(game.undo_stack.steps)):
        yield "its list of moves to undo has an empty step"
    if not all(0 <= number < MOST_SECONDS for number in (*astuple(stamp), game.table_state.seconds_played)):
        yield "its times are impossible"
    yield from game.bounds.faults([game.state, game.undo_stack, game.table_state])
