"""Building, selling, mortgaging and redeeming: pick a square on the board, then press the amount."""

from dataclasses import replace

from ...engine.board import HOTEL
from ...engine.commands import Build, Mortgage, Redeem, Sell, SellGroup
from ...engine.rules import buildings
from ...engine.state import Lot
from ..action import Button
from ..live import Live, Managing
from . import tools
from .page import Page, Picking


def page(live: Live, mode: Managing) -> Page:
    p, state = live.phrases, live.state

    def pick(square: int) -> str:
        if state.owners[square] != mode.player:
            return p.tr("You do not own this square.")
        if mode.tool == "build" and not state.rules.squares[square].building_cost:
            return p.tr("You can only build on streets.")
        live.enter(replace(mode, square=square))
        return ""

    chosen = set() if mode.square is None else {mode.square}
    page = Page(
        "manage",
        mode.player,
        title=p.tr("Build or sell") if mode.tool == "build" else p.tr("Mortgage or redeem"),
        detail=p.tr("Tap one of the highlighted squares on the board."),
        note=_need(live, mode.player),
        square=mode.square,
        finish=Button("done", p.tr("Done"), lambda: live.enter(None), icon="check"),
        undo=tools.undo(live, mode.player),
        picking=Picking(tools.candidates(state, mode.player, mode.tool), chosen, pick),
    )
    if mode.square is not None:
        (_building_buttons if mode.tool == "build" else _mortgage_buttons)(live, page, mode, mode.square)
    return page


def _need(live: Live, player: int) -> str:
    p, state = live.phrases, live.state
    if not state.bills:
        return ""
    if state.players[player].cash >= state.bills[0].amount:
        return p.tr("Enough for the bill")
    return tools.cash_after(live, player, state.bills[0].amount)


def _building_buttons(live: Live, page: Page, mode: Managing, square: int) -> None:
    p, state, player = live.phrases, live.state, mode.player
    builds_hotel = buildings.next_building(state, square) is Lot.HOTEL
    page.primary = live.button(
        Build(player, square),
        p.signed(-state.rules.squares[square].building_cost),
        p.tr("Build {a_hotel}") if builds_hotel else p.tr("Build {a_house}"),
        then=mode,
    )
    page.secondary = live.button(
        Sell(player, square),
        p.signed(buildings.refund(state, buildings.levels_after_sell(state, square))),
        p.tr("Sell {a_hotel}") if state.buildings[square] == HOTEL else p.tr("Sell {a_house}"),
        then=mode,
    )
    if state.group_is_built(square):
        page.tertiary = live.button(
            SellGroup(player, square),
            p.signed(buildings.refund(state, buildings.levels_after_sell_group(state, square))),
            p.tr("Sell all in the group"),
            then=mode,
        )


def _mortgage_buttons(live: Live, page: Page, mode: Managing, square: int) -> None:
    p, deed = live.phrases, live.state.rules.squares[square]
    page.primary = live.button(Mortgage(mode.player, square), p.signed(deed.mortgage), p.tr("Mortgage it"), then=mode)
    page.secondary = live.button(Redeem(mode.player, square), p.signed(-deed.redemption), p.tr("Redeem it"), then=mode)
