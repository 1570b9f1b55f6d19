"""A list model whose rows change in place, so that a list keeps its position and a finger keeps its press."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from PySide6.QtCore import (
    Property,
    QAbstractListModel,
    QByteArray,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Signal,
)

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
# Qt.UserRole. The namespace Qt takes longer to load than the whole home screen.
_ROLE = 0x100


class _RowView(Protocol):
    def show(self, shown: Any, /) -> None: ...


def _show_each(views: Sequence[_RowView | None], rows: Sequence[object]) -> None:
    for view, row in zip(views, rows, strict=False):
        if view:
            view.show(row)


class Rows(QAbstractListModel):
    """A list model for QML.

    Its one role, `modelData`, is a view-model of the row, which is made when QML first asks for it.

    A row with a `key` leaves from where it stands. Others leave from the end.
    """

    countChanged = Signal()

    def __init__(self, make_view: Callable[[QObject], _RowView], parent: QObject) -> None:
        super().__init__(parent)
        self._make_view = make_view
        self._rows: list[object] = []
        self._views: list[_RowView | None] = []
        # Kept and used again, since a delegate outlives its row for a moment.
        self._spare: list[_RowView] = []

    def _get_count(self) -> int:
        return len(self._rows)

    def _get_all(self) -> list[_RowView]:
        return [*map(self._view, range(len(self._rows)))]

    count = Property(int, _get_count, notify=countChanged)
    all = Property(list, _get_all, notify=countChanged)

    def show(self, rows: Sequence[object]) -> None:
        keys = {getattr(row, "key", at) for at, row in enumerate(rows)}
        gone = [at for at, row in enumerate(self._rows) if getattr(row, "key", at) not in keys]
        for at in reversed(gone):
            self.beginRemoveRows(_ROOT, at, at)
            del self._rows[at]
            self._spare += filter(None, [self._views.pop(at)])
            self.endRemoveRows()
        kept = len(self._rows)
        self._rows[:] = rows[:kept]
        _show_each(self._views, rows)
        if added := rows[kept:]:
            # Not left to `_view`: a binding that asks for a row would hear the spare one change, and loop.
            views = [self._spare.pop() if self._spare else None for _ in added]
            _show_each(views, added)
            self.beginInsertRows(_ROOT, kept, len(rows) - 1)
            self._rows += added
            self._views += views
            self.endInsertRows()
        if gone or added:
            self.countChanged.emit()

    def _view(self, at: int) -> _RowView:
        if (view := self._views[at]) is None:
            view = self._views[at] = self._make_view(self)
            view.show(self._rows[at])
        return view

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self._rows)

    def roleNames(self) -> dict[int, QByteArray]:
        return {_ROLE: QByteArray(b"modelData")}

    def data(self, index: _Index, role: int = _ROLE) -> _RowView | None:
        return self._view(index.row()) if index.isValid() else None
