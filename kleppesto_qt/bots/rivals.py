"""The six rivals. Each is one of the three levels, with a style of its own."""

from dataclasses import dataclass, replace

from ..engine.board import HOTEL
from .memory import Level, PlainLevel
from .style import EASY, NORMAL, Style


@dataclass(frozen=True, slots=True)
class Rival:
    # The way that it reasons. Its place among the levels is also its mark of strength.
    level: PlainLevel
    style: Style


RIVALS: dict[Level, Rival] = {
    "puffin": Rival("easy", EASY),
    # It keeps so much in hand that it lets deeds go.
    "sheep": Rival("easy", replace(EASY, floor=900, reserve_for_deeds=0.8, nerve=0.5)),
    # It buys whatever it lands on, outbids the others, and asks a high price for letting go.
    "gull": Rival("normal", replace(NORMAL, reserve_for_deeds=0, borrowing=0, nerve=0.9, margin=90)),
    # It looks for a trade in every turn, from the start.
    "seal": Rival("normal", replace(NORMAL, patience=1, gathering=28, margin=10)),
    # It builds with its last krone, all the way to hotels.
    "otter": Rival("normal", replace(NORMAL, floor=0, caution=0.3, reserve_for_luxury=0, first_aim=HOTEL)),
    "eagle": Rival("hard", NORMAL),
}


def plain_level(level: Level) -> Level:
    """Gives `easy`, `normal` or `hard` for any computer."""
    return RIVALS[level].level if level in RIVALS else level
