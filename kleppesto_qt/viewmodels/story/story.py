"""The story of a game: its charts, and a replay on a board of its own."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ...drawing import photos
from ...engine.events import BillOpened, Events
from ...session.moments import Moment, staged
from ...session.session import Session
from ...session.turning_points import turning_points
from ...storage import exports
from ...texts import events, storage
from ...texts.phrases import Phrases
from ..board.board import BoardView
from ..board.focus import Focus
from ..live_game import LiveGame
from ..scenes.scene import Scene, scene_of
from ..timing import Clock
from ..view import View, slot
from .charts import Charts, charts_of

_STEP_MS, _SCENE_MS = 700, 1800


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
    is_playing: bool = False
    # As shares of the game's presses.
    turning_points: tuple[float, ...] = ()
    scene: Scene = Scene()


def _told(p: Phrases, entry: Events) -> str:
    """The press's last lines, with their amounts."""
    lines = [
        events.bill_text(p, event.bill) if isinstance(event, BillOpened) else line.text + _amount(p, line.amount)
        for event in entry
        for line in events.lines(p, [event]) or [events.Line(None, "")] * isinstance(event, BillOpened)
    ]
    return ". ".join(line.rstrip(".") for line in lines[-2:])


def _amount(p: Phrases, amount: int) -> str:
    return f" ({p.signed(amount)})" if amount else ""


class StoryView(View[StoryShown]):
    openedOrClosed = Signal()
    board: BoardView

    def __init__(self, data_dir: Path, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._data_dir = data_dir
        self.board = BoardView(self)
        # Only shows. It never sends a command.
        self.live: LiveGame | None = None
        self._point, self._chapter = 0, ChapterName.WORTH
        self._timer = clock.timer(self._play_on, self)
        # Of the press that is showing, those still to come.
        self._scenes: list[Moment] = []

    def open(self, session: Session) -> None:
        story = session.story()
        assert story
        self.live = live = LiveGame(session, lambda: 0)
        self._story, self._chapter = story, ChapterName.WORTH
        self.board.dress(live)
        self._charts = charts_of(live.phrases, story)
        self._turning_points = turning_points(story)
        self.openedOrClosed.emit()
        self._stop_at(len(story.entries))

    def _go_to(self, point: int, moment: Moment | None = None) -> None:
        if self.live is None:
            return
        p, story, length = self.live.phrases, self._story, len(self._story.entries)
        self._point = point = min(max(point, 0), length)
        self.live.playback.shown = state = story.at(point)
        self.board.refresh(self.live, Focus(), 0, turns_to_seats=False)
        turn = bisect_right(story.turn_starts, point) - 1
        words = _told(p, story.entries[point - 1]) if point else ""
        words = words or p.tr("Your turn, {name}", name=p.name(state.turn))
        heading = p.tr("Turning point") if point in self._turning_points else p.tr("Turn {number}", number=turn + 1)
        shown = StoryShown(
            charts=self._charts,
            present=True,
            chapter=self._chapter,
            position=point / max(length, 1),
            turn_share=1 if point == length else turn / len(story.turn_starts),
            caption=f"{heading}: {words}",
            is_playing=self._timer.isActive(),
            turning_points=tuple(each / length for each in self._turning_points),
            scene=scene_of(p, state, moment),
        )
        self.show(shown)

    def _stop_at(self, point: int) -> None:
        self._timer.stop()
        self._scenes = []
        self._go_to(point)

    def _play_on(self) -> None:
        """Each press that has something to tell, and then its scenes."""
        story, point = self._story, self._point
        if self._scenes:
            self._timer.start(_SCENE_MS)
            self._go_to(point, self._scenes.pop(0))
            return
        assert self.live
        later = (at for at in range(point, len(story.entries)) if _told(self.live.phrases, story.entries[at]))
        if (at := next(later, None)) is None:
            self._stop_at(len(story.entries))
            return
        self._scenes = [each for each in staged(story.at(at), story.entries[at]) if isinstance(each, Moment)]
        self._timer.start(_SCENE_MS if at + 1 in self._turning_points else _STEP_MS)
        self._go_to(at + 1)

    @slot
    def toggle_playing(self) -> None:
        if self._timer.isActive():
            self._stop_at(self._point)
            return
        self._point = 0 if self._point == len(self._story.entries) else self._point
        self._play_on()

    @slot
    def next_turning_point(self) -> None:
        points = self._turning_points or [self._point]
        self._stop_at(next((point for point in points if point > self._point), points[0]))

    @slot
    def close(self) -> None:
        self._timer.stop()
        self.live = None
        self.openedOrClosed.emit()
        self.show(replace(self.shown, present=False))

    @slot
    def choose_chapter(self, chapter: ChapterName) -> None:
        self._chapter = chapter
        self._go_to(self._point)

    @slot
    def step(self, direction: int) -> None:
        self._stop_at(self._point + direction)

    @slot
    def scrub(self, share: float) -> None:
        self._stop_at(round(share * len(self._story.entries)))

    @slot
    def export_turn(self) -> str:
        """Saves the start of the turn that is showing as a scenario, and says where."""
        if self.live is None:
            return ""
        p, starts = self.live.phrases, self._story.turn_starts
        state = self._story.at(starts[bisect_right(starts, self._point) - 1])
        try:
            path = exports.export(self._data_dir, p.edition, p.seats, state, photos.own_pictures_for_sharing(p.edition))
        except OSError as error:
            return storage.disk_fault(error)
        return p.tr("The start of this turn is saved as {path}", path=path)
