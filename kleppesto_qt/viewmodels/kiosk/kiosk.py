"""The kiosk's round: a demonstration, a visitor's game, the question whether they are still there, and the reset."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QLocale, Signal, Slot

from ...storage.kiosk import hours, pins
from ...storage.kiosk.kiosk_files import KioskFiles
from ...storage.languages import LANGUAGES, Language
from ...storage.saves import saved_games
from ...storage.saves.game_folder import READ_FAULTS
from ...texts import language
from ...texts.phrases import tr
from ..live_game import LiveGame
from ..menu.overlay import Overlay
from ..prompts.prompts import Prompt
from ..shell import ShellView
from ..timing import Clock
from ..view import Url, View, slot
from . import setting_up
from .counter import Counter
from .operator import OperatorView
from .operator_fields import logo_of
from .welcome import WelcomeView

# In turns. They keep a history, and so memory and the save, from growing without end.
_LONGEST_DEMONSTRATION, _LONGEST_GAME = 300, 2000
_ADMIRING_SECONDS = 10
_KEY_SECONDS = 5
# Others may play on while one is away, and the notice should not be in their way.
_NOTICE_SECONDS = 20
_TICK_MS = 500
# How far the stored time of the last touch may lag, so that not every touch is written.
_TOUCH_LAG_SECONDS = 5


@dataclass(frozen=True, slots=True)
class KioskShown:
    inviting: bool = False
    # "Touch to play", in each language.
    invitations: tuple[str, ...] = ()
    language: int = 0
    venue: str = ""
    message: str = ""
    logo: Url = ""
    is_closed: bool = False
    opening: str = ""
    # The seconds left to answer. 0 when nothing is being asked.
    countdown: int = 0
    # How long a game that is paused, or waits for someone, is kept.
    keeping: str = ""
    # After a knock, the button that leads to the PIN pad is there for a moment.
    offers_key: bool = False


class KioskView(View[KioskShown]):
    wasReset = Signal()
    operator: OperatorView
    welcome: WelcomeView

    def __init__(self, files: KioskFiles, language: Language | None, clock: Clock, shell: ShellView) -> None:
        """`language` overrides the operator's for this run."""
        super().__init__(shell)
        self._language = language
        self._files, self._clock, self._now, self._shell = files, clock, clock.now, shell
        self.is_inviting = self._is_asking = self._is_closed = False
        self.operator, self.welcome = OperatorView(files, shell, clock, self), WelcomeView(files, shell, self)
        self.operator.endWanted.connect(self.reset)
        shell.newVisitWanted.connect(self._ask_to_end_visit)
        self.counter = Counter(files.visits, clock)
        self._touched_at = self._lively_at = clock.now()
        self._knocked_at = -math.inf
        self._rounds, self._demonstrated = -1, ""
        self._timer = clock.timer(self._tick, self, repeats=True)
        self._pause_again = clock.timer(lambda: shell.open_overlay(Overlay.PAUSE), self)

    def begin(self, afresh: bool = False) -> None:
        """Starts the kiosk, also after an error. A visitor's game goes on, unless it has been left for too long."""
        self._timer.start(_TICK_MS)
        self._shell.close_game()
        visit = self._files.visits.settings
        self._forget_visitor(visit.language)
        self.is_inviting = self._is_closed = False
        if not afresh and not self._was_abandoned() and self._shell.resume_latest() and self._shell.live:
            self.counter.resume(self._shell.live.session)
            if visit.is_paused:
                # Later, since the opening of a game closes whatever lies over it.
                self._pause_again.start(_TICK_MS // 2)
        else:
            self.reset()
        self._refresh()

    def _was_abandoned(self) -> bool:
        """Tells whether the saved game would have been reset by now, had the kiosk been running."""
        visit = self._files.visits.settings
        try:
            saved = saved_games.saved_games(self._files.home)[0].read()
        except (IndexError, *READ_FAULTS):
            return False
        is_kept = visit.is_paused or sum(seat.bot is None for seat in saved.game.seats) < visit.people
        limit = self._patience_when(is_kept) + self._files.settings.countdown_seconds
        # A machine with no battery for its clock starts far back in time, so a gap counts either way.
        return abs(self._clock.wall() - (visit.touched_at or saved.stamp.saved_at)) > limit

    @Slot()
    def reset(self) -> None:
        offered, self._rounds = self._files.offered, self._rounds + 1
        self.is_inviting, self._is_asking, self._lively_at = True, False, self._now()
        self._is_closed = not hours.is_open(self._files.settings.hours, self._clock.local())
        self._shell.forget_games()
        self._forget_visitor(with_sound=self._files.settings.demonstration_sound)
        self._follow_visit(False)
        if not self._is_closed:
            self._demonstrated = [*offered][self._rounds % len(offered)]
            self._shell.demonstrate_with(offered[self._demonstrated])
        self._refresh()
        self.wasReset.emit()

    def _forget_visitor(self, wording: Language | None = None, with_sound: bool = True) -> None:
        shell, kiosk = self._shell, self._files.settings
        shell.dismiss_alert()
        shell.open_overlay(Overlay.NONE)
        self._put_away()
        shell.settings.loudest = kiosk.volume
        shell.settings.start_afresh(
            language=wording or self._language or kiosk.language,
            volume=kiosk.volume,
            sound=with_sound,
            turn_to_player=kiosk.turn_to_player,
            full_screen=True,
        )
        self.welcome.begin(self._demonstrated)

    def _put_away(self) -> None:
        self.operator.close()
        if self._shell.shown.is_prompting:
            self._shell.prompts.close()

    @Slot()
    def note_touch(self) -> None:
        self._touched_at = self._now()

    @property
    def _visit(self) -> LiveGame | None:
        return None if self.is_inviting else self._shell.live

    def _follow_visit(self, is_played: bool) -> None:
        visit = self._visit
        self.counter.follow(visit.session if visit else None, is_played)
        self._files.visits.note(
            language=language.current() if visit else None,
            touched_at=self._touch_to_store() if visit else None,
            is_paused=visit is not None and self._shell.shown.overlay is Overlay.PAUSE,
        )

    def _touch_to_store(self) -> int:
        """Gives the time of the last touch by the wall clock, or the stored time if that is close enough."""
        stored = self._files.visits.settings.touched_at
        touched_at = round(self._clock.wall() - (self._now() - self._touched_at))
        return stored if stored and abs(touched_at - stored) < _TOUCH_LAG_SECONDS else touched_at

    @property
    def _is_kept(self) -> bool:
        """It is paused, or a computer has someone's seat until they are back."""
        people = sum(seat.bot is None for seat in self._visit.session.seats) if self._visit else math.inf
        return people < self._files.visits.settings.people or self._shell.shown.overlay is Overlay.PAUSE

    @property
    def _patience(self) -> int:
        return self._patience_when(self._is_kept)

    def _patience_when(self, is_kept: bool) -> int:
        """Gives the seconds without a touch until the players are asked whether they are still there."""
        settings = self._files.settings
        return max(60 * settings.paused_minutes, settings.idle_seconds) if is_kept else settings.idle_seconds

    @Slot()
    def _tick(self) -> None:
        idle, visit, settings = self._now() - self._touched_at, self._visit, self._files.settings
        is_covered = self.operator.shown.is_open or self._shell.shown.is_prompting
        is_paused = is_covered or self._is_asking or self._shell.shown.overlay in (Overlay.PAUSE, Overlay.CLOCK)
        self._follow_visit(bool(visit and not (visit.state.winners or is_paused) and idle < settings.idle_seconds))
        if is_covered:
            if idle > settings.start_idle_seconds:
                self.close_operator_page()
        elif self.is_inviting:
            self._invite_on()
        elif visit is None or (visit.state.winners and not self._is_kept):
            if idle > settings.start_idle_seconds:
                self.reset()
        elif idle >= self._patience + settings.countdown_seconds:
            self.reset()
        elif visit.state.turns_played > _LONGEST_GAME and not (visit.state.time_called or visit.state.winners):
            visit.call_time()
        else:
            # Once it is up, a touch only restarts the countdown. It takes an answer to go on.
            self._is_asking |= idle >= self._patience
            if self._is_asking:
                self._touched_at = min(self._touched_at, self._now() - self._patience)
        self._refresh()

    def _invite_on(self) -> None:
        live = self._shell.live
        if self._is_closed or (live and not live.state.winners and live.state.turns_played < _LONGEST_DEMONSTRATION):
            self._lively_at = self._now()
        is_open = hours.is_open(self._files.settings.hours, self._clock.local())
        if is_open == self._is_closed or self._now() - self._lively_at > _ADMIRING_SECONDS:
            self.reset()

    def _refresh(self) -> None:
        settings, idle = self._files.settings, self._now() - self._touched_at
        left = self._patience + settings.countdown_seconds - idle
        says_so = (
            self._is_kept
            and not self._is_asking
            and (idle > _NOTICE_SECONDS or self._shell.shown.overlay is Overlay.PAUSE)
        )
        minutes = max(math.ceil((self._patience - idle) / 60), 1)
        shown = KioskShown(
            inviting=self.is_inviting,
            invitations=language.invitations(),
            language=LANGUAGES.index(language.current()),
            venue=settings.venue,
            message=settings.message,
            logo=logo_of(self._files),
            is_closed=self._is_closed,
            opening=self._opening() if self._is_closed else "",
            countdown=min(max(math.ceil(left), 1), settings.countdown_seconds) if self._is_asking else 0,
            keeping=tr("The game is kept for {count} min more.", count=minutes) if says_so else "",
            offers_key=not self.operator.shown.is_open and self._now() - self._knocked_at < _KEY_SECONDS,
        )
        self.show(shown)

    def _opening(self) -> str:
        now = self._clock.local()
        if not (opens := hours.next_opening(self._files.settings.hours or [""] * 7, now)):
            return ""
        day = tr("today") if opens.date() == now.date() else QLocale().dayName(opens.isoweekday())
        return tr("We open {day} at {time}.", day=day, time=f"{opens:%H:%M}")

    @slot
    def greet(self, number: int) -> None:
        """In that language."""
        self.is_inviting = False
        self._shell.forget_games()
        self._forget_visitor(LANGUAGES[number])
        self._shell.show_start(True)
        self._refresh()

    @slot
    def answer(self, still_playing: bool) -> None:
        self._is_asking = False
        self.note_touch()
        if not still_playing:
            self.reset()
        self._refresh()

    @Slot()
    def _ask_to_end_visit(self) -> None:
        text = tr("Someone has paused this game, and may come back to it. A new game takes its place.")
        self._shell.prompts.ask(tr("Start a new game?"), text, {tr("New game"): self.reset})

    @Slot()
    def knock(self) -> None:
        """A resting hand can knock, so it takes a tap on the key as well."""
        self._knocked_at = self._now()
        self._refresh()

    @slot
    def ask_for_pin(self) -> None:
        self._knocked_at = -math.inf
        self._shell.prompts.ask_text(tr("PIN or recovery code"), "", 0, self._try_pin, Prompt.SECRET)
        self._refresh()

    def _try_pin(self, digits: str) -> str | None:
        lock, now = self._files.lock, self._clock.wall()
        if len(digits) == pins.CODE_DIGITS:
            if not lock.try_code(digits):
                return tr("That is not the recovery code.")
            setting_up.ask_for_new_pin(self._shell.prompts, self._files.data_dir, lambda: None)
        elif wait := math.ceil(lock.wait(now)):
            return tr("Wait {count} s before the next try.", count=wait)
        elif not lock.try_pin(digits, now):
            return tr("That is not the PIN.")
        self.counter.flush()
        self.operator.open(self._visit is not None)
        return None

    @slot
    def close_operator_page(self) -> None:
        was_operating, settings = self.operator.shown.is_open, self._shell.settings
        self._put_away()
        self.note_touch()
        settings.loudest = self._files.settings.volume
        settings.change(volume=min(settings.stored.volume, settings.loudest))
        if was_operating and not self._visit:
            self.reset()
        self._refresh()
