"""Picks the page for this moment."""

from ...engine.state import Phase
from ..play.live_game import LiveGame
from ..play.panel_state import Answering, GivingUp, Notice
from . import bill, giving_up, notices, opening, trading, turn, watching
from .page import Page, PageName


def page(live: LiveGame) -> Page:
    state = live.state
    mode = live.panel.mode
    table_state = live.session.table_state
    is_computer = live.session.is_computer
    if table_state.unread_deal:
        return opening.deal(live)
    if table_state.first_throws:
        return opening.first_throws(live)
    if live.playback.card:
        return notices.card(live, live.playback.card)
    if closed := live.playback.closed_auction:
        return Page(PageName.AUCTION, state.turn, square=closed.square)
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
    if table_state.draft:
        return trading.compose(live, table_state.draft)
    if offer := state.offer:
        if is_computer(offer.receiver):
            return watching.trade(live, offer)
        has_tablet = isinstance(mode, Answering) or not trading.must_pass_tablet(live, offer)
        return (trading.answer if has_tablet else trading.pass_tablet)(live, offer)
    if state.bills and is_computer(state.bills[0].debtor):
        return watching.turn(live, state.bills[0].debtor)
    if state.phase is Phase.BILL:
        return bill.page(live)
    if is_computer(state.turn):
        return watching.turn(live, state.turn)
    return turn.act(live) if state.rolled else turn.roll(live)
