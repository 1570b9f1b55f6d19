"""Sorts taps into runs. A finger that keeps tapping one place has not looked at what lies there now."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, QPointF, Signal

from ..timing import Clock
from .contacts import EventTime, distance

# Seconds. A run ends with a pause, which must be longer than the run's own beat.
_SHORTEST_PAUSE = 0.95
_PAUSE_IN_BEATS = 1.35
_SLOWEST_BEAT = 2.0
# Quicker than anyone reads a page and aims, so after hurrying such a tap belongs to the run wherever it lands.
_ROAMING_TIME = 0.6
_TICK_MS = 50


@dataclass(slots=True, eq=False)
class Run:
    place: QPointF
    # On the view-models' clock.
    began: float
    latest: EventTime
    # From the tap before the latest one, if that was near and recent.
    beat: float = 0.0
    pause: float = _SHORTEST_PAUSE
    taps: int = 1
    # The decision that this run began with, as long as it has touched no other control.
    aim: str = ""
    has_hurried: bool = False
    # Its latest tap set things moving, and the next is likely to hurry them.
    set_off_motion: bool = False
    is_down: bool = True
    # How long the program has listened since the latest tap. A stall does not count.
    silence: float = 0.0

    @property
    def is_open(self) -> bool:
        return self.silence < self.pause

    @property
    def is_roaming(self) -> bool:
        return self.has_hurried and self.silence < _ROAMING_TIME

    def followed_by(self, place: QPointF, time: EventTime, gap: float) -> "Run":
        """Gives this run with one more tap, or a new run if there was a pause before the tap."""
        beat = min(gap, _SLOWEST_BEAT)
        if self.is_open and gap < self.pause:
            return Run(place, self.began, time, beat, self.pause, self.taps + 1, self.aim, self.has_hurried)
        # A decision was a tap by itself, and set no beat.
        return Run(place, time.handled, time, 0 if self.aim else beat)

    def keep_the_beat(self) -> None:
        self.pause = max(self.pause, _PAUSE_IN_BEATS * self.beat)


class Runs(QObject):
    """The runs of taps that are going on. Several people may each have one."""

    changed = Signal()

    def __init__(self, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._runs: list[Run] = []
        self._ticks = clock.timer(self._listen, self, repeats=True)

    def open(self) -> list[Run]:
        return [run for run in self._runs if run.is_open]

    def join(self, place: QPointF, time: EventTime, reach: float) -> Run:
        """Gives the run that a tap which lands now belongs to."""
        for earlier in reversed(self._runs):
            gap = min(time.since(earlier.latest), time.handled - earlier.latest.handled)
            is_near = distance(earlier.place, place) < reach or earlier.set_off_motion
            # Two fingers that are down together are two runs.
            if earlier.is_down or gap > max(_SLOWEST_BEAT, earlier.pause):
                continue
            if is_near or (earlier.is_roaming and gap < _ROAMING_TIME):
                self._runs.remove(earlier)
                run = earlier.followed_by(place, time, gap)
                break
        else:
            run = Run(place, time.handled, time)
        self._runs.append(run)
        self.changed.emit()
        return run

    def lift(self, run: Run, time: EventTime) -> None:
        run.latest = time
        run.is_down = False
        self._ticks.start(_TICK_MS)
        self.changed.emit()

    def drop(self, run: Run) -> None:
        if run in self._runs:
            self._runs.remove(run)
            self.changed.emit()

    def clear(self) -> None:
        self._runs.clear()
        self.changed.emit()

    def _listen(self) -> None:
        was_open = bool(self.open())
        lifted = [run for run in self._runs if not run.is_down]
        for run in lifted:
            run.silence += _TICK_MS / 1000
            if run.silence > max(_SLOWEST_BEAT, run.pause):
                self._runs.remove(run)
        if not lifted:
            self._ticks.stop()
        if was_open:
            self.changed.emit()
