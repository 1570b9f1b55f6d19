"""What stays fixed through a game: the squares and the cards. Rules: "Squares"."""

from dataclasses import dataclass, field
from enum import StrEnum

from .options import Options

SQUARE_COUNT = 40
START = 0
JAIL = 10
FREE = 20
HOTEL = 5
HOUSE_STOCK = 32
HOTEL_STOCK = 12
JAIL_ATTEMPTS = 3
DOUBLES_TO_JAIL = 3


class Kind(StrEnum):
    START = "start"
    STREET = "street"
    TRANSPORT = "transport"
    UTILITY = "utility"
    TAX = "tax"
    CARD = "card"
    JAIL = "jail"
    FREE = "free"
    GO_TO_JAIL = "go_to_jail"


class Effect(StrEnum):
    ADVANCE = "advance"
    NEAREST_TRANSPORT = "nearest_transport"
    NEAREST_UTILITY = "nearest_utility"
    BACK = "back"
    GO_TO_JAIL = "go_to_jail"
    RELEASE = "release"
    GAIN = "gain"
    COST = "cost"
    PAY_EACH = "pay_each"
    COLLECT_EACH = "collect_each"
    REPAIRS = "repairs"


DEED_KINDS = frozenset({Kind.STREET, Kind.TRANSPORT, Kind.UTILITY})


@dataclass(slots=True)
class Square:
    kind: Kind
    group: str = ""
    price: int = 0
    building_cost: int = 0
    # A street's rent by buildings, a transport's by number owned, a utility's dice factors.
    rent: tuple[int, ...] = ()
    amount: int = 0
    deck: str = ""
    # These follow from the rest, and are stored since they are read all the time.
    is_deed: bool = field(init=False)
    mortgage: int = field(init=False)
    interest: int = field(init=False)
    redemption: int = field(init=False)
    building_refund: int = field(init=False)

    def __post_init__(self) -> None:
        self.is_deed = self.kind in DEED_KINDS
        self.mortgage = self.price // 2
        self.interest = -(-self.mortgage // 10)
        self.redemption = self.mortgage + self.interest
        self.building_refund = self.building_cost // 2


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    deck: str
    effect: Effect
    square: int = 0
    steps: int = 0
    amount: int = 0
    house: int = 0
    hotel: int = 0


@dataclass(slots=True)
class Rules:
    """The board, the cards and the options of a game. They are shared by every copy of its state, and never changed."""

    squares: tuple[Square, ...]
    cards: dict[str, Card]
    options: Options
    deeds: tuple[int, ...] = field(init=False)
    # For each square, the squares of its group, itself included. Empty where it is no deed.
    group_of: tuple[tuple[int, ...], ...] = field(init=False)
    colour_groups: tuple[tuple[int, ...], ...] = field(init=False)
    houses_before_hotel: int = field(init=False)

    def __post_init__(self) -> None:
        self.deeds = tuple(number for number, square in enumerate(self.squares) if square.is_deed)
        self.group_of = tuple(
            tuple(deed for deed in self.deeds if self.squares[deed].group == square.group) for square in self.squares
        )
        streets = (deed for deed in self.deeds if self.squares[deed].kind is Kind.STREET)
        self.colour_groups = tuple(sorted({self.group_of[street] for street in streets}))
        self.houses_before_hotel = 3 if self.options.short_game else 4

    def pieces(self, buildings: int) -> int:
        """Counts the buildings that were paid for to reach this level."""
        return self.houses_before_hotel + 1 if buildings == HOTEL else buildings

    def level(self, pieces: int) -> int:
        return HOTEL if pieces > self.houses_before_hotel else pieces
