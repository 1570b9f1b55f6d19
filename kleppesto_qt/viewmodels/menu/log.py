"""The log, newest first."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from PySide6.QtCore import QObject

from ...texts import events
from ..live_game import LiveGame
from ..log_lines import LogRow, log_row
from ..view import View, slot

_PAGE = 100


@dataclass(frozen=True, slots=True)
class LogShown:
    lines: tuple[LogRow, ...] = ()


class LogView(View[LogShown]):
    """Worded when it is opened, and only as far back as it is scrolled."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._older: Iterator[LogRow] = iter(())

    def begin(self, live: LiveGame) -> None:
        p, entries = live.phrases, live.session.history.entries
        self._older = (log_row(p, line) for entry in entries[::-1] for line in reversed(events.lines(p, entry)))
        self.show(LogShown(tuple(islice(self._older, _PAGE))))

    @slot
    def show_older(self) -> None:
        self.show(LogShown((*self.shown.lines, *islice(self._older, _PAGE))))
