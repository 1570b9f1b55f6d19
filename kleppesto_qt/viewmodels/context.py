"""What every screen may use: the navigator, the profile, the settings, the saved games, and ways to ask and tell."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from ..engine.board import Rules
from ..model.edition import Edition
from ..model.seats import Seat
from ..session import results
from ..session.library import OPENING_FAULTS, Library
from ..session.session import Session
from ..storage.files.lock import GameInUseError
from ..storage.record import Record
from ..storage.saves import saved_games
from ..storage.scenarios import Scenario
from ..storage.settings import SettingsFile
from ..texts import language, saves, speech
from ..texts.phrases import Phrases
from ..texts.words import tr
from .large_screen import LargeScreenView
from .navigation.navigator import NavigatorView
from .navigation.profile import Profile
from .navigation.question import QuestionShown, QuestionView
from .navigation.screen import ScreenLayer
from .press_result import PressResult, Refused, refused_if
from .settings import SettingsView
from .timing import Clock

if TYPE_CHECKING:
    from .prompts.prompts import PromptsView


class AppContext(QObject):
    # The name of a sound to play.
    sounded = Signal(str)
    # Words for the voice, and the news that it will soon be needed.
    spoke = Signal(str)
    voiceWanted = Signal()
    quitWanted = Signal()
    kioskWanted = Signal()
    # The name of a lesson to begin.
    lessonWanted = Signal(str)
    lessonGoesOn = Signal()
    # The path of a board to open in the workshop, and of a board file to add.
    boardEditWanted = Signal(object)
    boardFileOffered = Signal(object)

    def __init__(
        self,
        data_dir: Path,
        profile: Profile,
        overrides: Mapping[str, object],
        table_for: Callable[[Session], ScreenLayer[Any]],
        navigator: NavigatorView,
        clock: Clock,
        parent: QObject,
    ) -> None:
        """Reads the settings and opens the library of games.

        `overrides` are settings for this run only. `table_for` makes the screen on which a game is played.
        """
        super().__init__(parent)
        self.data_dir = data_dir
        self.profile = profile
        self.clock = clock
        self.settings = SettingsView(
            SettingsFile(profile.settings_dir, language.of_the_system()), overrides, clock, self
        )
        self.large_screen = LargeScreenView(self.settings, self)
        self.library = Library(profile.games_dir, profile.keeps_games)
        self.record = Record(data_dir)
        self.navigator = navigator
        navigator.home = profile.home
        self.settings.translated.connect(self.navigator.retranslate)
        self._table_for = table_for

    @cached_property
    def prompts(self) -> "PromptsView":
        # Imported late, since the start needs none.
        from .prompts.prompts import PromptsView

        return PromptsView(self.navigator, self.clock, self)

    @property
    def is_prompting(self) -> bool:
        return any(layer.stays_on_top for layer in self.navigator.layers)

    def alert(self, title: str, text: str) -> None:
        """Tells of something that has gone wrong."""
        news = QuestionShown(title, text, refusal=tr("OK"), name="alert", is_news=True)
        self.navigator.open(QuestionView(lambda: news))

    def play(self, session: Session) -> None:
        """Puts a game on the table, in place of all that is open."""
        self.navigator.clear()
        self.navigator.open(self._table_for(session))
        self.tell_of_damage(session)

    def present(self, scenario: Scenario) -> None:
        """Puts a prepared position on the table. It waits for the presenter, and is not saved."""
        session = Session.from_scenario(scenario, None)
        session.is_prepared = True
        self.play(session)

    def read_aloud(self, p: Phrases, name: str, story: str) -> PressResult:
        """Has the voice read a place's story. Gives the reason if it cannot be heard."""
        settings = self.settings
        if not settings.stored.sound:
            return Refused(tr("The sound is off. Switch it on in the settings."))
        self.voiceWanted.emit()
        self.spoke.emit(speech.for_the_voice(p, f"{name}. {story}"))
        return refused_if(settings.shown.voice_advice)

    def tell_of_damage(self, session: Session) -> None:
        if damage := saves.damage_to(session):
            self.alert(*damage)

    def start_game(self, edition: Edition, rules: Rules, seats: tuple[Seat, ...]) -> None:
        # A game that is open has its lock, and could not be forgotten.
        self.navigator.clear()
        for seat in seats:
            if seat.is_helped:
                self.settings.keep_tips(seat.name, [])
        self.play(self.library.start(edition, rules, seats))

    def open_saved_game(self, name: str, only_to_look: bool = False) -> Session | None:
        """Takes a saved game for playing, or says why it cannot be."""
        try:
            return self.library.look_at(name) if only_to_look else self.library.resume(name)
        except GameInUseError:
            self.alert(tr("This game is open in another window"), tr("Play on there, or close that window first."))
        except OPENING_FAULTS as error:
            self.alert(tr("The game cannot be opened"), saves.why_unreadable(error))
        return None

    def resume(self, name: str, only_to_look: bool = False) -> bool:
        """Puts a saved game on the table, or says why it cannot be. Tells whether it is there."""
        session = self.open_saved_game(name, only_to_look)
        if session:
            self.play(session)
        return session is not None

    @property
    def remembered_names(self) -> list[str]:
        return [each.name for each in self.settings.stored.known_players]

    def count_last_game(self) -> None:
        """Adds the game that was saved last to the record, if it is over and has not been counted.

        It is called when a game ends, and again before the next, so a kill or a full disk in between loses nothing.
        """
        if not self.remembered_names:
            return
        with suppress(OSError, *OPENING_FAULTS):
            for folder in saved_games.saved_games(self.profile.games_dir)[:1]:
                game = folder.read().game
                if game.state.winners and not game.table_state.is_practice:
                    played = results.of_game(game.state, game.seats, self.remembered_names)
                    self.record.count(folder.path.name, game.edition.id, played)

    def open_new_game(self) -> None:
        """Leaves all that is open for the screen on which a game is set up."""
        self.navigator.clear()
        self.navigator.open(self.profile.new_game())
