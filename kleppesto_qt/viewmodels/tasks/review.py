"""The screen that shows each person the decisions that cost them most in a finished game, and how their dice fell."""

from dataclasses import dataclass

from ...session.review import BETTER, PLAYED, Finding, Review
from ...session.session import Session
from ...session.tasks import Task
from ...texts import choices, luck
from ...texts.phrases import Phrases
from ...texts.words import tr
from ..context import AppContext
from ..navigation.screen import ScreenLayer
from ..view import Url, slot
from .long_job import LongJob
from .task import TaskView


@dataclass(frozen=True, slots=True)
class ReviewedRow:
    name: str = ""
    token: Url = ""
    is_chosen: bool = False


@dataclass(frozen=True, slots=True)
class FindingRow:
    # When it was, and what was chosen.
    title: str = ""
    # What would have been better, and by how much.
    detail: str = ""


@dataclass(frozen=True, slots=True)
class ReviewShown:
    people: tuple[ReviewedRow, ...] = ()
    luck: str = ""
    findings: tuple[FindingRow, ...] = ()
    is_working: bool = False
    # From 0 to 1.
    progress: float = 0.0
    note: str = ""


def open_review(app: AppContext, session: Session) -> None:
    """Lays a game's review over what is open, or says that it cannot be made."""
    if session.history.start:
        app.navigator.open(ReviewView(app, session))
    else:
        app.alert(tr("Part of the log was damaged"), tr("The story of this game cannot be told."))


class ReviewView(ScreenLayer[ReviewShown]):
    qml = "tasks/ReviewScreen.qml"

    def __init__(self, app: AppContext, session: Session) -> None:
        super().__init__()
        self._app = app
        self._phrases = Phrases(session.edition, session.seats)
        history = session.history
        assert history.start
        self._people = [player for player, seat in enumerate(session.seats) if not seat.bot]
        self._reviews = [Review(history.start, history.entries, player) for player in self._people]
        # Each goes on from where it was, when its person is chosen again.
        self._steps = [review.steps() for review in self._reviews]
        self._chosen = 0
        self._job = LongJob(app.clock, self.refresh, self)
        self._job.start(self._steps[0])

    @property
    def phrases(self) -> Phrases:
        return self._phrases

    def refresh(self) -> None:
        p = self._phrases
        review = self._reviews[self._chosen]
        is_working = review.progress < 1
        note = ""
        if is_working:
            note = p.tr("Playing other choices out…")
        elif not review.findings:
            note = p.tr("No decision stands out as a mistake. Other choices would have done about as well.")
        people = (
            ReviewedRow(p.name(player), p.token_art(player), number == self._chosen)
            for number, player in enumerate(self._people)
        )
        shown = ReviewShown(
            people=tuple(people),
            luck=luck.luck_text(p, review.luck) if review.luck else "",
            findings=tuple(map(self._row, review.findings)),
            is_working=is_working,
            progress=review.progress,
            note=note,
        )
        self.show(shown)

    def _row(self, finding: Finding) -> FindingRow:
        p = self._phrases
        decision = finding.decision
        played, better = (choices.label(p, decision.state, decision.choices[each]) for each in (PLAYED, BETTER))
        chances = [round(100 * wins / finding.tally.games) for wins in finding.tally.wins]
        return FindingRow(
            p.tr("Turn {number}: “{choice}”", number=decision.state.turns_played + 1, choice=played),
            p.tr(
                "That wins {played} games in 100. “{choice}” wins {better}.",
                played=chances[PLAYED],
                choice=better,
                better=chances[BETTER],
            ),
        )

    def leave(self) -> None:
        self._job.stop()

    def set_paused(self, is_paused: bool) -> None:
        self._job.set_paused(is_paused)

    @slot
    def choose_person(self, number: int) -> None:
        self._chosen = number
        self._job.start(self._steps[number])
        self.refresh()

    @slot
    def try_again(self, number: int) -> None:
        p = self._phrases
        decision = self._reviews[self._chosen].findings[number].decision
        self._app.navigator.open(TaskView(self._app, Task(p.edition, p.seats, decision, best=BETTER, played=PLAYED)))
