"""The view-model of the window itself. It chooses the profile, and opens the first screen."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QUrl, Signal, Slot

from ..model.languages import Language
from ..session.session import Session
from ..storage.kiosk.kiosk_files import KioskFiles
from ..texts import saves
from ..texts.causes import explained
from ..texts.phrases import tr
from .context import AppContext
from .large_screen import LargeScreenView
from .menu import leaving
from .navigation.navigator import NavigatorView, qml_url
from .navigation.profile import Profile
from .navigation.screen import ScreenLayer
from .settings import SettingsView
from .start.start import StartView
from .timing import Clock
from .view import AnyView, Url, View, register_types, slot

if TYPE_CHECKING:
    from .kiosk.kiosk import KioskView

# Time for the start screen to be drawn, and less than anyone needs to read it.
_PREPARE_AFTER_MS = 400


@dataclass(frozen=True, slots=True)
class AppShown:
    takes_files: bool = False
    may_change_window: bool = False
    may_close_large_screen: bool = False
    overlay_source: Url = ""
    overlay_view: AnyView = None


class AppView(View[AppShown]):
    quitting = Signal()
    navigator: NavigatorView
    settings: SettingsView
    large_screen: LargeScreenView

    def __init__(
        self,
        data_dir: Path,
        clock: Clock,
        full_screen: bool | None,
        language: Language | None,
        kiosk: KioskFiles | None,
    ) -> None:
        """Builds the parts that every screen shares.

        `full_screen` and `language` override the settings for this run.
        """
        super().__init__()
        self.kiosk: KioskView | None = None
        profile = self._kiosk_profile(kiosk, language, clock) if kiosk else self._household_profile(data_dir)
        asked_for: Mapping[str, object] = {"full_screen": full_screen, "language": language}
        overrides = {name: value for name, value in asked_for.items() if value is not None}
        self.context = AppContext(data_dir, profile, overrides, self._table_for, clock, self)
        self.context.quitWanted.connect(self._quit)
        self.navigator = self.context.navigator
        self.settings = self.context.settings
        self.large_screen = self.context.large_screen
        self._is_quitting = False
        overlay = profile.overlay() if profile.overlay else None
        shown = AppShown(
            takes_files=profile.may_edit_boards,
            may_change_window=profile.may_change_window,
            may_close_large_screen=profile.may_present,
            overlay_source=qml_url(overlay.qml) if overlay else "",
            overlay_view=overlay,
        )
        self.show(shown)
        clock.timer(self._prepare_table, self).start(_PREPARE_AFTER_MS)

    def _household_profile(self, data_dir: Path) -> Profile:
        return Profile(
            home=lambda: StartView(self.context),
            new_game=lambda: StartView(self.context, wants_new_game=True),
            games_dir=data_dir,
            settings_dir=data_dir,
        )

    def _kiosk_profile(self, files: KioskFiles, language: Language | None, clock: Clock) -> Profile:
        from .kiosk.kiosk import KioskView

        self.kiosk = KioskView(files, language, clock, self)
        return self.kiosk.profile()

    def _table_for(self, session: Session) -> ScreenLayer[Any]:
        from .table.table import TableView

        return TableView(self.context, session)

    def _prepare_table(self) -> None:
        """Loads the table's code while the start screen is being read. It is a third of all that there is to load."""
        from .table.table import TableView

        register_types()
        self.navigator.foreseen.emit(QUrl(qml_url(TableView.qml)))

    def begin(self, session: Session | None) -> None:
        """Opens the game if there is one, or else the home screen."""
        if session:
            self.context.play(session)
        else:
            self.navigator.reset()
        if fault := self.settings.file_fault:
            text = tr("The usual setting is used for what could not be read.")
            self.context.alert(tr("The settings could not be read"), f"{text}\n\n{explained(fault)}")

    def resume_latest(self, only_to_look: bool = False) -> bool:
        """Goes on with the unfinished game that was saved last. Tells whether it is on the table."""
        unfinished = self.context.library.unfinished()
        if unfinished.latest is None or not self.context.resume(unfinished.latest, only_to_look):
            return False
        if unfinished.fault:
            self.context.alert(tr("The last game cannot be opened"), saves.why_unreadable(unfinished.fault))
        return True

    @slot
    def take_file(self, url: str) -> None:
        """Hands the file at a dropped URL to the screen. If that has no use for it, it is imported as a board."""
        name = QUrl(url).toLocalFile()
        if not (name and self.shown.takes_files) or self.context.is_prompting:
            return
        if not (self.navigator.screen and self.navigator.screen.take_file(Path(name))):
            from .workshop import sharing

            sharing.bring_in(self.context.prompts, self.context.data_dir, Path(name), lambda _: None)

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
