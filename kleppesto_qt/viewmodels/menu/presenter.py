"""What a presenter chooses: the large screen and its display, and a prepared position."""

from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject

from ...storage import exports
from ...storage.paths import shipped
from ...texts.phrases import tr
from ..view import View, slot
from .settings import SettingsView


@dataclass(frozen=True, slots=True)
class PositionRow:
    path: str = ""
    title: str = ""


@dataclass(frozen=True, slots=True)
class PresenterShown:
    is_on: bool = False
    # The displays besides the table's, and the one in use. With none, the audience gets a window.
    displays: tuple[str, ...] = ()
    display: str = ""
    positions: tuple[PositionRow, ...] = ()


class PresenterView(View[PresenterShown]):
    def __init__(self, data_dir: Path, settings: SettingsView, parent: QObject) -> None:
        super().__init__(parent)
        self._data_dir, self._settings = data_dir, settings

    def list_displays(self, names: tuple[str, ...]) -> None:
        chosen = self._settings.stored.audience_display
        self.show(replace(self.shown, displays=names, display=chosen if chosen in names else next(iter(names), "")))

    @slot
    def set_on(self, is_on: bool) -> None:
        self.show(replace(self.shown, is_on=is_on))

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
