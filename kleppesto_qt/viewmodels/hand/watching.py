"""What people see while a computer decides."""

from ...engine.state import Proposal
from ...texts import bills, computers
from ..board.focus import Picking
from ..live_game import LiveGame
from ..log_lines import latest_rows
from .page import Page, PageName


def turn(live: LiveGame, player: int) -> Page:
    p, state, level = live.phrases, live.state, live.session.seats[player].bot
    assert level
    page = Page(
        PageName.COMPUTER,
        player,
        step=2 if state.rolled or state.bills else 1,
        title=p.tr("{name} is playing", name=p.name(player)),
        detail=p.tr("Computer · {level}", level=computers.level_name(level)),
        square=state.players[state.turn].position if state.rolled or state.bills else None,
        lines=latest_rows(live, 3),
        is_between_turns=not (state.rolled or state.bills),
    )
    if state.bills:
        bill = state.bills[0]
        page.title = bills.cause(p, bill)
        page.detail = p.tr("{amount} to {name}", amount=p.money(bill.amount), name=p.name(bill.creditor))
    return page


def trade(live: LiveGame, offer: Proposal) -> Page:
    p, deeds = live.phrases, {*offer.give.deeds, *offer.take.deeds}
    title = p.tr("{name} is thinking it over", name=p.name(offer.receiver))
    return Page(PageName.ANSWER, offer.receiver, title=title, picking=Picking(deeds, deeds, lambda _: title))
