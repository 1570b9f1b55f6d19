"""The screen with all the puzzles, and which of them have been solved."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from ...session import tasks
from ...session.tasks import Topic
from ...storage.errors import BadInputError
from ...storage.record import GUEST
from ...texts import storage
from ...texts.phrases import Phrases
from ...texts.words import tr
from ..context import AppContext
from ..navigation.screen import ScreenLayer
from ..prompts.prompts import ChoiceRow
from ..view import Url, slot
from .task import TaskView

_PICTURES = {
    Topic.BUYING: "child/buy.svg",
    Topic.BUILDING: "child/build.svg",
    Topic.BIDDING: "child/auction.svg",
    Topic.TRADING: "child/swap.svg",
    Topic.DEBT: "child/raise.svg",
    Topic.LAST_ROUNDS: "scenes/hourglass.svg",
}


@dataclass(frozen=True, slots=True)
class PuzzleRow:
    key: str = ""
    title: str = ""
    art: Url = ""
    # From 1 to 3.
    difficulty: int = 1
    is_solved: bool = False


@dataclass(frozen=True, slots=True)
class PuzzlesShown:
    puzzles: tuple[PuzzleRow, ...] = ()
    progress: str = ""
    # Whose record the answers go into. Empty where no names are remembered.
    solver: str = ""


class PuzzlesView(ScreenLayer[PuzzlesShown]):
    qml = "tasks/PuzzlesScreen.qml"

    def __init__(self, app: AppContext) -> None:
        super().__init__()
        self._app = app
        self._puzzles = tasks.puzzles()
        self._phrases = Phrases(next(iter(self._puzzles.values())).edition)
        self._solver = next(iter(app.remembered_names), GUEST)

    @property
    def phrases(self) -> Phrases:
        return self._phrases

    def refresh(self) -> None:
        p = self._phrases
        solved = self._solved()
        rows = tuple(
            PuzzleRow(name, p.say(task.title or {}), p.art(_PICTURES[task.topic]), task.difficulty, name in solved)
            for name, task in self._puzzles.items()
        )
        progress = tr("{count} of {all} solved", count=sum(row.is_solved for row in rows), all=len(rows))
        solver = (self._solver or tr("Guest")) if self._app.remembered_names else ""
        self.show(PuzzlesShown(rows, progress, solver))

    def _solved(self) -> list[str]:
        # The dialog with the record tells of a file that cannot be read.
        with suppress(BadInputError):
            if record := self._app.record.of([self._solver]).get(self._solver):
                return record.puzzles_solved
        return []

    def _note_solved(self, name: str) -> None:
        try:
            self._app.record.note_solved(self._solver, name)
        except OSError as error:
            self._app.alert(tr("Not saved!"), storage.disk_fault(error))
        self.refresh()

    def _take_solver(self, name: str) -> None:
        self._solver = name
        self.refresh()

    @slot
    def open_puzzle(self, name: str) -> None:
        names = [*self._puzzles]
        solved = self._solved()
        following = next((each for each in names[names.index(name) + 1 :] if each not in solved), None)
        open_next = partial(self.open_puzzle, following) if following else None
        self._app.navigator.open(TaskView(self._app, self._puzzles[name], partial(self._note_solved, name), open_next))

    @slot
    def ask_for_solver(self) -> None:
        people = [*(ChoiceRow(name, name) for name in self._app.remembered_names), ChoiceRow(GUEST, tr("Guest"))]
        self._app.prompts.ask_choice(tr("Who is solving?"), people, self._solver, self._take_solver)
