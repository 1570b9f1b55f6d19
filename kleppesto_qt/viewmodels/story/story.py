"""The story of a game: its charts, and a replay on a board of its own."""

from bisect import bisect_right
from dataclasses import dataclass
from enum import Enum

from ...beats import events
from ...drawing import photos
from ...engine.events import BillOpened, Events
from ...model.edition import plain_text
from ...session.highlights import Highlight, with_scenes
from ...session.session import Session
from ...session.story import Story
from ...session.turning_points import turning_points
from ...storage import positions
from ...storage.scenarios import Scenario
from ...texts import bills, storage
from ...texts.phrases import Phrases
from ...texts.words import tr
from ..board.board import BoardView
from ..board.focus import Focus
from ..board.picture import BoardPicture
from ..context import AppContext
from ..navigation.screen import ScreenLayer
from ..press_result import PressResult, Refused, Remark
from ..scenes.scene import Scene, scene_of
from ..view import slot
from .charts import Charts, charts_of

_STEP_MS = 700
_SCENE_MS = 1800


class ChapterName(Enum):
    WORTH, RENT, INVESTMENTS, SQUARES, DICE = range(5)


@dataclass(frozen=True, slots=True)
class StoryShown:
    may_export: bool = False
    # The side that it is read from, in quarter turns clockwise from the bottom.
    side: int = 0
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
    """Words the last two things that a press did, with their amounts."""
    sentences = []
    for event in entry:
        if isinstance(event, BillOpened):
            sentences.append(bills.bill_text(p, event.bill))
        sentences += [line.text + _amount(p, line.amount) for line in events.lines(p, [event])]
    return ". ".join(sentence.rstrip(".") for sentence in sentences[-2:])


def _amount(p: Phrases, amount: int) -> str:
    return f" ({p.signed(amount)})" if amount else ""


def open_story(app: AppContext, session: Session) -> None:
    """Lays a game's story over what is open, or says that it cannot be told."""
    if story := session.story():
        app.navigator.open(StoryView(app, session, story))
    else:
        app.alert(tr("Part of the log was damaged"), tr("The story of this game cannot be told."))


class StoryView(ScreenLayer[StoryShown]):
    qml = "story/StoryScreen.qml"
    audience_qml = "story/AudienceStory.qml"
    board: BoardView

    def __init__(self, app: AppContext, session: Session, story: Story) -> None:
        super().__init__()
        self._app = app
        self._story = story
        self._side = app.navigator.shown.reading_side
        self._seats = session.seats
        self._phrases = Phrases(session.edition, session.seats)
        self._turning_points = turning_points(story)
        self.board = BoardView(self)
        # How many presses the replay has come.
        self._point = len(story.entries)
        self._chapter = ChapterName.WORTH
        self._charts = Charts()
        self._timer = app.clock.timer(self._play_on, self)
        # The scenes that are still to come of the press that is showing.
        self._scenes: list[Highlight] = []

    @property
    def phrases(self) -> Phrases:
        return self._phrases

    @property
    def reading_side(self) -> int:
        return self._side

    @property
    def audience_words(self) -> str:
        return tr("The story")

    def refresh(self) -> None:
        self.board.load_edition(self._phrases, self._story.at(0).rules)
        self._charts = charts_of(self._phrases, self._story)
        self._go_to(self._point)

    def leave(self) -> None:
        self._timer.stop()

    def _go_to(self, point: int, highlight: Highlight | None = None) -> None:
        p = self._phrases
        story = self._story
        length = len(self._story.entries)
        point = min(max(point, 0), length)
        self._point = point
        state = story.at(point)
        self.board.refresh(BoardPicture(p, state, self._seats), Focus())
        turn = bisect_right(story.turn_starts, point) - 1
        words = _told(p, story.entries[point - 1]) if point else ""
        words = words or p.tr("Your turn, {name}", name=p.name(state.turn))
        heading = p.tr("Turning point") if point in self._turning_points else p.tr("Turn {number}", number=turn + 1)
        shown = StoryShown(
            charts=self._charts,
            side=self._side,
            may_export=self._app.profile.may_export,
            chapter=self._chapter,
            position=point / max(length, 1),
            turn_share=1 if point == length else turn / len(story.turn_starts),
            caption=f"{heading}: {words}",
            is_playing=self._timer.isActive(),
            turning_points=tuple(each / length for each in self._turning_points),
            scene=scene_of(p, state, highlight),
        )
        self.show(shown)

    def _stop_at(self, point: int) -> None:
        self._timer.stop()
        self._scenes = []
        self._go_to(point)

    def _play_on(self) -> None:
        """Steps the replay on, to the next scene or to the next press that has something to tell."""
        story = self._story
        point = self._point
        if self._scenes:
            self._timer.start(_SCENE_MS)
            self._go_to(point, self._scenes.pop(0))
            return
        later = (at for at in range(point, len(story.entries)) if _told(self._phrases, story.entries[at]))
        if (at := next(later, None)) is None:
            self._stop_at(len(story.entries))
            return
        self._scenes = [each for each in with_scenes(story.at(at), story.entries[at]) if isinstance(each, Highlight)]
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
    def export_turn(self) -> PressResult:
        """Saves the start of the turn that is showing as a scenario, and says where."""
        p = self._phrases
        starts = self._story.turn_starts
        turn = bisect_right(starts, self._point)
        title = p.tr("Turn {number}", number=turn)
        position = Scenario(p.edition, p.seats, self._story.at(starts[turn - 1]), [], title=plain_text(title))
        try:
            path = positions.new_path(self._app.data_dir, p.edition)
            positions.save(path, position, lambda: photos.own_pictures_for_sharing(p.edition))
        except OSError as error:
            return Refused(storage.disk_fault(error))
        return Remark(p.tr("The start of this turn is saved as {path}", path=path))
