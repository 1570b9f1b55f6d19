"""The order in which the games were saved. It has a file of its own, so no clock decides it and no save need be read.

The file gives each game a moment: when it last became the latest, but always after every other game's.

It is {"version": 1, "games": {NAME: MOMENT, ...}}, the latest first. A game that it lacks, such as one copied in, is
placed by the time in its save, and so are all if the file is lost.
"""

import contextlib
import json
import os
import re
import time
from pathlib import Path

from ..files import durable
from ..files.durable import UnreadableError
from . import save_format
from .save_format import CURRENT, INCOMING, PREVIOUS, DamagedSaveError, NewerSaveError, compact

VERSION = 1
MAX_BYTES = 20_000_000
# So few games that the file lacks are quick to date each time, and a mere look then writes nothing.
_MOST_UNLISTED = 20
_STEP = 0.001
_SAVED_AT = re.compile(rb'"saved_at":\s*(\d{1,11}(\.\d+)?)')

_Moments = dict[str, float]


def file(games: Path) -> Path:
    return games.with_suffix(".json")


def latest_first(games: Path) -> list[str]:
    """Lists the games' folders by name, with the one that was saved last first. Raises UnreadableError."""
    try:
        listed = _listed(games)
    except UnreadableError:
        return [*_moments(games, {})]
    moments = _moments(games, listed)
    if len(moments.keys() - listed.keys()) > _MOST_UNLISTED:
        with contextlib.suppress(OSError):
            durable.write_whole(file(games), _encode(moments))
    return [*moments]


def is_first(folder: Path) -> bool:
    """Tells whether a game is the one that was saved last.

    It reads only the beginning of the file. Raises UnreadableError.
    """
    beginning = _encode({folder.name: 0}).removesuffix(b"0}}")
    return durable.read(file(folder.parent), len(beginning)) == beginning


def put_first(folder: Path) -> None:
    """Notes that a game is the one that was saved last. Raises OSError or UnreadableError."""
    others = _moments(folder.parent, _listed(folder.parent))
    others.pop(folder.name, None)
    moment = max(time.time(), max(others.values(), default=0) + _STEP)
    durable.write_whole(file(folder.parent), _encode({folder.name: moment} | others))


def _encode(moments: _Moments) -> bytes:
    return compact({"version": VERSION, "games": moments}).encode(errors="backslashreplace")


def _listed(games: Path) -> _Moments:
    """Reads the order from its file. Without a good file, the times in the saves decide."""
    with contextlib.suppress(ValueError, KeyError, TypeError, AttributeError, RecursionError):
        data = json.loads(durable.read(file(games), MAX_BYTES) or b"")
        if data["version"] == VERSION:
            return {name: moment for name, moment in data["games"].items() if 0 <= moment < save_format.MOST_SECONDS}
    return {}


def _moments(games: Path, listed: _Moments) -> _Moments:
    """Gives the times of the games that are there now, with the latest first."""
    # A path for each of thousands of names would take longer than all the rest.
    names = durable.fetch(games, lambda: os.listdir(games)) or []  # noqa: PTH208
    found = {name: listed[name] if name in listed else _saved_at(games / name) for name in names}
    moments = {name: moment for name, moment in found.items() if moment is not None}
    if (first := next(iter(listed), "")) in moments:
        # It has been played on since it became the latest.
        moments[first] = max(moments[first], _saved_at(games / first) or 0)
    return dict(sorted(moments.items(), key=lambda each: (each[1], each[0]), reverse=True))


def _saved_at(folder: Path) -> float | None:
    """Gives the time when a game was saved, or None if it was never saved whole.

    The time inside the save survives copying; the file's does not.
    """
    file_time = None
    for name in (CURRENT, PREVIOUS):
        try:
            file_time = file_time or (folder / name).stat().st_mtime
            with (folder / name).open("rb") as save:
                if found := _SAVED_AT.search(save.read(500)):
                    return float(found[1])
        except durable.ABSENT:
            continue
        except OSError:
            return file_time or 0
    if file_time is None:
        with contextlib.suppress(UnreadableError, DamagedSaveError, NewerSaveError):
            return save_format.decode(save_format.read(folder / INCOMING) or b"")[1].saved_at
    return file_time
