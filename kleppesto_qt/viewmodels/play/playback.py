"""Shows the beats of a finished command, each at its moment. The game itself never waits for it."""

from collections import deque
from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Signal

from ...beats.beat import Beat
from ...beats.events import beats_of, spoken_words
from ...engine import events as e
from ...engine import replay
from ...engine.board import JAIL
from ...engine.state import Auction, State
from ...session.highlights import Highlight
from ...texts.phrases import Phrases
from ..timing import Clock

# What the dice show before the first throw.
_DICE_AT_REST = (5, 2)


class Playback(QObject):
    # What is shown has changed.
    advanced = Signal()
    # The list of beats that have just begun. Only the last of them takes any time.
    played = Signal(object)

    def __init__(self, p: Phrases, state: State, pace: Callable[[], float], clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        # The game as far as it has been shown, and as it will be when all has been.
        self.shown = state
        self._final = state
        # The card that waits to be dismissed. Playback stands still meanwhile.
        self.card: e.CardDrawn | None = None
        self.throws = 0
        self.dice = state.dice or _DICE_AT_REST
        # The beat that is showing.
        self.beat = Beat()
        self._phrases = p
        self._pace = pace
        # An event is worded only when its turn comes, since the language may change meanwhile.
        self._events: deque[e.Event | Highlight] = deque()
        self._beats: deque[Beat] = deque()
        self._timer = clock.timer(self._advance, self)

    @property
    def moving(self) -> bool:
        return self._timer.isActive()

    @property
    def scene(self) -> Highlight | None:
        return self.beat.scene

    @property
    def is_rolling(self) -> bool:
        return isinstance(self.beat.event, e.DiceThrown)

    @property
    def closed_auction(self) -> Auction | None:
        """The auction whose outcome is showing."""
        return self.beat.event.auction if isinstance(self.beat.event, e.AuctionClosed) else None

    @property
    def next_square(self) -> int | None:
        """The square that the card which is showing will send its player to, if it sends them anywhere."""
        for event in self._events:
            if isinstance(event, e.Moved):
                return event.square
            if isinstance(event, e.Jailed):
                return JAIL
        return None

    def play(self, events: Iterable[e.Event | Highlight], final: State) -> None:
        """Shows the events after all that is waiting. `final` is the state that they lead to."""
        if self.shown is self._final:
            self.shown = self.shown.copy()
        self._final = final
        self._events.extend(events)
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
            self._advance(is_hurried=True)

    def jump(self, events: Iterable[e.Event], final: State) -> None:
        """Goes straight to the final state. What was waiting, and the events, are only spoken of."""
        p = self._phrases
        skipped = [*self._beats, *(beat for event in (*self._events, *events) for beat in beats_of(p, event))]
        self._events.clear()
        self._beats = deque(Beat(spoken=spoken_words(p, beat)) for beat in skipped)
        self.card = None
        self._final = final
        self.dice = final.dice or self.dice
        self._advance()

    def stop(self) -> None:
        self._timer.stop()

    def _advance(self, is_hurried: bool = False) -> None:
        self._timer.stop()
        begun = []
        while (self._beats or self._events) and not (self.card or self.moving):
            if not self._beats:
                self._beats.extend(beats_of(self._phrases, self._events.popleft()))
            self.beat = self._beats.popleft()
            begun.append(self.beat)
            self._follow(self.beat.event)
            if not is_hurried and (milliseconds := self._length_of(self.beat)):
                self._timer.start(milliseconds)
        if not (self.card or self.moving):
            self.shown = self._final
            self.beat = Beat()
        self.played.emit(begun)
        self.advanced.emit()

    def _follow(self, event: e.Event | None) -> None:
        if event:
            replay.follow(self.shown, event)
        if isinstance(event, e.DiceThrown):
            self.throws += 1
            self.dice = event.dice
        elif isinstance(event, e.CardDrawn):
            self.card = event

    def _length_of(self, beat: Beat) -> int:
        pace = self._pace()
        return beat.milliseconds if beat.is_read and not pace else round(beat.milliseconds * pace)
