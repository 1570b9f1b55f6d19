"""Why a bill is owed."""

from ..engine.state import Bill, Purpose
from .phrases import Phrases


def cause(p: Phrases, bill: Bill) -> str:
    square = "" if bill.square is None else p.square(bill.square)
    if bill.purpose is Purpose.RENT:
        return p.tr("Rent for {square}", square=square)
    if bill.purpose is Purpose.INTEREST:
        return p.tr("Interest on {square}", square=square)
    if bill.purpose is Purpose.FINE:
        return p.tr("Fine to get {out_of_jail}")
    return p.tr("Card from {deck}", deck=p.deck_of(bill.card)) if bill.card else square
