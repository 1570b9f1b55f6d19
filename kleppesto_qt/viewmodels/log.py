"""What has happened, newest first."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from PySide6.QtCore import QAbstractListModel, QByteArray, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtQml import QmlElement

from ..engine.events import Event, Events, TurnStarted
from ..texts import events
from ..texts.phrases import Phrases
from .live import Live
from .view import Row

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1

_LINE_ROLE = Qt.ItemDataRole.UserRole
_LOOK_BACK = 40
_Index = QModelIndex | QPersistentModelIndex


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
class LogModel(QAbstractListModel):
    """Brought up to date when the log is opened, so that it costs nothing during play."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._entries: list[tuple[Events, int]] = []
        self._rows: list[Row] = []

    def clear(self) -> None:
        self.beginResetModel()
        self._entries, self._rows = [], []
        self.endResetModel()

    def follow(self, p: Phrases, entries: list[Events]) -> None:
        kept = min(len(entries), len(self._entries))
        while kept and self._entries[kept - 1][0] is not entries[kept - 1]:
            kept -= 1
        if stale := sum(count for _, count in self._entries[kept:]):
            self.beginRemoveRows(QModelIndex(), 0, stale - 1)
            del self._rows[-stale:]
            self.endRemoveRows()
        fresh = [[_row(p, line) for line in events.lines(p, entry)] for entry in entries[kept:]]
        self._entries[kept:] = zip(entries[kept:], map(len, fresh), strict=True)
        if added := [row for rows in fresh for row in rows]:
            self.beginInsertRows(QModelIndex(), 0, len(added) - 1)
            self._rows += added
            self.endInsertRows()

    def rowCount(self, parent: _Index | None = None) -> int:
        return len(self._rows)

    def roleNames(self) -> dict[int, QByteArray]:
        return {_LINE_ROLE: QByteArray(b"line")}

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self._rows[-1 - index.row()] if role == _LINE_ROLE else None
