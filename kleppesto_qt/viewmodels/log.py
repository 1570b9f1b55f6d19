"""What has happened, newest first."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QModelIndex, QObject
from PySide6.QtQml import QmlElement

from ..engine.events import Event, Events, TurnStarted
from ..texts import events
from ..texts.phrases import Phrases
from .live import Live
from .row_model import Index, RowModel
from .view import Row

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1

_LOOK_BACK = 40
_PAGE = 100


def _row(p: Phrases, line: events.Line) -> Row:
    return {
        "token": p.token_art(line.player),
        "text": line.text,
        "amount": p.signed(line.amount) if line.amount else "",
        "gain": line.amount > 0,
        "notable": line.notable,
    }


def latest_events(live: Live, this_round: bool = False) -> Iterator[Event]:
    """Newest first."""
    for entry in reversed(live.session.history.entries[-_LOOK_BACK:]):
        for event in reversed(entry):
            if this_round and isinstance(event, TurnStarted):
                return
            yield event


def latest_rows(live: Live, count: int, this_round: bool = False) -> list[Row]:
    """The last notable lines, newest first."""
    p = live.phrases
    lines = (line for event in latest_events(live, this_round) for line in events.lines(p, [event]) if line.notable)
    return [_row(p, line) for line in islice(lines, count)]


@QmlElement
class LogModel(RowModel):
    """Worded when it is opened, and only as far back as it is scrolled."""

    role_name = b"line"

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._rows: list[Row] = []
        self._older: Iterator[Row] = iter(())
        self._has_older = False

    def clear(self) -> None:
        self._begin(iter(()))

    def follow(self, p: Phrases, entries: list[Events]) -> None:
        self._begin(_row(p, line) for entry in entries[::-1] for line in reversed(events.lines(p, entry)))

    def _begin(self, rows: Iterator[Row]) -> None:
        self.beginResetModel()
        self._rows, self._older = [], rows
        self._rows += self._next_page()
        self.endResetModel()

    def _next_page(self) -> list[Row]:
        page = [*islice(self._older, _PAGE)]
        self._has_older = len(page) == _PAGE
        return page

    def canFetchMore(self, parent: Index) -> bool:
        return self._has_older

    def fetchMore(self, parent: Index) -> None:
        if page := self._next_page():
            self.beginInsertRows(QModelIndex(), len(self._rows), len(self._rows) + len(page) - 1)
            self._rows += page
            self.endInsertRows()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self._rows)

    def row(self, number: int) -> Row:
        return self._rows[number]
