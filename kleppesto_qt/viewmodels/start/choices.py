"""The dialog behind "Change": the board, the length, the seating and the options."""

from pathlib import Path

from PySide6.QtCore import QUrl

from ..context import AppContext
from ..navigation.screen import DialogLayer
from ..view import NoFields, slot
from .setup import SetupView


class ChoicesView(DialogLayer[NoFields]):
    qml = "start/ChoicesSheet.qml"
    setup: SetupView

    def __init__(self, app: AppContext, setup: SetupView) -> None:
        super().__init__()
        self._app = app
        self.setup = setup

    @slot
    def edit_board(self) -> None:
        self._app.boardEditWanted.emit(self.setup.choice.file)

    @slot
    def add_packed_board(self, url: str) -> None:
        """Imports a board file that lies in the folder of boards."""
        self._app.boardFileOffered.emit(Path(QUrl(url).toLocalFile()))
