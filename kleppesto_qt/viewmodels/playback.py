"""Shows a finished command's events one by one. The game itself never waits for it."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from PySide6.QtCore import QObject, Signal

from ..engine import events as e
from ..engine import replay
from ..engine.board import SQUARE_COUNT
from ..engine.state import State
from ..session.moments import Moment, SceneName
from .timing import Clock

# Milliseconds at normal speed.
_STEP_TIME = 150
_LONGEST_WALK = 1800
_LANDING_TIME = 250
_TIMES = {e.DiceThrown: 750, e.Jailed: 500, e.FairyMoved: 700, e.AuctionClosed: 1500, Moment: 1800}
# Where a scene or a page that tells the same follows.
_BRIEF_TIME = 900

Beat = e.Event | Moment


def _beats(events: Iterable[Beat]) -> Iterator[tuple[Beat, int]]:
    """Each event with the time it takes. A walk is split into single steps."""
    for event in events:
        if isinstance(event, e.Moved):
            count, direction = abs(event.steps), 1 if event.steps > 0 else -1
            for step in range(1, count + 1):
                square = (event.origin + step * direction) % SQUARE_COUNT
                pause = min(_STEP_TIME, _LONGEST_WALK // count) + (_LANDING_TIME if step == count else 0)
                yield e.Moved(event.player, event.origin, square, direction), pause
        elif _is_brief(event):
            yield event, _BRIEF_TIME
        else:
            yield event, _TIMES.get(type(event), 0)


def _is_brief(event: Beat) -> bool:
    is_won = isinstance(event, e.AuctionClosed) and event.auction.leader is not None
    return is_won or (isinstance(event, Moment) and event.name is SceneName.CARD)


class Playback(QObject):
    advanced = Signal()
    # Each event as it is shown.
    played = Signal(object)

    def __init__(self, state: State, pace: Callable[[], float], clock: Clock) -> None:
        super().__init__()
        self.shown = self._final = state
        # The card that waits to be dismissed. The queue stands still meanwhile.
        self.card: e.CardDrawn | None = None
        self.throws = 0
        self.dice = state.dice or (5, 2)
        # The event that is being dwelt on.
        self.beat: Beat | None = None
        self._pace = pace
        self._queue: deque[tuple[Beat, int]] = deque()
        self._timer = clock.timer(self._advance, self)

    @property
    def moving(self) -> bool:
        return self._timer.isActive()

    @property
    def scene(self) -> Moment | None:
        return self.beat if isinstance(self.beat, Moment) else None

    def play(self, events: Iterable[Beat], final: State) -> None:
        if self.shown is self._final:
            self.shown = self.shown.copy()
        self._final = final
        self._queue.extend(_beats(events))
        if self.moving or self.card:
            self.advanced.emit()
        else:
            self._advance()

    def dismiss_card(self) -> None:
        self.card = None
        self._advance()

    def hurry(self) -> None:
        """Skips to the next card, or to the end."""
        if self.moving:
            self._advance(hurried=True)

    def jump(self, final: State) -> None:
        """Leaves out all that is still to be shown."""
        self._queue.clear()
        self.card, self._final, self.dice = None, final, final.dice or self.dice
        self._advance()

    def stop(self) -> None:
        self._timer.stop()

    def _pace_of(self, event: Beat) -> float:
        # A scene and an auction's outcome are there to be read, also with reduced motion.
        return self._pace() or float(isinstance(event, e.AuctionClosed | Moment))

    def _advance(self, hurried: bool = False) -> None:
        self._timer.stop()
        while self._queue and not (self.card or self.moving):
            event, duration = self._queue.popleft()
            if not isinstance(event, Moment):
                replay.follow(self.shown, event)
            self.beat = event
            self.played.emit(event)
            if isinstance(event, e.DiceThrown):
                self.throws, self.dice = self.throws + 1, event.dice
            if isinstance(event, e.CardDrawn):
                self.card = event
            elif not hurried and (pause := round(duration * self._pace_of(event))):
                self._timer.start(pause)
        if not (self.card or self.moving):
            self.shown, self.beat = self._final, None
        self.advanced.emit()
