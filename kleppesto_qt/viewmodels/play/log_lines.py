"""What has happened, as lines with a token and an amount."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ...beats import digest, events, plans
from ...beats.beat import Line
from ...engine.events import Event, Events, TurnStarted
from ...texts.phrases import Phrases
from ..view import Url
from .live_game import LiveGame

_LOOK_BACK = 150


@dataclass(frozen=True, slots=True)
class LogRow:
    token: Url = ""
    text: str = ""
    amount: str = ""
    gain: bool = False
    notable: bool = False


def log_row(p: Phrases, line: Line) -> LogRow:
    amount = p.signed(line.amount) if line.amount else ""
    return LogRow(p.token_art(line.player), line.text, amount, line.amount > 0, line.notable)


def latest_events(live: LiveGame, this_round: bool = False) -> Iterator[Event]:
    """Yields the events that have been shown, newest first."""
    for event in islice(live.session.history.newest_first(), _LOOK_BACK):
        if this_round and isinstance(event, TurnStarted):
            return
        yield event


def latest_rows(live: LiveGame, count: int, this_round: bool = False) -> tuple[LogRow, ...]:
    """Gives the last notable lines, newest first."""
    notable = (line for line in _latest_lines(live, this_round) if line.notable)
    return tuple(log_row(live.phrases, line) for line in islice(notable, count))


def _latest_lines(live: LiveGame, this_round: bool) -> Iterator[Line]:
    """Gives the lines newest first, with one for all that a plan did."""
    for press in reversed(live.session.history.entries[-_LOOK_BACK:]):
        planned = plans.payments_in(press)
        for event in reversed(press):
            if this_round and isinstance(event, TurnStarted):
                return
            if event not in planned:
                yield from events.lines(live.phrases, [event])
            elif event is planned[-1]:
                yield plans.line(live.phrases, planned)


def digest_rows(live: LiveGame, happened: Events, reader: int | None, count: int) -> tuple[LogRow, ...]:
    """Gives lines for what matters most of those events. With no events, it gives the latest lines of the log."""
    lines = islice(digest.lines(live.phrases, live.state, happened, reader), count)
    return tuple(log_row(live.phrases, line) for line in lines) or latest_rows(live, count)
