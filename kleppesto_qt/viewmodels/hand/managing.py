"""Building, selling, mortgaging and redeeming: pick a square on the board, then press the amount."""

from dataclasses import replace

from ...engine import game
from ...engine.board import HOTEL
from ...engine.commands import Build, Mortgage, Redeem, Sell, SellGroup
from ...engine.refusals import Refusal
from ...engine.rules import auctions, buildings
from ...engine.state import Lot
from ..board.focus import Picking
from ..input.action import Button
from ..live_game import LiveGame, Managing
from . import tools, visiting
from .page import Page, PageName, SaleRow


def page(live: LiveGame, mode: Managing) -> Page:
    p, state = live.phrases, live.state
    if mode.preview:
        return _preview(live, mode, mode.preview)

    def pick(square: int) -> str:
        if state.owners[square] != mode.player:
            return p.tr("You do not own this square.")
        if mode.tool == "build" and not state.rules.squares[square].building_cost:
            return p.tr("You can only build on properties in a colour group.")
        live.enter(replace(mode, square=square, done=None))
        return ""

    chosen = set() if mode.square is None else {mode.square}
    page = Page(
        PageName.MANAGE,
        mode.player,
        title=p.tr("Build or sell") if mode.tool == "build" else p.tr("Mortgage or redeem"),
        detail=p.tr("Tap one of the highlighted squares on the board."),
        note=_need(live, mode.player),
        square=mode.square,
        finish=Button("done", p.tr("Done"), lambda: live.enter(None), icon="check"),
        undo=live.undo_button(mode.player),
        picking=Picking(tools.candidates(state, mode.player, mode.tool), chosen, pick),
    )
    if mode.square is not None:
        (_building_buttons if mode.tool == "build" else _mortgage_buttons)(live, page, mode, mode.square)
    return page


def _need(live: LiveGame, player: int) -> str:
    p, state = live.phrases, live.state
    if state.auction:
        return visiting.bid_to_beat(live, state.auction)
    if not state.bills:
        return ""
    if state.players[player].cash >= state.bills[0].amount:
        return p.tr("Enough for the bill")
    return tools.cash_after(live, player, state.bills[0].amount)


def _button(
    live: LiveGame, mode: Managing, command: Build | Sell | Mortgage | Redeem, amount: str, caption: str
) -> Button:
    """Gold invites a press. It is not for going back on the last one, nor for selling at a loss with no need."""
    is_needless = isinstance(command, Sell) and not (live.state.bills or live.state.auction)
    is_reversal = mode.done not in (None, type(command))
    button = live.button(command, amount, caption, then=replace(mode, done=type(command)))
    return replace(button, plain=is_needless or is_reversal)


def _building_buttons(live: LiveGame, page: Page, mode: Managing, square: int) -> None:
    p, state, player = live.phrases, live.state, mode.player
    lot, build = buildings.next_building(state, square), Build(player, square)
    caption = p.tr("Build {a_hotel}") if lot is Lot.HOTEL else p.tr("Build {a_house}")
    if not live.why_not(build) and auctions.contenders(state, player, lot):
        caption, page.note = p.tr("Bid at auction"), p.tr("The bank is running out")
    if mode.done is Build and game.refusal(state, build) is Refusal.UNEVEN_BUILDING and not page.note:
        page.note = p.tr("Pick the next property")
    page.primary = _button(live, mode, build, p.signed(-state.rules.squares[square].building_cost), caption)
    caption = p.tr("Sell {a_hotel}") if state.buildings[square] == HOTEL else p.tr("Sell {a_house}")
    page.secondary = _sale_button(live, mode, Sell(player, square), caption)
    if state.group_is_built(square):
        page.tertiary = _sale_button(live, mode, SellGroup(player, square), p.tr("Sell all in the group"))


def _levels(live: LiveGame, sale: Sell | SellGroup) -> dict[int, int]:
    after = buildings.levels_after_sell if isinstance(sale, Sell) else buildings.levels_after_sell_group
    return after(live.state, sale.square)


def _sale_button(live: LiveGame, mode: Managing, sale: Sell | SellGroup, caption: str) -> Button:
    levels = _levels(live, sale)
    amount = live.phrases.signed(buildings.refund(live.state, levels))
    if isinstance(sale, Sell) and len(levels) == 1:
        return _button(live, mode, sale, amount, caption)
    preview = replace(mode, preview=sale)
    return Button(
        f"preview_{sale.name}", f"{amount} …", lambda: live.enter(preview), caption, reason=live.why_not(sale)
    )


def _preview(live: LiveGame, mode: Managing, sale: Sell | SellGroup) -> Page:
    p, state, levels, back = live.phrases, live.state, _levels(live, sale), replace(mode, preview=None)
    label = p.tr("Sell for {amount}", amount=p.money(buildings.refund(state, levels)))
    shortage = p.tr("The bank has too few {houses} to swap for {a_hotel}.")
    return Page(
        PageName.SALE,
        mode.player,
        title=p.tr("Selling across the group"),
        detail=shortage if isinstance(sale, Sell) else p.tr("You get half of what the buildings cost."),
        sale=tuple(SaleRow(p.square(each), state.buildings[each], levels[each]) for each in levels),
        primary=live.button(sale, label, icon="coins", then=replace(back, done=Sell)),
        finish=Button("cancel", p.tr("Cancel"), lambda: live.enter(back)),
        picking=Picking(set(levels), set(levels), lambda _: p.tr("Sell or cancel first.")),
    )


def _mortgage_buttons(live: LiveGame, page: Page, mode: Managing, square: int) -> None:
    p, deed = live.phrases, live.state.rules.squares[square]
    page.primary = _button(live, mode, Mortgage(mode.player, square), p.signed(deed.mortgage), p.tr("Mortgage it"))
    page.secondary = _button(live, mode, Redeem(mode.player, square), p.signed(-deed.redemption), p.tr("Redeem it"))
