"""Opening hours: for each day from Monday, "10:00-20:00", or nothing when it is closed."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

_TIME = r"([01]\d|2[0-3]):[0-5]\d"
PATTERN = rf"^({_TIME}-({_TIME}|24:00))?$"
USUAL = [*["10:00-19:00"] * 5, "10:00-15:00", ""]


def _spans(week: Sequence[str], now: datetime) -> Iterator[tuple[datetime, datetime]]:
    """Yields the times when the kiosk opens and closes.

    They begin with yesterday, since a day that closes before it opens runs past midnight.
    """
    for offset in range(-1, 8):
        day = datetime(now.year, now.month, now.day) + timedelta(offset)
        if hours := week[day.weekday()]:
            opens, closes = (day + timedelta(hours=int(each[:2]), minutes=int(each[3:])) for each in hours.split("-"))
            yield opens, closes + timedelta(closes <= opens)


def is_open(week: Sequence[str] | None, now: datetime) -> bool:
    return week is None or any(opens <= now < closes for opens, closes in _spans(week, now))


def next_opening(week: Sequence[str], now: datetime) -> datetime | None:
    return next((opens for opens, _ in _spans(week, now) if opens > now), None)
