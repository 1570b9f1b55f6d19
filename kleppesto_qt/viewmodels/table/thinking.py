"""A team's thinking time. It is only shown, and never acts for anyone."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from ...beats.beat import Sound
from ...texts.words import tr
from ..play.live_game import LiveGame
from ..timing import Clock
from ..turn_panel.page import Page, PageName
from ..view import View

_DECISIONS = (PageName.ROLL, PageName.ACT, PageName.DEBT, PageName.INTEREST, PageName.COMPOSE, PageName.ANSWER)


@dataclass(frozen=True, slots=True)
class ThinkingShown:
    # Empty unless a team must decide.
    label: str = ""
    is_up: bool = False


class ThinkingView(View[ThinkingShown]):
    sounded = Signal(str)

    def __init__(self, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._timer = clock.timer(self._tick, self, repeats=True)
        # Whose time is running, in which throw. A team has its time once for all that it does in a row.
        self._decision: object = None
        self._seconds_left = 0

    def follow(self, live: LiveGame, page: Page, seconds: int, is_paused: bool) -> None:
        seat = live.session.seats[page.player]
        if not (seconds and seat.is_team and not seat.bot and page.name in _DECISIONS):
            self.stop()
            self.clear()
            return
        decision = page.player, live.playback.throws, live.state.turns_played, seconds
        if decision != self._decision:
            self._decision = decision
            self._seconds_left = seconds
            self.stop()
        if is_paused or not self._seconds_left:
            self.stop()
        elif not self._timer.isActive():
            self._timer.start(1000)
        self._show_time()

    def stop(self) -> None:
        self._timer.stop()

    def _tick(self) -> None:
        self._seconds_left -= 1
        if not self._seconds_left:
            self.stop()
            self.sounded.emit(str(Sound.GAVEL))
        self._show_time()

    def _show_time(self) -> None:
        minutes, seconds = divmod(self._seconds_left, 60)
        is_up = not self._seconds_left
        self.show(ThinkingShown(tr("Time is up") if is_up else f"{minutes}:{seconds:02}", is_up))
