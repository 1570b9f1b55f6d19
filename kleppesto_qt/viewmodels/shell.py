"""The app as a whole: the start screen or the table, and going between them."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Property, Signal, Slot
from PySide6.QtQml import QmlElement

from ..session import Session
from ..storage import library
from ..storage.edition_format import Tongue
from ..storage.lock import GameInUseError
from ..storage.save_format import DamagedSaveError, NewerSaveError
from ..storage.settings import SettingsFile
from ..texts.phrases import Phrases, tr
from . import saved_games
from .edition import EditionView
from .settings import SettingsView
from .setup import SetupView
from .table import TableView
from .view import View, flag, part, rows, text

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class ShellView(View):
    changed = Signal()
    playing = Property(bool, flag("playing"), notify=changed)
    wantsNewGame = Property(bool, flag("wantsNewGame"), notify=changed)
    savedGames = Property(list, rows("savedGames"), notify=changed)
    alertTitle = Property(str, text("alertTitle"), notify=changed)
    alertText = Property(str, text("alertText"), notify=changed)
    edition = Property(EditionView, part("_edition"), constant=True)
    settings = Property(SettingsView, part("settings_view"), constant=True)
    setup = Property(SetupView, part("_setup"), constant=True)
    table = Property(TableView, part("table_view"), constant=True)

    def __init__(
        self, data_dir: Path, now: Callable[[], float], full_screen: bool | None, language: Tongue | None
    ) -> None:
        super().__init__()
        self._data_dir = data_dir
        self._offered = saved_games.Offered()
        settings_file = SettingsFile(data_dir)
        overrides = {"full_screen": full_screen, "language": language}
        self.settings_view = SettingsView(settings_file, {k: v for k, v in overrides.items() if v is not None}, self)
        self.settings_view.languageChanged.connect(self._retranslate)
        self.table_view = TableView(self.settings_view, now, self)
        self._edition = EditionView(self)
        self._setup = SetupView(settings_file.settings.last_game, self)
        self._setup.game.changed.connect(self._show_chosen_edition)
        if settings_file.fault:
            title = tr("The settings could not be read")
            self._alert(title, tr("The usual settings are used instead.") + f"\n\n{settings_file.fault}")

    def open(self, session: Session) -> None:
        self.table_view.open(session)
        self._edition.refresh(Phrases(session.edition), session.state.rules)
        self.show(**self.shown | {"playing": True})

    def _retranslate(self) -> None:
        self._setup.game.refresh()
        if live := self.table_view.live:
            self.table_view.retranslate()
            self._edition.refresh(live.phrases, live.state.rules)
        else:
            self.showStart(self.shown["wantsNewGame"])

    def _show_chosen_edition(self) -> None:
        self._edition.refresh(self._setup.game.phrases, self._setup.game.rules)

    def _alert(self, title: str, text: str) -> None:
        self.show(**self.shown | {"alertTitle": title, "alertText": text})

    @Slot()
    def dismissAlert(self) -> None:
        self._alert("", "")

    @Slot(bool)
    def showStart(self, wants_new_game: bool) -> None:
        self.table_view.close()
        self._offered = saved_games.unfinished(self._data_dir)
        self._show_chosen_edition()
        self.show(**self.shown | {"playing": False, "wantsNewGame": wants_new_game, "savedGames": self._offered.rows})
        if self._offered.fault:
            self._alert(tr("The last game cannot be opened"), self._offered.fault)

    @Slot()
    def startGame(self) -> None:
        game, folder = self._setup.game, library.new_folder(self._data_dir)
        self.settings_view.change(last_game=self._setup.choices())
        self.open(Session.start(game.phrases.edition, game.rules, self._setup.seats(), folder))

    @Slot(int)
    def resume(self, index: int) -> None:
        try:
            session = Session.resume(self._offered.folders[index])
        except GameInUseError:
            self._alert(tr("This game is open in another window"), tr("Play on there, or close that window first."))
            return
        except (DamagedSaveError, NewerSaveError) as error:
            self._alert(tr("The game cannot be opened"), saved_games.why_unreadable(error))
            return
        self.open(session)
        if session.fell_back:
            self._alert(
                tr("The newest save was damaged"),
                tr(
                    "The game continues from the save before it, at most one move back. The damaged file is kept aside."
                ),
            )
        elif session.history.has_gaps:
            self._alert(
                tr("Part of the log was damaged"),
                tr("The game itself is whole, but the log has gaps. The damaged file is kept aside."),
            )
