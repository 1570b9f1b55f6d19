"""What lies behind the home screen's doors, and the saved game's table, which is built while the screen is read."""

from PySide6.QtCore import QObject

from ...engine.board import Rules
from ...model.languages import LANGUAGES
from ...storage.editions.catalogue import CatalogueReader
from ...storage.saves.game_folder import READ_FAULTS
from ...storage.saves.save_format import SavedGame
from ...texts import language, saves
from ...texts.phrases import Phrases
from ...texts.words import tr
from ..context import AppContext
from ..start import last_choice
from ..table.table import TableView
from .first_picture import language_name
from .home import Door, HomePlayerRow, HomeShown, HomeView

# Time for the screen to come to rest, and less than anyone needs to read it.
_PREPARE_AFTER_MS = 300


class Doors(QObject):
    """The home screen's doorkeeper. What a door leads to is imported when it is pressed."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._app = app
        self._table: TableView | None = None
        self._preparing = app.clock.timer(self._prepare_table, self)
        self._read()

    def _read(self) -> None:
        self._latest = self._app.library.latest()
        if self._latest.game:
            self.phrases = Phrases(self._latest.game.edition, self._latest.game.seats)
            self.rules: Rules = self._latest.game.state.rules
        else:
            edition, self.rules = last_choice.board(CatalogueReader(self._app.data_dir), self._app.settings.stored)
            self.phrases = Phrases(edition)

    def describe(self) -> HomeShown:
        game = self._latest.game
        if game is None:
            return HomeShown(language_name())
        p = self.phrases
        players = (HomePlayerRow(p.name(n), p.token_art(n), n == game.state.turn) for n in range(len(game.seats)))
        return HomeShown(language_name(), True, tuple(players), _progress(p, game))

    def enter(self) -> None:
        self._app.settings.translated.connect(self._prepare_anew)
        self._preparing.start(_PREPARE_AFTER_MS)
        if self._latest.fault:
            self._app.alert(tr("The last game cannot be opened"), saves.why_unreadable(self._latest.fault))

    def leave(self) -> None:
        self._preparing.stop()
        self._discard_table()
        self._app.settings.translated.disconnect(self._prepare_anew)
        self.deleteLater()

    def open_door(self, door: Door) -> None:
        match door:
            case Door.RESUME:
                self._resume()
            case Door.NEW_GAME:
                self._app.open_new_game()
            case Door.LEARN:
                from ..guide import opening

                opening.ask_who_learns(self._app)
            case Door.PUZZLES:
                from ..tasks.puzzles import PuzzlesView

                self._app.navigator.open(PuzzlesView(self._app))
            case Door.LANGUAGE:
                self._ask_for_language()
            case Door.SETTINGS:
                from ..menu.settings_dialog import SettingsDialogView

                self._app.navigator.open(SettingsDialogView(self._app))
            case Door.MORE:
                from .more import MoreView

                self._app.navigator.open(MoreView(self._app, self.phrases, self.rules, self._follow_saved_games))

    def _ask_for_language(self) -> None:
        from ..prompts.prompts import ChoiceRow

        choices = [ChoiceRow(code, name) for code, name in zip(LANGUAGES, language.names(), strict=True)]
        settings = self._app.settings
        self._app.prompts.ask_choice(
            tr("Language"), choices, language.current(), lambda code: settings.change(language=code)
        )

    def _resume(self) -> None:
        # With no name, the door was pressed on a first picture that was out of date.
        session = self._app.open_saved_game(self._latest.name) if self._latest.name else None
        if session is None:
            self._follow_saved_games()
        elif (table := self._table) and table.live.session.take_over(session):
            self._table = None
            self._app.navigator.switch_to(table)
            self._app.tell_of_damage(session)
        else:
            self._app.play(session)

    def _follow_saved_games(self) -> None:
        self._read()
        self._prepare_anew()
        if home := self._app.navigator.find(HomeView):
            home.refresh()
            home.changed.emit()

    def _prepare_anew(self) -> None:
        self._discard_table()
        self._preparing.start(_PREPARE_AFTER_MS)

    def _prepare_table(self) -> None:
        """Builds the table out of sight, with a copy of the saved game."""
        if not self._latest.name:
            return
        try:
            copy = self._app.library.look_at(self._latest.name)
        except READ_FAULTS:
            # A press on the door says why.
            return
        self._table = TableView(self._app, copy)
        self._app.navigator.prepare(self._table)

    def _discard_table(self) -> None:
        if self._table:
            self._app.navigator.discard(self._table)
            self._table = None


def _progress(p: Phrases, game: SavedGame) -> str:
    state = game.state
    lines = [p.tr("{name} is next", name=p.name(state.turn))]
    if limit := state.rules.options.round_limit:
        lines.insert(0, p.tr("Round {number} of {all}", number=state.rounds_played + 1, all=limit))
    if name := game.table_state.name:
        lines = [name, lines[-1]]
    return "\n".join(lines)
