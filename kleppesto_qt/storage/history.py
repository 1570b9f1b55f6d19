"""A game's events, one entry for each press. The file only grows, so a save costs the same all through a game."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any, Self, get_args

from ..engine.events import Event, Events
from ..engine.state import State
from .save_faults import Bounds
from .save_format import adapter, compact, dump_state

VERSION = 1
_EVENTS = {kind.__name__: kind for kind in get_args(Event)}


@dataclass(slots=True)
class History:
    # Undone presses are left out.
    entries: list[Events] = field(default_factory=list)
    # Lines not yet in the file.
    unwritten: list[bytes] = field(default_factory=list)
    has_gaps: bool = False
    # The state before the first entry, as it is saved.
    start: Any = None

    @classmethod
    def starting_from(cls, state: State) -> Self:
        history = cls(start=dump_state(state))
        history._write({"version": VERSION, "start": history.start})
        return history

    @classmethod
    def decode(cls, content: bytes, bounds: Bounds) -> Self:
        history = cls()
        for line in content.splitlines():
            try:
                data = json.loads(line)
                if "retract" in data:
                    history._drop(data["retract"])
                elif "start" in data:
                    history.start = data["start"]
                else:
                    events = [adapter(_EVENTS[e.pop("event")]).validate_python(e) for e in data["events"]]
                    if any(bounds.faults(events)):
                        history.has_gaps = True
                    else:
                        history.entries.append(events)
            except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
                history.has_gaps = True
        return history

    def add(self, events: Events) -> None:
        self.entries.append(events)
        self._write({"events": [{"event": type(event).__name__, **asdict(event)} for event in events]})

    def retract(self, count: int) -> None:
        self._drop(count)
        self._write({"retract": count})

    def _drop(self, count: int) -> None:
        del self.entries[max(len(self.entries) - count, 0) :]

    def _write(self, data: Any) -> None:
        self.unwritten.append(f"{compact(data)}\n".encode())
