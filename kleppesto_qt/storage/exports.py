"""Writes a position as a scenario."""

import json
import time
from dataclasses import asdict
from itertools import count
from pathlib import Path

from ..engine.state import State
from ..model.edition import Edition
from ..model.seats import Seat
from . import migrations
from .editions import edition_files
from .files import durable


def folder(data_dir: Path) -> Path:
    return data_dir / "scenarios"


def export(data_dir: Path, edition: Edition, seats: tuple[Seat, ...], state: State, pictures: dict[str, bytes]) -> Path:
    """Writes a state at the start of a turn, with the edition's own pictures by name. Raises OSError."""
    target = folder(data_dir)
    target.mkdir(parents=True, exist_ok=True)
    names = (target / f"{edition.id}-{time.strftime('%Y%m%d')}-{number}.json" for number in count(1))
    path = next(name for name in names if not name.exists())
    source = edition.id
    if source not in edition_files.built_in_names() or edition_files.built_in(source) != edition:
        source = f"editions/{path.stem}/edition.json"
        durable.write_whole(target / source, edition.model_dump_json(indent=1).encode())
        for name, content in pictures.items():
            durable.write_whole((target / source).parent / name, content)
    scenario = {
        "version": 1,
        "edition": source,
        "options": migrations.options_to_export(edition, state.rules.options),
        "players": [
            {"name": seat.name, "side": seat.side, "bot": seat.bot, **asdict(player)}
            | ({"child": True} if seat.is_child else {})
            for seat, player in zip(seats, state.players, strict=True)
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
    durable.write_synced(path, f"{json.dumps(scenario, ensure_ascii=False, indent=1)}\n".encode())
    return path
