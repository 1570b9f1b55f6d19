"""What a presenter chooses: the large screen and its display, and a prepared position."""

from pathlib import Path

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ..paths import shipped
from ..storage import exports
from ..texts.phrases import tr
from .settings import SettingsView
from .view import View, flag, rows, text

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class PresenterView(View):
    changed = Signal()

    on = Property(bool, flag("on"), notify=changed)
    # The displays besides the table's, and the one in use. With none, the audience gets a window.
    displays = Property(list, rows("displays"), notify=changed)
    display = Property(str, text("display"), notify=changed)
    positions = Property(list, rows("positions"), notify=changed)

    def __init__(self, data_dir: Path, settings: SettingsView, parent: QObject) -> None:
        super().__init__(parent)
        self._data_dir, self._settings = data_dir, settings
        self.is_on = False
        self._displays: list[str] = []

    @property
    def display_in_use(self) -> str:
        chosen = self._settings.stored.audience_display
        return chosen if chosen in self._displays else next(iter(self._displays), "")

    def list_displays(self, names: list[str]) -> None:
        self._displays = names
        self.show(**self.shown | {"on": self.is_on, "displays": names, "display": self.display_in_use})

    @Slot(bool)
    def setOn(self, on: bool) -> None:
        self.is_on = on
        self.list_displays(self._displays)

    @Slot(str)
    def chooseDisplay(self, name: str) -> None:
        self._settings.change(audience_display=name)
        self.list_displays(self._displays)

    @Slot()
    def listPositions(self) -> None:
        titles = {
            "the-big-trade": tr("The big trade"),
            "the-last-cabins": tr("The last cabins"),
            "on-the-brink": tr("On the brink"),
        }
        found = [(shipped("data") / "scenarios" / f"{name}.json", title) for name, title in titles.items()]
        found += [(path, path.stem) for path in sorted(exports.folder(self._data_dir).glob("*.json"), reverse=True)]
        self.show(**self.shown | {"positions": [{"path": str(path), "title": title} for path, title in found]})
