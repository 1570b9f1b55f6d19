"""What a deed says: its rents and costs. For any other square, a few words on what it does."""

from dataclasses import dataclass

from ..engine.board import HOTEL, Kind
from ..engine.rules import values
from ..engine.state import State
from .phrases import Phrases


@dataclass(frozen=True, slots=True)
class DeedRow:
    label: str = ""
    value: str = ""
    current: bool = False
    buildings: int = 0


def rents(p: Phrases, state: State, square: int) -> list[DeedRow]:
    deed = state.rules.squares[square]
    level = state.buildings[square]
    earning = values.collects_rent(state, square)
    if deed.kind is Kind.STREET:
        doubled = values.has_doubled_rent(state, square)
        levels = [*range(1, state.rules.houses_before_hotel + 1), HOTEL]
        return [
            DeedRow(p.tr("Rent"), p.money(deed.rent[0]), earning and not (doubled or level)),
            DeedRow(p.tr("Whole group"), p.money(values.whole_group_rent(state, square)), earning and doubled),
            *(DeedRow("", p.money(deed.rent[built]), earning and level == built, built) for built in levels),
        ]
    owned = values.owned_in_group(state, square) if earning else 0
    return [
        DeedRow(
            p.tr("Owns {count} of {all}", count=count, all=len(deed.rent)),
            p.tr("{rate} × dice", rate=p.number(rent)) if deed.kind is Kind.UTILITY else p.money(rent),
            count == owned,
        )
        for count, rent in enumerate(deed.rent, 1)
    ]


def costs(p: Phrases, state: State, square: int) -> list[DeedRow]:
    deed = state.rules.squares[square]
    if deed.kind is Kind.STREET:
        first = DeedRow(p.tr("Price per {house}"), p.money(deed.building_cost))
    else:
        first = DeedRow(p.tr("Price"), p.money(deed.price))
    if state.mortgaged[square]:
        return [first, DeedRow(p.tr("Redeem for"), p.money(deed.redemption), current=True)]
    return [first, DeedRow(p.tr("Mortgage value"), p.money(deed.mortgage))]


def description(p: Phrases, state: State, square: int) -> str:
    here = state.rules.squares[square]
    owner = state.owners[square]
    match here.kind:
        case Kind.START if state.rules.options.double_start:
            salary = p.money(state.rules.options.salary)
            return p.tr("You get {amount} when you pass, and twice that if you land here.", amount=salary)
        case Kind.START:
            return p.tr("You get {amount} when you pass or land here.", amount=p.money(state.rules.options.salary))
        case Kind.TAX:
            return p.tr("Pay {amount} to the bank.", amount=p.money(here.amount))
        case Kind.CARD:
            return p.tr("Draw a card and do what it says.")
        case Kind.JAIL if state.rules.options.early_fine:
            return p.tr("Free to visit. If you are sent here, pay the fine, throw a double or use {a_release_card}.")
        case Kind.FREE if state.rules.options.parking_pot:
            return p.tr("Whoever lands here takes the pot, which is now {amount}.", amount=p.money(state.pot))
        case Kind.JAIL:
            return p.tr(
                "Free to visit. If you are sent here, get out with a double, with {a_release_card} or by paying {fine} "
                "after the third try.",
                fine=p.money(state.rules.options.fine),
            )
        case Kind.FREE:
            return p.tr("Take a break. Nothing happens here.")
        case Kind.GO_TO_JAIL:
            return p.tr("You end up {in_jail} at once, with no salary.")
    if owner is None:
        return p.tr("For sale at {price}", price=p.money(here.price))
    if state.mortgaged[square]:
        return p.tr("Mortgaged by {name}", name=p.name(owner))
    return p.tr("Owned by {name}", name=p.name(owner))
