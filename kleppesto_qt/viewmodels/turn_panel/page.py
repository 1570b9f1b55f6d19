"""One showing of the turn panel."""

from dataclasses import dataclass, field
from enum import StrEnum

from ..board.focus import Focus, Picking
from ..board.square import GoodsRow
from ..input.action import Button
from ..play.log_lines import LogRow
from ..view import Url
from .child_picture import ChildPicture


class PageName(StrEnum):
    """The pages of the turn panel. TurnPanel.qml has a page for each, but for the last two."""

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
    PASS_TABLET = "pass_tablet"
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


@dataclass(frozen=True, slots=True)
class Digest:
    """What has happened lately."""

    lines: tuple[LogRow, ...] = ()
    # What those lines came to for the player.
    balance: str = ""


@dataclass(frozen=True, slots=True)
class Payment:
    """Who pays whom."""

    payer: PartyRow = PartyRow()
    payee: PartyRow = PartyRow()


@dataclass(frozen=True, slots=True)
class CashPlan:
    """The sales and mortgages that would raise the money for a bill."""

    rows: tuple[PlanRow, ...] = ()


@dataclass(frozen=True, slots=True)
class DealtDeeds:
    """The deeds that each player begins with."""

    rows: tuple[DealtRow, ...] = ()


@dataclass(frozen=True, slots=True)
class FirstThrows:
    """Each player's throws for who starts."""

    rows: tuple[ThrowerRow, ...] = ()


# What a page shows besides its words.
Body = Digest | Payment | CashPlan | DealtDeeds | FirstThrows


@dataclass(slots=True)
class PageButtons:
    """A page's buttons, by their places in Page.qml."""

    primary: Button | None = None
    secondary: Button | None = None
    tertiary: Button | None = None
    finish: Button | None = None
    undo: Button | None = None
    claim: Button | None = None
    tools: list[Button] = field(default_factory=list)


@dataclass(slots=True)
class Page:
    name: PageName
    # Whose decision it is.
    player: int
    # Which of the turn's three steps is marked.
    step: int = 2
    title: str = ""
    detail: str = ""
    note: str = ""
    art: str = ""
    square: int | None = None
    # Stands on the square's picture, in place of what the square does.
    square_text: str = ""
    # The deed shows only what a buyer needs.
    is_deed_brief: bool = False
    body: Body | None = None
    buttons: PageButtons = field(default_factory=PageButtons)
    picking: Picking | None = None
    # The last player may still undo, and others may manage where the rules allow.
    is_between_turns: bool = False
    # What the voice says, where the title and the detail would not do.
    spoken: str = ""
    # Stands in place of the words and the body, for a child.
    child: ChildPicture = field(default_factory=ChildPicture)

    @property
    def focus(self) -> Focus:
        is_everyones = self.name in (PageName.OVER, PageName.AUCTION, PageName.DEAL, PageName.FIRST)
        at_auction = self.square if self.name is PageName.AUCTION else None
        return Focus(self.player, not is_everyones, at_auction, self.picking, self.is_between_turns)
