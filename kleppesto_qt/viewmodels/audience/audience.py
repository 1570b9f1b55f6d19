"""The large screen. It keeps its own copy of all that it shows, so that it can be frozen while play goes on."""

from dataclasses import dataclass
from itertools import islice

from PySide6.QtCore import QObject

from ...beats import dealings
from ...engine.rules import values
from ...model.languages import Language
from ...session.highlights import Highlight, SceneName
from ...texts import language
from ..board.board import BoardView
from ..board.deed import DeedView
from ..board.focus import Focus
from ..estate import rows
from ..estate.rows import EstateGroupRow
from ..large_screen import LargeScreenView, Spotlight
from ..play.live_game import LiveGame
from ..play.log_lines import LogRow, log_row
from ..play.panel_state import Notice
from ..scenes.result import ResultView
from ..scenes.scene import Scene, scene_of, trade_scene
from ..story.charts import WorthChart, worth_chart
from ..turn_panel.page import Page, PageName
from ..view import Url, View
from .news import news_of

_LINES = 4
_LOOK_BACK = 30


@dataclass(frozen=True, slots=True)
class WorthAndCashRow:
    name: str = ""
    token: Url = ""
    worth: str = ""
    cash: str = ""
    is_marked: bool = False


@dataclass(frozen=True, slots=True)
class AudienceShown:
    spotlight: Spotlight = Spotlight.GAME
    # Whom the headline is about.
    player: int = 0
    headline: str = ""
    detail: str = ""
    # Empty until this turn's throw.
    dice: tuple[int, ...] = ()
    # What has changed hands, newest first.
    lines: tuple[LogRow, ...] = ()
    # The richest first.
    standings: tuple[WorthAndCashRow, ...] = ()
    worth: WorthChart = WorthChart()
    estate: tuple[EstateGroupRow, ...] = ()
    scene: Scene = Scene()


class AudienceView(View[AudienceShown]):
    board: BoardView
    deed: DeedView
    result: ResultView

    def __init__(self, large_screen: LargeScreenView, parent: QObject) -> None:
        super().__init__(parent)
        self._large_screen = large_screen
        self.board = BoardView(self)
        self.deed = DeedView(self)
        self.result = ResultView(self)
        # The language that the squares are named in. None until the first picture.
        self._language: Language | None = None

    def refresh(self, live: LiveGame, page: Page, square: int | None) -> None:
        """Shows the game as far as the tablet has. The square is the one whose deed is open there."""
        wanted = self._large_screen.shown.spotlight
        if self._large_screen.shown.is_frozen and self._language == language.current():
            return
        p = live.phrases
        shown = live.playback.shown
        news = news_of(live, page)
        if self._language != language.current():
            self._language = language.current()
            self.board.load_edition(p, shown.rules)
            self.clear()
        self.board.refresh(live.picture(), Focus(at_auction=page.focus.at_auction))
        self.deed.refresh(p, shown, square)
        self.result.refresh(live, page.name is PageName.OVER and wanted is Spotlight.GAME)
        spotlight = wanted
        player = news.player
        headline = news.headline
        detail = news.detail
        if isinstance(live.panel.mode, Notice) and live.panel.mode.is_briefing:
            spotlight = Spotlight.BRIEFING
            headline, detail = live.panel.mode.words()
        elif square is not None:
            spotlight = Spotlight.SQUARE
        elif live.panel.estate:
            spotlight = Spotlight.ESTATE
            player = live.panel.estate.player
            worth = p.money(values.worth(shown, player).total)
            cash = p.money(shown.players[player].cash)
            headline = p.tr("Worth {amount}", amount=worth)
            detail = p.tr("Cash {amount}", amount=cash)
        # The history is ahead of what is shown while things move.
        is_behind = bool(live.playback.card or (live.playback.moving and not live.playback.scene))
        story = live.session.story() if spotlight is Spotlight.CHART and not is_behind else None
        groups = rows.groups_of(shown, player) if spotlight is Spotlight.ESTATE else []
        now = AudienceShown(
            spotlight=spotlight,
            player=player,
            headline=headline,
            detail=detail,
            dice=live.playback.dice if live.state.rolled else (),
            lines=self.shown.lines if is_behind else _lines(live),
            standings=_standings(live, news.player),
            worth=worth_chart(p, story) if story else self.shown.worth,
            estate=tuple(rows.group_row(p, shown, shown, player, group) for group in groups),
            scene=_scene(live) if spotlight is Spotlight.GAME else Scene(),
        )
        self.show(now)


def _scene(live: LiveGame) -> Scene:
    """Gives the scene for the large screen. A card and an offer stay up for as long as they wait."""
    p = live.phrases
    playback = live.playback
    if playback.card:
        return scene_of(p, playback.shown, Highlight(SceneName.CARD, playback.card.player, card=playback.card.card))
    if live.state.offer and not playback.moving:
        return trade_scene(p, live.state.offer)
    return scene_of(p, playback.shown, playback.scene)


def _lines(live: LiveGame) -> tuple[LogRow, ...]:
    p = live.phrases
    entries = reversed(live.session.history.entries[-_LOOK_BACK:])
    return tuple(log_row(p, line) for line in islice((x for e in entries for x in dealings.lines(p, e)), _LINES))


def _standings(live: LiveGame, marked: int) -> tuple[WorthAndCashRow, ...]:
    p = live.phrases
    shown = live.playback.shown
    worths = [-1 if each.out else values.worth(shown, player).total for player, each in enumerate(shown.players)]

    def row(player: int) -> WorthAndCashRow:
        is_in = worths[player] >= 0
        figures = (p.number(worths[player]), p.number(shown.players[player].cash)) if is_in else (p.tr("Out"), "")
        return WorthAndCashRow(p.name(player), p.token_art(player), *figures, player == marked)

    return tuple(map(row, sorted(range(len(worths)), key=lambda player: -worths[player])))
