"""Every saved game, to continue, look at or delete."""

from collections.abc import Callable
from dataclasses import dataclass

from ...storage.files.durable import UnreadableError
from ...storage.files.lock import GameInUseError
from ...storage.saves.game_folder import READ_FAULTS
from ...texts import saves, storage
from ...texts.words import tr
from ..context import AppContext
from ..navigation.screen import DialogLayer
from ..press_result import PressResult, Refused
from ..view import slot
from .saved_game_row import SavedGameRow, saved_game_row


@dataclass(frozen=True, slots=True)
class ArchiveShown:
    games: tuple[SavedGameRow, ...] = ()
    # Why the games cannot be listed.
    fault: str = ""


class ArchiveView(DialogLayer[ArchiveShown]):
    qml = "start/ArchiveSheet.qml"

    def __init__(self, app: AppContext, on_deleted: Callable[[], None]) -> None:
        super().__init__()
        self._app = app
        self._on_deleted = on_deleted

    def refresh(self) -> None:
        """Lists the games by name. Each row is blank until it comes into view, and is read."""
        try:
            self.show(ArchiveShown(tuple(map(SavedGameRow, self._app.library.names()))))
        except UnreadableError:
            self.show(ArchiveShown(fault=tr("The saved games cannot be read just now. Try again in a moment.")))

    def retranslate(self) -> None:
        rows = (self._row(game.key) if game.names else game for game in self.shown.games)
        self.show(ArchiveShown(tuple(rows), self.shown.fault))

    def _row(self, name: str) -> SavedGameRow:
        try:
            return saved_game_row(name, self._app.library.read(name))
        except READ_FAULTS as error:
            why = saves.why_unreadable(error)
            # A refused read is worth another try.
            return SavedGameRow(name, name, why, fault="" if isinstance(error, UnreadableError) else why)

    @slot
    def read(self, index: int) -> None:
        games = self.shown.games
        if not games[index].names:
            self.show(ArchiveShown((*games[:index], self._row(games[index].key), *games[index + 1 :])))

    @slot
    def resume(self, index: int) -> None:
        self.close()
        self._app.resume(self.shown.games[index].key)

    @slot
    def look_at(self, index: int) -> None:
        from ..story import story

        try:
            session = self._app.library.look_at(self.shown.games[index].key)
        except READ_FAULTS as error:
            self._app.alert(tr("The game cannot be opened"), saves.why_unreadable(error))
        else:
            story.open_story(self._app, session)

    @slot
    def delete_game(self, index: int) -> PressResult:
        games = self.shown.games
        try:
            self._app.library.forget(games[index].key)
        except GameInUseError:
            return Refused(tr("This game is open in another window"))
        except OSError as error:
            return Refused(storage.disk_fault(error))
        self.show(ArchiveShown(games[:index] + games[index + 1 :]))
        self._on_deleted()
        return None
