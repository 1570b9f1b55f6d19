"""What a presenter chooses: the large screen and its display, and a prepared position."""

from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject, Slot

from ...storage import exports
from ...storage.paths import shipped
from ...texts.phrases import tr
from ..view import View, slot
from .settings import SettingsView
from .spotlight import Spotlight


@dataclass(frozen=True, slots=True)
class PositionRow:
    path: str = ""
    title: str = ""


@dataclass(frozen=True, slots=True)
class PresenterShown:
    is_on: bool = False
    # With no other display, the stage takes the table's place, or else gets a window.
    is_on_table: bool = False
    wants_window: bool = False
    is_frozen: bool = False
    spotlight: Spotlight = Spotlight.GAME
    # The displays besides the table's, and the one in use.
    displays: tuple[str, ...] = ()
    display: str = ""
    positions: tuple[PositionRow, ...] = ()


class PresenterView(View[PresenterShown]):
    def __init__(self, data_dir: Path, settings: SettingsView, parent: QObject) -> None:
        super().__init__(parent)
        self._data_dir, self._settings = data_dir, settings
        settings.changed.connect(self._place)

    @Slot()
    def _place(self) -> None:
        """A table that fills the only display would hide a window."""
        shown, stored = self.shown, self._settings.stored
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

    @slot
    def list_positions(self) -> None:
        titles = {
            "the-big-trade": tr("The big trade"),
            "the-last-cabins": tr("The last cabins"),
            "on-the-brink": tr("On the brink"),
        }
        found = [(shipped("data") / "scenarios" / f"{name}.json", title) for name, title in titles.items()]
        found += [(path, path.stem) for path in sorted(exports.folder(self._data_dir).glob("*.json"), reverse=True)]
        self.show(replace(self.shown, positions=tuple(PositionRow(str(path), title) for path, title in found)))
