"""The screen "Who is playing?", where a new game is set up."""

from pathlib import Path

from ...model.seats import MAX_NAME_LENGTH, Help
from ...storage.editions import catalogue
from ...texts.phrases import Phrases
from ...texts.words import tr
from ..context import AppContext
from ..navigation.screen import ScreenLayer
from ..press_result import PressResult
from ..prompts.prompts import ChoiceRow
from ..view import NoFields, slot
from .choices import ChoicesView
from .entrants import MIN_PLAYERS, Role
from .folder_watch import FolderWatch
from .known_players import KnownPlayersView
from .rivals import RivalChoiceView
from .setup import SetupView


class PlayersView(ScreenLayer[NoFields]):
    qml = "start/PlayersScreen.qml"
    setup: SetupView
    known: KnownPlayersView

    def __init__(self, app: AppContext) -> None:
        super().__init__()
        self._app = app
        self.setup = SetupView(catalogue.CatalogueReader(app.data_dir), app.settings.stored.last_game, self)
        self.setup.choice.changed.connect(self.changed)
        self.known = KnownPlayersView(app.settings, app.record, self.setup, self)
        FolderWatch(catalogue.folder(app.data_dir), self._follow_boards, app.clock, self)

    @property
    def phrases(self) -> Phrases:
        return self.setup.choice.phrases

    def enter(self) -> None:
        self._app.count_last_game()

    def retranslate(self) -> None:
        self.setup.choice.refresh()

    def choose_board(self, path: Path | None) -> None:
        """Lists the boards anew, and chooses the one in that file."""
        self.setup.choice.browse(catalogue.CatalogueReader(self._app.data_dir))
        self.setup.choice.choose_file(path)

    def _follow_boards(self) -> None:
        """Lets someone who edits a board by hand see the changes without a restart."""
        if self._app.navigator.screen is self:
            self.choose_board(None)

    @slot
    def ask_for_name(self, house: int) -> None:
        def take(name: str) -> PressResult:
            return self.setup.rename_entrant(house, name)

        self._app.prompts.ask_text(tr("What is your name?"), self.setup.shown.houses[house].name, MAX_NAME_LENGTH, take)

    @slot
    def ask_for_help(self, house: int) -> None:
        row = self.setup.shown.houses[house]
        choices = [
            ChoiceRow(Help.ADVICE, tr("Tips and advice")),
            ChoiceRow(Help.ADVICE_AND_CASH, tr("Tips, advice and a third more money")),
        ]
        if row.role is not Role.CHILD:
            choices.insert(0, ChoiceRow(Help.NONE, tr("No help")))
        self._app.prompts.ask_choice(
            tr("Helping hand"), choices, row.help, lambda wanted: self.setup.choose_help(house, Help(wanted))
        )

    @slot
    def ask_for_rival(self, house: int) -> None:
        self._app.navigator.open(RivalChoiceView(self._app, self.setup, house))

    @slot
    def open_choices(self) -> None:
        self._app.navigator.open(ChoicesView(self._app, self.setup))

    @slot
    def go_back(self) -> None:
        self._keep_choices()
        self.close()

    @slot
    def start_game(self) -> None:
        choice = self.setup.choice
        self._keep_choices()
        self._app.start_game(choice.phrases.edition, choice.rules, self.setup.seats())

    def _keep_choices(self) -> None:
        self.known.remember_those_seated()
        if len(self.setup.seats()) >= MIN_PLAYERS:
            self._app.settings.change(last_game=self.setup.choices())
