"""The positions that have been prepared in a data folder. Each is a scenario at the start of a turn."""

import json
import shutil
import time
from collections.abc import Callable, Mapping
from dataclasses import asdict
from itertools import count
from pathlib import Path

from ..model.edition import Edition, Text
from . import migrations
from .editions import edition_files
from .files import durable
from .files.json_files import read_json
from .scenarios import NO_TEXT, Scenario

MOST_LISTED = 500


def folder(data_dir: Path) -> Path:
    return data_dir / "scenarios"


def listed(data_dir: Path) -> list[Path]:
    """Lists the positions, with the one that was changed last first. Raises OSError."""
    paths = (path for path in folder(data_dir).glob("*.json") if path.is_file())
    return sorted(paths, key=lambda path: (-path.stat().st_mtime, path.name))[:MOST_LISTED]


def new_path(data_dir: Path, edition: Edition) -> Path:
    paths = (folder(data_dir) / f"{edition.id}-{time.strftime('%Y%m%d')}-{number}.json" for number in count(1))
    return next(path for path in paths if not (path.exists() or _board_folder(path).exists()))


def save(path: Path, position: Scenario, pictures: Callable[[], Mapping[str, bytes]]) -> None:
    """Writes a position. An own board is copied beside it the first time, with its pictures. Raises OSError."""
    edition = position.edition
    source = edition.id
    if not _is_built_in(edition):
        board = _board_folder(path) / "edition.json"
        source = board.relative_to(path.parent).as_posix()
        if not board.exists():
            for name, content in pictures().items():
                durable.write_whole(board.parent / name, content)
            durable.write_whole(board, edition.as_json().encode())
    durable.write_whole(path, _encoded(_document(position) | {"edition": source}))


def with_its_board(path: Path, edition: Edition) -> bytes:
    """Gives a scenario's file so that it opens anywhere. It then holds an own board whole, but not its photos.

    Raises BadInputError.
    """
    document = read_json(path).data | {"edition": edition.id}
    return _encoded(document if _is_built_in(edition) else document | {"board": json.loads(edition.as_json())})


def delete(path: Path) -> None:
    """Deletes a position, and the copy of its board. Raises OSError."""
    path.unlink(missing_ok=True)
    shutil.rmtree(_board_folder(path), ignore_errors=True)


def is_plain(position: Scenario) -> bool:
    """Tells whether `save` would write all that a scenario holds. One that was written by hand may hold more."""
    texts = (position.title or NO_TEXT, *(position.briefing or ()))
    has_more = position.commands or position.choices or position.state.scripted_dice or position.has_fixed_order
    return not has_more and all(len(text) == 1 for text in texts)


def _board_folder(path: Path) -> Path:
    return path.parent / "editions" / path.stem


def _is_built_in(edition: Edition) -> bool:
    return edition.id in edition_files.built_in_names() and edition_files.built_in(edition.id) == edition


def _written(text: Text) -> object:
    return text.get("*", text)


def _document(position: Scenario) -> dict[str, object]:
    state = position.state
    document: dict[str, object] = {"version": 1, "edition": position.edition.id}
    if position.title:
        document["title"] = _written(position.title)
    if position.briefing:
        text, question = position.briefing
        document["briefing"] = {"question": _written(question)} | ({} if text == NO_TEXT else {"text": _written(text)})
    return document | {
        "options": migrations.options_to_export(position.edition, state.rules.options),
        "players": [
            {"name": seat.name, "side": seat.side, "bot": seat.bot, **asdict(player)}
            | ({"child": True} if seat.is_child else {})
            | ({"team": True} if seat.is_team else {})
            for seat, player in zip(position.seats, state.players, strict=True)
        ],
        "deeds": {
            square: {"owner": owner, "buildings": state.buildings[square], "mortgaged": state.mortgaged[square]}
            for square, owner in enumerate(state.owners)
            if owner is not None
        },
        "turn": state.turn,
        "pot": state.pot,
        "fairy": state.fairy,
    }


def _encoded(document: dict[str, object]) -> bytes:
    return f"{json.dumps(document, ensure_ascii=False, indent=1)}\n".encode()
