"""The table: hands each change of the live game on to the view-models of its parts."""

from functools import partial

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ..engine.rules import buildings
from ..engine.state import Lot
from ..session import Session
from ..storage.seats import LEVEL_CHOICES
from ..texts import storage
from .auction import AuctionView
from .audience import AudienceView
from .autopilot import Autopilot
from .board import BoardView
from .clock import ClockView
from .deed import DeedView
from .effects import EffectsView
from .hand import HandView
from .live import Live
from .log import LogModel
from .pages import current
from .pages.page import Picking
from .result import ResultView
from .settings import SettingsView
from .stop import StopView
from .timing import Clock
from .tips import TipView
from .trade import TradeView
from .view import View, flag, part, rows, text

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1

_SAVE_RETRY_MS = 5000
_NOT_PLAYING = ("deal", "first", "over")


@QmlElement
class TableView(View):
    changed = Signal()
    moving = Property(bool, flag("moving"), notify=changed)
    oneSided = Property(bool, flag("oneSided"), notify=changed)
    # No person is left in the game, and the computers have been told to wait.
    computersOnly = Property(bool, flag("computersOnly"), notify=changed)
    held = Property(bool, flag("held"), notify=changed)
    saveFault = Property(str, text("saveFault"), notify=changed)
    turnsToSeats = Property(bool, flag("turnsToSeats"), notify=changed)
    # The bank's houses and hotels, where they are limited.
    stock = Property(list, rows("stock"), notify=changed)
    effects = Property(EffectsView, part("effects_view"), constant=True)
    tip = Property(TipView, part("_tip"), constant=True)
    auction = Property(AuctionView, part("_auction"), constant=True)
    clock = Property(ClockView, part("_clock"), constant=True)
    stop = Property(StopView, part("_stop"), constant=True)
    board = Property(BoardView, part("board_view"), constant=True)
    audience = Property(AudienceView, part("audience_view"), constant=True)
    hand = Property(HandView, part("_hand"), constant=True)
    trade = Property(TradeView, part("_trade"), constant=True)
    inspected = Property(DeedView, part("_inspected"), constant=True)
    result = Property(ResultView, part("_result"), constant=True)
    log = Property(LogModel, part("_log"), constant=True)

    def __init__(self, settings: SettingsView, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self.live: Live | None = None
        self._settings, self._time = settings, clock
        self._stamp = 0
        self._paused = False
        self._auction = AuctionView(self)
        self.autopilot = Autopilot(settings, clock, self)
        self._clock = ClockView(clock, self)
        self._stop = StopView(self)
        self._tip = TipView(settings, self)
        self.effects_view = EffectsView(self)
        self._picking: Picking | None = None
        self._held = False
        self.board_view = BoardView(self)
        self.audience_view = AudienceView(self)
        self._hand = HandView(self)
        self._trade = TradeView(self)
        self._inspected = DeedView(self)
        self._inspected_square: int | None = None
        self._result = ResultView(self)
        self._log = LogModel(self)
        self._save_retry = clock.timer(self._retry_save, self)
        settings.changed.connect(self.refresh)

    def open(self, session: Session) -> None:
        self.close()
        self.live = Live(session, lambda: self._settings.playback_pace, self._time)
        self.live.changed.connect(self.refresh)
        self.live.happened.connect(partial(self.effects_view.announce, self.live.phrases))
        self.live.playback.played.connect(self.effects_view.show)
        for player in self.board_view.player_views:
            player.clear()
        self._hand.forget_turning()
        self._held, self._inspected_square = False, None
        self.retranslate()

    def retranslate(self) -> None:
        if self.live:
            self.board_view.dress(self.live)
            self._log.clear()
            self.refresh()

    def close(self) -> None:
        if self.live:
            self._clock.follow(None, running=False)
            self.autopilot.stop()
            self.live.playback.stop()
            self.live.session.close()
            self.live = None
            self.show(**self.shown | {"inPlay": False})

    def refresh(self) -> None:
        live = self.live
        if live is None:
            return
        self._stamp += 1
        page = current.page(live)
        self._picking = page.picking
        self.board_view.refresh(live, page, self._stamp, self._settings.stored.turn_to_player)
        self.audience_view.refresh(live, page)
        self._inspect(self._inspected_square)
        self._trade.refresh(live)
        self._hand.refresh(live, page, self._stamp, self._settings.stored.turn_to_player)
        self._result.refresh(live, page.name == "over")
        self._auction.refresh(live, page, self._stamp)
        self._stop.refresh(live)
        self._tip.refresh(live, page)
        self._clock.follow(live, running=not (self._paused or self._held) and page.name not in _NOT_PLAYING)
        self.autopilot.follow(live, page, self._paused, held=self._held and not live.session.people())
        self._show_own(live)

    def _show_own(self, live: Live) -> None:
        error, shown = live.session.save_error, live.playback.shown
        limited = shown.rules.options.limited_buildings
        self.show(
            inPlay=not live.state.winners,
            computersOnly=not (live.session.people() or live.state.winners),
            held=self._held,
            moving=live.playback.moving,
            oneSided=len({seat.side for seat in live.session.seats}) == 1,
            turnsToSeats=self._settings.stored.turn_to_player,
            stock=[buildings.stock(shown, lot) for lot in (Lot.HOUSE, Lot.HOTEL)] if limited else [],
            saveFault=storage.disk_fault(error) if error else "",
        )
        if error:
            self._save_retry.start(_SAVE_RETRY_MS)

    def _inspect(self, square: int | None) -> None:
        self._inspected_square = square
        if self.live:
            self._inspected.refresh(self.live.phrases, self.live.playback.shown, square)

    def _retry_save(self) -> None:
        if self.live and self.live.session.save_error:
            self.live.session.save()
            self._show_own(self.live)

    @Slot(int, result=str)
    def tapSquare(self, square: int) -> str:
        """Picks the square, or shows its deed. Gives the reason if it cannot be picked."""
        if self._picking:
            return self._picking.pick(square)
        self._inspect(square)
        return ""

    @Slot()
    def toggleHeld(self) -> None:
        self._held = not self._held
        self.refresh()

    @Slot()
    def step(self) -> None:
        self.hurry()
        self.autopilot.step()

    @Slot(int, int)
    def handOver(self, player: int, level: int) -> None:
        if self.live:
            self.live.hand_over(player, LEVEL_CHOICES[level])

    @Slot(bool)
    def setPaused(self, paused: bool) -> None:
        """While the table is covered, the clock stands and nothing happens by itself."""
        if paused != self._paused:
            self._paused = paused
            self.refresh()

    @Slot()
    def closeDeed(self) -> None:
        self._inspect(None)

    @Slot()
    def hurry(self) -> None:
        if self.live:
            self.live.playback.hurry()

    @Slot()
    def updateLog(self) -> None:
        if self.live:
            self._log.follow(self.live.phrases, self.live.session.history.entries)
