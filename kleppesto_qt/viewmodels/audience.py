"""What the large screen says. It speaks of the players, where the hand panel speaks to them."""

from PySide6.QtCore import Property, QObject, QUrl, Signal
from PySide6.QtQml import QmlElement

from ..engine.events import AuctionClosed
from ..engine.rules import values
from ..texts import bills, events
from ..texts.phrases import capital, listed
from . import charts
from .live import Live
from .pages.page import Page
from .view import Row, View, number, record, rows, text, url

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1


def _news(live: Live, page: Page) -> tuple[str, str]:
    """A headline, and a line under it."""
    p, state, shown, beat = live.phrases, live.state, live.playback.shown, live.playback.beat
    here = p.square(shown.players[shown.turn].position)
    auction = beat.auction if isinstance(beat, AuctionClosed) else state.auction
    if page.name in ("card", "first", "deal"):
        return page.title, page.detail
    if page.name == "moving":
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


def _standings(live: Live) -> list[Row]:
    p, shown = live.phrases, live.playback.shown
    worths = [-1 if each.out else values.worth(shown, player).total for player, each in enumerate(shown.players)]
    return [
        {
            "name": p.name(player),
            "token": p.token_art(player),
            "cash": p.tr("Out") if shown.players[player].out else p.money(shown.players[player].cash),
            "hasTurn": player == shown.turn,
        }
        for player in sorted(range(len(worths)), key=lambda player: -worths[player])
    ]


@QmlElement
class AudienceView(View):
    changed = Signal()

    turn = Property(int, number("turn"), notify=changed)
    headline = Property(str, text("headline"), notify=changed)
    detail = Property(str, text("detail"), notify=changed)
    art = Property(QUrl, url("art"), notify=changed)
    # The richest first, by worth.
    standings = Property(list, rows("standings"), notify=changed)
    curves = Property("QVariant", record("curves"), notify=changed)  # type: ignore[arg-type]

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_watched = False

    def refresh(self, live: Live, page: Page) -> None:
        if not self.is_watched:
            return
        headline, detail = _news(live, page)
        # The history is ahead of what is shown while things move.
        story = None if live.playback.moving or live.playback.card else live.session.story()
        self.show(
            turn=live.state.winners[0] if page.name == "over" else live.playback.shown.turn,
            headline=headline,
            detail=detail,
            art=page.art if page.name == "card" else "",
            standings=_standings(live),
            curves=charts.curves(live.phrases, story) if story else self.shown.get("curves", {}),
        )
