"""Every saved game, to continue, look at or delete."""

from pathlib import Path

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ..storage import library
from ..storage.game_folder import GameFolder
from ..storage.lock import GameInUseError
from ..storage.save_format import DamagedSaveError, NewerSaveError
from ..texts import storage
from ..texts.phrases import tr
from . import saved_games
from .view import Row, View, rows

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1


def _row(folder: GameFolder) -> Row:
    try:
        reading = folder.read()
    except (DamagedSaveError, NewerSaveError) as error:
        return {"names": folder.path.name, "detail": "", "fault": saved_games.why_unreadable(error), "isOver": False}
    return saved_games.row(reading) | {"fault": "", "isOver": bool(reading.game.state.winners)}


@QmlElement
class ArchiveView(View):
    changed = Signal()
    deleted = Signal()

    games = Property(list, rows("games"), notify=changed)

    def __init__(self, data_dir: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._data_dir = data_dir
        self.folders: list[GameFolder] = []

    @Slot()
    def read(self) -> None:
        self.folders = library.saved_games(self._data_dir)
        self.show(games=[*map(_row, self.folders)])

    @Slot(int, result=str)
    def remove(self, index: int) -> str:
        """Gives the reason if the game cannot be deleted."""
        try:
            self.folders[index].delete()
        except GameInUseError:
            return tr("This game is open in another window")
        except OSError as error:
            return storage.disk_fault(error)
        self.read()
        self.deleted.emit()
        return ""
