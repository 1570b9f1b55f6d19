"""One showing of the hand panel."""

from dataclasses import dataclass, field
from enum import StrEnum

from ..board.focus import Focus, Picking
from ..board.square import GoodsRow
from ..input.action import Button
from ..log_lines import LogRow
from ..view import Url


class PageName(StrEnum):
    """Hand.qml has a page for each, but for the last two."""

    ROLL = "roll"
    MOVING = "moving"
    CARD = "card"
    ACT = "act"
    BILL = "bill"
    INTEREST = "interest"
    DEBT = "debt"
    NOTICE = "notice"
    GIVE_UP = "give_up"
    COMPOSE = "compose"
    HAND_OVER = "hand_over"
    ANSWER = "answer"
    COMPUTER = "computer"
    DEAL = "deal"
    FIRST = "first"
    AUCTION = "auction"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class PartyRow:
    name: str = ""
    token: Url = ""


@dataclass(frozen=True, slots=True)
class PlanRow:
    name: str = ""
    action: str = ""
    amount: str = ""


@dataclass(frozen=True, slots=True)
class DealtRow:
    name: str = ""
    token: Url = ""
    deeds: tuple[GoodsRow, ...] = ()


@dataclass(frozen=True, slots=True)
class ThrowerRow:
    name: str = ""
    token: Url = ""
    dice: tuple[int, ...] = ()
    totals: str = ""
    starts: bool = False


@dataclass(slots=True)
class Page:
    name: PageName
    player: int
    step: int = 2
    title: str = ""
    detail: str = ""
    note: str = ""
    art: str = ""
    square: int | None = None
    # Stands on the square's picture, in place of what the square does.
    square_text: str = ""
    lines: tuple[LogRow, ...] = ()
    # What those lines came to for the player.
    balance: str = ""
    payer: PartyRow = PartyRow()
    payee: PartyRow = PartyRow()
    plan: tuple[PlanRow, ...] = ()
    dealt: tuple[DealtRow, ...] = ()
    throwers: tuple[ThrowerRow, ...] = ()
    primary: Button | None = None
    secondary: Button | None = None
    tertiary: Button | None = None
    finish: Button | None = None
    undo: Button | None = None
    claim: Button | None = None
    tools: list[Button] = field(default_factory=list)
    picking: Picking | None = None
    # The last player may still undo, and others may manage where the rules allow.
    is_between_turns: bool = False

    @property
    def focus(self) -> Focus:
        is_everyones = self.name in (PageName.OVER, PageName.AUCTION, PageName.DEAL, PageName.FIRST)
        at_auction = self.square if self.name is PageName.AUCTION else None
        return Focus(self.player, not is_everyones, at_auction, self.picking, self.is_between_turns)
