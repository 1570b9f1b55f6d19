"""Going once, going twice: passes for the people who do nothing. It never bids."""

from dataclasses import dataclass

from PySide6.QtCore import QObject

from ...engine.commands import Pass
from ...texts.words import tr
from ..play.live_game import LiveGame
from ..timing import Clock
from ..view import View, slot

# Before the first call, and after each of the three.
_QUIET_MS = 4000
_CALL_MS = 2000
_CALLS = 3


@dataclass(frozen=True, slots=True)
class CountdownShown:
    call: str = ""


class CountdownView(View[CountdownShown]):
    def __init__(self, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._timer = clock.timer(self._call, self)
        self._live: LiveGame | None = None
        # The lot and the bid that are being called.
        self._about: tuple[int, int] | None = None
        self._calls = 0
        self._is_typing = False

    def follow(self, live: LiveGame | None) -> None:
        """Counts down for an auction.

        Pass None while there is nothing to count down, or the table is busy with something else.
        """
        self._live = live
        auction = live and live.state.auction
        about = (live.lot, auction.amount) if live and auction and not self._is_typing else None
        if about != self._about:
            self._about = about
            self._calls = 0
            self._timer.start(_QUIET_MS) if about else self._timer.stop()
        self._show_call()

    @slot
    def wait_for_typing(self, is_typing: bool) -> None:
        self._is_typing = is_typing
        self.follow(self._live)

    def _show_call(self) -> None:
        calls = "", tr("Going once …"), tr("Going twice …"), tr("For the last time …")
        self.show(CountdownShown(calls[self._calls]))

    def _call(self) -> None:
        live = self._live
        assert live and live.state.auction
        if self._calls < _CALLS:
            self._calls += 1
            self._timer.start(_CALL_MS)
            self._show_call()
            return
        auction = live.state.auction
        self._about = None
        if silent := [each for each in live.session.people() if each in auction.bidders and each != auction.leader]:
            live.send(*map(Pass, silent), then=live.panel.mode)
