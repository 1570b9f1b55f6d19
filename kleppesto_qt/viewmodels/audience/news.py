"""What the large screen says. It speaks of the players, where the turn panel speaks to them."""

from dataclasses import dataclass

from ...texts import bills
from ...texts.goods import lot_name
from ...texts.words import capital, listed
from ..play.live_game import LiveGame
from ..play.panel_state import Notice
from ..turn_panel.page import Page, PageName


@dataclass(frozen=True, slots=True)
class News:
    player: int
    headline: str
    detail: str = ""


def news_of(live: LiveGame, page: Page) -> News:
    p = live.phrases
    state = live.state
    shown = live.playback.shown
    here = p.square(shown.players[shown.turn].position)
    turn = shown.turn
    auction = live.playback.closed_auction or state.auction
    if page.name in (PageName.FIRST, PageName.DEAL):
        return News(turn, page.title)
    if page.name is PageName.NOTICE and isinstance(live.panel.mode, Notice):
        return News(live.panel.mode.about, page.title)
    if page.name in (PageName.MOVING, PageName.CARD):
        return News(turn, here)
    if auction:
        title = p.tr("Auction: {lot}", lot=lot_name(p, auction))
        bidders = len(auction.bidders)
        if auction.leader is None:
            return News(turn, title, p.tr("No bids yet"))
        bid = p.tr("{name} bid {amount}", name=p.name(auction.leader), amount=p.money(auction.amount))
        return News(auction.leader, title, p.tr("{bid} · {count} still in", bid=bid, count=bidders))
    if state.winners:
        return News(state.winners[0], p.tr("{name} won the game", name=listed(map(p.name, state.winners))))
    if state.bills:
        bill = state.bills[0]
        return News(bill.debtor, bills.cause(p, bill), bills.bill_text(p, bill))
    if state.on_sale is not None:
        return News(turn, p.tr("{square} is for sale", square=here), p.money(state.rules.squares[state.on_sale].price))
    if not state.rolled:
        return News(turn, p.tr("Your turn, {name}", name=p.name(turn)), here)
    return News(turn, here, capital(p.word("in_jail")) if state.players[turn].jailed else "")
