"""A game's events, one entry for each press. The file only grows, so a save costs the same all through a game.

Version 2: the first line is {"version": 2, "start": STATE}. Each later line is {"events": [...]}, with the class and
field names of engine/events.py, or {"retract": N} for an undo. Every line ends with one more key, `crc`: the CRC-32 of
its bytes before `,"crc":`. Lines of version 1 have none, and such a history goes on with lines that have.

Only the bytes that belong to the save are read. A line with a wrong checksum is left out, and the events must lead from
`start` to the cash, places, owners, buildings and mortgages in the save. In version 1 a changed figure that alters none
of those, such as a die, goes unseen.
"""

import io
import json
import zlib
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Any, Self, get_args

from ...engine import replay
from ...engine.events import Event, Events
from ...engine.state import State
from .save_format import SavedGame, adapter, compact, dump_state, parse_state

VERSION = 2
MAX_BYTES = 50_000_000
_LONGEST_LINE = 1_000_000
_SEAL = b',"crc":'
_EVENTS = {kind.__name__: kind for kind in get_args(Event)}


@dataclass(slots=True)
class History:
    # Undone presses are left out.
    entries: list[Events] = field(default_factory=list)
    # Lines not yet in the file.
    unwritten: list[bytes] = field(default_factory=list)
    has_gaps: bool = False
    was_too_long: bool = False
    # The state before the first entry. None once there has been a gap.
    start: State | None = None

    @classmethod
    def starting_from(cls, state: State) -> Self:
        history = cls(start=state.copy())
        history.write_anew()
        return history

    @classmethod
    def decode(cls, content: bytes, game: SavedGame) -> Self:
        history = cls()
        is_sealed = False
        for line in io.BytesIO(content):
            # The lines of version 1 have no checksum, and come before any that have.
            is_sealed |= _SEAL in line
            try:
                if len(line) > _LONGEST_LINE or (is_sealed and line != _sealed(line.rpartition(_SEAL)[0])):
                    raise ValueError
                history._take(json.loads(line), game)
            except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
                history.has_gaps = True
        history.has_gaps = history.has_gaps or not history._leads_to(game.state)
        return history

    def _take(self, data: Any, game: SavedGame) -> None:
        if "retract" in data:
            self._drop(data["retract"])
        elif "start" not in data:
            events = [adapter(_EVENTS[e.pop("event")]).validate_python(e) for e in data["events"]]
            game.bounds.check(events)
            self.entries.append(events)
        elif data["start"] is not None:
            start = parse_state(data["start"], game.state.rules)
            game.bounds.check(start)
            self.start = start

    def _leads_to(self, saved: State) -> bool:
        """Tells whether replaying the history gives the saved state.

        That finds what no line's checksum can: lines that are lost or repeated, and wrong figures in version 1.
        """
        if self.start is None:
            return True
        state = self.start.copy()
        for entry in self.entries:
            for event in entry:
                replay.follow(state, event)
        return _holdings(state) == _holdings(saved)

    def add(self, events: Events) -> None:
        self.entries.append(events)
        self._write_entry(events)

    def newest_first(self) -> Iterator[Event]:
        for entry in reversed(self.entries):
            yield from reversed(entry)

    def retract(self, count: int) -> None:
        self._drop(count)
        self._write({"retract": count})

    def write_anew(self) -> None:
        """Writes the whole history, for a file that must be started again."""
        self.unwritten.clear()
        self._write({"version": VERSION, "start": self.start and dump_state(self.start)})
        for events in self.entries:
            self._write_entry(events)

    def _drop(self, count: int) -> None:
        del self.entries[max(len(self.entries) - count, 0) :]

    def _write_entry(self, events: Events) -> None:
        self._write({"events": [{"event": type(event).__name__, **asdict(event)} for event in events]})

    def _write(self, data: dict[str, object]) -> None:
        self.unwritten.append(_sealed(compact(data).encode().removesuffix(b"}")))


def _sealed(opening: bytes) -> bytes:
    return b"%s%s%d}\n" % (opening, _SEAL, zlib.crc32(opening))


def _holdings(state: State) -> object:
    players = [(player.cash, player.position) for player in state.players]
    return players, state.owners, state.buildings, state.mortgaged
