"""Holding the hand out of turn: to manage before a throw, or to raise cash in an auction."""

from ...engine.state import Auction
from ..input.action import Button
from ..live_game import LiveGame
from . import tools
from .page import Page, PageName


def bid_to_beat(live: LiveGame, auction: Auction) -> str:
    p = live.phrases
    if auction.leader is None:
        return p.tr("No bids yet")
    return p.tr("Highest bid: {amount}", amount=p.money(auction.amount))


def page(live: LiveGame, player: int) -> Page:
    p, state = live.phrases, live.state
    page = Page(
        PageName.VISIT,
        player,
        title=p.tr("{name} may build and trade", name=p.name(player)),
        detail=p.tr("{name} throws when you are done.", name=p.name(state.turn)),
        art=p.token_art(player),
        tools=tools.row(live, player),
        undo=live.undo_button(player),
        claim=live.claim_button(player),
        finish=Button("done", p.tr("Done"), lambda: live.visit(None), icon="check"),
    )
    if state.auction:
        page.title, page.detail = p.tr("The auction waits for you"), bid_to_beat(live, state.auction)
        page.finish = Button("done", p.tr("Back to the auction"), lambda: live.visit(None), icon="gavel")
    return page
