"""The rules as players read them, with the figures of the game being played."""

from dataclasses import dataclass
from typing import Literal

from ..engine.board import FREE, JAIL, START, Kind, Rules
from ..engine.options import Options
from ..engine.rules.auctions import SCARCE_AT
from ..engine.state import Lot
from . import places
from .options import Topic, rules_on
from .phrases import Phrases
from .words import either, listed

Paragraphs = list[str | Literal[False]]


@dataclass(frozen=True, slots=True)
class RulesSection:
    icon: str = ""
    title: str = ""
    paragraphs: tuple[str, ...] = ()


def sections(p: Phrases, rules: Rules, on_paper: bool = False) -> tuple[RulesSection, ...]:
    """Gives the rules of this game, section by section. The helpers give False for a paragraph whose option is off."""
    options = rules.options
    parts: dict[Topic, tuple[str, str, Paragraphs]] = {
        Topic.AIM: ("trophy", p.tr("The aim"), _aim(p, options)),
        Topic.STEPS: ("dices", p.tr("Three steps"), _steps(p, on_paper)),
        Topic.RENT: ("coins", p.tr("Buying and rent"), _rent(p, rules)),
        Topic.AUCTIONS: ("gavel", p.tr("Auctions"), _auctions(p, options) if options.auctions else []),
        Topic.FAIRY: ("sparkles", p.tr("The fairy"), _fairy(p) if options.fairy else []),
        Topic.BUILDING: ("hammer", p.tr("Building"), _building(p, rules)),
        Topic.MORTGAGES: ("lock", p.tr("Mortgages"), _mortgages(p)),
        Topic.TRADING: ("arrow-left-right", p.tr("Trading"), _trading(p)),
        Topic.JAIL: ("hourglass", p.square(JAIL), _jail(p, rules)),
        Topic.BILLS: ("receipt", p.tr("Cards and bills"), _bills(p, rules, on_paper)),
        Topic.END: ("timer", p.tr("The end"), _ending(p, options, on_paper)),
        Topic.SAFETY: ("undo-2", p.tr("Undo and saving"), [] if on_paper else _safety(p)),
        Topic.NAMES: (
            "map-pin",
            p.tr("Where the names come from"),
            [*filter(None, (p.say(p.edition.about), places.makers(p)))],
        ),
    }
    for topic, rule in rules_on(p, options, on_paper):
        parts[topic][2].append(rule)
    return tuple(
        RulesSection(icon, title, tuple(text for text in texts if text))
        for icon, title, texts in parts.values()
        if texts
    )


def _aim(p: Phrases, options: Options) -> Paragraphs:
    ends_early = options.short_game or options.two_out_end or options.first_out_end
    counted = ends_early or options.time_limit_minutes or options.round_limit
    return [
        p.tr("Buy properties, build on them and collect rent. The richest player wins when the game ends.")
        if counted
        else p.tr("Buy properties, build on them and collect rent. The last player left in the game wins."),
        p.tr("The game is for 2–{most} players.", most=p.edition.max_players),
        p.tr(
            "Everyone starts with {cash}. You collect a salary of {salary} each time you pass or land on {start}.",
            cash=p.money(options.start_cash),
            salary=p.money(options.salary),
            start=p.square(START),
        ),
        options.double_start and p.tr("Landing exactly on {start} pays the salary twice.", start=p.square(START)),
        options.short_game and p.tr("Each player is dealt two properties at the start, and pays full price for them."),
    ]


def _auctions(p: Phrases, options: Options) -> Paragraphs:
    return [
        p.tr(
            "Everyone may bid, at any moment, from {amount} and up to the cash they have. You may sell and mortgage "
            "meanwhile. A pass is final. When all the others have passed, the highest bidder pays and gets the "
            "property.",
            amount=p.money(options.opening_bid),
        ),
        options.limited_buildings
        and p.tr(
            "When the bank is down to {house_count} {houses} or {hotel_count} {hotels}, and the players could build "
            "more than that, each one is auctioned. Pass without bidding, and you are not asked again in that turn.",
            house_count=SCARCE_AT[Lot.HOUSE],
            hotel_count=SCARCE_AT[Lot.HOTEL],
        ),
    ]


def _fairy(p: Phrases) -> Paragraphs:
    return [
        p.tr("Each time someone throws a double, she flies on to the next property or {start}.", start=p.square(START)),
        p.tr(
            "If you land where the fairy is, she pays any rent for you. If nobody owns the property, you get it free."
        ),
    ]


def _ending(p: Phrases, options: Options, on_paper: bool) -> Paragraphs:
    return [
        options.short_game
        and p.tr("This is a quick game: it ends when a second player goes out, or when only one is left."),
        options.round_limit > 0 and p.tr("The richest wins after at most {count} rounds.", count=options.round_limit),
        options.time_limit_minutes > 0
        and p.tr(
            "Play is stopped after {count} min. The clock stops while the game is paused.",
            count=options.time_limit_minutes,
        ),
        p.tr("If everyone agrees, you can finish the round, stop and count up.")
        if on_paper
        else p.tr(
            "If everyone agrees, you can stop and count up from the menu. Whenever play is stopped, you first finish "
            "the round, so that everyone has had the same number of turns."
        )
        if options.last_lap
        else p.tr(
            "If everyone agrees, you can stop and count up from the menu. Whenever play is stopped, the game ends as "
            "soon as no bill or auction is waiting."
        ),
        p.tr("Your worth is your cash, your properties at their price (half if mortgaged) and your buildings at cost."),
    ]


