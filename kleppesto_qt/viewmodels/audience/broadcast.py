"""A game on the large screen. It keeps its own copy of what it shows, so it can be frozen while play goes on."""

from dataclasses import replace

from PySide6.QtCore import QObject

from ...model.languages import Language
from ...session.highlights import SceneName
from ...texts import language
from ..board.board import BoardView
from ..board.focus import Focus
from ..large_screen import LargeScreenView, Spotlight
from ..play.live_game import LiveGame
from ..scenes.result import ResultShown
from ..story.charts import worth_chart
from ..turn_panel.page import Page
from ..view import View
from . import lanes, phases
from .picture import BroadcastShown, Sky, Stage


class BroadcastView(View[BroadcastShown]):
    board: BoardView

    def __init__(self, large_screen: LargeScreenView, parent: QObject) -> None:
        super().__init__(parent)
        self._large_screen = large_screen
        self.board = BoardView(self)
        # The language that the squares are named in. None until the first picture.
        self._language: Language | None = None

    @property
    def has_picture(self) -> bool:
        return self._language is not None

    @property
    def _stands_still(self) -> bool:
        return self._large_screen.shown.is_frozen and self.has_picture

    def refresh(self, live: LiveGame, page: Page, focus: Focus, inspected: int | None, result: ResultShown) -> None:
        """Shows the game as far as the tablet has. `inspected` is the square whose deed is open there."""
        if self._stands_still:
            return
        p = live.phrases
        state = live.playback.shown
        if self._language != language.current():
            self._language = language.current()
            self.board.load_edition(p, state.rules)
        self.board.refresh(live.picture(), focus)
        picture = self._picture(live, page, inspected, result)
        if not picture.lanes:
            picture = replace(picture, lanes=lanes.running(p, state, page.player))
        self.show(replace(picture, clock=self.shown.clock, thinking=self.shown.thinking))

    def _picture(self, live: LiveGame, page: Page, inspected: int | None, result: ResultShown) -> BroadcastShown:
        p = live.phrases
        state = live.playback.shown
        spotlight = self._large_screen.shown.spotlight
        if spotlight is Spotlight.STANDINGS:
            return BroadcastShown(Sky(sentence=p.tr("Standings")), Stage.STANDINGS)
        if spotlight is Spotlight.CHART and (story := live.session.story()):
            # The history is ahead of what is shown while things move.
            is_ahead = (live.playback.moving or live.playback.card) and self.shown.stage is Stage.CHART
            chart = self.shown.worth if is_ahead else worth_chart(p, story)
            return BroadcastShown(Sky(sentence=p.tr("Worth over time")), Stage.CHART, worth=chart)
        if result.present and inspected is None and not live.panel.estate:
            final = lanes.finished(p, state, result.standings)
            return BroadcastShown(Sky(sentence=result.title), Stage.STANDINGS, is_festive=True, lanes=final)
        picture = phases.of_the_game(live, page, inspected)
        if (scene := live.playback.scene) and scene.name is SceneName.COUNT:
            return replace(picture, lanes=lanes.counted(p, state, scene))
        return picture

    def show_times(self, clock: str, thinking: str) -> None:
        if not (self._stands_still and self.shown.clock):
            self.show(replace(self.shown, clock=clock, thinking=thinking))
