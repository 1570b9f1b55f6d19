"""Everything that changes in a game. What is pending is data too, so any moment can be saved. Rules: "Phases".

The field names are the save format: see storage/saves/save_format.py before changing one.
"""

from dataclasses import dataclass, field
from enum import StrEnum

from .board import SQUARE_COUNT, Rules
from .chance import Stream

Dice = tuple[int, int]


class Phase(StrEnum):
    OVER = "over"
    AUCTION = "auction"
    BILL = "bill"
    ROLL = "roll"
    ACT = "act"


class Purpose(StrEnum):
    """Why money moves."""

    SALARY = "salary"
    RENT = "rent"
    TAX = "tax"
    CARD = "card"
    FINE = "fine"
    INTEREST = "interest"
    PURCHASE = "purchase"
    HOUSE = "house"
    HOTEL = "hotel"
    SALE = "sale"
    MORTGAGE = "mortgage"
    REDEMPTION = "redemption"
    TRADE = "trade"
    BID = "bid"
    ESTATE = "estate"
    POT = "pot"
    DEAL = "deal"
    FAIRY = "fairy"


class Lot(StrEnum):
    DEED = "deed"
    HOUSE = "house"
    HOTEL = "hotel"


@dataclass(slots=True)
class Player:
    cash: int
    position: int = 0
    jailed: bool = False
    attempts: int = 0
    cards: tuple[str, ...] = ()
    out: bool = False

    def copy(self) -> "Player":
        return Player(self.cash, self.position, self.jailed, self.attempts, self.cards, self.out)


# Bills and auctions are never changed. They are not frozen, since that makes them several times as slow to create.
@dataclass(slots=True)
class Bill:
    debtor: int
    creditor: int | None
    amount: int
    purpose: Purpose
    square: int | None = None
    card: str | None = None


@dataclass(frozen=True, slots=True)
class Goods:
    cash: int = 0
    deeds: tuple[int, ...] = ()
    cards: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Proposal:
    sender: int
    receiver: int
    give: Goods
    take: Goods
    settles_bill: bool = False

    @property
    def lets_off(self) -> bool:
        """The offer only closes a bill, and nothing changes hands."""
        return self.settles_bill and self.give == self.take == Goods()


@dataclass(slots=True)
class Auction:
    lot: Lot
    # The deed on sale, or the street that the leading bid would build on.
    square: int
    bidders: tuple[int, ...]
    leader: int | None = None
    amount: int = 0
    have_bid: tuple[int, ...] = ()


@dataclass(slots=True)
class State:
    rules: Rules = field(repr=False)
    players: list[Player]
    # The top card comes first.
    decks: dict[str, tuple[str, ...]]
    chance: Stream
    owners: list[int | None] = field(default_factory=lambda: [None] * SQUARE_COUNT)
    buildings: list[int] = field(default_factory=lambda: [0] * SQUARE_COUNT)
    mortgaged: list[bool] = field(default_factory=lambda: [False] * SQUARE_COUNT)
    scripted_dice: tuple[Dice, ...] = ()
    turn: int = 0
    starter: int = 0
    turns_played: int = 0
    rolled: bool = False
    dice: Dice | None = None
    # Doubles in a row in this turn. Above 0 after the roll, it earns another.
    doubles: int = 0
    on_sale: int | None = None
    bills: tuple[Bill, ...] = ()
    claims: tuple[Bill, ...] = ()
    offer: Proposal | None = None
    auction: Auction | None = None
    waiting_lots: tuple[int, ...] = ()
    passed_on_buildings: tuple[int, ...] = ()
    fairy: int | None = None
    pot: int = 0
    time_called: bool = False
    winners: tuple[int, ...] = ()
    # Counted only where there is a limit.
    rounds_played: int = 0

    @property
    def phase(self) -> Phase:
        if self.winners:
            return Phase.OVER
        if self.auction:
            return Phase.AUCTION
        if self.bills:
            return Phase.BILL
        return Phase.ACT if self.rolled else Phase.ROLL

    def still_in(self) -> list[int]:
        return [number for number, player in enumerate(self.players) if not player.out]

    def others_after(self, player: int) -> list[int]:
        """Lists the other players who are still in, in seat order from this one."""
        count = len(self.players)
        seats = ((player + step) % count for step in range(1, count))
        return [seat for seat in seats if not self.players[seat].out]

    def next_after(self, player: int) -> int:
        """Gives the next seat that is still in."""
        while self.players[player := (player + 1) % len(self.players)].out:
            pass
        return player

    def deeds_of(self, player: int) -> list[int]:
        owners = self.owners
        return [deed for deed in self.rules.deeds if owners[deed] == player]

    def owns_group(self, player: int, square: int) -> bool:
        for deed in self.rules.group_of[square]:
            if self.owners[deed] != player:
                return False
        return True

    def levels_in_group(self, square: int) -> list[int]:
        return [self.buildings[deed] for deed in self.rules.group_of[square]]

    def group_is_built(self, square: int) -> bool:
        for deed in self.rules.group_of[square]:
            if self.buildings[deed]:
                return True
        return False

    def group_has_mortgage(self, square: int) -> bool:
        for deed in self.rules.group_of[square]:
            if self.mortgaged[deed]:
                return True
        return False

    def copy(self) -> "State":
        twin = object.__new__(State)
        for name in State.__slots__:
            setattr(twin, name, getattr(self, name))
        twin.players = [player.copy() for player in self.players]
        twin.decks = self.decks.copy()
        twin.chance = Stream(self.chance.position)
        twin.owners = self.owners.copy()
        twin.buildings = self.buildings.copy()
        twin.mortgaged = self.mortgaged.copy()
        return twin
