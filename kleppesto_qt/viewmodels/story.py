"""The story of a game: its charts, and a replay on a board of its own."""

from bisect import bisect_right
from pathlib import Path

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ..session import Session
from ..storage import exports
from ..texts import events, storage
from . import charts
from .board import BoardView
from .live import Live
from .pages.page import Page
from .view import Row, View, flag, number, part, record, rows, text

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class StoryView(View):
    changed = Signal()
    openedOrClosed = Signal()

    present = Property(bool, flag("present"), notify=changed)
    # Worth, rent, investments, squares or dice.
    chapter = Property(int, number("chapter"), notify=changed)
    curves = Property("QVariant", record("curves"), notify=changed)  # type: ignore[arg-type]
    rent = Property(list, rows("rent"), notify=changed)
    investments = Property(list, rows("investments"), notify=changed)
    visits = Property(list, rows("visits"), notify=changed)
    throws = Property(list, rows("throws"), notify=changed)
    # How far the replay has come, in presses and in turns, as shares of the game.
    position = Property(float, number("position"), notify=changed)
    turnShare = Property(float, number("turnShare"), notify=changed)
    caption = Property(str, text("caption"), notify=changed)
    board = Property(BoardView, part("board_view"), constant=True)

    def __init__(self, data_dir: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._data_dir = data_dir
        self.board_view = BoardView(self)
        # Only shows. It never sends a command.
        self.live: Live | None = None
        self._figures: Row = {}
        self._point = self._chapter = 0

    def open(self, session: Session) -> None:
        story = session.story()
        assert story
        self.live = live = Live(session, lambda: 0)
        self._story, self._chapter, p = story, 0, live.phrases
        self.board_view.dress(live)
        self._figures = {
            "curves": charts.curves(p, story),
            "rent": charts.rent_table(p, story),
            "investments": charts.investments(p, story),
            "visits": charts.visits(p, story),
            "throws": charts.throws(story),
        }
        self.openedOrClosed.emit()
        self._go_to(len(story.entries))

    def _go_to(self, point: int) -> None:
        if self.live is None:
            return
        p, story = self.live.phrases, self._story
        self._point = point = min(max(point, 0), len(story.entries))
        self.live.playback.shown = story.at(point)
        self.board_view.refresh(self.live, Page("over", 0), 0, turns_to_seats=False)
        turn = bisect_right(story.turn_starts, point) - 1
        lines = events.lines(p, story.entries[point - 1]) if point else []
        words = lines[-1].text if lines else p.tr("Your turn, {name}", name=p.name(self.live.playback.shown.turn))
        self.show(
            **self._figures,
            present=True,
            chapter=self._chapter,
            position=point / max(len(story.entries), 1),
            turnShare=1 if point == len(story.entries) else turn / len(story.turn_starts),
            caption=p.tr("Move {number} of {all}: {words}", number=point, all=len(story.entries), words=words),
        )

    @Slot()
    def close(self) -> None:
        self.live = None
        self.openedOrClosed.emit()
        self.show(**self.shown | {"present": False})

    @Slot(int)
    def chooseChapter(self, chapter: int) -> None:
        self._chapter = chapter
        self._go_to(self._point)

    @Slot(int)
    def step(self, direction: int) -> None:
        self._go_to(self._point + direction)

    @Slot(float)
    def scrub(self, share: float) -> None:
        self._go_to(round(share * len(self._story.entries)))

    @Slot(result=str)
    def exportTurn(self) -> str:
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
