"""Commands as scenarios and saves write them."""

from dataclasses import asdict
from typing import Annotated, Any, Literal

from pydantic import Field

from ..engine.commands import COMMANDS, Command
from ..engine.state import Goods
from ..model.edition import SquareNumber
from ..model.file_model import FileModel


class GoodsEntry(FileModel):
    # A negative amount is well formed. The rules refuse it.
    cash: int = 0
    deeds: list[SquareNumber] = Field(default_factory=list)
    cards: list[str] = Field(default_factory=list)


class _Entry(FileModel):
    player: int


class PlainEntry(_Entry):
    do: Literal[
        "roll", "end_turn", "buy", "decline", "pass", "pay", "pay_fine", "use_card",
        "claim_rent", "accept", "reject", "withdraw", "give_up", "call_time",
    ]  # fmt: skip


class SquareEntry(_Entry):
    do: Literal["build", "sell", "sell_group", "mortgage", "redeem"]
    square: SquareNumber


class BidEntry(_Entry):
    do: Literal["bid"]
    amount: int
    square: SquareNumber | None = None


class OfferEntry(_Entry):
    do: Literal["offer"]
    to: int
    give: GoodsEntry = Field(default_factory=GoodsEntry)
    take: GoodsEntry = Field(default_factory=GoodsEntry)
    settles_bill: bool = False


CommandEntry = Annotated[PlainEntry | SquareEntry | BidEntry | OfferEntry, Field(discriminator="do")]


def to_command(entry: CommandEntry) -> Command:
    fields = {
        name: Goods(value.cash, tuple(value.deeds), tuple(value.cards)) if isinstance(value, GoodsEntry) else value
        for name, value in entry
    }
    kind: Any = COMMANDS[entry.do]
    del fields["do"]
    command: Command = kind(**fields)
    return command


def from_command(command: Command) -> dict[str, object]:
    return {"do": command.name, **asdict(command)}
