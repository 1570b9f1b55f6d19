"""Picks the page for this moment."""

from ...engine.state import Phase
from ..live import Answering, GivingUp, Live, Managing, Notice
from . import bill, giving_up, managing, notices, trading, turn
from .page import Page


def page(live: Live) -> Page:
    state, mode = live.state, live.mode
    if live.playback.card:
        return notices.card(live, live.playback.card)
    if live.playback.moving:
        return turn.moving(live)
    if state.winners:
        return Page("over", state.winners[0])
    if isinstance(mode, Notice):
        return notices.notice(live, mode)
    if isinstance(mode, GivingUp):
        return giving_up.page(live, mode)
    if live.session.draft:
        return trading.compose(live, live.session.draft)
    if state.offer:
        return (trading.answer if isinstance(mode, Answering) else trading.hand_over)(live, state.offer)
    if isinstance(mode, Managing):
        return managing.page(live, mode)
    if state.phase is Phase.BILL:
        return bill.page(live)
    return turn.act(live) if state.rolled else turn.roll(live)
