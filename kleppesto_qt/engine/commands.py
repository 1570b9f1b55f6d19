"""What a player can ask for. `name` is the word in scenario files, and the objectName of its button.

Rules: "Phases".
"""

from dataclasses import dataclass
from typing import ClassVar

from .state import Goods, Proposal

NOTHING = Goods()

# Commands are never changed. Like bills, they are left unfrozen for speed.


@dataclass(unsafe_hash=True, slots=True)
class Command:
    name: ClassVar[str]
    player: int


@dataclass(unsafe_hash=True, slots=True)
class SquareCommand(Command):
    square: int


class Roll(Command):
    name = "roll"


class EndTurn(Command):
    name = "end_turn"


class Buy(Command):
    name = "buy"


class Decline(Command):
    name = "decline"


class Pass(Command):
    name = "pass"


class Pay(Command):
    name = "pay"


class PayFine(Command):
    name = "pay_fine"


class UseCard(Command):
    name = "use_card"


class ClaimRent(Command):
    name = "claim_rent"


class Accept(Command):
    name = "accept"


class Reject(Command):
    name = "reject"


class Withdraw(Command):
    name = "withdraw"


class GiveUp(Command):
    name = "give_up"


class CallTime(Command):
    name = "call_time"


class Build(SquareCommand):
    name = "build"


class Sell(SquareCommand):
    name = "sell"


class SellGroup(SquareCommand):
    name = "sell_group"


class Mortgage(SquareCommand):
    name = "mortgage"


class Redeem(SquareCommand):
    name = "redeem"


@dataclass(unsafe_hash=True, slots=True)
class Bid(Command):
    name = "bid"
    amount: int
    square: int | None = None


@dataclass(unsafe_hash=True, slots=True)
class Offer(Command):
    name = "offer"
    to: int
    give: Goods = NOTHING
    take: Goods = NOTHING
    settles_bill: bool = False

    @classmethod
    def of(cls, proposal: Proposal) -> "Offer":
        return cls(proposal.sender, proposal.receiver, proposal.give, proposal.take, proposal.settles_bill)

    @property
    def proposal(self) -> Proposal:
        return Proposal(self.player, self.to, self.give, self.take, self.settles_bill)


PLAIN_COMMANDS: tuple[type[Command], ...] = (
    Roll,
    EndTurn,
    Buy,
    Decline,
    Pass,
    Pay,
    PayFine,
    UseCard,
    ClaimRent,
    Accept,
    Reject,
    Withdraw,
    GiveUp,
    CallTime,
)
SQUARE_COMMANDS: tuple[type[SquareCommand], ...] = (Build, Sell, SellGroup, Mortgage, Redeem)
_ALL: tuple[type[Command], ...] = (*PLAIN_COMMANDS, *SQUARE_COMMANDS, Bid, Offer)
COMMANDS = {kind.name: kind for kind in _ALL}
