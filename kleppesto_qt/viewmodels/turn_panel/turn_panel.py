"""The turn panel: the page of whoever must decide."""

from dataclasses import dataclass, replace
from itertools import zip_longest

from PySide6.QtCore import QObject, Slot

from ...model.seats import SIDES, Seat
from ..board.deed import DeedView
from ..input.action import ActionView
from ..play.buttons import hint_button
from ..play.live_game import LiveGame
from ..view import Url, View, slot
from . import watching
from .child_picture import ChildPicture
from .page import (
    CashPlan,
    DealtDeeds,
    Digest,
    FirstThrows,
    Page,
    PageName,
    Payment,
)

_TOOL_COUNT = 3
# The pages of an ordinary turn. TurnPanel.qml keeps them once they have been made, in this order.
KEPT_PAGES = (PageName.ROLL, PageName.MOVING, PageName.ACT, PageName.BILL)
_HINTED = (
    PageName.ROLL,
    PageName.ACT,
    PageName.BILL,
    PageName.DEBT,
    PageName.INTEREST,
    PageName.ANSWER,
)
# Pages whose money buttons have no place of their own.
_OUT_OF_PLACE = (PageName.AUCTION, PageName.INTEREST, PageName.ANSWER)


@dataclass(frozen=True, slots=True)
class _Layout:
    """What decides where the buttons stand and whose they are. After a change, a decision waits for a moment."""

    player: int
    is_out_of_place: bool
    has_estate_open: bool
    lot: int
    is_lot_sold: bool
    seats: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class TurnPanelShown:
    page: PageName = PageName.OVER
    player: int = 0
    # Quarter turns clockwise from the bottom.
    side: int = 0
    # Counts the times that the buttons have changed places or passed to someone else.
    layout_number: int = 0
    step: int = 0
    title: str = ""
    detail: str = ""
    note: str = ""
    art: Url = ""
    # One of these is the page's body, and the others are blank.
    digest: Digest = Digest()
    payment: Payment = Payment()
    cash_plan: CashPlan = CashPlan()
    dealt_deeds: DealtDeeds = DealtDeeds()
    first_throws: FirstThrows = FirstThrows()
    dice: tuple[int, ...] = ()
    # The throw of this turn, if there has been one.
    thrown: tuple[int, ...] = ()
    throw_count: int = 0
    rolling: bool = False
    child: ChildPicture = ChildPicture()


class TurnPanelView(View[TurnPanelShown]):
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
        self.primary = ActionView(self)
        self.secondary = ActionView(self)
        self.tertiary = ActionView(self)
        self.finish = ActionView(self)
        self.undo = ActionView(self)
        self.claim = ActionView(self)
        self.hint = ActionView(self)
        self.skip = ActionView(self)
        self.tools = [ActionView(self) for _ in range(_TOOL_COUNT)]
        # The last person who had the panel, and the side that it turned to for them.
        self._faced: tuple[int, int] | None = None
        self._layout: _Layout | None = None

    def refresh(self, live: LiveGame, page: Page, stamp: int, turn_to_player: bool) -> None:
        playback = live.playback
        body = page.body
        shown = TurnPanelShown(
            page=page.name,
            player=page.player,
            side=self._side_for(live, page.player, turn_to_player),
            layout_number=self._layout_number_for(live, page),
            step=page.step,
            title=page.title,
            detail=page.detail,
            note=page.note,
            art=page.art,
            digest=body if isinstance(body, Digest) else Digest(),
            payment=body if isinstance(body, Payment) else Payment(),
            cash_plan=body if isinstance(body, CashPlan) else CashPlan(),
            dealt_deeds=body if isinstance(body, DealtDeeds) else DealtDeeds(),
            first_throws=body if isinstance(body, FirstThrows) else FirstThrows(),
            dice=playback.dice,
            thrown=playback.shown.dice if playback.shown.dice and playback.shown.rolled else (),
            throw_count=playback.throws,
            rolling=playback.is_rolling,
            child=page.child,
        )
        self.show(shown)
        self.deed.refresh(
            live.phrases,
            playback.shown,
            None if page.child.present else page.square,
            page.square_text,
            page.is_deed_brief,
        )
        self._offer_buttons(live, page, stamp)

    def mirror(self, other: "TurnPanelView") -> None:
        """Shows what another view-model of the panel shows, with the buttons that a page has."""
        self.show(other.shown)
        for mine, theirs in zip(self._page_buttons(), other._page_buttons(), strict=True):
            mine.mirror(theirs)

    def _page_buttons(self) -> list[ActionView]:
        return [self.primary, self.secondary, self.tertiary, self.finish, self.undo, self.claim, self.tools[0]]

    @Slot()
    def note_interruption(self) -> None:
        """Makes the next page count as a new layout, since someone else has put it under its player's finger."""
        self._layout = None

    def _layout_number_for(self, live: LiveGame, page: Page) -> int:
        before = self._layout
        self._layout = _Layout(
            player=page.player,
            is_out_of_place=page.name in _OUT_OF_PLACE,
            has_estate_open=live.panel.estate is not None,
            lot=live.lot,
            is_lot_sold=live.playback.closed_auction is not None,
            seats=live.session.seats,
        )
        return self.shown.layout_number if self._layout == before else self.shown.layout_number + 1

    def _side_for(self, live: LiveGame, player: int, turn_to_player: bool) -> int:
        """Gives the side to face. The panel stays as it is, also if it was turned, until another person must decide."""
        if live.session.is_computer(player):
            return self.shown.side
        side = SIDES.index(live.session.seats[player].side) if turn_to_player else 0
        if self._faced == (player, side):
            return self.shown.side
        self._faced = (player, side)
        return side

    def _offer_buttons(self, live: LiveGame, page: Page, stamp: int) -> None:
        buttons = page.buttons
        self.primary.offer(buttons.primary, stamp)
        self.secondary.offer(buttons.secondary, stamp)
        self.tertiary.offer(buttons.tertiary, stamp)
        self.finish.offer(buttons.finish, stamp)
        self.undo.offer(buttons.undo, stamp)
        self.claim.offer(buttons.claim, stamp)
        for tool, button in zip_longest(self.tools, buttons.tools):
            tool.offer(button, stamp)
        has_hint = page.name in _HINTED and not (live.session.is_computer(page.player) or page.child.present)
        self.hint.offer(hint_button(live, page.player) if has_hint else None, stamp)
        self.skip.offer(watching.skip_button(live, page), stamp)

    @slot
    def turn(self) -> None:
        self.show(replace(self.shown, side=(self.shown.side + 1) % len(SIDES)))
