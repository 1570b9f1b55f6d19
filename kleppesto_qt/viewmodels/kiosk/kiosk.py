"""The kiosk's round: a demonstration, a visitor's game, the question whether they are still there, and the reset."""

import math
from dataclasses import dataclass
from enum import Enum

from PySide6.QtCore import Signal, Slot

from ...storage.editions.catalogue import Catalogue
from ...storage.editions.edition_format import OptionChanges
from ...storage.kiosk import KioskFiles
from ...storage.languages import Language
from ...storage.lengths import preset
from ...texts.phrases import tr
from ..shell import ShellView
from ..timing import Clock
from ..view import View, slot
from .operator import OperatorView

# In turns. They keep a history, and so memory and the save, from growing without end.
_LONGEST_DEMONSTRATION, _LONGEST_GAME = 300, 2000
_ADMIRING_SECONDS = 10
_KEY_SECONDS = 5
_TICK_MS = 500


class OperatorPage(Enum):
    CLOSED, PIN, SETTINGS = range(3)


@dataclass(frozen=True, slots=True)
class KioskShown:
    inviting: bool = False
    # The seconds left to answer. 0 when nothing is being asked.
    countdown: int = 0
    # After a knock, the button that leads to the PIN pad is there for a moment.
    offers_key: bool = False
    operator_page: OperatorPage = OperatorPage.CLOSED


class KioskView(View[KioskShown]):
    exitWanted = Signal()
    wasReset = Signal()
    operator: OperatorView

    def __init__(self, files: KioskFiles, language: Language | None, clock: Clock, shell: ShellView) -> None:
        """`language` overrides the operator's for this run."""
        super().__init__(shell)
        self._language = language
        self._files, self._now, self._shell = files, clock.now, shell
        self.is_inviting = self._is_asking = False
        self._page = OperatorPage.CLOSED
        self.operator = OperatorView(files, self)
        self._touched_at = self._tried_at = self._lively_at = clock.now()
        self._knocked_at = -math.inf
        self._rounds = 0
        self._timer = clock.timer(self._tick, self, repeats=True)

    def begin(self, afresh: bool = False) -> None:
        """Also after an error. A visitor's saved game goes on."""
        self._timer.start(_TICK_MS)
        self._shell.close_game()
        self._forget_visitor()
        self.is_inviting = False
        if afresh or not self._shell.resume_latest():
            self.reset()
        self._refresh()

    def reset(self) -> None:
        offered, self._rounds = [*self._files.offered.values()], self._rounds + 1
        self.is_inviting, self._is_asking, self._lively_at = True, False, self._now()
        self._shell.forget_games()
        self._forget_visitor(with_sound=self._files.settings.demonstration_sound)
        self._shell.demonstrate_with(offered[self._rounds % len(offered)])
        self._refresh()
        self.wasReset.emit()

    def _forget_visitor(self, with_sound: bool = True) -> None:
        shell, kiosk = self._shell, self._files.settings
        shell.dismiss_alert()
        shell.settings.start_afresh(
            language=self._language or kiosk.language,
            volume=kiosk.volume,
            sound=with_sound,
            turn_to_player=kiosk.turn_to_player,
            full_screen=True,
        )
        changes = OptionChanges.naming(**preset(kiosk.length, kiosk.minutes), roll_for_first=False)
        shell.setup.restore(None)
        shell.setup.choice.restore(Catalogue(self._files.offered), "", dict.fromkeys(self._files.offered, changes))

    @Slot()
    def note_touch(self) -> None:
        self._touched_at = self._now()

    @Slot()
    def _tick(self) -> None:
        idle, live, settings = self._now() - self._touched_at, self._shell.live, self._files.settings
        if self._page is not OperatorPage.CLOSED:
            if idle > settings.start_idle_seconds:
                self.close_operator_page()
        elif self.is_inviting:
            if live and not live.state.winners and live.state.turns_played < _LONGEST_DEMONSTRATION:
                self._lively_at = self._now()
            elif self._now() - self._lively_at > _ADMIRING_SECONDS:
                self.reset()
        elif live is None or live.state.winners:
            if idle > settings.start_idle_seconds:
                self.reset()
        elif idle >= settings.idle_seconds + settings.countdown_seconds:
            self.reset()
        elif live.state.turns_played > _LONGEST_GAME and not live.state.time_called:
            live.call_time()
        else:
            # Once it is up, a touch only restarts the countdown. It takes an answer to go on.
            self._is_asking |= idle >= settings.idle_seconds
            if self._is_asking:
                self._touched_at = min(self._touched_at, self._now() - settings.idle_seconds)
        self._refresh()

    def _refresh(self) -> None:
        settings = self._files.settings
        left = settings.idle_seconds + settings.countdown_seconds - (self._now() - self._touched_at)
        shown = KioskShown(
            inviting=self.is_inviting,
            countdown=min(max(math.ceil(left), 1), settings.countdown_seconds) if self._is_asking else 0,
            offers_key=self._page is OperatorPage.CLOSED and self._now() - self._knocked_at < _KEY_SECONDS,
            operator_page=self._page,
        )
        self.show(shown)

    @slot
    def welcome(self) -> None:
        self.is_inviting = False
        self._forget_visitor()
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
    def knock(self) -> None:
        """A resting hand can knock, so it takes a tap on the key as well."""
        self._knocked_at = self._now()
        self._refresh()

    @slot
    def ask_for_pin(self) -> None:
        self._page, self._knocked_at = OperatorPage.PIN, -math.inf
        self._refresh()

    @slot
    def try_pin(self, pin: str) -> str:
        """Gives the reason if it is not let through."""
        if (wait := math.ceil(self._tried_at + self._files.wait - self._now())) > 0:
            return tr("Wait {count} s before the next try.", count=wait)
        self._tried_at = self._now()
        if not self._files.try_pin(pin):
            return tr("That is not the PIN.")
        self._page = OperatorPage.SETTINGS
        self.operator.open()
        self._refresh()
        return ""

    @slot
    def close_operator_page(self) -> None:
        was_operating, self.operator.is_open, self._page = self.operator.is_open, False, OperatorPage.CLOSED
        self.note_touch()
        if was_operating and self.is_inviting:
            self.reset()
        self._refresh()

    @slot
    def exit(self) -> None:
        if self.operator.is_open:
            self.exitWanted.emit()
