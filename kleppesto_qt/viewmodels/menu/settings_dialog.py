"""The dialog in which the settings are changed."""

from dataclasses import dataclass

from ...storage.kiosk import pins
from ..context import AppContext
from ..large_screen import LargeScreenView
from ..navigation.screen import DialogLayer
from ..settings import SettingsView
from ..view import slot


@dataclass(frozen=True, slots=True)
class SettingsDialogShown:
    may_change_window: bool = False
    may_present: bool = False
    may_become_kiosk: bool = False
    # A kiosk has been set up with this data folder before.
    has_kiosk: bool = False
    why_no_kiosk: str = ""


class SettingsDialogView(DialogLayer[SettingsDialogShown]):
    qml = "menu/SettingsSheet.qml"
    settings: SettingsView
    large_screen: LargeScreenView

    def __init__(self, app: AppContext) -> None:
        super().__init__()
        self._app = app
        self.settings = app.settings
        self.large_screen = app.large_screen

    def enter(self) -> None:
        self._app.voiceWanted.emit()

    def refresh(self) -> None:
        shown = SettingsDialogShown(
            may_change_window=self._app.profile.may_change_window,
            may_present=self._app.profile.may_present,
            may_become_kiosk=self._app.profile.may_become_kiosk,
            has_kiosk=pins.has_pin(self._app.data_dir),
            why_no_kiosk=self._app.navigator.why_not_leave(),
        )
        self.show(shown)

    @slot
    def set_up_kiosk(self) -> None:
        if self.shown.may_become_kiosk:
            self._app.kioskWanted.emit()
