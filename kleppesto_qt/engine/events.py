"""What happened, in ids and amounts. Class and field names are the history format. Rules: "A turn"."""

from dataclasses import dataclass
from enum import StrEnum

from .state import Auction, Bill, Dice, Proposal, Purpose


class Throw(StrEnum):
    TURN = "turn"
    UTILITY = "utility"
    FIRST = "first"


class Outcome(StrEnum):
    ACCEPTED = "accepted"
    REJECTED = "rejected"
    WITHDRAWN = "withdrawn"
    COUNTERED = "countered"
    LAPSED = "lapsed"


@dataclass(slots=True)
class DiceThrown:
    player: int
    dice: Dice
    use: Throw


@dataclass(slots=True)
class Moved:
    """A walk along the board; `steps` is negative when it goes backwards."""

    player: int
    origin: int
    square: int
    steps: int


@dataclass(slots=True)
class Paid:
    """Money changes hands. Every movement of money is one of these, and None stands for the bank."""

    payer: int | None
    payee: int | None
    amount: int
    purpose: Purpose
    square: int | None = None
    card: str | None = None


@dataclass(slots=True)
class Jailed:
    player: int
    for_doubles: bool = False


@dataclass(slots=True)
class StayedInJail:
    player: int
    attempts: int


@dataclass(slots=True)
class Freed:
    player: int


@dataclass(slots=True)
class CardDrawn:
    player: int
    card: str


@dataclass(slots=True)
class CardMoved:
    """A release card changes hands. None is its deck."""

    card: str
    giver: int | None
    receiver: int | None


@dataclass(slots=True)
class OwnerChanged:
    square: int
    owner: int | None


@dataclass(slots=True)
class BuildingsChanged:
    square: int
    buildings: int


@dataclass(slots=True)
class MortgageChanged:
    square: int
    mortgaged: bool


@dataclass(slots=True)
class BillOpened:
    bill: Bill


@dataclass(slots=True)
class RentClaimable:
    claim: Bill


@dataclass(slots=True)
class OfferMade:
    offer: Proposal


@dataclass(slots=True)
class OfferClosed:
    offer: Proposal
    outcome: Outcome


@dataclass(slots=True)
class AuctionOpened:
    auction: Auction


@dataclass(slots=True)
class BidMade:
    player: int
    amount: int


@dataclass(slots=True)
class Passed:
    player: int


@dataclass(slots=True)
class AuctionClosed:
    auction: Auction


@dataclass(slots=True)
class FairyMoved:
    square: int


@dataclass(slots=True)
class FairyGaveDeed:
    player: int
    square: int


@dataclass(slots=True)
class PotChanged:
    pot: int


@dataclass(slots=True)
class TurnStarted:
    player: int
    extra_roll: bool = False


@dataclass(slots=True)
class TimeCalled:
    player: int
    last_lap: bool = True


@dataclass(slots=True)
class GaveUp:
    player: int
    heir: int | None


@dataclass(slots=True)
class GameEnded:
    winners: tuple[int, ...]


Event = (
    DiceThrown
    | Moved
    | Paid
    | Jailed
    | StayedInJail
    | Freed
    | CardDrawn
    | CardMoved
    | OwnerChanged
    | BuildingsChanged
    | MortgageChanged
    | BillOpened
    | RentClaimable
    | OfferMade
    | OfferClosed
    | AuctionOpened
    | BidMade
    | Passed
    | AuctionClosed
    | FairyMoved
    | FairyGaveDeed
    | PotChanged
    | TurnStarted
    | TimeCalled
    | GaveUp
    | GameEnded
)
Events = list[Event]
