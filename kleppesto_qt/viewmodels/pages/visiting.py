"""Holding the hand out of turn: to manage before a throw, or to raise cash in an auction."""

from ...engine.commands import Command
from ...engine.rules import phases
from ...engine.state import Auction
from ...texts import refusals
from ..action import Button
from ..live import Live
from . import tools
from .page import Page


def bid_to_beat(live: Live, auction: Auction) -> str:
    p = live.phrases
    if auction.leader is None:
        return p.tr("No bids yet")
    return p.tr("Highest bid: {amount}", amount=p.money(auction.amount))


def button(live: Live, shown: Page, player: int) -> Button | None:
    """What a tap on the player's plaque does."""
    p, state, reason = live.phrases, live.state, ""
    if state.winners or state.players[player].out or live.session.is_computer(player):
        return None
    if refusal := phases.check_may_manage(state, player):
        reason = refusals.explain(p, state, Command(player), refusal)
    elif not shown.is_between_turns:
        reason = p.tr("Wait until {name} has finished.", name=p.name(shown.player))
    return Button(f"manage-{player}", p.name(player), lambda: live.visit(player), reason=reason)


def page(live: Live, player: int) -> Page:
    p, state = live.phrases, live.state
    page = Page(
        "visit",
        player,
        title=p.tr("{name} may build and trade", name=p.name(player)),
        detail=p.tr("{name} throws when you are done.", name=p.name(state.turn)),
        art=p.token_art(player),
        tools=tools.row(live, player),
        undo=tools.undo(live, player),
        claim=tools.claim(live, player),
        finish=Button("done", p.tr("Done"), lambda: live.visit(None), icon="check"),
    )
    if state.auction:
        page.title, page.detail = p.tr("The auction waits for you"), bid_to_beat(live, state.auction)
        page.finish = Button("done", p.tr("Back to the auction"), lambda: live.visit(None), icon="gavel")
    return page
