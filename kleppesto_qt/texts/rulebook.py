"""The rules as players read them, with the figures of the game being played."""

from dataclasses import dataclass

from ..engine.board import JAIL, START, Kind, Rules
from .phrases import Phrases, listed


@dataclass(frozen=True, slots=True)
class Section:
    icon: str
    title: str
    paragraphs: list[str]


def sections(p: Phrases, rules: Rules) -> list[Section]:
    return [
        Section("trophy", p.tr("The aim"), _aim(p, rules)),
        Section("dices", p.tr("Three steps"), _steps(p)),
        Section("coins", p.tr("Buying and rent"), _rent(p, rules)),
        Section("hammer", p.tr("Building"), _building(p, rules)),
        Section("lock", p.tr("Mortgages"), _mortgages(p)),
        Section("arrow-left-right", p.tr("Trading"), _trading(p)),
        Section("hourglass", p.square(JAIL), _jail(p, rules)),
        Section("receipt", p.tr("Cards and bills"), _bills(p, rules)),
        Section("undo-2", p.tr("Undo and saving"), _safety(p)),
        Section("map-pin", p.tr("Where the names come from"), [p.say(p.edition.about)]),
    ]


def _aim(p: Phrases, rules: Rules) -> list[str]:
    return [
        p.tr("Buy deeds, build on them and collect rent. The last player left in the game wins."),
        p.tr(
            "Everyone starts with {cash}. You collect a salary of {salary} each time you pass or land on {start}.",
            cash=p.money(rules.options.start_cash),
            salary=p.money(rules.options.salary),
            start=p.square(START),
        ),
    ]


def _steps(p: Phrases) -> list[str]:
    return [
        p.tr("1. Throw and move. Your token walks as far as the two dice show."),
        p.tr("2. Action. Pay what you owe. Then buy, build, mortgage and trade as much as you like."),
        p.tr("3. End the round. Nothing moves on until you press the button."),
        p.tr("After a double you throw again, once you have ended the round. A third double puts you {in_jail}."),
    ]


def _first(rules: Rules, kind: Kind) -> tuple[int, ...]:
    return next(square.rent for square in rules.squares if square.kind is kind)


def _rent(p: Phrases, rules: Rules) -> list[str]:
    one, both = _first(rules, Kind.UTILITY)
    return [
        p.tr(
            "If you land on a deed that nobody owns, you may buy it until you end the round. If not, it stays unsold."
        ),
        p.tr(
            "On another player's deed you pay rent. Owning a whole colour group doubles the rent on each of its "
            "streets that has no buildings."
        ),
        p.tr(
            "{Transports}: the rent is {rents}, for one, two, three and four with the same owner.",
            rents=listed(map(p.money, _first(rules, Kind.TRANSPORT))),
        ),
        p.tr(
            "{Utilities}: the rent is the dice times {one}, or times {both} if the owner has both.", one=one, both=both
        ),
    ]


def _building(p: Phrases, rules: Rules) -> list[str]:
    return [
        p.tr("You can build when you own a whole colour group and none of it is mortgaged. The deed shows the cost."),
        p.tr(
            "Build and sell evenly across the group. After {count} {houses} comes {a_hotel}, at the same cost.",
            count=rules.houses_before_hotel,
        ),
        p.tr("The bank buys buildings back for half of what they cost."),
    ]


def _mortgages(p: Phrases) -> list[str]:
    return [
        p.tr("The bank lends you half a deed's price, if its colour group has no buildings. It then takes no rent."),
        p.tr("To redeem the deed you pay the loan back, plus a tenth in interest."),
    ]


def _trading(p: Phrases) -> list[str]:
    return [
        p.tr("Offer deeds and money to another player, who says yes or no. Money alone cannot be lent or given away."),
        p.tr("Streets in a colour group with buildings cannot be traded. A mortgage follows its deed."),
        p.tr("If you owe another player, you may offer a trade in place of paying."),
    ]


def _jail(p: Phrases, rules: Rules) -> list[str]:
    return [
        p.tr("Only landing here costs nothing. When you are sent here, you get no salary on the way."),
        p.tr(
            "To get out, throw a double, or use {a_release_card} before you throw. After three misses you pay "
            "{fine} and move by the last throw.",
            fine=p.money(rules.options.fine),
        ),
        p.tr("While you wait, you collect rent, build and trade as usual."),
    ]


def _bills(p: Phrases, rules: Rules) -> list[str]:
    taxes = [
        p.tr("{square} costs {amount}.", square=p.square(number), amount=p.money(square.amount))
        for number, square in enumerate(rules.squares)
        if square.kind is Kind.TAX
    ]
    decks = listed(p.say(deck.name) for deck in p.edition.decks.values())
    return [
        " ".join([p.tr("On {decks} you draw a card and do what it says.", decks=decks), *taxes]),
        p.tr("Whatever you must pay comes as a bill, which waits until you press. If you are short, sell or mortgage."),
        p.tr(
            "If even that is not enough, you can try a trade, or give up. The player you owe then gets all you have. "
            "If you owe the bank, or give up without a bill, your deeds go back on sale."
        ),
    ]


def _safety(p: Phrases) -> list[str]:
    return [
        p.tr(
            "Undo takes back your own buying, building, selling, mortgaging, redeeming and ending of the round, one "
            "step at a time, until the dice are thrown or someone else acts."
        ),
        p.tr("The game is saved after every move, so you can stop at any moment and carry on later."),
    ]