def _steps(p: Phrases, on_paper: bool) -> Paragraphs:
    return [
        p.tr("1. Throw and move. Your token walks as far as the two dice show."),
        p.tr("2. Action. Pay what you owe. Then buy, build, mortgage and trade as much as you like."),
        p.tr("3. End your turn, and pass the dice on.")
        if on_paper
        else p.tr("3. End your turn. Nothing moves on until you press the button."),
        p.tr(
            "After a double you throw again, once you have ended your turn. Three doubles in a row put you {in_jail}."
        ),
    ]


def _first(rules: Rules, kind: Kind) -> tuple[int, ...]:
    return next(square.rent for square in rules.squares if square.kind is kind)


def _rent(p: Phrases, rules: Rules) -> Paragraphs:
    one, both = _first(rules, Kind.UTILITY)
    return [
        p.tr("If you land on a property that nobody owns, you either buy it or put it up for auction.")
        if rules.options.auctions
        else p.tr(
            "If you land on a property that nobody owns, you may buy it until you end your turn. If not, it stays "
            "unsold."
        ),
        p.tr(
            "On another player’s property you pay rent. Owning a whole colour group doubles the rent there, as long "
            "as the group has no buildings."
        )
        if rules.options.double_rent_until_built
        else p.tr(
            "On another player’s property you pay rent. Owning a whole colour group doubles the rent on each of its "
            "properties that has no buildings."
        ),
        p.tr(
            "{Transports}: the rent is {rents}, depending on whether the owner has 1, 2, 3 or 4 of them.",
            rents=either(map(p.money, _first(rules, Kind.TRANSPORT))),
        ),
        p.tr(
            "{Utilities}: the rent is the throw times {one}, or times {both} if the owner has both.", one=one, both=both
        ),
    ]


def _building(p: Phrases, rules: Rules) -> Paragraphs:
    return [
        p.tr(
            "You can build when you own a whole colour group and none of it is mortgaged. The property’s card "
            "shows the cost."
        ),
        p.tr(
            "Build and sell evenly across the group. No property may be more than {a_house} ahead of the others. "
            "After {count} {houses} comes {a_hotel}, at the same cost.",
            count=rules.houses_before_hotel,
        ),
        p.tr("The bank buys buildings back for half of what they cost."),
    ]


def _mortgages(p: Phrases) -> Paragraphs:
    return [
        p.tr(
            "Mortgage a property, and the bank lends you half its price. Any buildings in its colour group must be "
            "sold first. A mortgaged property earns no rent."
        ),
        p.tr("To redeem the property you pay the loan back, plus a tenth in interest."),
    ]


def _trading(p: Phrases) -> Paragraphs:
    return [
        p.tr(
            "Offer properties and money to another player, who says yes or no. Money alone cannot be lent or given "
            "away."
        ),
        p.tr("Properties in a colour group with buildings cannot be traded. A mortgage follows its property."),
        p.tr("An offer that has not been answered is cancelled when the turn ends."),
        p.tr("If you owe another player, you may offer a trade in place of paying."),
        p.tr(
            "If you cannot pay what you owe, a trade must leave you more to pay with than selling and mortgaging "
            "would bring, or else cost you nothing."
        ),
    ]


def _jail(p: Phrases, rules: Rules) -> Paragraphs:
    sender = next(number for number, square in enumerate(rules.squares) if square.kind is Kind.GO_TO_JAIL)
    return [
        p.tr(
            "You end up {in_jail} if you land on “{square}”, draw a card that says so, or throw three doubles in a "
            "row.",
            square=p.square(sender),
        ),
        p.tr("It costs nothing to land here. When you are sent here, you get no salary on the way."),
        p.tr(
            "To get out, throw a double, or use {a_release_card} before you throw. After three tries without a double "
            "you pay {fine} and move by the last throw.",
            fine=p.money(rules.options.fine),
        ),
        p.tr("A double that gets you out counts as any other, so you throw again.")
        if rules.options.jail_double_rolls_again
        else p.tr("A double that gets you out moves you, but gives no extra throw."),
        rules.options.early_fine and p.tr("You may also pay the fine before you throw, and take an ordinary turn."),
        p.tr("While you wait, you collect rent, build and trade as usual."),
    ]


def _bills(p: Phrases, rules: Rules, on_paper: bool) -> Paragraphs:
    taxes = [
        p.tr("If you land on {square}, you pay {amount}.", square=p.square(number), amount=p.money(square.amount))
        for number, square in enumerate(rules.squares)
        if square.kind is Kind.TAX
    ]
    decks = [p.say(deck.name) for deck in p.edition.decks.values()]
    drawing = [p.tr("On {decks} you draw a card and do what it says.", decks=listed(decks))] if decks else []
    return [
        " ".join(drawing + taxes),
        p.tr("If you are short of what you must pay, sell or mortgage.")
        if on_paper
        else p.tr(
            "Whatever you must pay comes as a bill, which waits until you pay it. If you are short, sell or mortgage."
        ),
        p.tr("If even that is not enough, you can try a trade, or give up. The player you owe then gets all you have."),
        p.tr("If you owe the bank, or give up without a bill, your properties are auctioned one by one.")
        if rules.options.auctions
        else p.tr("If you owe the bank, or give up without a bill, your properties go back on sale."),
        p.tr("Taxes, fines and card bills go into a pot. Whoever lands on {square} takes it.", square=p.square(FREE))
        if rules.options.parking_pot
        else p.tr("{square} is a free square. Nothing happens there.", square=p.square(FREE)),
    ]


def _safety(p: Phrases) -> Paragraphs:
    return [
        p.tr(
            "If you have bought, built, sold, mortgaged, redeemed or ended your turn, you can undo it one step at a "
            "time, until the dice are thrown or someone else acts."
        ),
        p.tr("The game is saved after every move, so you can stop at any moment and carry on later."),
    ]
