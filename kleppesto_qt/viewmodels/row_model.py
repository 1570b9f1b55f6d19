"""The base of lists that are too long to hand to QML whole."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QByteArray, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtQml import QmlAnonymous

from .view import Row

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1

Index = QModelIndex | QPersistentModelIndex
_ROLE = Qt.ItemDataRole.UserRole


@QmlAnonymous
class RowModel(QAbstractListModel):
    """A delegate gets its row as the property `role_name`."""

    role_name: bytes

    def row(self, number: int) -> Row:
        raise NotImplementedError

    def roleNames(self) -> dict[int, QByteArray]:
        return {_ROLE: QByteArray(self.role_name)}

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self.row(index.row()) if role == _ROLE else None
