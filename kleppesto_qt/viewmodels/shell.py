"""The app as a whole: the start screen or the table, and going between them."""

from pathlib import Path

from PySide6.QtCore import Property, Signal, Slot
from PySide6.QtQml import QmlElement

from .. import demonstration
from ..engine.board import Rules
from ..errors import BadInputError
from ..session import Session
from ..storage import library, scenarios, shelf
from ..storage.durable import UnreadableError
from ..storage.edition_format import Edition, Tongue
from ..storage.game_folder import READ_FAULTS, GameFolder
from ..storage.kiosk import KioskFiles
from ..storage.lock import GameInUseError
from ..storage.seats import Seat
from ..storage.settings import SettingsFile
from ..texts.phrases import tr
from . import saved_games
from .archive import ArchiveView
from .edition import EditionView
from .kiosk import KioskView
from .presenter import PresenterView
from .settings import SettingsView
from .setup import SetupView
from .story import StoryView
from .table import TableView
from .timing import Clock
from .view import View, flag, number, part, rows, text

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
    whyNoLeaving = Property(str, text("whyNoLeaving"), notify=changed)
    # Counts the games that have been opened.
    games = Property(int, number("games"), notify=changed)
    story = Property(StoryView, part("story_view"), constant=True)
    presenter = Property(PresenterView, part("presenter_view"), constant=True)
    kiosk = Property(KioskView, part("kiosk_view"), constant=True)
    archive = Property(ArchiveView, part("_archive"), constant=True)
    edition = Property(EditionView, part("_edition"), constant=True)
    settings = Property(SettingsView, part("settings_view"), constant=True)
    setup = Property(SetupView, part("setup_view"), constant=True)
    table = Property(TableView, part("table_view"), constant=True)

    def __init__(
        self,
        data_dir: Path,
        clock: Clock,
        full_screen: bool | None,
        language: Tongue | None,
        kiosk: KioskFiles | None,
    ) -> None:
        super().__init__()
        # A kiosk keeps its game apart, and none of what visitors choose.
        self._data_dir = kiosk.home if kiosk else data_dir
        self._is_kiosk = kiosk is not None
        self._offered = saved_games.Offered()
        settings_file = SettingsFile(None if kiosk else data_dir)
        overrides = {"full_screen": full_screen, "language": language}
        self.settings_view = SettingsView(settings_file, {k: v for k, v in overrides.items() if v is not None}, self)
        self.settings_view.languageChanged.connect(self._retranslate)
        self.table_view = TableView(self.settings_view, clock, self)
        self._edition = EditionView(self)
        self.setup_view = SetupView(
            kiosk.reader if kiosk else shelf.Reader(data_dir), settings_file.settings.last_game, self
        )
        self.setup_view.game.changed.connect(self._show_edition)
        self.story_view = StoryView(data_dir, self)
        self.story_view.openedOrClosed.connect(self._show_edition)
        self.presenter_view = PresenterView(data_dir, self.settings_view, self)
        self.presenter_view.changed.connect(self._follow_presenter)
        self.kiosk_view = KioskView(kiosk, language, clock, self)
        self._archive = ArchiveView(self._data_dir, self)
        self._archive.deleted.connect(lambda: self.showStart(False))
        self.table_view.changed.connect(self._warn_against_leaving)
        if settings_file.fault:
            title = tr("The settings could not be read")
            self._alert(title, tr("The usual settings are used instead.") + f"\n\n{settings_file.fault}")

    def open(self, session: Session) -> None:
        self.close_game()
        self.table_view.open(session)
        self._show_edition()
        self.show(**self.shown | {"playing": True, "games": self.shown.get("games", 0) + 1})

    def close_game(self) -> None:
        self.table_view.close()
        if self.story_view.live:
            self.story_view.close()
        self.show(**self.shown | {"playing": False})

    def _retranslate(self) -> None:
        self.setup_view.game.refresh()
        self.table_view.retranslate()
        if not self.table_view.live and not self._is_kiosk:
            self.showStart(self.shown["wantsNewGame"])

    def _show_edition(self) -> None:
        live, chosen = self.story_view.live or self.table_view.live, self.setup_view.game
        self._edition.refresh(*((live.phrases, live.state.rules) if live else (chosen.phrases, chosen.rules)))

    def _follow_presenter(self) -> None:
        self.table_view.audience_view.is_watched = self.presenter_view.is_on
        self.table_view.refresh()

    def _warn_against_leaving(self) -> None:
        is_unsaved = self.table_view.live and self.table_view.live.session.save_error
        warning = tr("The game could not be saved, so the latest moves would be lost.") if is_unsaved else ""
        self.show(**self.shown | {"whyNoLeaving": warning})

    def forget_games(self) -> None:
        assert self._is_kiosk
        self.close_game()
        # A game that could not be read stays until the next visitor comes.
        if not isinstance(self._offered.fault, UnreadableError):
            library.delete_all(self._data_dir)

    def resume_latest(self, only_to_look: bool = False) -> bool:
        """An older game never stands in for one that cannot be read just now."""
        self._offered = saved_games.unfinished(self._data_dir)
        if self._offered.folders and not isinstance(self._offered.fault, UnreadableError):
            self._resume(self._offered.folders[0], only_to_look)
        return self.table_view.live is not None

    def demonstrate_with(self, edition: Edition) -> None:
        self.open(demonstration.start(edition, self.settings_view.stored.language))

    def _start(self, edition: Edition, rules: Rules, seats: tuple[Seat, ...]) -> None:
        if self._is_kiosk:
            self.forget_games()
        self.open(Session.start(edition, rules, seats, library.new_folder(self._data_dir)))

    def _tell(self, session: Session) -> None:
        if session.story():
            self.story_view.open(session)
        else:
            self._alert(tr("Part of the log was damaged"), tr("The story of this game cannot be told."))

    @Slot()
    def demonstrate(self) -> None:
        self.demonstrate_with(
            self.table_view.live.session.edition if self.table_view.live else self.setup_view.game.phrases.edition
        )

    @Slot()
    def rematch(self) -> None:
        if live := self.table_view.live:
            self._start(live.session.edition, live.state.rules, live.session.seats)

    @Slot(str)
    def openPosition(self, path: str) -> None:
        try:
            self.open(Session.from_scenario(scenarios.load(Path(path)), library.new_folder(self._data_dir)))
        except BadInputError as error:
            cause = (
                tr("The file cannot be read.")
                if isinstance(error, READ_FAULTS)
                else tr("There is a fault in the file.")
            )
            self._alert(tr("The game cannot be opened"), f"{cause}\n\n{error}")

    @Slot()
    def tellStory(self) -> None:
        if live := self.table_view.live:
            self._tell(live.session)

    @Slot(int)
    def lookAt(self, index: int) -> None:
        try:
            session = Session.look_at(self._archive.model.folder(index))
        except READ_FAULTS as error:
            self._alert(tr("The game cannot be opened"), saved_games.why_unreadable(error))
        else:
            self._tell(session)

    @Slot(int)
    def resumeFromArchive(self, index: int) -> None:
        self._resume(self._archive.model.folder(index))

    def _alert(self, title: str, text: str) -> None:
        self.show(**self.shown | {"alertTitle": title, "alertText": text})

    @Slot()
    def dismissAlert(self) -> None:
        self._alert("", "")

    @Slot(bool)
    def showStart(self, wants_new_game: bool) -> None:
        self.table_view.close()
        if self._is_kiosk:
            self._offered = saved_games.Offered()
            self.forget_games()
        elif wants_new_game:
            # Someone who is making an edition sees their changes without a restart.
            self.setup_view.game.browse(shelf.Reader(self._data_dir))
        self._offered = saved_games.unfinished(self._data_dir)
        self._show_edition()
        self.show(**self.shown | {"playing": False, "wantsNewGame": wants_new_game, "savedGames": self._offered.rows})
        if self._offered.fault:
            self._alert(tr("The last game cannot be opened"), saved_games.why_unreadable(self._offered.fault))

    @Slot()
    def startGame(self) -> None:
        game = self.setup_view.game
        self.settings_view.change(last_game=self.setup_view.choices())
        self._start(game.phrases.edition, game.rules, self.setup_view.seats())

    @Slot(int)
    def resume(self, index: int) -> None:
        self._resume(self._offered.folders[index])

    def _resume(self, folder: GameFolder, only_to_look: bool = False) -> None:
        try:
            session = Session.look_at(folder) if only_to_look else Session.resume(folder)
        except GameInUseError:
            self._alert(tr("This game is open in another window"), tr("Play on there, or close that window first."))
            return
        except READ_FAULTS as error:
            self._offered.fault = error
            self._alert(tr("The game cannot be opened"), saved_games.why_unreadable(error))
            return
        self.open(session)
        if not only_to_look:
            self._tell_of_damage(session)

    def _tell_of_damage(self, session: Session) -> None:
        if session.fell_back:
            self._alert(
                tr("The newest save was damaged"),
                tr(
                    "The game continues from the save before it, at most one move back. The damaged file is kept aside."
                ),
            )
        elif session.history.was_too_long:
            self._alert(
                tr("The log was too long to read"),
                tr("The game itself is fine, and the log starts afresh. The old file is kept aside."),
            )
        elif session.history.has_gaps:
            self._alert(
                tr("Part of the log was damaged"),
                tr("The game itself is fine, but the log has gaps. The damaged file is kept aside."),
            )
