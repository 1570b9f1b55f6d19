"""Every option, with the value that it has where a file does not name it. Rules: "Options".

The file format and the schema follow from this, and resources/translations/options.json has the words. A stored game
keeps its rules only if a new option's default is how the game was played before.
"""

from dataclasses import dataclass, field

MAX_AMOUNT = 1_000_000_000


def _number(default: int, least: int = 0, most: int = MAX_AMOUNT, since: int = 1) -> int:
    """Declares an amount. `since` is the version of the save that first had it."""
    return field(default=default, metadata={"least": least, "most": most, "since": since})


def _switch(default: bool = False, since: int = 1) -> bool:
    """Declares an option that is on or off. `since` is the version of the save that first had it."""
    return field(default=default, metadata={"since": since})


@dataclass(frozen=True, slots=True)
class Options:
    start_cash: int = _number(1500)
    salary: int = _number(200)
    fine: int = _number(50)
    opening_bid: int = _number(10, least=1)
    roll_for_first: bool = _switch()
    auctions: bool = _switch()
    limited_buildings: bool = _switch()
    act_between_turns: bool = _switch()
    early_fine: bool = _switch()
    transfer_interest: bool = _switch()
    trade_cards: bool = _switch()
    counter_offers: bool = _switch()
    fairy: bool = _switch()
    claim_rent: bool = _switch()
    short_game: bool = _switch()
    time_limit_minutes: int = _number(0, most=100_000)
    parking_pot: bool = _switch()
    double_start: bool = _switch()
    double_rent_until_built: bool = _switch(since=2)
    jail_double_rolls_again: bool = _switch(since=2)
    last_lap: bool = _switch(True, since=2)
    free_pairs: bool = _switch(since=2)
    late_seat_bonus: bool = _switch(since=2)
    two_out_end: bool = _switch(since=2)
    round_limit: int = _number(0, most=1000, since=2)
    first_out_end: bool = _switch(since=3)
