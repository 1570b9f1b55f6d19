"""The table: the screen on which a game is played. It hands each change on to the view-models of its parts."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Slot

from ...engine.rules import buildings
from ...engine.state import Lot
from ...session.session import Session
from ...texts import storage
from ...texts.phrases import Phrases
from ...texts.words import tr
from ..auction.auction import AuctionView
from ..auction.countdown import CountdownView
from ..board.board import BoardView
from ..board.deed import DeedView
from ..board.focus import Focus, Picking
from ..child.pages import for_a_child
from ..context import AppContext
from ..estate.estate import EstateView
from ..guide.guide import GuideView
from ..large_screen import Spotlight
from ..menu import leaving
from ..navigation.screen import ScreenLayer
from ..play.live_game import LiveGame
from ..press_result import PressResult
from ..scenes.result import ResultView
from ..scenes.scene import Scene, scene_of
from ..trade.trade import TradeView
from ..turn_panel import current
from ..turn_panel.page import Page, PageName
from ..turn_panel.tips import TipView
from ..turn_panel.turn_panel import KEPT_PAGES, TurnPanelView
from ..view import register_types, slot
from . import plaque_buttons
from .autopilot import Autopilot
from .effects import EffectsView
from .game_clock import ClockView
from .narrator import NarratorView
from .pause import pause_question
from .rivals import RivalsView
from .standings import StandingsView
from .thinking import ThinkingView

if TYPE_CHECKING:
    from ..audience.broadcast import BroadcastView

# A second display follows this much later, so that the tablet draws its answer to a touch first.
_BROADCAST_AFTER_MS = 60
_SAVE_RETRY_MS = 5000
# A finished game goes into the record this much later, so that its last press does not wait for the disk.
_COUNT_AFTER_MS = 300
_NOT_PLAYING = (PageName.DEAL, PageName.FIRST, PageName.OVER)


@dataclass(frozen=True, slots=True)
class TableShown:
    in_play: bool = False
    moving: bool = False
    one_sided: bool = False
    # No person is left in the game, and the computers have been told to wait.
    computers_only: bool = False
    held: bool = False
    # Some seat is a person's, also if that person is out.
    has_people: bool = False
    has_thinking_time: bool = False
    save_fault: str = ""
    turns_to_seats: bool = False
    # The bank's houses and hotels, where they are limited.
    stock: tuple[int, ...] = ()
    scene: Scene = Scene()
    # The large screen has no display of its own, and takes the table's place between decisions.
    audience_takes_over: bool = False
    # What the large screen shows, in words.
    on_large_screen: str = ""
    # The open deed is a person's, in a game with computers, and they have told those not to ask for it.
    may_mark_deed: bool = False
    is_deed_marked: bool = False


class TableView(ScreenLayer[TableShown]):
    qml = "table/TableScreen.qml"
    audience_qml = "audience/AudienceTable.qml"
    effects: EffectsView
    narrator: NarratorView
    rivals: RivalsView
    tip: TipView
    guide: GuideView
    auction: AuctionView
    countdown: CountdownView
    estate: EstateView
    clock: ClockView
    thinking: ThinkingView
    board: BoardView
    turn_panel: TurnPanelView
    # One for each kept page. It stands still while its page is hidden.
    kept_pages: list[TurnPanelView]
    trade: TradeView
    inspected: DeedView
    result: ResultView

    def __init__(self, app: AppContext, session: Session) -> None:
        super().__init__()
        self._app = app
        self.live = LiveGame(session, lambda: app.settings.shown.pace, app.clock, self)
        self.auction = AuctionView(self)
        self.countdown = CountdownView(app.clock, self)
        self.estate = EstateView(self)
        self.autopilot = Autopilot(app.settings, app.clock, self)
        self.clock = ClockView(app.clock, self)
        self.thinking = ThinkingView(app.clock, self)
        self.tip = TipView(app.settings, self)
        self.guide = GuideView(app, self.live, self)
        self.effects = EffectsView(self.live.phrases, self)
        self.narrator = NarratorView(self.live, app.settings, self)
        self.rivals = RivalsView(self.live, app.clock, self)
        self.board = BoardView(self)
        self.turn_panel = TurnPanelView(self)
        self.kept_pages = [TurnPanelView(self) for _ in KEPT_PAGES]
        self.trade = TradeView(self)
        self.inspected = DeedView(self)
        self.result = ResultView(self)
        # Tells one showing of the buttons from the next.
        self._stamp = 0
        # Until the navigator says that it is in view.
        self._is_paused = True
        # A prepared position waits for the presenter.
        self._is_held = session.is_prepared
        self._focus = Focus()
        self._picking: Picking | None = None
        self._inspected_square: int | None = None
        self._save_retry = app.clock.timer(self._retry_save, self)
        self._has_ended = bool(session.state.winners)
        self._counting = app.clock.timer(app.count_last_game, self)
        self._broadcast_page: Page
        self._broadcasting = app.clock.timer(self._broadcast, self)
        self._sources_of_change = (self.live.changed, app.settings.changed, app.large_screen.changed)
        for source in self._sources_of_change:
            source.connect(self.refresh)
        self.live.interrupted.connect(self.turn_panel.note_interruption)
        self.live.playback.played.connect(self.effects.play)
        self.live.playback.played.connect(self.narrator.hear)
        self.live.playback.played.connect(self.rivals.hear)
        self.effects.sounded.connect(app.sounded)
        self.thinking.sounded.connect(app.sounded)
        self.thinking.changed.connect(self._show_times)
        self.clock.changed.connect(self._show_times)
        self.narrator.spoke.connect(app.spoke)
        self.board.load_edition(self.live.phrases, session.state.rules)

    @cached_property
    def audience(self) -> "BroadcastView":
        """What the large screen shows of the game. It is made only once that is on."""
        from ..audience.broadcast import BroadcastView

        register_types()
        return BroadcastView(self._app.large_screen, self)

    @property
    def phrases(self) -> Phrases:
        return self.live.phrases

    @property
    def reading_side(self) -> int:
        return 0 if self.result.shown.present else self.turn_panel.shown.side

    @property
    def keeps_display_on(self) -> bool:
        return self.shown.in_play

    @property
    def tune(self) -> str:
        return "eventyr" if self.live.session.edition.is_fairy_tale else "kleppesto"

    @property
    def audience_words(self) -> str:
        return self.shown.on_large_screen

    @property
    def has_spotlights(self) -> bool:
        return True

    @property
    def holds_audience(self) -> bool:
        return self._app.large_screen.shown.is_frozen

    @property
    def may_ask_room(self) -> bool:
        return True

    def ask_room(self) -> PressResult:
        from ..tasks import asking

        return asking.ask_about_game(self._app, self.live)

    def enter(self) -> None:
        self._app.large_screen.follow_the_game()
        if self.live.session.table_state.had_large_screen and self._app.profile.may_present:
            self._app.large_screen.set_on(True)
        self._app.large_screen.changed.connect(self._note_large_screen)
        if self.narrator.has_listeners:
            self._app.voiceWanted.emit()
        self.turn_panel.changed.connect(self.changed)

    def leave(self) -> None:
        for source in self._sources_of_change:
            source.disconnect(self.refresh)
        self.clock.follow(None, running=False)
        self.autopilot.stop()
        self.countdown.follow(None)
        self.thinking.stop()
        self._save_retry.stop()
        self._broadcasting.stop()
        self.live.playback.stop()
        self.live.session.close()

    def retranslate(self) -> None:
        self.board.load_edition(self.live.phrases, self.live.state.rules)
        self.refresh()

    def set_paused(self, is_paused: bool) -> None:
        if is_paused != self._is_paused:
            self._is_paused = is_paused
            self.refresh()

    @property
    def ends_when_left(self) -> bool:
        return not self.live.session.is_saved

    def why_not_leave(self) -> str:
        is_unsaved = self.live.session.save_error is not None
        return tr("The game could not be saved, so the latest moves would be lost.") if is_unsaved else ""

    @Slot()
    def refresh(self) -> None:
        live = self.live
        self._stamp += 1
        page = self._page()
        turns_to_seats = self._app.settings.stored.turn_to_player
        self._picking = self.estate.refresh(live, page, self._stamp, turns_to_seats) or page.picking
        focus = replace(page.focus, picking=self._picking)
        self.board.refresh(live.picture(), focus, turns_to_seats)
        plaque_buttons.offer(live, self.board.players, focus, self._stamp)
        self._focus = focus
        self.trade.refresh(live)
        self.turn_panel.refresh(live, page, self._stamp, turns_to_seats)
        if page.name in KEPT_PAGES and not page.child.present:
            self.kept_pages[KEPT_PAGES.index(page.name)].mirror(self.turn_panel)
        self.result.refresh(live, page.name is PageName.OVER)
        self._show_deed(page)
        self.auction.refresh(live, page, self._stamp)
        if not self.guide.shown.present:
            self.tip.refresh(live, page)
        self.narrator.follow(page, self._is_paused)
        self.rivals.refresh()
        if live.state.winners and not self._has_ended:
            self._has_ended = True
            self._counting.start(_COUNT_AFTER_MS)
        self.effects.follow_the_lead(live.playback.shown)
        self._follow_with_timers(page)
        self._show_own()

    def _page(self) -> Page:
        page = current.page(self.live)
        seat = self.live.session.seats[page.player]
        return self.guide.lead(for_a_child(self.live, page) if seat.is_child and not seat.bot else page)

    def _show_deed(self, page: Page) -> None:
        """Shows the deed that is open, on the tablet and, with all the rest, on the large screen."""
        self.inspected.refresh(self.live.phrases, self.live.playback.shown, self._inspected_square)
        self._broadcast_page = page
        large_screen = self._app.large_screen.shown
        if large_screen.is_on_table or (large_screen.is_on and not self.audience.has_picture):
            self._broadcast()
        elif large_screen.is_on and not self._broadcasting.isActive():
            self._broadcasting.start(_BROADCAST_AFTER_MS)

    def _broadcast(self) -> None:
        page = self._broadcast_page
        self.audience.refresh(self.live, page, self._focus, self._inspected_square, self.result.shown)
        self._show_times()

    @Slot()
    def _show_times(self) -> None:
        if self._app.large_screen.shown.is_on:
            p = self.live.phrases
            turn = p.tr("Turn {number}", number=self.live.playback.shown.turns_played + 1)
            self.audience.show_times(self.clock.shown.label or turn, self.thinking.shown.label)

    @Slot()
    def _note_large_screen(self) -> None:
        self.live.session.note_large_screen(self._app.large_screen.shown.is_on)

    def _on_large_screen(self) -> str:
        """Tells the presenter what the audience sees."""
        p = self.live.phrases
        wanted = self._app.large_screen.shown
        estate = self.live.panel.estate
        if wanted.is_frozen:
            return p.tr("A frozen picture")
        if wanted.spotlight is not Spotlight.GAME:
            return p.tr("Standings") if wanted.spotlight is Spotlight.STANDINGS else p.tr("Worth over time")
        if self._inspected_square is not None:
            return p.square(self._inspected_square)
        return p.name(estate.player) if estate else p.tr("The game")

    def _follow_with_timers(self, page: Page) -> None:
        """Starts or stops what happens by itself: the game's clock, the computers and an auction's countdown."""
        live = self.live
        self.clock.follow(live, running=not (self._is_paused or self._is_held) and page.name not in _NOT_PLAYING)
        self.thinking.follow(live, page, self._app.settings.stored.thinking_seconds, self._is_paused)
        is_looking = self._is_paused or live.panel.estate is not None
        self.autopilot.follow(live, page, is_looking, held=self._is_held and not live.session.people())
        is_busy = is_looking or page.name is not PageName.AUCTION or live.playback.moving or self.autopilot.has_a_plan
        self.countdown.follow(live if self._app.settings.stored.auction_countdown and not is_busy else None)

    def _show_own(self) -> None:
        live = self.live
        error = live.session.save_error
        state = live.playback.shown
        is_limited = state.rules.options.limited_buildings
        owner = None if self._inspected_square is None else live.state.owners[self._inspected_square]
        people = live.session.people()
        shown = TableShown(
            may_mark_deed=owner in people and len(people) < len(live.state.still_in()) and not live.state.winners,
            is_deed_marked=self._inspected_square in live.session.table_state.not_for_sale,
            in_play=not live.state.winners,
            computers_only=not (live.session.people() or live.state.winners),
            held=self._is_held,
            has_people=any(seat.bot is None for seat in live.session.seats),
            has_thinking_time=self._app.settings.stored.thinking_seconds > 0
            and any(seat.is_team for seat in live.session.seats),
            moving=live.playback.moving,
            one_sided=len({seat.side for seat in live.session.seats}) == 1,
            turns_to_seats=self._app.settings.stored.turn_to_player,
            stock=tuple(buildings.stock(state, lot) for lot in (Lot.HOUSE, Lot.HOTEL)) if is_limited else (),
            scene=scene_of(live.phrases, state, live.playback.scene),
            save_fault=storage.disk_fault(error) if error else "",
            audience_takes_over=self._app.large_screen.shown.is_on_table,
            on_large_screen=self._on_large_screen(),
        )
        self.show(shown)
        if error:
            self._save_retry.start(_SAVE_RETRY_MS)

    def _retry_save(self) -> None:
        if self.live.session.save_error:
            self.live.session.save()
            self._show_own()

    def _open_deed(self, square: int | None) -> None:
        self._inspected_square = square
        self._show_deed(self._page())
        self._show_own()

    def _start_rematch(self) -> None:
        session = self.live.session
        self._app.start_game(session.edition, session.state.rules, session.seats)

    @slot
    def tap_square(self, square: int) -> PressResult:
        """Picks the square if the board is a chooser just now, and otherwise shows its deed."""
        if self._picking:
            return self._picking.pick(square)
        self._open_deed(square)
        return None

    @slot
    def toggle_deed(self, square: int) -> None:
        self._open_deed(None if square == self._inspected_square else square)

    @slot
    def toggle_not_for_sale(self) -> None:
        if self._inspected_square is not None and self.shown.may_mark_deed:
            self.live.mark_for_sale((self._inspected_square,), is_for_sale=self.shown.is_deed_marked)

    @slot
    def read_story(self) -> PressResult:
        place = self.inspected.shown.place
        return self._app.read_aloud(self.live.phrases, place.look.name, place.story)

    @slot
    def close_deed(self) -> None:
        self._open_deed(None)

    @slot
    def toggle_held(self) -> None:
        self._is_held = not self._is_held
        self.refresh()

    @slot
    def step(self) -> None:
        self.hurry()
        self.autopilot.step()

    @slot
    def hurry(self) -> None:
        self.live.playback.hurry()

    @slot
    def open_menu(self) -> None:
        from ..menu.menu import MenuView

        self._app.navigator.open(MenuView(self._app, self.live))

    @slot
    def pause(self) -> None:
        """Stops a clock that is ticking. Where the pill counts rounds, it opens the standings."""
        is_timed = self.clock.shown.is_ticking
        self._app.navigator.open(
            pause_question(self._app, self.clock) if is_timed else StandingsView(self.live, self.clock)
        )

    @slot
    def open_story(self) -> None:
        from ..story import story

        story.open_story(self._app, self.live.session)

    @slot
    def open_review(self) -> None:
        from ..tasks import review

        review.open_review(self._app, self.live.session)

    @slot
    def rematch(self) -> None:
        if self.why_not_leave():
            self._app.navigator.open(leaving.rematch_question(self._app, self._start_rematch))
        else:
            self._start_rematch()

    @slot
    def new_game(self) -> None:
        if self.why_not_leave():
            self._app.navigator.open(leaving.new_game_question(self._app))
        else:
            self._app.open_new_game()
