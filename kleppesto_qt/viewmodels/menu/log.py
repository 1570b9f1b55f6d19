"""The log, newest first."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ...beats import events
from ..navigation.screen import DialogLayer
from ..play.live_game import LiveGame
from ..play.log_lines import LogRow, log_row
from ..view import slot

_PAGE = 100


@dataclass(frozen=True, slots=True)
class LogShown:
    lines: tuple[LogRow, ...] = ()


class LogView(DialogLayer[LogShown]):
    """The dialog that lists what has happened. The log is worded only as far back as it is scrolled."""

    qml = "menu/LogSheet.qml"

    def __init__(self, live: LiveGame) -> None:
        super().__init__()
        self._live = live
        self._older: Iterator[LogRow] = iter(())

    def refresh(self) -> None:
        live = self._live
        p = live.phrases
        entries = live.session.history.entries
        self._older = (log_row(p, line) for entry in entries[::-1] for line in reversed(events.lines(p, entry)))
        self.show(LogShown(tuple(islice(self._older, _PAGE))))

    @slot
    def show_older(self) -> None:
        self.show(LogShown((*self.shown.lines, *islice(self._older, _PAGE))))
