"""What is left of a game with a limit: its rounds, or its time, which counts only while it is played."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QObject, Slot

from ...engine.rules import ending
from ...texts.words import tr
from ..play.live_game import LiveGame
from ..timing import Clock
from ..view import View

_TICK_MS = 250
# A longer gap between two ticks means that the machine slept.
LONGEST_TICK = 5.0


def _seconds_left(live: LiveGame) -> float:
    return live.state.rules.options.time_limit_minutes * 60 - live.session.table_state.seconds_played


@dataclass(frozen=True, slots=True)
class ClockShown:
    # Empty when there is nothing to show.
    label: str = ""
    # Empty until the last round.
    warning: str = ""
    is_ticking: bool = False


class ClockView(View[ClockShown]):
    def __init__(self, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._now = clock.now
        self._live: LiveGame | None = None
        self._counted_to = 0.0
        self._timer = clock.timer(self._tick, self, repeats=True)

    def follow(self, live: LiveGame | None, running: bool) -> None:
        self._count()
        self._live = live
        if not (live and running and live.state.rules.options.time_limit_minutes and not live.state.time_called):
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start(_TICK_MS)
        self._refresh()

    @Slot()
    def _tick(self) -> None:
        self._count()
        self._refresh()
        live = self._live
        if live and self._timer.isActive() and _seconds_left(live) <= 0 and not live.state.winners:
            live.call_time()

    def _count(self) -> None:
        since = self._counted_to
        self._counted_to = self._now()
        if self._live and self._timer.isActive():
            self._live.session.count_time(min(self._counted_to - since, LONGEST_TICK))

    def _refresh(self) -> None:
        live = self._live
        if live is None or live.state.winners:
            self.clear()
        elif live.state.time_called:
            has_last_lap = live.state.rules.options.last_lap
            warning = (
                tr("This is the last round. Then the richest player wins.")
                if has_last_lap
                else tr("The game ends as soon as no bill or auction is waiting.")
            )
            self.show(ClockShown(label=tr("Last round") if has_last_lap else tr("Nearly over"), warning=warning))
        elif ending.is_last_round(live.state):
            self.show(
                ClockShown(label=tr("Last round"), warning=tr("This is the last round. Then the richest player wins."))
            )
        elif live.state.rules.options.time_limit_minutes:
            minutes, seconds = divmod(max(math.ceil(_seconds_left(live)), 0), 60)
            self.show(ClockShown(label=f"{minutes}:{seconds:02}", is_ticking=True))
        elif limit := live.state.rules.options.round_limit:
            self.show(ClockShown(label=tr("Round {count}/{all}", count=live.state.rounds_played + 1, all=limit)))
        else:
            self.clear()
