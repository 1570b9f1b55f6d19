"""Each option, explained in a line."""

from dataclasses import dataclass

from ..engine.board import FREE, HOTEL_STOCK, HOUSE_STOCK, START, Options
from .phrases import Phrases


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    title: str
    line: str
    on: bool = False
    # Empty for an option that is on or off.
    amount: str = ""


def length_line(p: Phrases, options: Options) -> str:
    if options.time_limit_minutes and options.last_lap:
        return p.tr("When the time is up, you finish the round and the richest wins.")
    if options.time_limit_minutes:
        return p.tr("When the time is up, the game ends and the richest wins.")
    if options.short_game:
        return p.tr("Two properties each to start with. The richest wins when two are out, or when only one is left.")
    return p.tr("The last player left wins.")


def described(p: Phrases, options: Options) -> list[Option]:
    start, free, minutes = p.square(START), p.square(FREE), options.time_limit_minutes
    stock = p.tr(
        "The bank has only {house_count} {houses} and {hotel_count} {hotels}.",
        house_count=HOUSE_STOCK,
        hotel_count=HOTEL_STOCK,
    )
    switches = {
        "auctions": (p.tr("Auctions"), p.tr("A property that is not bought goes to the highest bidder.")),
        "fairy": (
            p.tr("The fairy"),
            p.tr("She flies when someone throws a double, pays rent and gives properties away."),
        ),
        "limited_buildings": (p.tr("Limited buildings"), stock),
        "act_between_turns": (p.tr("Act between turns"), p.tr("Anyone may build, mortgage and trade before a throw.")),
        "roll_for_first": (p.tr("Throw to see who starts"), p.tr("Otherwise the first player on the list starts.")),
        "early_fine": (p.tr("Pay the fine early"), p.tr("You may pay your way {out_of_jail} before you throw.")),
        "jail_double_rolls_again": (
            p.tr("Out and throw again"),
            p.tr("A double that gets you {out_of_jail} gives another throw."),
        ),
        "double_rent_until_built": (
            p.tr("Double rent until built"),
            p.tr("One building ends the double rent in its whole colour group."),
        ),
        "counter_offers": (p.tr("Counter-offers"), p.tr("You may answer an offer with one of your own.")),
        "trade_cards": (p.tr("Trade cards"), p.tr("{A_release_card} can be traded too.")),
        "transfer_interest": (
            p.tr("Interest on trades"),
            p.tr("Getting a mortgaged property in a trade costs interest."),
        ),
        "claim_rent": (p.tr("Claim the rent"), p.tr("An owner who forgets to ask for the rent loses it.")),
        "parking_pot": (p.tr("The pot"), p.tr("Taxes and fines go to whoever lands on {square}.", square=free)),
        "double_start": (p.tr("Double salary"), p.tr("Landing exactly on {start} pays the salary twice.", start=start)),
        "short_game": (
            p.tr("Quick game"),
            p.tr("Two properties each to start with. The richest wins when two are out, or when only one is left."),
        ),
        "last_lap": (p.tr("Last round"), p.tr("When the time is up or you stop, you finish the round first.")),
    }
    amounts = {
        "start_cash": (p.tr("Starting cash"), p.tr("What each player has to begin with.")),
        "salary": (p.tr("Salary"), p.tr("What you get for passing {start}.", start=start)),
        "fine": (p.tr("Fine"), p.tr("What it costs to get {out_of_jail}.")),
        "opening_bid": (p.tr("Opening bid"), p.tr("The lowest first bid in an auction.")),
    }
    limit = p.tr("{count} min", count=minutes) if minutes else p.tr("None")
    return [
        *(Option(name, *words, on=getattr(options, name)) for name, words in switches.items()),
        Option("time_limit_minutes", p.tr("Time limit"), p.tr("Minutes of play. 0 is no limit."), amount=limit),
        *(Option(name, *words, amount=p.money(getattr(options, name))) for name, words in amounts.items()),
    ]
