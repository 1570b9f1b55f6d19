"""A list that changes row by row, so that its view keeps its place and a finger keeps its press."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QByteArray, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtQml import QmlElement

from .view import Row

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


@QmlElement
class SteadyRows(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._rows: list[Row] = []

    def show(self, rows: list[Row]) -> None:
        """A row is known by its "key". New ones go last, where they push no other aside."""
        wanted = {row["key"]: row for row in rows}
        for at in reversed(range(len(self._rows))):
            row = wanted.pop(self._rows[at]["key"], None)
            if row is None:
                self.beginRemoveRows(_ROOT, at, at)
                del self._rows[at]
                self.endRemoveRows()
            elif row != self._rows[at]:
                self._rows[at] = row
                self.dataChanged.emit(self.index(at), self.index(at))
        if wanted:
            self.beginInsertRows(_ROOT, len(self._rows), len(self._rows) + len(wanted) - 1)
            self._rows += wanted.values()
            self.endInsertRows()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self._rows)

    def roleNames(self) -> dict[int, QByteArray]:
        return {Qt.ItemDataRole.UserRole: QByteArray(b"modelData")}

    def data(self, index: _Index, role: int = Qt.ItemDataRole.UserRole) -> Any:
        return self._rows[index.row()]
