"""The kiosk: its profile, and the watch that it keeps on the time since the last touch.

Its round is the invitation, a visitor's game, the question whether they are still there, and the navigator's reset.
"""

import math
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Slot

from ...model.edition import Edition
from ...model.languages import Language
from ...storage.kiosk import hours, pins
from ...storage.kiosk.kiosk_files import KioskFiles
from ...texts.words import tr
from ..context import AppContext
from ..navigation.profile import Profile
from ..navigation.question import QuestionShown, QuestionView
from ..navigation.screen import Layer, ScreenLayer
from ..play.live_game import LiveGame
from ..press_result import PressResult, Refused
from ..prompts.prompts import Prompt
from ..table import pause
from ..table.table import TableView
from ..timing import Clock
from ..view import slot
from ..walk.walk import WalkView
from . import setting_up
from .invitation import ClosedView, InvitationView
from .operator import OperatorView
from .visit import VisitKeeper
from .welcome import WelcomeView

# In turns. It keeps a history, and so the memory and the save, from growing without end.
_LONGEST_GAME = 2000
_ADMIRING_SECONDS = 10
_PADLOCK_SECONDS = 5
# Others may play on while one is away, and the notice should not be in their way.
_NOTICE_SECONDS = 20
_TICK_MS = 500
# The names of the kiosk's two questions.
_STILL_THERE = "still_there"
_LONG_BREAK = "long_break"


@dataclass(frozen=True, slots=True)
class KioskShown:
    # How long a game that is paused, or waits for someone, is kept.
    keeping: str = ""
    # After the corner has been held, the button that leads to the PIN pad is there for a moment.
    offers_padlock: bool = False


