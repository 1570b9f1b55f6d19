"""Picks the page for this moment."""

from ...engine.events import AuctionClosed
from ...engine.state import Phase
from ..live_game import Answering, GivingUp, LiveGame, Notice
from . import bill, giving_up, notices, opening, trading, turn, watching
from .page import Page, PageName


def page(live: LiveGame) -> Page:
    state, mode, desk = live.state, live.mode, live.session.desk
    is_computer = live.session.is_computer
    if desk.unread_deal:
        return opening.deal(live)
    if desk.first_throws:
        return opening.first_throws(live)
    if live.playback.card:
        return notices.card(live, live.playback.card)
    if isinstance(live.playback.beat, AuctionClosed):
        return Page(PageName.AUCTION, state.turn, square=live.playback.beat.auction.square)
    if live.playback.moving:
        return turn.moving(live)
    if state.winners:
        return Page(PageName.OVER, state.winners[0])
    if isinstance(mode, Notice):
        return notices.notice(live, mode)
    if isinstance(mode, GivingUp):
        return giving_up.page(live, mode)
    if state.auction:
        return Page(PageName.AUCTION, state.turn, square=state.auction.square)
    if desk.draft:
        return trading.compose(live, desk.draft)
    if offer := state.offer:
        if is_computer(offer.receiver):
            return watching.trade(live, offer)
        has_tablet = isinstance(mode, Answering) or is_computer(offer.sender)
        return (trading.answer if has_tablet else trading.hand_over)(live, offer)
    if state.bills and is_computer(state.bills[0].debtor):
        return watching.turn(live, state.bills[0].debtor)
    if state.phase is Phase.BILL:
        return bill.page(live)
    if is_computer(state.turn):
        return watching.turn(live, state.turn)
    return turn.act(live) if state.rolled else turn.roll(live)
