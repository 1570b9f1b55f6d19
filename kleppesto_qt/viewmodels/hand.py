"""The hand panel: the page of whoever must decide."""

from itertools import zip_longest

from PySide6.QtCore import Property, QObject, QUrl, Signal, Slot
from PySide6.QtQml import QmlElement

from ..engine.events import AuctionClosed, DiceThrown
from ..storage.seats import SIDES
from .action import ActionView
from .deed import DeedView
from .live import Live
from .pages.page import Page
from .view import View, flag, number, part, rows, text, url

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1

_TOOL_COUNT = 3
_HINTED = ("roll", "act", "bill", "debt", "interest", "manage", "answer", "visit")
# Pages whose money buttons have no place of their own.
_OUT_OF_PLACE = ("auction", "interest")


@QmlElement
class HandView(View):
    changed = Signal()
    page = Property(str, text("page"), notify=changed)
    player = Property(int, number("player"), notify=changed)
    # Quarter turns clockwise from the bottom.
    side = Property(int, number("side"), notify=changed)
    # Changes when the buttons pass to another player or lot, or someone else has changed the page.
    cue = Property(str, text("cue"), notify=changed)
    step = Property(int, number("step"), notify=changed)
    title = Property(str, text("title"), notify=changed)
    detail = Property(str, text("detail"), notify=changed)
    note = Property(str, text("note"), notify=changed)
    art = Property(QUrl, url("art"), notify=changed)
    lines = Property(list, rows("lines"), notify=changed)
    dice = Property(list, rows("dice"), notify=changed)
    # The throw of this round, if there has been one.
    thrown = Property(list, rows("thrown"), notify=changed)
    throwCount = Property(int, number("throws"), notify=changed)
    rolling = Property(bool, flag("rolling"), notify=changed)
    deed = Property(DeedView, part("_deed"), constant=True)
    primary = Property(ActionView, part("_primary"), constant=True)
    secondary = Property(ActionView, part("_secondary"), constant=True)
    tertiary = Property(ActionView, part("_tertiary"), constant=True)
    finish = Property(ActionView, part("_finish"), constant=True)
    claim = Property(ActionView, part("_claim"), constant=True)
    hint = Property(ActionView, part("_hint"), constant=True)
    undo = Property(ActionView, part("_undo"), constant=True)
    tools = Property(list, part("_tools"), constant=True)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._deed = DeedView(self)
        self._primary, self._secondary, self._tertiary, self._finish, self._undo = (ActionView(self) for _ in range(5))
        self._claim, self._hint = ActionView(self), ActionView(self)
        self._tools = [ActionView(self) for _ in range(_TOOL_COUNT)]
        self._seat: tuple[int, int] | None = None

    def refresh(self, live: Live, page: Page, stamp: int, turn_to_player: bool) -> None:
        shown = live.playback.shown
        seat = (page.player, SIDES.index(live.session.seats[page.player].side) if turn_to_player else 0)
        # A turn made by hand lasts until another person must decide.
        is_computers = live.session.is_computer(page.player)
        side = (
            self.shown["side"]
            if self._seat and (seat == self._seat or is_computers)
            else 0
            if is_computers
            else seat[1]
        )
        is_sold = isinstance(live.playback.beat, AuctionClosed)
        self._seat = self._seat if is_computers else seat
        self.show(
            page=page.name,
            player=page.player,
            side=side,
            cue=f"{page.player} {live.interruptions} {page.name in _OUT_OF_PLACE} {live.lot} {is_sold}",
            step=page.step,
            title=page.title,
            detail=page.detail,
            note=page.note,
            art=page.art,
            lines=page.rows,
            dice=list(live.playback.dice),
            thrown=list(shown.dice or ()) if shown.rolled else [],
            throws=live.playback.throws,
            rolling=isinstance(live.playback.beat, DiceThrown),
        )
        self._deed.refresh(live.phrases, shown, page.square, page.square_text)
        actions = (self._primary, self._secondary, self._tertiary, self._finish, self._undo, self._claim, *self._tools)
        buttons = (page.primary, page.secondary, page.tertiary, page.finish, page.undo, page.claim, *page.tools)
        for action, button in zip_longest(actions, buttons):
            action.offer(button, stamp)
        self._hint.offer(live.hint_button(page.player) if page.name in _HINTED and not is_computers else None, stamp)

    def forget_turning(self) -> None:
        self._seat = None

    @Slot()
    def turn(self) -> None:
        self.show(**self.shown | {"side": (self.shown["side"] + 1) % len(SIDES)})
