"""The numbers that make `normal` and `hard`. Money is in classic units, where an average deed costs about 200."""

from dataclasses import dataclass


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
    # The least gain that makes a trade worth accepting.
    margin: float = 25
    # What an offer leaves the other side, as a share of one's own gain.
    generosity: float = 0.6
    # How many rounds of the table pass between two searches for a trade.
    patience: float = 3
    # Starts to gather split groups when the bank has no more deeds than this.
    gathering: float = 2
    # Keeps houses from the others, by building no hotel, while the bank has fewer than this.
    hoarding: float = 0
    # The share of a deed's value that is bid for it.
    nerve: float = 0.7
    # How many times its cost is bid for a scarce building.
    scarcity: float = 1.25
    # Stays in jail once opponents' buildings are expected to cost this much a throw.
    shelter: float = 15
    # Lets a deed go to auction if nobody else has this share of its price in cash.
    bargain: float = 0.0


NORMAL = Style()
# Found by tools/tune_bots.py.
HARD = Style(
    horizon=20.0,
    envy=2.5,
    allowance=86.0,
    promise_one_short=0.15,
    promise_two_short=0.086,
    floor=17.0,
    caution=1.4,
    reserve_for_deeds=0.45,
    reserve_for_luxury=0.76,
    margin=39.0,
    generosity=0.12,
    patience=1.1,
    gathering=1.4,
    hoarding=6.9,
    nerve=0.81,
    scarcity=1.2,
    shelter=22.0,
    bargain=0.38,
)
