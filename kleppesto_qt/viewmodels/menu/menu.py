"""The menu of a game. Each of its buttons opens another dialog in its place."""

from dataclasses import dataclass

from ...engine.commands import CallTime
from ...storage.saves.save_format import MAX_GAME_NAME
from ...texts.words import tr
from ..context import AppContext
from ..navigation.screen import DialogLayer
from ..play.buttons import why_not
from ..play.live_game import LiveGame
from ..view import slot
from . import leaving
from .log import LogView
from .presenter import PresenterView
from .rules import RulesView
from .seats import GiveUpView, SeatsView
from .settings_dialog import SettingsDialogView
from .stop import StopView


@dataclass(frozen=True, slots=True)
class MenuShown:
    is_over: bool = False
    may_present: bool = False
    may_take_long_break: bool = False
    may_quit: bool = False
    may_name: bool = False
    name: str = ""
    why_no_stop: str = ""


class MenuView(DialogLayer[MenuShown]):
    qml = "menu/MenuSheet.qml"

    def __init__(self, app: AppContext, live: LiveGame) -> None:
        super().__init__()
        self._app = app
        self._live = live
        self._go_to = app.navigator.replace_dialog

    def refresh(self) -> None:
        profile = self._app.profile
        state = self._live.state
        shown = MenuShown(
            is_over=bool(state.winners),
            may_present=profile.may_present,
            may_take_long_break=profile.long_break is not None and not state.winners,
            may_quit=profile.may_quit,
            may_name=profile.keeps_games,
            name=self._live.session.table_state.name,
            why_no_stop=why_not(self._live, CallTime(state.turn)),
        )
        self.show(shown)

    @slot
    def open_rules(self) -> None:
        self._go_to(RulesView(self._live.phrases, self._live.state.rules))

    @slot
    def open_log(self) -> None:
        self._go_to(LogView(self._live))

    @slot
    def open_story(self) -> None:
        from ..story import story

        self.close()
        story.open_story(self._app, self._live.session)

    @slot
    def open_presenter(self) -> None:
        self._go_to(PresenterView(self._app, self._live.phrases, self._live.state))

    @slot
    def ask_for_name(self) -> None:
        def take(name: str) -> None:
            session = self._live.session
            self._app.library.give_name(session, name)
            session.note_large_screen(self._app.large_screen.shown.is_on)
            self._live.changed.emit()
            self.refresh()

        self._app.prompts.ask_text(tr("What should the game be called?"), self.shown.name, MAX_GAME_NAME, take)

    @slot
    def take_long_break(self) -> None:
        if long_break := self._app.profile.long_break:
            self._go_to(long_break())

    @slot
    def open_settings(self) -> None:
        self._go_to(SettingsDialogView(self._app))

    @slot
    def open_give_up(self) -> None:
        self._go_to(GiveUpView(self._live))

    @slot
    def open_seats(self) -> None:
        self._go_to(SeatsView(self._live))

    @slot
    def open_stop(self) -> None:
        self._go_to(StopView(self._live))

    @slot
    def ask_for_new_game(self) -> None:
        self._go_to(leaving.new_game_question(self._app))

    @slot
    def ask_to_quit(self) -> None:
        self._go_to(leaving.quit_question(self._app, is_playing=True))
