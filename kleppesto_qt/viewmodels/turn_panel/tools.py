"""The row of tools, and other parts that several pages share."""

from ...engine import commands as c
from ...engine import game
from ...engine.refusals import Refusal
from ...engine.rules import trades
from ...texts import refusals
from ..input.action import Button
from ..play.live_game import LiveGame
from ..trade import drafts

_Kinds = tuple[type[c.SquareCommand], ...]
# When a tool is of no use anywhere, the reason that comes closest to being useful is given.
_MOST_HELPFUL = (
    Refusal.NOT_ENOUGH_CASH,
    Refusal.NO_HOUSES_LEFT,
    Refusal.NO_HOTELS_LEFT,
    Refusal.GROUP_MORTGAGED,
    Refusal.GROUP_HAS_BUILDINGS,
    Refusal.GROUP_INCOMPLETE,
)


def cash_after(live: LiveGame, player: int, amount: int) -> str:
    p = live.phrases
    left = live.state.players[player].cash - amount
    if left < 0:
        return p.tr("You are {amount} short", amount=p.money(-left))
    return p.tr("You will have {amount} left", amount=p.money(left))


def row(live: LiveGame, player: int) -> list[Button]:
    """Makes the row of tools. The first two open the player's estate, at a deed that the tool can be used on."""
    p = live.phrases
    building = p.tr("Sell") if live.state.bills else p.tr("Build/sell")
    return [
        _tool(live, player, (c.Build, c.Sell), building, "hammer"),
        _tool(live, player, (c.Mortgage, c.Redeem), p.tr("Mortgage"), "lock"),
        trade_button(live, player),
    ]


def _tool(live: LiveGame, player: int, kinds: _Kinds, text: str, icon: str) -> Button:
    state = live.state
    tried = {game.refusal(state, each): each for each in (k(player, d) for k in kinds for d in state.deeds_of(player))}
    square = tried[None].square if None in tried else None
    is_for_cash = c.Mortgage in kinds
    return Button(
        f"open_{kinds[0].name}",
        text,
        lambda: live.panel.open_estate(player, square, is_for_cash),
        icon=icon,
        reason="" if None in tried else _why_useless(live, player, tried, is_for_cash),
        suggested=isinstance(live.session.computers.marked_move(player), kinds) and not state.bills,
    )


def _why_useless(live: LiveGame, player: int, tried: dict[Refusal | None, c.SquareCommand], is_for_cash: bool) -> str:
    p = live.phrases
    state = live.state
    for refusal in _MOST_HELPFUL:
        if refusal in tried:
            return refusals.explain(p, state, tried[refusal], refusal)
    if is_for_cash:
        return p.tr("You have no properties to mortgage.")
    refusal = Refusal.NO_BUILDINGS if state.bills else Refusal.GROUP_INCOMPLETE
    return refusals.explain(p, state, c.Command(player), refusal)


def trade_button(live: LiveGame, player: int) -> Button:
    p = live.phrases
    state = live.state
    table_state = live.session.table_state
    draft = drafts.first(state, player, [*table_state.waiting_drafts, *table_state.refused_offers])
    is_waiting = any((each.sender, each.receiver) == (player, draft.receiver) for each in table_state.waiting_drafts)
    refusal = trades.check_may_offer(state, player, draft.receiver)
    return Button(
        "open_trade",
        p.tr("Your offer") if is_waiting else p.tr("Trade"),
        lambda: live.keep_draft(draft),
        icon="arrow-left-right",
        reason=refusals.explain(p, state, c.Command(player), refusal) if refusal else "",
        suggested=is_waiting or isinstance(live.session.computers.marked_move(player), c.Offer),
    )
