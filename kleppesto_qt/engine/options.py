"""Every option, with the value that it has where a file does not name it. Rules: "Options".

The file format and the schema follow from this, and texts/options.py has the words. A stored game keeps its rules only
if a new option's default is how the game was played before.
"""

from dataclasses import dataclass, field

MAX_AMOUNT = 1_000_000_000


def _number(default: int, least: int = 0, most: int = MAX_AMOUNT) -> int:
    return field(default=default, metadata={"ge": least, "le": most})


@dataclass(frozen=True, slots=True)
class Options:
    start_cash: int = _number(1500)
    salary: int = _number(200)
    fine: int = _number(50)
    opening_bid: int = _number(10, least=1)
    roll_for_first: bool = False
    auctions: bool = False
    limited_buildings: bool = False
    act_between_turns: bool = False
    early_fine: bool = False
    transfer_interest: bool = False
    trade_cards: bool = False
    counter_offers: bool = False
    fairy: bool = False
    claim_rent: bool = False
    short_game: bool = False
    time_limit_minutes: int = _number(0, most=100_000)
    parking_pot: bool = False
    double_start: bool = False
    double_rent_until_built: bool = False
    jail_double_rolls_again: bool = False
    last_lap: bool = True
    free_pairs: bool = False
    late_seat_bonus: bool = False
    two_out_end: bool = False
    round_limit: int = _number(0, most=1000)
