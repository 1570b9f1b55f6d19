"""The dialog behind "More": all that a household needs only now and then."""

from collections.abc import Callable
from functools import partial

from ...engine.board import Rules
from ...texts.phrases import Phrases
from ...texts.words import tr
from ..context import AppContext
from ..menu import leaving
from ..menu.presenter import PresenterView
from ..menu.rules import RulesView
from ..navigation.screen import DialogLayer
from ..press_result import PressResult
from ..start import own_boards
from ..start.archive import ArchiveView
from ..view import NoFields, slot
from ..walk import walk
from .record import RecordView


class MoreView(DialogLayer[NoFields]):
    qml = "home/MoreSheet.qml"

    def __init__(self, app: AppContext, p: Phrases, rules: Rules, on_game_deleted: Callable[[], None]) -> None:
        super().__init__()
        self._app = app
        self._phrases = p
        self._rules = rules
        self._on_game_deleted = on_game_deleted
        self._go_to = app.navigator.replace_dialog

    @slot
    def open_archive(self) -> None:
        self._go_to(ArchiveView(self._app, self._on_game_deleted))

    @slot
    def open_record(self) -> None:
        self._go_to(RecordView(self._app, self._phrases))

    @slot
    def open_rules(self) -> None:
        self._go_to(RulesView(self._phrases, self._rules))

    @slot
    def open_walk(self) -> PressResult:
        return walk.open_in_place_of_dialog(self._app, self._phrases.edition)

    @slot
    def open_workshop(self) -> None:
        self.close()
        own_boards.edit(self._app, None)

    @slot
    def ask_for_board(self) -> None:
        from ..workshop.sharing import BOARD_ENDINGS

        self.close()
        self._app.prompts.ask_file(tr("Open a board"), BOARD_ENDINGS, partial(own_boards.bring_in, self._app))

    @slot
    def open_presenter(self) -> None:
        self._go_to(PresenterView(self._app, self._phrases))

    @slot
    def ask_to_quit(self) -> None:
        self._go_to(leaving.quit_question(self._app, is_playing=False))
