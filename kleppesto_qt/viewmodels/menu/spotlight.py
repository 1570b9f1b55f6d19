"""What fills the middle of the large screen."""

from enum import Enum


class Spotlight(Enum):
    """The presenter chooses among the first three, and the tablet's own pages bring the rest."""

    GAME, STANDINGS, CHART, SQUARE, ESTATE, BRIEFING = range(6)
