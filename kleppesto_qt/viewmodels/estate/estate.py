"""The estate that is open: anyone's to look at, and its owner's to manage when the rules allow."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject

from ...engine.commands import Build
from ...engine.plans import BuildPlan
from ...engine.rules import values
from ...model.seats import SIDES
from ..board.focus import Picking
from ..input.action import ActionView, Button
from ..play.buttons import undo_button
from ..play.live_game import LiveGame
from ..play.panel_state import OpenEstate
from ..press_result import PressResult, Refused
from ..turn_panel import tools
from ..turn_panel.page import Page
from ..view import View, slot
from . import rows
from .planning import Planner, why_only_looking
from .rows import EstateDeedRow, EstateGroupRow


@dataclass(frozen=True, slots=True)
class EstateShown:
    present: bool = False
    player: int = 0
    # Quarter turns clockwise from the bottom.
    side: int = 0
    worth: str = ""
    groups: tuple[EstateGroupRow, ...] = ()
    # The open group's first square, and its deeds.
    group: int = 0
    deeds: tuple[EstateDeedRow, ...] = ()
    note: str = ""


class EstateView(View[EstateShown]):
    less: ActionView
    more: ActionView
    # Undo, or with a plan the button that drops it.
    back: ActionView
    # Between building and raising cash, for taps on a whole group.
    tool: ActionView
    trade: ActionView
    confirm: ActionView

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._actions = [ActionView(self) for _ in range(6)]
        self.less, self.more, self.back, self.tool, self.trade, self.confirm = self._actions
        self._live: LiveGame | None = None
        self._planner: Planner | None = None
        self._why_only_looking = ""

    def refresh(self, live: LiveGame, page: Page, stamp: int, turns_to_seats: bool) -> Picking | None:
        """Shows the estate that is open, if any, and gives what the board should show meanwhile."""
        self._live = live
        estate = live.panel.estate
        if estate is None:
            self.clear()
            return None
        p = live.phrases
        state = live.playback.shown
        player = estate.player
        self._why_only_looking = why_only_looking(live, page, player)
        self._planner = planner = None if self._why_only_looking else Planner(live, estate)
        after = planner.outcome.after if planner else state
        tabs = tuple(rows.group_row(p, state, after, player, group) for group in rows.groups_of(state, player))
        group = state.rules.group_of[estate.square or 0]
        opened = next((tab for tab in tabs if tab.first in group), None) or next(iter(tabs), EstateGroupRow())
        seat = live.session.seats[player if not live.session.is_computer(player) else _reader(live, page)]
        seats_side = SIDES.index(seat.side) if turns_to_seats else 0
        shown = EstateShown(
            present=True,
            player=player,
            side=(seats_side + estate.turned_by) % len(SIDES),
            worth=p.money(values.worth(state, player).total),
            groups=tabs,
            group=opened.first,
            deeds=opened.deeds,
            note=p.tr("No properties yet") if not tabs else planner.note() if planner else _looking(live, opened),
        )
        self.show(shown)
        self._offer_buttons(live, estate, opened, stamp)
        changed = {deed for deed in state.rules.deeds if rows.is_changed(state, after, deed)}
        return Picking({*state.deeds_of(player)}, changed, self.tap_deed, after)

    def _offer_buttons(self, live: LiveGame, estate: OpenEstate, group: EstateGroupRow, stamp: int) -> None:
        p = live.phrases
        planner = self._planner
        player = estate.player
        less = more = back = switch = trade = confirm = None
        if planner:
            confirm = planner.confirm_button()
            afresh = replace(estate, plan=BuildPlan(player))
            back = Button("drop_plan", p.tr("Reset"), lambda: live.panel.show_estate(afresh), icon="x")
            if not confirm:
                back = undo_button(live, player)
                trade = None if live.state.auction else tools.trade_button(live, player)
        if planner and group.is_whole and live.state.rules.squares[group.first].building_cost:
            less = planner.row_button(group.first, -1)
            more = planner.row_button(group.first, 1)
            advice = live.session.computers.marked_move(player)
            is_advised = isinstance(advice, Build) and advice.square in live.state.rules.group_of[group.first]
            more = replace(more, suggested=is_advised and not confirm)
            if planner.may_build:
                other = replace(estate, raising_cash=not estate.raising_cash)
                text, icon = (p.tr("Build"), "hammer") if estate.raising_cash else (p.tr("Get cash"), "lock")
                switch = Button("switch_tool", text, lambda: live.panel.show_estate(other), icon=icon)
        for view, button in zip(self._actions, (less, more, back, switch, trade, confirm), strict=True):
            view.offer(button, stamp)

    def _change(self, square: int | None = None, turns: int = 0) -> None:
        if self._live and (estate := self._live.panel.estate):
            square = estate.square if square is None else square
            self._live.panel.show_estate(replace(estate, square=square, turned_by=estate.turned_by + turns))

    @slot
    def toggle(self, player: int) -> None:
        if live := self._live:
            is_open = live.panel.estate and live.panel.estate.player == player
            live.panel.show_estate(None) if is_open else live.panel.open_estate(player)

    @slot
    def close(self) -> None:
        if self._live:
            self._live.panel.show_estate(None)

    @slot
    def turn(self) -> None:
        self._change(turns=1)

    @slot
    def open_group(self, square: int) -> None:
        self._change(square)

    @slot
    def tap_deed(self, square: int) -> PressResult:
        """Changes the plan by a tap on a deed. Gives the reason if nothing comes of it."""
        if self._planner:
            return self._planner.tap(square)
        self._change(square)
        return Refused(self._why_only_looking)


def _reader(live: LiveGame, page: Page) -> int:
    """Gives the person whom a computer's estate should face: the one who is likeliest to have asked for it."""
    people = live.session.people()
    return page.player if page.player in people else next(iter(people), page.player)


def _looking(live: LiveGame, group: EstateGroupRow) -> str:
    p = live.phrases
    if group.is_whole:
        return p.tr("The whole group")
    return p.tr("Has {count} of {all}", count=sum(deed.is_own for deed in group.deeds), all=len(group.deeds))
