"""An auction: the lot, and a paddle for each bidder."""

from dataclasses import dataclass

from PySide6.QtCore import QObject

from ...engine.rules import buildings
from ...engine.state import Auction, Lot
from ...model.edition import MAX_PLAYERS
from ...texts.goods import lot_name
from ...texts.words import capital
from ..play.live_game import LiveGame
from ..turn_panel.page import Page, PageName
from ..view import Url, View
from .paddle import PaddleView


def _note(live: LiveGame, auction: Auction) -> str:
    p = live.phrases
    state = live.state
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


@dataclass(frozen=True, slots=True)
class AuctionShown:
    present: bool = False
    title: str = ""
    note: str = ""
    amount: str = ""
    leader: str = ""
    leader_token: Url = ""
    # The tokens of those who have yet to bid higher or pass.
    awaited: tuple[str, ...] = ()


class AuctionView(View[AuctionShown]):
    paddles: list[PaddleView]

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.paddles = [PaddleView(player, self) for player in range(MAX_PLAYERS)]

    def refresh(self, live: LiveGame, page: Page, stamp: int) -> None:
        p = live.phrases
        state = live.state
        closed = live.playback.closed_auction
        auction = closed or state.auction
        if page.name is not PageName.AUCTION or auction is None:
            self.clear()
            for paddle in self.paddles:
                paddle.clear()
            return
        for player, paddle in enumerate(self.paddles):
            if player not in state.still_in():
                paddle.clear()
            elif closed:
                paddle.show_outcome(live, auction)
            else:
                paddle.refresh(live, auction, stamp)
        has_bid = auction.leader is not None
        shown = AuctionShown(
            present=True,
            title=p.tr("Auction") if not closed else p.tr("Sold!") if has_bid else p.tr("Not sold"),
            note="" if closed else _note(live, auction),
            amount=p.money(auction.amount) if has_bid else "",
            leader=p.name(auction.leader) if has_bid else p.tr("No bids") if closed else p.tr("No bids yet"),
            leader_token=p.token_art(auction.leader),
            awaited=() if closed else tuple(p.token_art(each) for each in auction.bidders if each != auction.leader),
        )
        self.show(shown)
