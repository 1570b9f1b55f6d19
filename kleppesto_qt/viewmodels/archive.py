"""Every saved game, to continue, look at or delete."""

from pathlib import Path

from PySide6.QtCore import Property, QModelIndex, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ..storage import library
from ..storage.durable import UnreadableError
from ..storage.game_folder import READ_FAULTS, GameFolder
from ..storage.lock import GameInUseError
from ..texts import storage
from ..texts.phrases import tr
from . import saved_games
from .row_model import Index, RowModel
from .view import Row, View, part, text

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1


def _row(folder: GameFolder) -> Row:
    try:
        reading = folder.read()
    except READ_FAULTS as error:
        why = saved_games.why_unreadable(error)
        # A fault shuts the buttons, and a refused read is worth another try.
        fault = "" if isinstance(error, UnreadableError) else why
        return {"names": folder.path.name, "detail": why, "fault": fault, "isOver": False}
    return saved_games.row(reading) | {"fault": "", "isOver": bool(reading.game.state.winners)}


@QmlElement
class ArchiveModel(RowModel):
    """A save is read when its row comes into view."""

    role_name = b"save"

    def __init__(self, data_dir: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._data_dir = data_dir
        self._names: list[str] = []
        self._rows: dict[str, Row] = {}

    def reset_to(self, names: list[str]) -> None:
        self.beginResetModel()
        self._names, self._rows = names, {}
        self.endResetModel()

    def drop(self, number: int) -> None:
        self.beginRemoveRows(QModelIndex(), number, number)
        del self._names[number]
        self.endRemoveRows()

    def folder(self, number: int) -> GameFolder:
        return library.folder(self._data_dir, self._names[number])

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self._names)

    def row(self, number: int) -> Row:
        name = self._names[number]
        if name not in self._rows:
            self._rows[name] = _row(self.folder(number))
        return self._rows[name]


@QmlElement
class ArchiveView(View):
    changed = Signal()
    deleted = Signal()

    games = Property(ArchiveModel, part("model"), constant=True)
    # Why the games cannot be listed.
    fault = Property(str, text("fault"), notify=changed)

    def __init__(self, data_dir: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._data_dir = data_dir
        self.model = ArchiveModel(data_dir, self)

    @Slot()
    def read(self) -> None:
        try:
            names, fault = library.names(self._data_dir), ""
        except UnreadableError:
            names, fault = [], tr("The saved games cannot be read just now. Try again in a moment.")
        self.model.reset_to(names)
        self.show(fault=fault)

    @Slot(int, result=str)
    def remove(self, index: int) -> str:
        """Gives the reason if the game cannot be deleted."""
        try:
            self.model.folder(index).delete()
        except GameInUseError:
            return tr("This game is open in another window")
        except OSError as error:
            return storage.disk_fault(error)
        self.model.drop(index)
        self.deleted.emit()
        return ""
