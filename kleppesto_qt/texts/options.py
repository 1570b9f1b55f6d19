"""The words for each option: on its switch, and in the rules."""

from dataclasses import dataclass
from enum import Enum

from ..engine.board import FREE, HOTEL_STOCK, HOUSE_STOCK, JAIL, START
from ..engine.options import Options
from ..storage.lengths import Length
from .phrases import Phrases, tr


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


@dataclass(frozen=True, slots=True)
class OptionGroup:
    title: str = ""
    line: str = ""
    options: tuple[OptionRow, ...] = ()


def length_line(p: Phrases, options: Options) -> str:
    if options.time_limit_minutes and options.last_lap:
        return p.tr("When the time is up, you finish the round and the richest wins.")
    if options.time_limit_minutes:
        return p.tr("When the time is up, the game ends and the richest wins.")
    if options.round_limit and options.free_pairs:
        return p.tr(
            "Two properties of one colour each. The richest wins after at most {count} rounds.",
            count=options.round_limit,
        )
    if options.round_limit:
        return p.tr("The richest wins after at most {count} rounds.", count=options.round_limit)
    if options.short_game:
        return p.tr("Two properties each to start with. The richest wins when two are out, or when only one is left.")
    if options.two_out_end:
        return p.tr("The richest wins when two are out, or when only one is left.")
    return p.tr("The last player left wins.")


def described(p: Phrases, options: Options) -> tuple[OptionGroup, ...]:
    def row(name: str, words: _Words) -> OptionRow:
        value = getattr(options, name)
        if isinstance(value, bool):
            return OptionRow(name, words.title, words.line, is_on=value)
        if name.endswith("_minutes"):
            return OptionRow(
                name, words.title, words.line, amount=p.tr("{count} min", count=value) if value else p.tr("None")
            )
        if name == "round_limit":
            return OptionRow(name, words.title, words.line, amount=str(value) if value else p.tr("None"))
        return OptionRow(name, words.title, words.line, amount=p.money(value))

    return tuple(
        OptionGroup(*heading, tuple(row(*each) for each in words.items())) for heading, words in _groups(p).items()
    )


def rules_on(p: Phrases, options: Options, on_paper: bool) -> list[tuple[Topic, str]]:
    words = (each for group in _groups(p).values() for each in group.items())
    on = ((w, on_paper and name == "act_between_turns") for name, w in words if getattr(options, name))
    return [(w.topic, w.line if is_about_tapping else w.rule or w.line) for w, is_about_tapping in on if w.topic]


def _groups(p: Phrases) -> dict[tuple[str, str], dict[str, _Words]]:
    """Under each heading and its line, in the order of the switches."""
    start, free = p.square(START), p.square(FREE)
    stock = p.tr(
        "The bank has only {house_count} {houses} and {hotel_count} {hotels}.",
        house_count=HOUSE_STOCK,
        hotel_count=HOTEL_STOCK,
    )
    return {
        (p.tr("The start"), p.tr("What each player has, and who begins.")): {
            "start_cash": _Words(p.tr("Starting cash"), p.tr("What each player has to begin with.")),
            "free_pairs": _Words(
                p.tr("A flying start"), p.tr("Each player gets two properties of one colour group, free."), Topic.AIM
            ),
            "late_seat_bonus": _Words(
                p.tr("Fair order"), p.tr("Each player starts with one salary more than the one before."), Topic.AIM
            ),
            "roll_for_first": _Words(
                p.tr("Throw to see who starts"),
                p.tr("Otherwise the first player on the list starts."),
                Topic.AIM,
                p.tr("The highest throw starts. Those who tie throw again."),
            ),
        },
        (p.tr("The end"), p.tr("How long the game lasts.")): {
            "short_game": _Words(
                p.tr("Quick game"),
                p.tr("Two properties each to start with. The richest wins when two are out, or when only one is left."),
            ),
            "two_out_end": _Words(
                p.tr("Early end"), p.tr("The richest wins when two are out, or when only one is left."), Topic.END
            ),
            "round_limit": _Words(p.tr("Round limit"), p.tr("Times round the table. 0 is no limit.")),
            "time_limit_minutes": _Words(p.tr("Time limit"), p.tr("Minutes of play. 0 is no limit.")),
            "last_lap": _Words(
                p.tr("Last round"), p.tr("When the time is up or you stop, you finish the round first.")
            ),
        },
        (p.tr("Buying, building and trading"), p.tr("How properties and buildings change hands.")): {
            "auctions": _Words(p.tr("Auctions"), p.tr("A property that is not bought goes to the highest bidder.")),
            "opening_bid": _Words(p.tr("Opening bid"), p.tr("The lowest first bid in an auction.")),
            "limited_buildings": _Words(
                p.tr("Limited buildings"),
                stock,
                Topic.BUILDING,
                p.tr(
                    "The bank has {house_count} {houses} and {hotel_count} {hotels}. If you sell {a_hotel} when the "
                    "bank is short of {houses}, you must sell across the group until there are enough.",
                    house_count=HOUSE_STOCK,
                    hotel_count=HOTEL_STOCK,
                ),
            ),
            "act_between_turns": _Words(
                p.tr("Act between turns"),
                p.tr("Anyone may build, mortgage and trade before a throw."),
                Topic.STEPS,
                p.tr(
                    "Before each throw, anyone may tap their own nameplate to build, sell, mortgage, redeem or trade."
                ),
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
        },
        (p.tr("Money and luck"), p.tr("What you get and pay on your way round.")): {
            "salary": _Words(p.tr("Salary"), p.tr("What you get for passing {start}.", start=start)),
            "double_start": _Words(
                p.tr("Double salary"), p.tr("Landing exactly on {start} pays the salary twice.", start=start)
            ),
            "parking_pot": _Words(
                p.tr("The pot"), p.tr("Taxes and fines go to whoever lands on {square}.", square=free)
            ),
            "fairy": _Words(
                p.tr("The fairy"),
                p.tr("She flies when someone throws a double, pays rent and gives properties away."),
            ),
            "claim_rent": _Words(
                p.tr("Claim the rent"),
                p.tr("An owner who forgets to ask for the rent loses it."),
                Topic.RENT,
                p.tr("The owner must claim the rent. The claim lapses when anyone but the one who owes it throws."),
            ),
            "double_rent_until_built": _Words(
                p.tr("Double rent until built"),
                p.tr("One building ends the double rent in its whole colour group."),
            ),
        },
        (p.square(JAIL), p.tr("What it takes to get out.")): {
            "fine": _Words(p.tr("Fine"), p.tr("What it costs to get {out_of_jail}.")),
            "early_fine": _Words(
                p.tr("Pay the fine early"), p.tr("You may pay your way {out_of_jail} before you throw.")
            ),
            "jail_double_rolls_again": _Words(
                p.tr("Out and throw again"),
                p.tr("A double that gets you {out_of_jail} gives another throw."),
            ),
        },
    }


def length_name(length: Length) -> str:
    return {
        Length.STANDARD: tr("Standard"),
        Length.SHORT: tr("Quick"),
        Length.TIMED: tr("Timed"),
        Length.FAMILY: tr("Family"),
    }[length]
