"""The start screen: the unfinished games, and the set-up of a new one."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QUrl

from ...session.library import UnfinishedGames
from ...storage.editions import catalogue
from ...texts import saves
from ...texts.phrases import Phrases, tr
from ..context import AppContext
from ..menu import leaving
from ..navigation.screen import ScreenLayer
from ..view import slot
from .folder_watch import FolderWatch
from .saved_game_row import SavedGameRow, saved_game_row
from .setup import SetupView


@dataclass(frozen=True, slots=True)
class StartShown:
    # The set-up of a new game is showing, in place of the saved games.
    is_setting_up: bool = False
    saved_games: tuple[SavedGameRow, ...] = ()


class StartView(ScreenLayer[StartShown]):
    """The screen where a game is set up or picked.

    What its buttons lead to is imported when they are pressed, so that the first start need not wait for it.
    """

    qml = "start/StartScreen.qml"
    setup: SetupView

    def __init__(self, app: AppContext, wants_new_game: bool = False) -> None:
        super().__init__()
        self._app = app
        self._wants_new_game = wants_new_game
        self._unfinished: UnfinishedGames = app.library.unfinished()
        self.setup = SetupView(catalogue.CatalogueReader(app.data_dir), app.settings.stored.last_game, self)
        self.setup.choice.changed.connect(self.changed)
        FolderWatch(catalogue.folder(app.data_dir), self._follow_boards, app.clock, self)

    @property
    def phrases(self) -> Phrases:
        return self.setup.choice.phrases

    def refresh(self) -> None:
        rows = tuple(saved_game_row(name, loaded) for name, loaded in self._unfinished.saves.items())
        self.show(StartShown(is_setting_up=self._wants_new_game or not rows, saved_games=rows))

    def enter(self) -> None:
        if self._unfinished.fault:
            self._app.alert(tr("The last game cannot be opened"), saves.why_unreadable(self._unfinished.fault))

    def retranslate(self) -> None:
        self.setup.choice.refresh()
        self.refresh()

    def take_file(self, path: Path) -> bool:
        from ..workshop import sharing

        sharing.bring_in(self._app.prompts, self._app.data_dir, path, self._choose_board)
        return True

    def _follow_boards(self) -> None:
        """Lists the boards anew, so that someone who edits one by hand sees the changes without a restart."""
        if self._app.navigator.screen is self:
            self.setup.choice.browse(catalogue.CatalogueReader(self._app.data_dir))

    def _choose_board(self, path: Path | None) -> None:
        self.setup.choice.browse(catalogue.CatalogueReader(self._app.data_dir))
        self.setup.choice.choose_file(path)
        self.show_setup(True)

    def _try_board(self, path: Path) -> None:
        """Starts a game on a board from the workshop. If the players must be changed first, the set-up says why."""
        if self.setup.choice.file == path and not self.setup.shown.why_no_start:
            self.start_game()

    def _follow_archive(self) -> None:
        self._unfinished = self._app.library.unfinished()
        self.show_setup(False)

    @slot
    def show_setup(self, is_wanted: bool) -> None:
        self._wants_new_game = is_wanted
        self.refresh()

    @slot
    def start_game(self) -> None:
        choice = self.setup.choice
        self._app.settings.change(last_game=self.setup.choices())
        self._app.start_game(choice.phrases.edition, choice.rules, self.setup.seats())

    @slot
    def resume(self, index: int) -> None:
        self._app.resume(self.shown.saved_games[index].key)

    @slot
    def open_workshop(self, with_chosen: bool) -> None:
        from ..workshop import workshop

        path = self.setup.choice.file if with_chosen else None
        workshop.open_workshop(self._app, path, self._choose_board, self._try_board)

    @slot
    def ask_for_board(self) -> None:
        from ..workshop import sharing

        self._app.prompts.ask_file(tr("Open a board"), sharing.BOARD_ENDINGS, self._take_board)

    def _take_board(self, path: Path) -> None:
        self.take_file(path)

    @slot
    def add_packed_board(self, url: str) -> None:
        """Imports a board file that lies in the folder of boards."""
        self.take_file(Path(QUrl(url).toLocalFile()))

    @slot
    def open_rules(self) -> None:
        from ..menu.rules import RulesView

        self._app.navigator.open(RulesView(self.phrases, self.setup.choice.rules))

    @slot
    def open_archive(self) -> None:
        from .archive import ArchiveView

        self._app.navigator.open(ArchiveView(self._app, self._follow_archive))

    @slot
    def open_presenter(self) -> None:
        from ..menu.presenter import PresenterView

        self._app.navigator.open(PresenterView(self._app, self.phrases.edition))

    @slot
    def open_settings(self) -> None:
        from ..menu.settings_dialog import SettingsDialogView

        self._app.navigator.open(SettingsDialogView(self._app))

    @slot
    def ask_to_quit(self) -> None:
        self._app.navigator.open(leaving.quit_question(self._app, is_playing=False))
