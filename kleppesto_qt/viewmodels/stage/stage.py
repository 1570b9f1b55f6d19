"""What the large screen says. It speaks of the players, where the hand panel speaks to them."""

from dataclasses import dataclass

from PySide6.QtCore import QObject

from ...engine.events import AuctionClosed
from ...engine.rules import values
from ...texts import bills, events
from ...texts.phrases import capital, listed
from ..hand.page import Page, PageName
from ..live_game import LiveGame
from ..story.charts import WorthChart, worth_chart
from ..view import Url, View


def _news(live: LiveGame, page: Page) -> tuple[str, str]:
    """A headline, and a line under it."""
    p, state, shown, beat = live.phrases, live.state, live.playback.shown, live.playback.beat
    here = p.square(shown.players[shown.turn].position)
    auction = beat.auction if isinstance(beat, AuctionClosed) else state.auction
    if page.name in (PageName.CARD, PageName.FIRST, PageName.DEAL):
        return page.title, page.detail
    if page.name is PageName.MOVING:
        return here, ""
    if auction:
        title = p.tr("Auction: {lot}", lot=events.lot_name(p, auction))
        bid = p.tr("{name} bid {amount}", name=p.name(auction.leader), amount=p.money(auction.amount))
        return title, p.tr("No bids yet") if auction.leader is None else bid
    if state.winners:
        return p.tr("{name} won the game", name=listed(map(p.name, state.winners))), ""
    if state.offer:
        return p.tr("Trade"), events.offer_text(p, state.offer)
    if state.bills:
        bill = state.bills[0]
        owes = p.tr(
            "{name} owes {other} {amount}",
            name=p.name(bill.debtor),
            other=p.name(bill.creditor),
            amount=p.money(bill.amount),
        )
        return bills.cause(p, bill), owes
    if state.on_sale is not None:
        return p.tr("{square} is for sale", square=here), p.money(state.rules.squares[state.on_sale].price)
    last = events.lines(p, live.session.history.entries[-1]) if live.session.history.entries and state.rolled else []
    return here, capital(last[-1].text) if last else ""


@dataclass(frozen=True, slots=True)
class CashRow:
    name: str = ""
    token: Url = ""
    cash: str = ""
    has_turn: bool = False


def _standings(live: LiveGame) -> tuple[CashRow, ...]:
    p, shown = live.phrases, live.playback.shown
    worths = [-1 if each.out else values.worth(shown, player).total for player, each in enumerate(shown.players)]
    cash = [p.tr("Out") if each.out else p.money(each.cash) for each in shown.players]
    ranked = sorted(range(len(worths)), key=lambda player: -worths[player])
    return tuple(CashRow(p.name(player), p.token_art(player), cash[player], player == shown.turn) for player in ranked)


@dataclass(frozen=True, slots=True)
class StageShown:
    turn: int = 0
    headline: str = ""
    detail: str = ""
    art: Url = ""
    # The richest first, by worth.
    standings: tuple[CashRow, ...] = ()
    worth: WorthChart = WorthChart()


class StageView(View[StageShown]):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_watched = False

    def refresh(self, live: LiveGame, page: Page) -> None:
        if not self.is_watched:
            return
        headline, detail = _news(live, page)
        # The history is ahead of what is shown while things move.
        story = None if live.playback.moving or live.playback.card else live.session.story()
        now = StageShown(
            turn=live.state.winners[0] if page.name is PageName.OVER else live.playback.shown.turn,
            headline=headline,
            detail=detail,
            art=page.art if page.name is PageName.CARD else "",
            standings=_standings(live),
            worth=worth_chart(live.phrases, story) if story else self.shown.worth,
        )
        self.show(now)
