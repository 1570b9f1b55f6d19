"""The view-model of the window itself. It chooses the profile, and opens the first screen."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QUrl, Signal, Slot

from ..model.languages import Language
from ..session.session import Session
from ..storage import first_look
from ..texts import saves
from ..texts.causes import explained
from ..texts.words import tr
from .context import AppContext
from .edition import look_of
from .home import first_picture
from .home.doors import Doors
from .home.home import HomeView
from .large_screen import LargeScreenView
from .menu import leaving
from .navigation.navigator import NavigatorView, qml_url
from .navigation.profile import Profile
from .navigation.screen import ScreenLayer
from .presenter.strip import StripView
from .settings import SettingsView
from .table.table import TableView
from .timing import Clock
from .view import AnyView, Url, View, slot

if TYPE_CHECKING:
    from ..storage.kiosk.kiosk_files import KioskFiles
    from .kiosk.kiosk import KioskView

# The home screen's copy is written this long after another screen has opened, so that no press waits for it.
_KEEP_AFTER_MS = 2000


@dataclass(frozen=True, slots=True)
class AppShown:
    takes_files: bool = False
    may_change_window: bool = False
    may_close_large_screen: bool = False
    may_stand: bool = False
    overlay_source: Url = ""
    overlay_view: AnyView = None


class AppView(View[AppShown]):
    quitting = Signal()
    navigator: NavigatorView
    settings: SettingsView
    large_screen: LargeScreenView
    strip: StripView

    def __init__(
        self,
        data_dir: Path,
        navigator: NavigatorView,
        clock: Clock,
        full_screen: bool | None,
        language: Language | None,
        kiosk: "KioskFiles | None",
    ) -> None:
        """Builds the parts that every screen shares.

        `full_screen` and `language` override the settings for this run.
        """
        super().__init__()
        self.kiosk: KioskView | None = None
        profile = self._kiosk_profile(kiosk, language, clock) if kiosk else self._household_profile(data_dir)
        asked_for: Mapping[str, object] = {"full_screen": full_screen, "language": language}
        overrides = {name: value for name, value in asked_for.items() if value is not None}
        self.context = AppContext(data_dir, profile, overrides, self._table_for, navigator, clock, self)
        self.context.quitWanted.connect(self._quit)
        self.context.boardEditWanted.connect(self._edit_board)
        self.context.boardFileOffered.connect(self._add_board)
        self.navigator = navigator
        self.settings = self.context.settings
        self.large_screen = self.context.large_screen
        self.strip = StripView(self.context)
        self._is_quitting = False
        overlay = profile.overlay() if profile.overlay else None
        shown = AppShown(
            takes_files=profile.may_edit_boards,
            may_change_window=profile.may_change_window,
            may_close_large_screen=profile.may_present,
            may_stand=profile.may_stand,
            overlay_source=qml_url(overlay.qml) if overlay else "",
            overlay_view=overlay,
        )
        self.show(shown)
        self._keeping = clock.timer(self._keep_home_screen, self)
        navigator.arrived.connect(self._note_new_screen)

    def _household_profile(self, data_dir: Path) -> Profile:
        return Profile(
            home=lambda: HomeView(Doors(self.context)),
            new_game=self._players_screen,
            games_dir=data_dir,
            settings_dir=data_dir,
        )

    def _players_screen(self) -> ScreenLayer[Any]:
        from .start.players import PlayersView

        return PlayersView(self.context)

    def _kiosk_profile(self, files: "KioskFiles", language: Language | None, clock: Clock) -> Profile:
        from .kiosk.kiosk import KioskView

        self.kiosk = KioskView(files, language, clock, self)
        return self.kiosk.profile()

    def _table_for(self, session: Session) -> ScreenLayer[Any]:
        return TableView(self.context, session)

    def begin(self, session: Session | None) -> None:
        """Opens the game if there is one. Otherwise it opens the home screen, or takes over the one that is showing."""
        if session:
            self.context.play(session)
        elif home := self.navigator.find(HomeView):
            home.hand_to(Doors(self.context))
        else:
            self.navigator.reset()
        if fault := self.settings.file_fault:
            text = tr("The usual setting is used for what could not be read.")
            self.context.alert(tr("The settings could not be read"), f"{text}\n\n{explained(fault)}")

    def resume_latest(self, only_to_look: bool = False) -> bool:
        """Goes on with the unfinished game that was saved last. Tells whether it is on the table."""
        latest = self.context.library.latest()
        if not (latest.name and self.context.resume(latest.name, only_to_look)):
            return False
        if latest.fault:
            self.context.alert(tr("The last game cannot be opened"), saves.why_unreadable(latest.fault))
        return True

    def write_what_waits(self) -> None:
        """Writes all that was put off until after a press. Call it before the program ends."""
        self.settings.write()
        if self.context.profile.keeps_games:
            self._keep_home_screen()

    @Slot()
    def _note_new_screen(self) -> None:
        if self.context.profile.keeps_games:
            self._keeping.start(_KEEP_AFTER_MS)

    def _keep_home_screen(self) -> None:
        """Stores a copy of the home screen for the next start. A data folder that holds nothing else gets none."""
        data_dir = self.context.data_dir
        if first_look.settings(data_dir) is not None or first_look.has_saved_games(data_dir):
            doors = Doors(self.context)
            first_picture.keep(data_dir, look_of(doors.phrases), doors.describe())
            doors.deleteLater()

    @slot
    def take_file(self, url: str) -> None:
        """Hands the file at a dropped URL to the screen. If that has no use for it, it is imported as a board."""
        name = QUrl(url).toLocalFile()
        if not (name and self.shown.takes_files) or self.context.is_prompting:
            return
        if not (self.navigator.screen and self.navigator.screen.take_file(Path(name))):
            self._add_board(Path(name))

    @Slot(object)
    def _add_board(self, path: Path) -> None:
        from .start import own_boards

        own_boards.bring_in(self.context, path)

    @Slot(object)
    def _edit_board(self, path: Path) -> None:
        from .start import own_boards

        own_boards.edit(self.context, path)

    @slot
    def may_close_window(self) -> bool:
        """Tells whether the window may close now. If moves would be lost, it asks the players first."""
        if self._is_quitting:
            return True
        if self.context.profile.may_quit and self.navigator.why_not_leave():
            self.navigator.replace_dialog(leaving.quit_question(self.context, is_playing=True))
            return False
        return self.context.profile.may_quit

    @Slot()
    def _quit(self) -> None:
        self._is_quitting = True
        self.quitting.emit()
