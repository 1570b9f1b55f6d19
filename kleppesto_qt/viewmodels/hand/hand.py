"""The hand panel: the page of whoever must decide."""

from dataclasses import dataclass, replace
from itertools import zip_longest

from PySide6.QtCore import QObject

from ...engine.events import AuctionClosed, DiceThrown
from ...storage.seats import SIDES
from ..board.deed import DeedView
from ..input.action import ActionView
from ..live_game import LiveGame
from ..log_lines import LogRow
from ..view import Url, View, slot
from . import watching
from .page import DealtRow, Page, PageName, PartyRow, PlanRow, ThrowerRow

_TOOL_COUNT = 3
_HINTED = (
    PageName.ROLL,
    PageName.ACT,
    PageName.BILL,
    PageName.DEBT,
    PageName.INTEREST,
    PageName.ANSWER,
)
# Pages whose money buttons have no place of their own.
_OUT_OF_PLACE = (PageName.AUCTION, PageName.INTEREST)


@dataclass(frozen=True, slots=True)
class HandShown:
    page: PageName = PageName.OVER
    player: int = 0
    # Quarter turns clockwise from the bottom.
    side: int = 0
    # Changes when the buttons pass to another player or lot, or someone else has changed the page.
    cue: str = ""
    step: int = 0
    title: str = ""
    detail: str = ""
    note: str = ""
    art: Url = ""
    lines: tuple[LogRow, ...] = ()
    balance: str = ""
    payer: PartyRow = PartyRow()
    payee: PartyRow = PartyRow()
    plan: tuple[PlanRow, ...] = ()
    dealt: tuple[DealtRow, ...] = ()
    throwers: tuple[ThrowerRow, ...] = ()
    dice: tuple[int, ...] = ()
    # The throw of this turn, if there has been one.
    thrown: tuple[int, ...] = ()
    throw_count: int = 0
    rolling: bool = False


class HandView(View[HandShown]):
    deed: DeedView
    primary: ActionView
    secondary: ActionView
    tertiary: ActionView
    finish: ActionView
    claim: ActionView
    hint: ActionView
    undo: ActionView
    skip: ActionView
    tools: list[ActionView]

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.deed = DeedView(self)
        self.primary, self.secondary, self.tertiary, self.finish, self.undo = (ActionView(self) for _ in range(5))
        self.claim, self.hint, self.skip = (ActionView(self) for _ in range(3))
        self.tools = [ActionView(self) for _ in range(_TOOL_COUNT)]
        self._seat: tuple[int, int] | None = None

    def refresh(self, live: LiveGame, page: Page, stamp: int, turn_to_player: bool) -> None:
        shown = live.playback.shown
        seat = (page.player, SIDES.index(live.session.seats[page.player].side) if turn_to_player else 0)
        # A turn made by hand lasts until another person must decide.
        is_computers = live.session.is_computer(page.player)
        keeps_its_side = self._seat and (seat == self._seat or is_computers)
        side = self.shown.side if keeps_its_side else 0 if is_computers else seat[1]
        is_sold = isinstance(live.playback.beat, AuctionClosed)
        self._seat = self._seat if is_computers else seat
        now = HandShown(
            page=page.name,
            player=page.player,
            side=side,
            cue=f"{page.player} {live.interruptions} {page.name in _OUT_OF_PLACE} {live.lot} {is_sold}",
            step=page.step,
            title=page.title,
            detail=page.detail,
            note=page.note,
            art=page.art,
            lines=page.lines,
            balance=page.balance,
            payer=page.payer,
            payee=page.payee,
            plan=page.plan,
            dealt=page.dealt,
            throwers=page.throwers,
            dice=live.playback.dice,
            thrown=shown.dice if shown.dice and shown.rolled else (),
            throw_count=live.playback.throws,
            rolling=isinstance(live.playback.beat, DiceThrown),
        )
        self.show(now)
        self.deed.refresh(live.phrases, shown, page.square, page.square_text)
        actions = (self.primary, self.secondary, self.tertiary, self.finish, self.undo, self.claim, *self.tools)
        buttons = (page.primary, page.secondary, page.tertiary, page.finish, page.undo, page.claim, *page.tools)
        for action, button in zip_longest(actions, buttons):
            action.offer(button, stamp)
        self.hint.offer(live.hint_button(page.player) if page.name in _HINTED and not is_computers else None, stamp)
        self.skip.offer(watching.skip_button(live, page), stamp)

    def forget_turning(self) -> None:
        self._seat = None

    @slot
    def turn(self) -> None:
        self.show(replace(self.shown, side=(self.shown.side + 1) % len(SIDES)))
