"""The words for each option: on its switch, and in the rules."""

from dataclasses import dataclass
from enum import Enum

from ..engine.board import FREE, HOTEL_STOCK, HOUSE_STOCK, START
from ..engine.options import Options
from .phrases import Phrases


class Topic(Enum):
    """The sections of the rules."""

    AIM, STEPS, RENT, AUCTIONS, FAIRY, BUILDING, MORTGAGES, TRADING, JAIL, BILLS, END, SAFETY, NAMES = range(13)


@dataclass(frozen=True, slots=True)
class _Words:
    title: str
    line: str
    # While the option is on, that section ends with `rule`, or else with the line. An option that changes the
    # sections' own sentences has its words in rulebook.py instead.
    topic: Topic | None = None
    rule: str = ""


@dataclass(frozen=True, slots=True)
class OptionRow:
    name: str = ""
    title: str = ""
    line: str = ""
    is_on: bool = False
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


def described(p: Phrases, options: Options) -> tuple[OptionRow, ...]:
    def row(name: str, words: _Words) -> OptionRow:
        value = getattr(options, name)
        if isinstance(value, bool):
            return OptionRow(name, words.title, words.line, is_on=value)
        if name.endswith("_minutes"):
            return OptionRow(
                name, words.title, words.line, amount=p.tr("{count} min", count=value) if value else p.tr("None")
            )
        return OptionRow(name, words.title, words.line, amount=p.money(value))

    return tuple(row(*each) for each in _words(p).items())


def rules_on(p: Phrases, options: Options) -> list[tuple[Topic, str]]:
    return [(w.topic, w.rule or w.line) for name, w in _words(p).items() if w.topic and getattr(options, name)]


def _words(p: Phrases) -> dict[str, _Words]:
    """In the order of the switches."""
    start, free = p.square(START), p.square(FREE)
    stock = p.tr(
        "The bank has only {house_count} {houses} and {hotel_count} {hotels}.",
        house_count=HOUSE_STOCK,
        hotel_count=HOTEL_STOCK,
    )
    return {
        "auctions": _Words(p.tr("Auctions"), p.tr("A property that is not bought goes to the highest bidder.")),
        "fairy": _Words(
            p.tr("The fairy"),
            p.tr("She flies when someone throws a double, pays rent and gives properties away."),
        ),
        "limited_buildings": _Words(
            p.tr("Limited buildings"),
            stock,
            Topic.BUILDING,
            p.tr(
                "The bank has {house_count} {houses} and {hotel_count} {hotels}. If you sell {a_hotel} when the bank "
                "is short of {houses}, you must sell across the group until there are enough.",
                house_count=HOUSE_STOCK,
                hotel_count=HOTEL_STOCK,
            ),
        ),
        "act_between_turns": _Words(
            p.tr("Act between turns"),
            p.tr("Anyone may build, mortgage and trade before a throw."),
            Topic.STEPS,
            p.tr("Before each throw, anyone may tap their own nameplate to build, sell, mortgage, redeem or trade."),
        ),
        "roll_for_first": _Words(
            p.tr("Throw to see who starts"),
            p.tr("Otherwise the first player on the list starts."),
            Topic.AIM,
            p.tr("The highest throw starts. Those who tie throw again."),
        ),
        "early_fine": _Words(p.tr("Pay the fine early"), p.tr("You may pay your way {out_of_jail} before you throw.")),
        "jail_double_rolls_again": _Words(
            p.tr("Out and throw again"),
            p.tr("A double that gets you {out_of_jail} gives another throw."),
        ),
        "double_rent_until_built": _Words(
            p.tr("Double rent until built"),
            p.tr("One building ends the double rent in its whole colour group."),
        ),
        "counter_offers": _Words(
            p.tr("Counter-offers"), p.tr("You may answer an offer with one of your own."), Topic.TRADING
        ),
        "trade_cards": _Words(p.tr("Trade cards"), p.tr("{A_release_card} can be traded too."), Topic.TRADING),
        "transfer_interest": _Words(
            p.tr("Interest on trades"),
            p.tr("Getting a mortgaged property in a trade costs interest."),
            Topic.TRADING,
            p.tr("If you get a mortgaged property in a trade, you pay its interest or redeem it at once."),
        ),
        "claim_rent": _Words(
            p.tr("Claim the rent"),
            p.tr("An owner who forgets to ask for the rent loses it."),
            Topic.RENT,
            p.tr("The owner must claim the rent. The claim lapses when anyone but the one who owes it throws."),
        ),
        "parking_pot": _Words(p.tr("The pot"), p.tr("Taxes and fines go to whoever lands on {square}.", square=free)),
        "double_start": _Words(
            p.tr("Double salary"), p.tr("Landing exactly on {start} pays the salary twice.", start=start)
        ),
        "short_game": _Words(
            p.tr("Quick game"),
            p.tr("Two properties each to start with. The richest wins when two are out, or when only one is left."),
        ),
        "last_lap": _Words(p.tr("Last round"), p.tr("When the time is up or you stop, you finish the round first.")),
        "time_limit_minutes": _Words(p.tr("Time limit"), p.tr("Minutes of play. 0 is no limit.")),
        "start_cash": _Words(p.tr("Starting cash"), p.tr("What each player has to begin with.")),
        "salary": _Words(p.tr("Salary"), p.tr("What you get for passing {start}.", start=start)),
        "fine": _Words(p.tr("Fine"), p.tr("What it costs to get {out_of_jail}.")),
        "opening_bid": _Words(p.tr("Opening bid"), p.tr("The lowest first bid in an auction.")),
    }
