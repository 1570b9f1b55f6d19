"""The row of tools, and other parts that several pages share."""

from ...engine import commands as c
from ...engine import game
from ...engine.refusals import Refusal
from ...engine.rules import trades
from ...engine.state import Goods, Proposal, State
from ...texts import refusals
from ..input.action import Button
from ..live_game import LiveGame, Managing, Tool

TOOL_COMMANDS: dict[Tool, tuple[type[c.SquareCommand], ...]] = {
    "build": (c.Build, c.Sell),
    "mortgage": (c.Mortgage, c.Redeem),
}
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
    p, left = live.phrases, live.state.players[player].cash - amount
    if left < 0:
        return p.tr("You are {amount} short", amount=p.money(-left))
    return p.tr("You will have {amount} left", amount=p.money(left))


def candidates(state: State, player: int, tool: Tool) -> set[int]:
    return {
        deed
        for deed in state.deeds_of(player)
        if any(game.refusal(state, kind(player, deed)) is None for kind in TOOL_COMMANDS[tool])
    }


def row(live: LiveGame, player: int) -> list[Button]:
    p = live.phrases
    raising = bool(live.state.bills or live.state.auction)
    return [
        _tool(live, player, "build", p.tr("Sell") if raising else p.tr("Build/sell"), "hammer", raising),
        _tool(live, player, "mortgage", p.tr("Mortgage"), "lock", raising),
        *([] if live.state.auction else [_trade(live, player)]),
    ]


def _tool(live: LiveGame, player: int, tool: Tool, text: str, icon: str, raising: bool) -> Button:
    reason = "" if candidates(live.state, player, tool) else _why_useless(live, player, tool, raising)
    return Button(f"open_{tool}", text, lambda: live.enter(Managing(player, tool)), icon=icon, reason=reason)


def _why_useless(live: LiveGame, player: int, tool: Tool, raising: bool) -> str:
    p, state = live.phrases, live.state
    commands = (kind(player, deed) for kind in TOOL_COMMANDS[tool] for deed in state.deeds_of(player))
    refused = {game.refusal(state, command): command for command in commands}
    for refusal in _MOST_HELPFUL:
        if refusal in refused:
            return refusals.explain(p, state, refused[refusal], refusal)
    if tool == "mortgage":
        return p.tr("You have no properties to mortgage.")
    return refusals.explain(p, state, c.Command(player), Refusal.NO_BUILDINGS if raising else Refusal.GROUP_INCOMPLETE)


def _trade(live: LiveGame, player: int) -> Button:
    p, state = live.phrases, live.state
    creditor = state.bills[0].creditor if state.bills else None
    partner = state.others_after(player)[0] if creditor in (None, player) else creditor
    assert partner is not None
    refusal = trades.check_may_offer(state, player, partner)
    settles = partner == creditor and state.players[player].cash < state.bills[0].amount
    return Button(
        "open_trade",
        p.tr("Trade"),
        lambda: live.draft(Proposal(player, partner, Goods(), Goods(), settles)),
        icon="arrow-left-right",
        reason=refusals.explain(p, state, c.Command(player), refusal) if refusal else "",
    )
