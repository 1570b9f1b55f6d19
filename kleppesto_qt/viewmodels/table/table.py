"""The table: hands each change of the live game on to the view-models of its parts."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, Slot

from ...engine.rules import buildings
from ...engine.state import Lot
from ...session.session import Session
from ...storage.seats import LEVEL_CHOICES
from ...texts import storage
from ..auction.auction import AuctionView
from ..auction.countdown import CountdownView
from ..board.board import BoardView
from ..board.deed import DeedView
from ..board.focus import Picking
from ..estate.estate import EstateView
from ..hand import current
from ..hand.hand import HandView
from ..hand.page import PageName
from ..hand.tips import TipView
from ..live_game import LiveGame
from ..menu.log import LogView
from ..menu.settings import SettingsView
from ..menu.stop import StopView
from ..scenes.result import ResultView
from ..scenes.scene import Scene, scene_of
from ..stage.stage import StageView
from ..timing import Clock
from ..trade.trade import TradeView
from ..view import View, slot
from .autopilot import Autopilot
from .effects import EffectsView
from .game_clock import ClockView

_SAVE_RETRY_MS = 5000
_NOT_PLAYING = (PageName.DEAL, PageName.FIRST, PageName.OVER)


@dataclass(frozen=True, slots=True)
class TableShown:
    in_play: bool = False
    moving: bool = False
    one_sided: bool = False
    # No person is left in the game, and the computers have been told to wait.
    computers_only: bool = False
    held: bool = False
    save_fault: str = ""
    turns_to_seats: bool = False
    # The bank's houses and hotels, where they are limited.
    stock: tuple[int, ...] = ()
    scene: Scene = Scene()


class TableView(View[TableShown]):
    effects: EffectsView
    tip: TipView
    auction: AuctionView
    countdown: CountdownView
    estate: EstateView
    clock: ClockView
    stop: StopView
    board: BoardView
    stage: StageView
    hand: HandView
    trade: TradeView
    inspected: DeedView
    result: ResultView
    log: LogView

    def __init__(self, settings: SettingsView, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self.live: LiveGame | None = None
        self._settings, self._time = settings, clock
        self._stamp = 0
        self._paused = False
        self.auction = AuctionView(self)
        self.countdown = CountdownView(clock, self)
        self.estate = EstateView(self)
        self.autopilot = Autopilot(settings, clock, self)
        self.clock = ClockView(clock, self)
        self.stop = StopView(self)
        self.tip = TipView(settings, self)
        self.effects = EffectsView(self)
        self._picking: Picking | None = None
        self._held = False
        self.board = BoardView(self)
        self.stage = StageView(self)
        self.hand = HandView(self)
        self.trade = TradeView(self)
        self.inspected = DeedView(self)
        self._inspected_square: int | None = None
        self.result = ResultView(self)
        self.log = LogView(self)
        self._save_retry = clock.timer(self._retry_save, self)
        settings.changed.connect(self.refresh)

    def open(self, session: Session) -> None:
        self.close()
        self.live = LiveGame(session, lambda: self._settings.shown.pace, self._time)
        self.live.changed.connect(self.refresh)
        self.live.happened.connect(partial(self.effects.announce, self.live.phrases))
        self.live.playback.played.connect(self.effects.play)
        for player in self.board.players:
            player.clear()
        self.hand.forget_turning()
        self._held, self._inspected_square = False, None
        self.retranslate()

    def retranslate(self) -> None:
        if self.live:
            self.board.dress(self.live)
            self.stage.undress()
            self.log.clear()
            self.refresh()

    def close(self) -> None:
        if self.live:
            self.clock.follow(None, running=False)
            self.autopilot.stop()
            self.countdown.follow(None)
            self.live.playback.stop()
            self.live.session.close()
            self.live = None
            self.show(replace(self.shown, in_play=False))

    @Slot()
    def refresh(self) -> None:
        live = self.live
        if live is None:
            return
        self._stamp += 1
        page = current.page(live)
        stored = self._settings.stored
        self._picking = self.estate.refresh(live, page, self._stamp, stored.turn_to_player) or page.picking
        self.board.refresh(live, replace(page.focus, picking=self._picking), self._stamp, stored.turn_to_player)
        self.stage.refresh(live, page, self._inspected_square)
        self._inspect(self._inspected_square)
        self.trade.refresh(live)
        self.hand.refresh(live, page, self._stamp, stored.turn_to_player)
        self.result.refresh(live, page.name is PageName.OVER)
        self.auction.refresh(live, page, self._stamp)
        self.stop.refresh(live)
        self.tip.refresh(live, page)
        self.clock.follow(live, running=not (self._paused or self._held) and page.name not in _NOT_PLAYING)
        is_looking = self._paused or live.estate is not None
        self.autopilot.follow(live, page, is_looking, held=self._held and not live.session.people())
        is_busy = is_looking or page.name is not PageName.AUCTION or live.playback.moving or self.autopilot.has_a_plan
        self.countdown.follow(live if stored.auction_countdown and not is_busy else None)
        self._show_own(live)

    def _show_own(self, live: LiveGame) -> None:
        error, shown = live.session.save_error, live.playback.shown
        limited = shown.rules.options.limited_buildings
        now = TableShown(
            in_play=not live.state.winners,
            computers_only=not (live.session.people() or live.state.winners),
            held=self._held,
            moving=live.playback.moving,
            one_sided=len({seat.side for seat in live.session.seats}) == 1,
            turns_to_seats=self._settings.stored.turn_to_player,
            stock=tuple(buildings.stock(shown, lot) for lot in (Lot.HOUSE, Lot.HOTEL)) if limited else (),
            scene=scene_of(live.phrases, shown, live.playback.scene),
            save_fault=storage.disk_fault(error) if error else "",
        )
        self.show(now)
        if error:
            self._save_retry.start(_SAVE_RETRY_MS)

    def _inspect(self, square: int | None) -> None:
        self._inspected_square = square
        if self.live:
            self.inspected.refresh(self.live.phrases, self.live.playback.shown, square)

    @Slot()
    def _retry_save(self) -> None:
        if self.live and self.live.session.save_error:
            self.live.session.save()
            self._show_own(self.live)

    @slot
    def tap_square(self, square: int) -> str:
        """Picks the square, or shows its deed. Gives the reason if it cannot be picked."""
        if self._picking:
            return self._picking.pick(square)
        self._open_deed(square)
        return ""

    @slot
    def toggle_deed(self, square: int) -> None:
        self._open_deed(None if square == self._inspected_square else square)

    def _open_deed(self, square: int | None) -> None:
        self._inspect(square)
        if self.live:
            self.stage.refresh(self.live, current.page(self.live), square)

    @slot
    def toggle_held(self) -> None:
        self._held = not self._held
        self.refresh()

    @slot
    def step(self) -> None:
        self.hurry()
        self.autopilot.step()

    @slot
    def hand_over(self, player: int, level: int) -> None:
        if self.live:
            self.live.hand_over(player, LEVEL_CHOICES[level])

    @slot
    def set_paused(self, paused: bool) -> None:
        """While the table is covered, the clock stands and nothing happens by itself."""
        if paused != self._paused:
            self._paused = paused
            self.refresh()

    @slot
    def close_deed(self) -> None:
        self._open_deed(None)

    @slot
    def hurry(self) -> None:
        if self.live:
            self.live.playback.hurry()

    @slot
    def update_log(self) -> None:
        if self.live:
            self.log.begin(self.live)
