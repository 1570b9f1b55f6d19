"""The presenter's dialog: the large screen, and the ways to lessons, positions, chance and a game between computers."""

from dataclasses import dataclass

from ...engine.state import State
from ...session import demonstration
from ...texts.phrases import Phrases
from ..context import AppContext
from ..large_screen import LargeScreenView
from ..navigation.screen import DialogLayer
from ..press_result import PressResult
from ..settings import SettingsView
from ..view import slot

_THINKING_SECONDS = (0, 30, 60, 120)


@dataclass(frozen=True, slots=True)
class PresenterShown:
    why_not_leave: str = ""
    # Counted in the list of thinking times.
    thinking_time: int = 0


class PresenterView(DialogLayer[PresenterShown]):
    qml = "menu/PresenterSheet.qml"
    large_screen: LargeScreenView
    settings: SettingsView

    def __init__(self, app: AppContext, p: Phrases, state: State | None = None) -> None:
        """Makes the dialog. `state` is that of the game on the table, if there is one."""
        super().__init__()
        self._app = app
        self._phrases = p
        self._state = state
        self.large_screen = app.large_screen
        self.settings = app.settings

    def refresh(self) -> None:
        seconds = self.settings.stored.thinking_seconds
        nearest = min(_THINKING_SECONDS, key=lambda each: abs(each - seconds))
        self.show(PresenterShown(self._app.navigator.why_not_leave(), _THINKING_SECONDS.index(nearest)))

    @slot
    def choose_thinking_time(self, number: int) -> None:
        self.settings.change(thinking_seconds=_THINKING_SECONDS[number])
        self.refresh()

    @slot
    def demonstrate(self) -> None:
        self._app.play(demonstration.start(self._phrases.edition, self.settings.stored.language))

    @slot
    def open_lessons(self) -> None:
        from ..lessons.lessons import LessonsView

        self._app.navigator.replace_dialog(LessonsView(self._app))

    @slot
    def open_positions(self) -> None:
        from ..positions.positions import PositionsView

        self._app.navigator.replace_dialog(PositionsView(self._app, self._phrases, self._state))

    @slot
    def open_walk(self) -> PressResult:
        from ..walk import walk

        return walk.open_in_place_of_dialog(self._app, self._phrases.edition)

    @slot
    def open_chance(self) -> None:
        from ..chance.chance import ChanceView

        self.close()
        self._app.navigator.open(ChanceView(self._app, self._phrases, self._state))
