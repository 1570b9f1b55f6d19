"""What was done to an estate in one press, as one line."""

from collections.abc import Iterator

from ..engine import events as e
from ..engine.state import Purpose
from ..texts.phrases import Phrases
from ..texts.words import listed
from . import events
from .beat import Line

_MANAGING = (Purpose.HOUSE, Purpose.HOTEL, Purpose.SALE, Purpose.MORTGAGE, Purpose.REDEMPTION)


def payments_in(happened: e.Events) -> list[e.Paid]:
    """Picks out the payments for building, selling, mortgaging and redeeming."""
    return [event for event in happened if isinstance(event, e.Paid) and event.purpose in _MANAGING]


def line(p: Phrases, payments: list[e.Paid]) -> Line:
    """Sums up one player's payments: all that was done, and what it came to."""
    if len(payments) == 1:
        return events.lines(p, [*payments])[0]
    player = payments[0].payee if payments[0].payer is None else payments[0].payer
    total = sum(paid.amount if paid.payer is None else -paid.amount for paid in payments)
    return Line(player, f"{p.name(player)} {listed([*_things_done(p, payments)])}", total)


def buildings(p: Phrases, payments: list[e.Paid]) -> str:
    """Counts what was built, such as "a hotel and 2 houses". Houses that made way for a hotel are left out."""
    hotels = [paid.square for paid in payments if paid.purpose is Purpose.HOTEL]
    houses = [paid.square for paid in payments if paid.purpose is Purpose.HOUSE and paid.square not in hotels]
    parts = []
    for count, one, several in ((len(hotels), "a_hotel", "hotels"), (len(houses), "a_house", "houses")):
        if count:
            parts.append(p.word(one) if count == 1 else f"{count} {p.word(several)}")
    return listed(parts) if parts else ""


def _things_done(p: Phrases, payments: list[e.Paid]) -> Iterator[str]:
    if any(paid.purpose is Purpose.SALE for paid in payments):
        yield p.tr("sold buildings")
    if mortgaged := _properties(p, payments, Purpose.MORTGAGE):
        yield p.tr("mortgaged {what}", what=mortgaged)
    if redeemed := _properties(p, payments, Purpose.REDEMPTION):
        yield p.tr("redeemed {what}", what=redeemed)
    if built := buildings(p, payments):
        yield p.tr("built {what}", what=built)


def _properties(p: Phrases, payments: list[e.Paid], purpose: Purpose) -> str:
    """Names the one property that was paid for so, or counts several."""
    squares = [paid.square for paid in payments if paid.purpose is purpose and paid.square is not None]
    if len(squares) > 1:
        return p.tr("{count} properties", count=len(squares))
    return p.square(squares[0]) if squares else ""
