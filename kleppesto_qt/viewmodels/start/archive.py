"""Every saved game, to continue, look at or delete."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ...storage.files.durable import UnreadableError
from ...storage.files.lock import GameInUseError
from ...storage.saves import saved_games
from ...storage.saves.game_folder import READ_FAULTS, GameFolder
from ...texts import storage
from ...texts.phrases import tr
from ..view import View, slot
from . import offered_games
from .offered_games import SavedGameRow


def _row(folder: GameFolder) -> SavedGameRow:
    name = folder.path.name
    try:
        return offered_games.row(name, folder.read())
    except READ_FAULTS as error:
        why = offered_games.why_unreadable(error)
        # A refused read is worth another try.
        return SavedGameRow(name, name, why, fault="" if isinstance(error, UnreadableError) else why)


@dataclass(frozen=True, slots=True)
class ArchiveShown:
    games: tuple[SavedGameRow, ...] = ()
    # Why the games cannot be listed.
    fault: str = ""


class ArchiveView(View[ArchiveShown]):
    deleted = Signal()

    def __init__(self, data_dir: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._data_dir = data_dir

    def folder(self, index: int) -> GameFolder:
        return saved_games.folder(self._data_dir, self.shown.games[index].key)

    @slot
    def list_games(self) -> None:
        """Their rows are blank until they come into view."""
        try:
            self.show(ArchiveShown(tuple(map(SavedGameRow, saved_games.names(self._data_dir)))))
        except UnreadableError:
            self.show(ArchiveShown(fault=tr("The saved games cannot be read just now. Try again in a moment.")))

    @slot
    def read(self, index: int) -> None:
        games = self.shown.games
        if not games[index].names:
            self.show(ArchiveShown((*games[:index], _row(self.folder(index)), *games[index + 1 :])))

    @slot
    def remove(self, index: int) -> str:
        """Gives the reason if the game cannot be deleted."""
        try:
            self.folder(index).delete()
        except GameInUseError:
            return tr("This game is open in another window")
        except OSError as error:
            return storage.disk_fault(error)
        self.show(ArchiveShown(self.shown.games[:index] + self.shown.games[index + 1 :]))
        self.deleted.emit()
        return ""
