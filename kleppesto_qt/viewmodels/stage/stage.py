"""The large screen. It keeps its own copy of all that it shows, so that it can be frozen while play goes on."""

from dataclasses import dataclass
from itertools import islice

from PySide6.QtCore import QObject

from ...engine.rules import values
from ...session.moments import Moment, SceneName
from ...texts import dealings
from ..board.board import BoardView
from ..board.deed import DeedView
from ..board.focus import Focus
from ..estate import rows
from ..estate.rows import EstateGroupRow
from ..hand.page import Page, PageName
from ..live_game import LiveGame, Notice
from ..log_lines import LogRow, log_row
from ..menu.spotlight import Spotlight
from ..scenes.result import ResultView
from ..scenes.scene import Scene, scene_of, trade_scene
from ..story.charts import WorthChart, worth_chart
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
class StageShown:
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


class StageView(View[StageShown]):
    board: BoardView
    deed: DeedView
    result: ResultView

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.board, self.deed, self.result = BoardView(self), DeedView(self), ResultView(self)
        self.is_watched, self.is_frozen, self.wanted = False, False, Spotlight.GAME
        self._dressed_for: object = None

    def undress(self) -> None:
        self._dressed_for = None

    def refresh(self, live: LiveGame, page: Page, square: int | None) -> None:
        """The square is the one whose deed is open on the tablet."""
        if not self.is_watched or (self.is_frozen and self._dressed_for is live):
            return
        p, shown, news = live.phrases, live.playback.shown, news_of(live, page)
        if self._dressed_for is not live:
            self._dressed_for = live
            self.board.dress(live)
            self.clear()
        self.board.refresh(live, Focus(at_auction=page.focus.at_auction), 0, turns_to_seats=False)
        self.deed.refresh(p, shown, square)
        self.result.refresh(live, page.name is PageName.OVER and self.wanted is Spotlight.GAME)
        spotlight, player, headline, detail = self.wanted, news.player, news.headline, news.detail
        if isinstance(live.mode, Notice) and live.mode.is_briefing:
            spotlight, (headline, detail) = Spotlight.BRIEFING, live.mode.words()
        elif square is not None:
            spotlight = Spotlight.SQUARE
        elif live.estate:
            spotlight, player = Spotlight.ESTATE, live.estate.player
            worth, cash = p.money(values.worth(shown, player).total), p.money(shown.players[player].cash)
            headline, detail = p.tr("Worth {amount}", amount=worth), p.tr("Cash {amount}", amount=cash)
        # The history is ahead of what is shown while things move.
        is_behind = bool(live.playback.card or (live.playback.moving and not live.playback.scene))
        story = live.session.story() if spotlight is Spotlight.CHART and not is_behind else None
        groups = rows.groups_of(shown, player) if spotlight is Spotlight.ESTATE else []
        now = StageShown(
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
    """A card and an offer stay up for as long as they wait."""
    p, playback = live.phrases, live.playback
    if playback.card:
        return scene_of(p, playback.shown, Moment(SceneName.CARD, playback.card.player, card=playback.card.card))
    if live.state.offer and not playback.moving:
        return trade_scene(p, live.state.offer)
    return scene_of(p, playback.shown, playback.scene)


def _lines(live: LiveGame) -> tuple[LogRow, ...]:
    p, entries = live.phrases, reversed(live.session.history.entries[-_LOOK_BACK:])
    return tuple(log_row(p, line) for line in islice((x for e in entries for x in dealings.lines(p, e)), _LINES))


def _standings(live: LiveGame, marked: int) -> tuple[WorthAndCashRow, ...]:
    p, shown = live.phrases, live.playback.shown
    worths = [-1 if each.out else values.worth(shown, player).total for player, each in enumerate(shown.players)]

    def row(player: int) -> WorthAndCashRow:
        is_in = worths[player] >= 0
        figures = (p.number(worths[player]), p.number(shown.players[player].cash)) if is_in else (p.tr("Out"), "")
        return WorthAndCashRow(p.name(player), p.token_art(player), *figures, player == marked)

    return tuple(map(row, sorted(range(len(worths)), key=lambda player: -worths[player])))
