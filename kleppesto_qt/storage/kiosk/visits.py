"""What the kiosk remembers of its visitors: counts by day, and what it takes to go on after a restart. No names."""

import contextlib
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from ...model.file_model import FileModel
from ...model.languages import Language
from ..errors import BadInputError
from ..files.json_files import read_json
from ..files.preferences import Preferences
from ..files.validation import validated

DAYS_KEPT = 400
_Count = Annotated[int, Field(ge=0)]


class Day(FileModel):
    begun: _Count = 0
    finished: _Count = 0
    seconds: _Count = 0
    # Those who sat down to play. Release 0.2.0 did not count them.
    people: _Count = 0

    @property
    def minutes(self) -> int:
        return round(self.seconds / 60)


class _VisitsFile(FileModel):
    version: Literal[1] = 1
    days: dict[Annotated[str, Field(pattern=r"^\d{4}-\d\d-\d\d$")], Day] = Field(default_factory=dict)
    # Of the game that is going on: its language, and how many people began it.
    language: Language | None = None
    people: _Count = 0
    # When it was last touched, in seconds since 1970, and whether it is paused. Release 0.2.0 wrote neither.
    touched_at: int | None = None
    is_paused: bool = False


def _read(path: Path) -> _VisitsFile:
    return validated(_VisitsFile, read_json(path))


class Visits(Preferences[_VisitsFile]):
    """The kiosk's count of visits, day by day.

    If the disk refuses a write, the game goes on, and the count is written with the next change.
    """

    def __init__(self, home: Path) -> None:
        path = home / "visits.json"
        stored = _VisitsFile()
        self._was_read = False
        with contextlib.suppress(BadInputError):
            stored = _read(path)
            self._was_read = True
        super().__init__(path, _read, stored)

    def note(self, **values: object) -> None:
        if (changed := self.settings.changed(**values)) != self.settings:
            with contextlib.suppress(OSError):
                self.store(changed)

    def count(self, today: date, begun: int = 0, finished: int = 0, seconds: int = 0, people: int = 0) -> None:
        """Adds to today's figures. Days make way by their number, never by the date, which may be wrong."""
        if not (begun or finished or seconds):
            return
        others = dict(self.settings.days)
        day = others.pop(today.isoformat(), Day())
        days = dict(sorted(others.items())[-(DAYS_KEPT - 1) :])
        days[today.isoformat()] = Day(
            begun=day.begun + begun,
            finished=day.finished + finished,
            seconds=day.seconds + seconds,
            people=day.people + people,
        )
        self.note(days=days)

    def _merged(self, stored: _VisitsFile, changes: dict[str, Any]) -> _VisitsFile:
        if not self._was_read:
            # The file could not be read at the start, and its days must not be lost.
            self.settings = self.settings.changed(days=stored.days | self.settings.days)
            self._was_read = True
        return self.settings

    def csv(self) -> bytes:
        days = sorted(self.settings.days.items())
        rows = (
            "date,games_begun,games_finished,minutes_played,people",
            *(f"{key},{day.begun},{day.finished},{day.minutes},{day.people}" for key, day in days),
        )
        return "".join(f"{row}\r\n" for row in rows).encode()
