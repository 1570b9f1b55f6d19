"""The story of a game: its charts, and a replay on a board of its own."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ...session.session import Session
from ...storage import exports
from ...texts import events, storage
from ..board.board import BoardView
from ..board.focus import Focus
from ..live_game import LiveGame
from ..view import View, slot
from .charts import Charts, charts_of


class ChapterName(Enum):
    WORTH, RENT, INVESTMENTS, SQUARES, DICE = range(5)


@dataclass(frozen=True, slots=True)
class StoryShown:
    present: bool = False
    chapter: ChapterName = ChapterName.WORTH
    charts: Charts = Charts()
    # How far the replay has come, in presses and in turns, as shares of the game.
    position: float = 0.0
    turn_share: float = 0.0
    caption: str = ""


class StoryView(View[StoryShown]):
    openedOrClosed = Signal()
    board: BoardView

    def __init__(self, data_dir: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._data_dir = data_dir
        self.board = BoardView(self)
        # Only shows. It never sends a command.
        self.live: LiveGame | None = None
        self._point, self._chapter = 0, ChapterName.WORTH

    def open(self, session: Session) -> None:
        story = session.story()
        assert story
        self.live = live = LiveGame(session, lambda: 0)
        self._story, self._chapter = story, ChapterName.WORTH
        self.board.dress(live)
        self._charts = charts_of(live.phrases, story)
        self.openedOrClosed.emit()
        self._go_to(len(story.entries))

    def _go_to(self, point: int) -> None:
        if self.live is None:
            return
        p, story = self.live.phrases, self._story
        self._point = point = min(max(point, 0), len(story.entries))
        self.live.playback.shown = story.at(point)
        self.board.refresh(self.live, Focus(), 0, turns_to_seats=False)
        turn = bisect_right(story.turn_starts, point) - 1
        lines = events.lines(p, story.entries[point - 1]) if point else []
        words = lines[-1].text if lines else p.tr("Your turn, {name}", name=p.name(self.live.playback.shown.turn))
        shown = StoryShown(
            charts=self._charts,
            present=True,
            chapter=self._chapter,
            position=point / max(len(story.entries), 1),
            turn_share=1 if point == len(story.entries) else turn / len(story.turn_starts),
            caption=p.tr("Move {number} of {all}: {words}", number=point, all=len(story.entries), words=words),
        )
        self.show(shown)

    @slot
    def close(self) -> None:
        self.live = None
        self.openedOrClosed.emit()
        self.show(replace(self.shown, present=False))

    @slot
    def choose_chapter(self, chapter: ChapterName) -> None:
        self._chapter = chapter
        self._go_to(self._point)

    @slot
    def step(self, direction: int) -> None:
        self._go_to(self._point + direction)

    @slot
    def scrub(self, share: float) -> None:
        self._go_to(round(share * len(self._story.entries)))

    @slot
    def export_turn(self) -> str:
        """Saves the start of the turn that is showing as a scenario, and says where."""
        if self.live is None:
            return ""
        p, starts = self.live.phrases, self._story.turn_starts
        state = self._story.at(starts[bisect_right(starts, self._point) - 1])
        try:
            path = exports.export(self._data_dir, p.edition, p.seats, state)
        except OSError as error:
            return storage.disk_fault(error)
        return p.tr("The start of this turn is saved as {path}", path=path)