class KioskView(Layer[KioskShown]):
    qml = "kiosk/KioskOverlay.qml"

    def __init__(self, files: KioskFiles, language: Language | None, clock: Clock, parent: QObject) -> None:
        """Sets up the kiosk from its files. `language` overrides the operator's for this run."""
        super().__init__(parent)
        self._files = files
        self._language = language
        self._clock = clock
        self.visits = VisitKeeper(files, clock)
        self._touched_at = clock.now()
        # When the computers' game behind the invitation was last seen to go on.
        self._demonstrated_at = clock.now()
        self._corner_held_at = -math.inf
        self._demonstration_count = 0
        # The board that the visitor chose. Each new visitor begins with the first that is on offer.
        self._edition_key = ""
        self._timer = clock.timer(self._tick, self, repeats=True)

    def profile(self) -> Profile:
        return Profile(
            home=self._home,
            new_game=self._welcome,
            games_dir=self._files.home,
            settings_dir=None,
            keeps_games=False,
            may_edit_boards=False,
            may_export=False,
            may_present=False,
            may_change_window=False,
            may_become_kiosk=False,
            may_quit=False,
            stays_awake=True,
            shows_pointer=False,
            may_stand=True,
            long_break=self._long_break,
            overlay=lambda: self,
        )

    def begin(self, app: AppContext, afresh: bool = False) -> None:
        """Starts the kiosk, also after an error. A visitor's game goes on, unless it has been left for too long."""
        self._app = app
        self._timer.start(_TICK_MS)
        app.navigator.clear()
        visit = self._files.visits.settings
        self._forget_visitor(visit.language)
        if session := None if afresh else self.visits.resume(app.library):
            app.play(session)
            if visit.is_paused:
                app.navigator.open(self._long_break())
        else:
            app.navigator.reset()
        self.refresh()

    def _home(self) -> ScreenLayer[Any]:
        """Forgets the last visitor, and makes the screen that waits for the next."""
        if not self.visits.has_unreadable_game:
            self._app.library.forget_all()
        self._forget_visitor(with_sound=self._files.settings.demonstration_sound)
        self.visits.follow(None, is_played=False, is_paused=False, idle_seconds=0)
        self.clear()
        if not self._is_open:
            return ClosedView(self._files, self._clock)
        offered = self._files.offered
        self._edition_key = next(iter(offered))
        edition = [*offered.values()][self._demonstration_count % len(offered)]
        self._demonstration_count += 1
        self._demonstrated_at = self._clock.now()
        return InvitationView(self._app, self._files, edition, self._greet, self._show_exhibit)

    def _greet(self, language: Language) -> None:
        self._app.navigator.clear()
        self._forget_visitor(language)
        self._app.open_new_game()

    def _show_exhibit(self, edition: Edition) -> None:
        self._app.navigator.clear()
        self._forget_visitor()
        self._app.navigator.open(WalkView(self._app, edition))

    def _welcome(self) -> ScreenLayer[Any]:
        self.visits.has_unreadable_game = False
        self._app.library.forget_all()
        return WelcomeView(self._app, self._files, self._edition_key, self._note_edition)

    def _note_edition(self, key: str) -> None:
        self._edition_key = key

    def _forget_visitor(self, language: Language | None = None, with_sound: bool = True) -> None:
        """Puts the settings back to the operator's."""
        kiosk = self._files.settings
        self._app.settings.loudest = kiosk.volume
        self._app.settings.has_music = kiosk.music
        self._app.settings.start_afresh(
            language=language or self._language or kiosk.language,
            volume=kiosk.volume,
            music_volume=kiosk.volume if kiosk.music else 0,
            voice_volume=kiosk.volume,
            sound=with_sound,
            turn_to_player=kiosk.turn_to_player,
            full_screen=True,
        )

    @Slot()
    def note_touch(self) -> None:
        self._touched_at = self._clock.now()

    @property
    def _idle_seconds(self) -> float:
        return self._clock.now() - self._touched_at

    @property
    def _is_open(self) -> bool:
        return hours.is_open(self._files.settings.hours, self._clock.local())

    @property
    def _visitors_game(self) -> LiveGame | None:
        table = self._app.navigator.find(TableView)
        return table.live if table else None

    def _question(self, name: str) -> QuestionView | None:
        """Finds the open question that has this name."""
        questions = (layer for layer in self._app.navigator.layers if isinstance(layer, QuestionView))
        return next((question for question in questions if question.shown.name == name), None)

    @property
    def _is_kept(self) -> bool:
        """Tells whether the game is on a long break, or a computer has someone's seat until they are back."""
        if (game := self._visitors_game) is None:
            return False
        people = [seat for seat in game.session.seats if not seat.bot]
        return self.visits.lacks_people(len(people)) or self._question(_LONG_BREAK) is not None

    @property
    def _patience(self) -> int:
        return self.visits.patience(self._is_kept)

    def _tick(self) -> None:
        navigator = self._app.navigator
        game = self._visitors_game
        operator = navigator.find(OperatorView)
        is_left = self._idle_seconds > self._files.settings.start_idle_seconds
        self._count_visit(game, is_covered=operator is not None or self._app.is_prompting)
        if operator or self._app.is_prompting:
            if is_left:
                self.note_touch()
                self._app.prompts.close()
                if operator:
                    operator.done()
        elif isinstance(navigator.screen, InvitationView | ClosedView):
            self._wait_for_a_visitor(navigator.screen)
        elif game is None or (game.state.winners and not self._is_kept):
            if is_left:
                navigator.reset()
        else:
            self._watch(game)
        self.refresh()

    def _count_visit(self, game: LiveGame | None, is_covered: bool) -> None:
        is_on_break = self._question(_LONG_BREAK) is not None
        is_stopped = is_covered or is_on_break or self._question(_STILL_THERE) or self._question(pause.NAME)
        is_touched = self._idle_seconds < self._files.settings.idle_seconds
        is_played = game is not None and is_touched and not (game.state.winners or is_stopped)
        self.visits.follow(game.session if game else None, is_played, is_on_break, self._idle_seconds)

    def _wait_for_a_visitor(self, screen: InvitationView | ClosedView) -> None:
        """Starts afresh when the kiosk opens or closes, and a while after the computers' game has ended."""
        if isinstance(screen, ClosedView):
            screen.refresh()
            is_due = self._is_open
        else:
            if screen.is_demonstrating:
                self._demonstrated_at = self._clock.now()
            is_due = not self._is_open or self._clock.now() - self._demonstrated_at > _ADMIRING_SECONDS
        if is_due:
            self._app.navigator.reset()

    def _watch(self, game: LiveGame) -> None:
        """Asks whether the players are still there, and ends a game that is left or never ends."""
        if self._idle_seconds >= self._patience + self._files.settings.countdown_seconds:
            self._app.navigator.reset()
        elif game.state.turns_played > _LONGEST_GAME and not (game.state.time_called or game.state.winners):
            game.call_time()
        elif question := self._question(_STILL_THERE):
            # Once it is up, a touch only restarts the countdown. It takes an answer to go on.
            self._touched_at = min(self._touched_at, self._clock.now() - self._patience)
            question.refresh()
        elif self._idle_seconds >= self._patience:
            question = QuestionView(self._still_there, self._app.navigator.reset)
            question.closeWanted.connect(self.note_touch)
            self._app.navigator.open(question)

    def _still_there(self) -> QuestionShown:
        countdown = self._files.settings.countdown_seconds
        left = min(max(math.ceil(self._patience + countdown - self._idle_seconds), 1), countdown)
        text = tr("If not, the game ends in {count} s.", count=left)
        return QuestionShown(
            tr("Are you still playing?"), text, tr("No, we are done"), tr("Keep playing"), _STILL_THERE
        )

    def _long_break(self) -> QuestionView:
        def words() -> QuestionShown:
            text = tr("The game waits until you carry on.")
            return QuestionShown(tr("Pause"), text, tr("New game"), tr("Keep playing"), _LONG_BREAK, faces_player=True)

        def ask_to_end_it() -> None:
            text = tr("Someone has paused this game, and may come back to it. A new game takes its place.")
            self._app.prompts.ask(tr("Start a new game?"), text, {tr("New game"): self._app.navigator.reset})

        return QuestionView(words, ask_to_end_it)

    def refresh(self) -> None:
        is_operated = self._app.navigator.find(OperatorView) is not None
        is_waiting = self._idle_seconds > _NOTICE_SECONDS or self._question(_LONG_BREAK) is not None
        says_how_long = self._is_kept and is_waiting and not (is_operated or self._question(_STILL_THERE))
        minutes = max(math.ceil((self._patience - self._idle_seconds) / 60), 1)
        was_corner_held = self._clock.now() - self._corner_held_at < _PADLOCK_SECONDS
        shown = KioskShown(
            keeping=tr("The game is kept for {count} min more.", count=minutes) if says_how_long else "",
            offers_padlock=was_corner_held and not (is_operated or self._app.is_prompting),
        )
        self.show(shown)

    @Slot()
    def offer_padlock(self) -> None:
        """Shows the way to the PIN pad. A palm could hold the corner by accident, so the padlock must be tapped too."""
        self._corner_held_at = self._clock.now()
        self.refresh()

    @slot
    def ask_for_pin(self) -> None:
        self._corner_held_at = -math.inf
        self._app.prompts.ask_text(tr("PIN or recovery code"), "", 0, self._try_pin, Prompt.SECRET)
        self.refresh()

    def _try_pin(self, digits: str) -> PressResult:
        lock = self._files.lock
        now = self._clock.wall()
        if len(digits) == pins.CODE_DIGITS:
            if not lock.try_code(digits):
                return Refused(tr("That is not the recovery code."))
            setting_up.ask_for_new_pin(self._app.prompts, self._files.data_dir, lambda: None)
        elif wait := math.ceil(lock.wait(now)):
            return Refused(tr("Wait {count} s before the next try.", count=wait))
        elif not lock.try_pin(digits, now):
            return Refused(tr("That is not the PIN."))
        self.open_operators_pages()
        return None

    def open_operators_pages(self) -> None:
        self.visits.counter.flush()
        if invitation := self._app.navigator.find(InvitationView):
            invitation.put_away()
        if question := self._question(_STILL_THERE):
            question.close()
        self._app.navigator.open(OperatorView(self._app, self._files, has_game=self._visitors_game is not None))
