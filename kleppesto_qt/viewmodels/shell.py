"""The app as a whole: the start screen or the table, and going between them."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl, Signal, Slot

from ..engine.board import Rules
from ..session import demonstration
from ..session.session import Session
from ..storage import scenarios
from ..storage.editions import catalogue
from ..storage.editions.edition_format import Edition
from ..storage.errors import BadInputError
from ..storage.files.durable import UnreadableError
from ..storage.files.lock import GameInUseError
from ..storage.kiosk import pins
from ..storage.kiosk.kiosk_files import KioskFiles
from ..storage.languages import Language
from ..storage.saves import saved_games
from ..storage.saves.game_folder import READ_FAULTS, GameFolder
from ..storage.seats import Seat
from ..storage.settings import SettingsFile
from ..texts.causes import explained
from ..texts.phrases import tr
from .edition import EditionView
from .menu.overlay import Overlay
from .menu.presenter import PresenterView
from .menu.settings import SettingsView
from .start import offered_games
from .start.archive import ArchiveView
from .start.folder_watch import FolderWatch
from .start.offered_games import SavedGameRow
from .start.setup import SetupView
from .timing import Clock
from .view import View, register_types, slot

if TYPE_CHECKING:
    from .live_game import LiveGame
    from .prompts.prompts import PromptsView
    from .story.story import StoryView
    from .table.table import TableView
    from .workshop.workshop import WorkshopView

# Time for the start screen to be drawn, and less than anyone needs to read it.
_PREPARE_AFTER_MS = 400


@dataclass(frozen=True, slots=True)
class ShellShown:
    is_kiosk: bool = False
    # What follows the start screen has been loaded.
    is_prepared: bool = False
    playing: bool = False
    is_telling: bool = False
    in_workshop: bool = False
    is_prompting: bool = False
    wants_new_game: bool = False
    saved_games: tuple[SavedGameRow, ...] = ()
    alert_title: str = ""
    alert_text: str = ""
    why_no_leaving: str = ""
    # Counts the games that have been opened.
    games: int = 0
    overlay: Overlay = Overlay.NONE


class ShellView(View[ShellShown]):
    prepared = Signal()
    quitWanted = Signal()
    kioskWanted = Signal()
    newVisitWanted = Signal()
    presenter: PresenterView
    archive: ArchiveView
    edition: EditionView
    settings: SettingsView
    setup: SetupView

    def __init__(
        self,
        data_dir: Path,
        clock: Clock,
        full_screen: bool | None,
        language: Language | None,
        kiosk: KioskFiles | None,
    ) -> None:
        super().__init__()
        # A kiosk keeps its game apart, and none of what visitors choose.
        self._data_dir = kiosk.home if kiosk else data_dir
        self.show(ShellShown(is_kiosk=kiosk is not None))
        self._offered = offered_games.Offered()
        settings_file = SettingsFile(None if kiosk else data_dir)
        overrides = {"full_screen": full_screen, "language": language}
        self.settings = SettingsView(settings_file, {k: v for k, v in overrides.items() if v is not None}, self)
        self.settings.translated.connect(self._retranslate)
        self._clock, self._exports_home = clock, data_dir
        self.edition = EditionView(self)
        self.setup = SetupView(
            kiosk.reader if kiosk else catalogue.CatalogueReader(data_dir), settings_file.settings.last_game, self
        )
        self.setup.choice.changed.connect(self._show_edition)
        if not kiosk:
            FolderWatch(catalogue.folder(data_dir), self._follow_editions, clock, self)
        self.presenter = PresenterView(data_dir, self.settings, self)
        self.presenter.changed.connect(self._follow_presenter)
        self.archive = ArchiveView(self._data_dir, self)
        self.archive.deleted.connect(lambda: self.show_start(False))
        clock.timer(self.prepare, self).start(_PREPARE_AFTER_MS)
        if settings_file.fault:
            title = tr("The settings could not be read")
            self._alert(
                title,
                tr("The usual setting is used for what could not be read.") + f"\n\n{explained(settings_file.fault)}",
            )

    @cached_property
    def table(self) -> "TableView":
        from .table.table import TableView

        return TableView(self.settings, self._clock, self)

    @cached_property
    def story(self) -> "StoryView":
        from .story.story import StoryView

        return StoryView(self._exports_home, self._clock, self)

    @cached_property
    def prompts(self) -> "PromptsView":
        from .prompts.prompts import Prompt, PromptsView

        view = PromptsView(self._clock, self)
        register_types()
        view.changed.connect(lambda: self.show(replace(self.shown, is_prompting=view.shown.kind is not Prompt.NONE)))
        return view

    @cached_property
    def workshop(self) -> "WorkshopView":
        from .workshop.workshop import WorkshopView

        view = WorkshopView(self._data_dir, self.prompts, self._clock, self)
        register_types()
        view.changed.connect(self._follow_workshop)
        view.left.connect(self._choose_board)
        view.tried.connect(self._try_board)
        return view

    @Slot()
    def prepare(self) -> None:
        """The start screen does not wait for the rest, which is a third of all that there is to load."""
        if not self.shown.is_prepared:
            self.table.changed.connect(self._warn_against_leaving)
            self.story.openedOrClosed.connect(self._follow_story)
            self.show(replace(self.shown, is_prepared=True))
            self.prepared.emit()

    @property
    def live(self) -> "LiveGame | None":
        return self.table.live if self.shown.is_prepared else None

    def open(self, session: Session) -> None:
        self.prepare()
        self.close_game()
        self.table.open(session)
        self._show_edition()
        self.show(replace(self.shown, playing=True, games=self.shown.games + 1))

    def close_game(self) -> None:
        if self.live:
            self.table.close()
        if self.shown.is_telling:
            self.story.close()
        self.show(replace(self.shown, playing=False))

    @Slot()
    def _retranslate(self) -> None:
        self.setup.choice.refresh()
        if self.live:
            self.table.retranslate()
        elif self.shown.in_workshop:
            self.workshop.refresh()
        elif not self.shown.is_kiosk:
            self.show_start(self.shown.wants_new_game)

    @Slot()
    def _follow_story(self) -> None:
        self.show(replace(self.shown, is_telling=self.story.live is not None))
        self._show_edition()

    @Slot()
    def _show_edition(self) -> None:
        live, chosen = self.story.live if self.shown.is_telling else self.live, self.setup.choice
        phrases = self.workshop.bench.p if self.shown.in_workshop else chosen.phrases
        self.edition.refresh(*((live.phrases, live.state.rules) if live else (phrases, chosen.rules)))

    @Slot()
    def _follow_workshop(self) -> None:
        self.show(replace(self.shown, in_workshop=self.workshop.shown.is_open))
        self._show_edition()

    @Slot(object)
    def _choose_board(self, path: Path | None) -> None:
        if not self.live:
            self.show_start(True)
            self.setup.choice.choose_file(path)

    @Slot(object)
    def _try_board(self, path: Path) -> None:
        """Where the players must be changed first, the new-game screen says why."""
        if self.setup.choice.file == path and not self.setup.shown.why_no_start:
            self.start_game()

    @Slot()
    def _follow_editions(self) -> None:
        if not (self.live or self.shown.in_workshop):
            self.setup.choice.browse(catalogue.CatalogueReader(self._data_dir))

    @slot
    def open_workshop(self, with_chosen: bool) -> None:
        if not self.shown.is_kiosk:
            self.workshop.open(self.setup.choice.file if with_chosen else None)

    @slot
    def ask_for_board(self) -> None:
        if not self.shown.is_kiosk:
            self.workshop.ask_for_board()

    @slot
    def take_file(self, address: str) -> None:
        """By its URL."""
        if (path := QUrl(address).toLocalFile()) and not (self.shown.is_kiosk or self.shown.is_prompting):
            self.workshop.take_file(Path(path))

    @Slot()
    def _follow_presenter(self) -> None:
        wanted = self.presenter.shown
        if wanted.is_on:
            self.prepare()
        if self.shown.is_prepared:
            stage = self.table.stage
            stage.is_watched, stage.is_frozen, stage.wanted = wanted.is_on, wanted.is_frozen, wanted.spotlight
            self.table.refresh()

    @Slot()
    def _warn_against_leaving(self) -> None:
        is_unsaved = self.table.live and self.table.live.session.save_error
        warning = tr("The game could not be saved, so the latest moves would be lost.") if is_unsaved else ""
        self.show(replace(self.shown, why_no_leaving=warning))

    def forget_games(self) -> None:
        assert self.shown.is_kiosk
        self.close_game()
        # A game that could not be read stays until the next visitor comes.
        if not isinstance(self._offered.fault, UnreadableError):
            saved_games.delete_all(self._data_dir)

    def resume_latest(self, only_to_look: bool = False) -> bool:
        """An older game never stands in for one that cannot be read just now."""
        self._offered = offered_games.unfinished(self._data_dir)
        if self._offered.folders and not isinstance(self._offered.fault, UnreadableError):
            self._resume(self._offered.folders[0], only_to_look)
        return self.live is not None

    def demonstrate_with(self, edition: Edition) -> None:
        self.open(demonstration.start(edition, self.settings.stored.language))

    def _start(self, edition: Edition, rules: Rules, seats: tuple[Seat, ...]) -> None:
        if self.shown.is_kiosk:
            self.forget_games()
        for seat in seats:
            if seat.is_helped:
                self.settings.keep_tips(seat.name, [])
        self.open(Session.start(edition, rules, seats, saved_games.new_folder(self._data_dir)))

    def _tell(self, session: Session) -> None:
        if session.story():
            self.prepare()
            self.story.open(session)
        else:
            self._alert(tr("Part of the log was damaged"), tr("The story of this game cannot be told."))

    @slot
    def demonstrate(self) -> None:
        self.demonstrate_with(self.table.live.session.edition if self.table.live else self.setup.choice.phrases.edition)

    @slot
    def rematch(self) -> None:
        if live := self.table.live:
            self._start(live.session.edition, live.state.rules, live.session.seats)

    @slot
    def open_position(self, path: str) -> None:
        try:
            self.open(Session.from_scenario(scenarios.load(Path(path)), saved_games.new_folder(self._data_dir)))
        except BadInputError as error:
            cause = (
                tr("The file cannot be read.")
                if isinstance(error, READ_FAULTS)
                else tr("There is a fault in the file.")
            )
            self._alert(tr("The game cannot be opened"), f"{cause}\n\n{explained(error)}")

    @slot
    def tell_story(self) -> None:
        if live := self.table.live:
            self._tell(live.session)

    @slot
    def look_at(self, index: int) -> None:
        try:
            session = Session.look_at(self.archive.folder(index))
        except READ_FAULTS as error:
            self._alert(tr("The game cannot be opened"), offered_games.why_unreadable(error))
        else:
            self._tell(session)

    @slot
    def resume_from_archive(self, index: int) -> None:
        self._resume(self.archive.folder(index))

    @slot
    def open_overlay(self, overlay: Overlay) -> None:
        self.prepare()
        self.show(replace(self.shown, overlay=overlay))

    @slot
    def set_up_kiosk(self) -> None:
        if not self.shown.is_kiosk:
            self.kioskWanted.emit()

    @slot
    def has_kiosk(self) -> bool:
        """Tells whether a kiosk has been set up with this data folder."""
        return pins.has_pin(self._data_dir)

    @slot
    def ask_for_new_visit(self) -> None:
        """Lets a kiosk's next visitor end a game that someone has paused."""
        self.newVisitWanted.emit()

    @slot
    def quit(self) -> None:
        self.quitWanted.emit()

    def _alert(self, title: str, text: str) -> None:
        self.show(replace(self.shown, alert_title=title, alert_text=text))

    @slot
    def dismiss_alert(self) -> None:
        self._alert("", "")

    @slot
    def show_start(self, wants_new_game: bool) -> None:
        if self.live:
            self.table.close()
        if self.shown.is_kiosk:
            self._offered = offered_games.Offered()
            self.forget_games()
        elif wants_new_game:
            # Someone who is making an edition sees their changes without a restart.
            self.setup.choice.browse(catalogue.CatalogueReader(self._data_dir))
        self._offered = offered_games.unfinished(self._data_dir)
        self._show_edition()
        self.show(
            replace(self.shown, playing=False, wants_new_game=wants_new_game, saved_games=tuple(self._offered.rows))
        )
        if self._offered.fault:
            self._alert(tr("The last game cannot be opened"), offered_games.why_unreadable(self._offered.fault))

    @slot
    def start_game(self) -> None:
        game = self.setup.choice
        self.settings.change(last_game=self.setup.choices())
        self._start(game.phrases.edition, game.rules, self.setup.seats())

    @slot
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
            self._alert(tr("The game cannot be opened"), offered_games.why_unreadable(error))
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
