"""Whether the large screen is on, which display it has, and what the presenter wants on it."""

from dataclasses import dataclass, replace
from enum import Enum

from PySide6.QtCore import QObject, Slot

from .settings import SettingsView
from .view import View, slot


class Spotlight(Enum):
    """What the presenter wants the large screen to show of a game."""

    GAME, STANDINGS, CHART = range(3)


@dataclass(frozen=True, slots=True)
class LargeScreenShown:
    is_on: bool = False
    # With no other display, it takes the table's place, or else gets a window.
    is_on_table: bool = False
    wants_window: bool = False
    is_frozen: bool = False
    spotlight: Spotlight = Spotlight.GAME
    # The displays besides the table's, and the one in use.
    displays: tuple[str, ...] = ()
    display: str = ""


class LargeScreenView(View[LargeScreenShown]):
    def __init__(self, settings: SettingsView, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        settings.changed.connect(self._place)

    @Slot()
    def _place(self) -> None:
        """Decides whether the large screen takes the table's place.

        A table that fills the only display would hide a second window.
        """
        shown = self.shown
        stored = self._settings.stored
        has_window = stored.audience_window and not stored.full_screen
        is_on_table = shown.is_on and not (shown.displays or has_window)
        self.show(replace(shown, is_on_table=is_on_table, wants_window=stored.audience_window))

    def begin(self, is_asked_for: bool) -> None:
        self.show(replace(self.shown, is_on=is_asked_for or self._settings.stored.large_screen))

    def list_displays(self, names: tuple[str, ...]) -> None:
        chosen = self._settings.stored.audience_display
        self.show(replace(self.shown, displays=names, display=chosen if chosen in names else next(iter(names), "")))
        self._place()

    @slot
    def set_on(self, is_on: bool) -> None:
        self._settings.change(large_screen=is_on)
        self.show(replace(self.shown, is_on=is_on, is_frozen=False, spotlight=Spotlight.GAME))
        self._place()

    def follow_the_game(self) -> None:
        """Thaws the picture, and goes back to showing the game."""
        self.choose_spotlight(Spotlight.GAME)

    @slot
    def toggle_window(self) -> None:
        self._settings.change(audience_window=not self._settings.stored.audience_window)
        self._place()

    @slot
    def toggle_frozen(self) -> None:
        self.show(replace(self.shown, is_frozen=not self.shown.is_frozen))

    @slot
    def choose_spotlight(self, spotlight: Spotlight) -> None:
        self.show(replace(self.shown, spotlight=spotlight, is_frozen=False))

    @slot
    def choose_display(self, name: str) -> None:
        self._settings.change(audience_display=name)
        self.list_displays(self.shown.displays)
