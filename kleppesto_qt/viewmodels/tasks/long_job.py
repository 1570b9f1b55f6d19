"""Runs a long computation a step at a time between the window's events, so that the window never stalls."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject

from ..timing import Clock

# Drawing takes time from the work, so progress is shown only this often.
_SHOW_EVERY_SECONDS = 0.12
_ENDED = object()


class LongJob(QObject):
    def __init__(self, clock: Clock, show_progress: Callable[[], object], parent: QObject) -> None:
        super().__init__(parent)
        self._clock = clock
        self._show_progress = show_progress
        self._steps: Iterator[object] | None = None
        self._is_paused = False
        self._shown_at = 0.0
        self._timer = clock.timer(self._step, self, repeats=True)

    @property
    def is_running(self) -> bool:
        """The job has steps left, also if it is paused."""
        return self._steps is not None

    def start(self, steps: Iterator[object]) -> None:
        """Begins a job, in place of any other. Each of its steps should take a few milliseconds."""
        self._steps = steps
        self._shown_at = self._clock.now()
        self.set_paused(self._is_paused)

    def stop(self) -> None:
        self._steps = None
        self._timer.stop()

    def set_paused(self, is_paused: bool) -> None:
        self._is_paused = is_paused
        if self.is_running and not is_paused:
            self._timer.start(1)
        else:
            self._timer.stop()

    def _step(self) -> None:
        assert self._steps
        if next(self._steps, _ENDED) is _ENDED:
            self.stop()
        if not self.is_running or self._clock.now() - self._shown_at >= _SHOW_EVERY_SECONDS:
            self._shown_at = self._clock.now()
            self._show_progress()
