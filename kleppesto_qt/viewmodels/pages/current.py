"""Picks the page for this moment."""

from ...engine.events import AuctionClosed
from ...engine.state import Lot, Phase
from ..live import Answering, GivingUp, Live, Managing, Notice
from . import bill, giving_up, managing, notices, opening, trading, turn, visiting
from .page import Page


def page(live: Live) -> Page:
    state, mode, desk = live.state, live.mode, live.session.desk
    if desk.unread_deal:
        return opening.deal(live)
    if desk.first_throws:
        return opening.first_throws(live)
    if live.playback.card:
        return notices.card(live, live.playback.card)
    if isinstance(live.playback.beat, AuctionClosed):
        return Page("auction", state.turn, square=live.playback.beat.auction.square)
    if live.playback.moving:
        return turn.moving(live)
    if state.winners:
        return Page("over", state.winners[0])
    if isinstance(mode, Notice):
        return notices.notice(live, mode)
    if isinstance(mode, GivingUp):
        return giving_up.page(live, mode)
    if state.auction and (live.visitor is None or state.auction.lot is not Lot.DEED):
        return Page("auction", state.turn, square=state.auction.square)
    if desk.draft:
        return trading.compose(live, desk.draft)
    if state.offer:
        return (trading.answer if isinstance(mode, Answering) else trading.hand_over)(live, state.offer)
    if isinstance(mode, Managing):
        return managing.page(live, mode)
    if state.phase is Phase.BILL:
        return bill.page(live)
    if live.visitor is not None:
        return visiting.page(live, live.visitor)
    return turn.act(live) if state.rolled else turn.roll(live)
