"""What people see while a computer decides."""

from ...engine.events import Paid
from ...engine.state import Proposal, Purpose
from ...texts import bills, computers
from ..board.focus import Picking
from ..input.action import Button
from ..play.live_game import LiveGame
from ..play.log_lines import digest_rows, latest_events
from ..press_result import Refused
from .page import Digest, Page, PageName

_MANAGING = (Purpose.HOUSE, Purpose.HOTEL, Purpose.SALE, Purpose.MORTGAGE, Purpose.REDEMPTION)


def turn(live: LiveGame, player: int) -> Page:
    p = live.phrases
    state = live.state
    level = live.session.seats[player].bot
    assert level
    page = Page(
        PageName.COMPUTER,
        player,
        step=2 if state.rolled or state.bills else 1,
        title=p.tr("{name} is playing", name=p.name(player)),
        detail=p.tr("Computer · {level}", level=computers.level_name(level)),
        square=_square_in_play(live, player),
        is_between_turns=not (state.rolled or state.bills),
        body=Digest(digest_rows(live, [*latest_events(live, this_round=True)][::-1], None, 3)),
    )
    if state.bills:
        bill = state.bills[0]
        page.title = bills.cause(p, bill)
        page.detail = p.tr("{amount} to {name}", amount=p.money(bill.amount), name=p.name(bill.creditor))
    return page


def _square_in_play(live: LiveGame, player: int) -> int | None:
    """Gives the street that the computer has just built on or mortgaged, or else the square that it stands on."""
    state = live.state
    last = next(latest_events(live), None)
    if isinstance(last, Paid) and last.purpose in _MANAGING and player in (last.payer, last.payee):
        return last.square
    return state.players[state.turn].position if state.rolled or state.bills else None


def skip_button(live: LiveGame, page: Page) -> Button | None:
    """Makes the button that skips the computers' moves while people only watch.

    A computer's answer to a person cannot be skipped, since it is there to be read.
    """
    session = live.session
    p = live.phrases
    offer = live.state.offer
    is_watched = session.is_computer(page.player) and page.name not in (PageName.OVER, PageName.AUCTION)
    is_demonstration = all(seat.bot for seat in session.seats)
    if not is_watched or is_demonstration or (offer and not session.is_computer(offer.sender)):
        return None
    text = p.tr("Skip to my turn") if session.people() else p.tr("Skip to the result")
    return Button("skip", text, live.skip, icon="step-forward")


def trade(live: LiveGame, offer: Proposal) -> Page:
    p = live.phrases
    deeds = {*offer.give.deeds, *offer.take.deeds}
    title = p.tr("{name} is thinking it over", name=p.name(offer.receiver))
    # A game of computers alone also runs behind the kiosk's invitation, where nothing would explain a faded board.
    picking = Picking(deeds, deeds, lambda _: Refused(title)) if live.session.people() else None
    return Page(PageName.ANSWER, offer.receiver, title=title, picking=picking)
