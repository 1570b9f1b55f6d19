"""The numbers that make `normal` and `easy`. Money is in classic units, where an average deed costs about 200."""

from dataclasses import dataclass

from ..engine.board import HOTEL
from .board_analysis import BEST_LEVEL


@dataclass(frozen=True, slots=True)
class Style:
    # For how many throws by each opponent rent is counted.
    horizon: float = 22
    # How much another player's rent counts against one's own.
    envy: float = 0.8
    # Money that is expected to come in and be built for.
    allowance: float = 300
    # The share of a built-up group's rent that is counted while one street of it is missing, and while two are.
    promise_one_short: float = 0.12
    promise_two_short: float = 0.03
    # The reserve: a floor, plus so many times the rent that the next throw is expected to cost.
    floor: float = 60
    caution: float = 2.0
    # The share of the reserve that is kept when buying a deed, and when building past the best level.
    reserve_for_deeds: float = 0.5
    reserve_for_luxury: float = 1.5
    # A deed is worth mortgaging others for if its value is this many times its price.
    borrowing: float = 1.3
    # The least gain that makes a trade worth accepting.
    margin: float = 25
    # What an offer leaves the other side, as a share of one's own gain.
    generosity: float = 0.6
    # How many rounds of the table pass between two searches for a trade.
    patience: float = 3
    # Starts to gather split groups when the bank has no more deeds than this.
    gathering: float = 2
    # The share of a deed's value that is bid for it.
    nerve: float = 0.7
    # How many times its cost is bid for a scarce building.
    scarcity: float = 1.25
    # Stays in jail once opponents' buildings are expected to cost this much a throw.
    shelter: float = 15
    # How far each group is built before the next is begun.
    first_aim: int = BEST_LEVEL


NORMAL = Style()
# It looks less far ahead, grudges nobody their rent, and builds only when it has plenty, one group at a time.
EASY = Style(
    horizon=16,
    envy=0.4,
    floor=700,
    caution=0.5,
    reserve_for_deeds=0.3,
    margin=0,
    generosity=1,
    patience=4,
    shelter=60,
    first_aim=HOTEL,
)
