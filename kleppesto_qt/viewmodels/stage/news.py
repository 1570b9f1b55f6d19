"""What the large screen says. It speaks of the players, where the hand panel speaks to them."""

from dataclasses import dataclass

from ...engine.events import AuctionClosed
from ...texts import bills, events
from ...texts.phrases import capital, listed
from ..hand.page import Page, PageName
from ..live_game import LiveGame, Notice


@dataclass(frozen=True, slots=True)
class News:
    player: int
    headline: str
    detail: str = ""


def news_of(live: LiveGame, page: Page) -> News:
    p, state, shown, beat = live.phrases, live.state, live.playback.shown, live.playback.beat
    here, turn = p.square(shown.players[shown.turn].position), shown.turn
    auction = beat.auction if isinstance(beat, AuctionClosed) else state.auction
    if page.name in (PageName.FIRST, PageName.DEAL):
        return News(turn, page.title)
    if page.name is PageName.NOTICE and isinstance(live.mode, Notice):
        return News(live.mode.about, page.title)
    if page.name in (PageName.MOVING, PageName.CARD):
        return News(turn, here)
    if auction:
        title, bidders = p.tr("Auction: {lot}", lot=events.lot_name(p, auction)), len(auction.bidders)
        if auction.leader is None:
            return News(turn, title, p.tr("No bids yet"))
        bid = p.tr("{name} bid {amount}", name=p.name(auction.leader), amount=p.money(auction.amount))
        return News(auction.leader, title, p.tr("{bid} · {count} still in", bid=bid, count=bidders))
    if state.winners:
        return News(state.winners[0], p.tr("{name} won the game", name=listed(map(p.name, state.winners))))
    if state.bills:
        bill = state.bills[0]
        return News(bill.debtor, bills.cause(p, bill), events.bill_text(p, bill))
    if state.on_sale is not None:
        return News(turn, p.tr("{square} is for sale", square=here), p.money(state.rules.squares[state.on_sale].price))
    if not state.rolled:
        return News(turn, p.tr("Your turn, {name}", name=p.name(turn)), here)
    return News(turn, here, capital(p.word("in_jail")) if state.players[turn].jailed else "")
