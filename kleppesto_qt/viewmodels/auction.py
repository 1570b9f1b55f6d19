"""An auction: the lot, and a paddle for each bidder."""

from PySide6.QtCore import Property, QObject, QUrl, Signal
from PySide6.QtQml import QmlElement

from ..engine.events import AuctionClosed
from ..engine.rules import buildings
from ..engine.state import Auction, Lot
from ..storage.edition_format import MAX_PLAYERS
from ..texts.events import lot_name
from ..texts.phrases import capital
from .live import Live
from .paddle import PaddleView
from .pages.page import Page
from .view import View, flag, part, text, url

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1


def _note(live: Live, auction: Auction) -> str:
    p, state = live.phrases, live.state
    if auction.lot is not Lot.DEED:
        return p.tr(
            "{lot}. The bank has {count} left.",
            lot=capital(lot_name(p, auction)),
            count=buildings.stock(state, auction.lot),
        )
    price = p.tr("Price {price}", price=p.money(state.rules.squares[auction.square].price))
    return (
        p.tr("{price} · {count} more to come", price=price, count=len(state.waiting_lots))
        if state.waiting_lots
        else price
    )


@QmlElement
class AuctionView(View):
    changed = Signal()

    present = Property(bool, flag("present"), notify=changed)
    title = Property(str, text("title"), notify=changed)
    note = Property(str, text("note"), notify=changed)
    amount = Property(str, text("amount"), notify=changed)
    leader = Property(str, text("leader"), notify=changed)
    leaderToken = Property(QUrl, url("leaderToken"), notify=changed)
    paddles = Property(list, part("_paddles"), constant=True)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._paddles = [PaddleView(player, self) for player in range(MAX_PLAYERS)]

    def refresh(self, live: Live, page: Page, stamp: int) -> None:
        p, state, beat = live.phrases, live.state, live.playback.beat
        closed = isinstance(beat, AuctionClosed)
        auction = beat.auction if isinstance(beat, AuctionClosed) else state.auction
        if page.name != "auction" or auction is None:
            self.show()
            for paddle in self._paddles:
                paddle.clear()
            return
        for player, paddle in enumerate(self._paddles):
            if player not in state.still_in():
                paddle.clear()
            elif closed:
                paddle.show_outcome(live, auction)
            else:
                paddle.refresh(live, auction, stamp)
        has_bid = auction.leader is not None
        self.show(
            present=True,
            title=p.tr("Auction") if not closed else p.tr("Sold!") if has_bid else p.tr("Not sold"),
            note="" if closed else _note(live, auction),
            amount=p.money(auction.amount) if has_bid else "",
            leader=p.name(auction.leader) if has_bid else p.tr("No bids") if closed else p.tr("No bids yet"),
            leaderToken=p.token_art(auction.leader),
        )
