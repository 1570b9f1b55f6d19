"""The presenter's dialog: the large screen, a game between computers, and the prepared positions."""

from dataclasses import dataclass
from pathlib import Path

from ...model.edition import Edition
from ...session import demonstration
from ...storage import exports, scenarios
from ...storage.errors import BadInputError
from ...storage.paths import shipped
from ...storage.saves.game_folder import READ_FAULTS
from ...texts.causes import explained
from ...texts.words import tr
from ..context import AppContext
from ..large_screen import LargeScreenView
from ..navigation.screen import DialogLayer
from ..settings import SettingsView
from ..view import slot


@dataclass(frozen=True, slots=True)
class PositionRow:
    path: str = ""
    title: str = ""


@dataclass(frozen=True, slots=True)
class PresenterShown:
    positions: tuple[PositionRow, ...] = ()
    why_not_leave: str = ""


class PresenterView(DialogLayer[PresenterShown]):
    qml = "menu/PresenterSheet.qml"
    large_screen: LargeScreenView
    settings: SettingsView

    def __init__(self, app: AppContext, edition: Edition) -> None:
        super().__init__()
        self._app = app
        self._edition = edition
        self.large_screen = app.large_screen
        self.settings = app.settings

    def refresh(self) -> None:
        titles = {
            "the-big-trade": tr("The big trade"),
            "the-last-cabins": tr("The last cabins"),
            "on-the-brink": tr("On the brink"),
        }
        rows = [
            PositionRow(str(shipped("data") / "scenarios" / f"{name}.json"), title) for name, title in titles.items()
        ]
        exported = sorted(exports.folder(self._app.data_dir).glob("*.json"), reverse=True)
        rows += [PositionRow(str(path), path.stem) for path in exported]
        self.show(PresenterShown(tuple(rows), self._app.navigator.why_not_leave()))

    @slot
    def demonstrate(self) -> None:
        self._app.play(demonstration.start(self._edition, self.settings.stored.language))

    @slot
    def open_position(self, path: str) -> None:
        try:
            scenario = scenarios.load(Path(path))
        except BadInputError as error:
            is_unreadable = isinstance(error, READ_FAULTS)
            cause = tr("The file cannot be read.") if is_unreadable else tr("There is a fault in the file.")
            self.close()
            self._app.alert(tr("The game cannot be opened"), f"{cause}\n\n{explained(error)}")
        else:
            self._app.play(self._app.library.start_from(scenario))
