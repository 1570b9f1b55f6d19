"""A lesson that is being given. Each step opens one of the game's own screens, in place of the one before."""

from dataclasses import dataclass
from typing import Any

from ...session import tasks
from ...storage import lessons, scenarios
from ...storage.editions import edition_files
from ...storage.lessons import ChanceStep, WordsStep
from ...texts.phrases import Phrases
from ...texts.words import tr
from ..chance.chance import ChancePage, ChanceView
from ..context import AppContext
from ..navigation.screen import ScreenLayer
from ..positions import opening
from ..tasks.task import TaskView
from ..view import Url


@dataclass(frozen=True, slots=True)
class LessonPageShown:
    title: str = ""
    text: str = ""
    art: Url = ""


class LessonPageView(ScreenLayer[LessonPageShown]):
    """A step that is only a few words for the class."""

    qml = "lessons/LessonScreen.qml"
    audience_qml = "lessons/LessonPage.qml"

    def __init__(self, p: Phrases, step: WordsStep) -> None:
        super().__init__()
        self._phrases = p
        self._step = step

    @property
    def phrases(self) -> Phrases:
        return self._phrases

    @property
    def audience_words(self) -> str:
        return self.shown.title

    def refresh(self) -> None:
        p = self._phrases
        self.show(LessonPageShown(p.say(self._step.title), p.say(self._step.text), p.art(self._step.art)))


class Course:
    def __init__(self, app: AppContext, name: str) -> None:
        self._app = app
        self._phrases = Phrases(edition_files.built_in())
        self._steps = lessons.load(name).steps
        self._number = 0
        self._screen: ScreenLayer[Any] | None = None

    @property
    def is_at_first(self) -> bool:
        return self._number == 0

    @property
    def is_at_last(self) -> bool:
        return self._number == len(self._steps) - 1

    @property
    def is_showing(self) -> bool:
        """The step's own screen is open. The presenter may have left it for a game."""
        return self._screen in self._app.navigator.layers

    @property
    def step_title(self) -> str:
        return f"{self._number + 1}/{len(self._steps)} {self._phrases.say(self._steps[self._number].title)}"

    @property
    def note(self) -> str:
        step = self._steps[self._number]
        return tr("{count} min. {note}", count=step.minutes, note=self._phrases.say(step.note))

    def move(self, steps: int) -> None:
        """Goes that many steps on or back, and opens the step."""
        app = self._app
        self._number = min(max(self._number + steps, 0), len(self._steps) - 1)
        step = self._steps[self._number]
        app.large_screen.follow_the_game()
        if isinstance(step, WordsStep):
            app.navigator.switch_to(LessonPageView(self._phrases, step))
        elif isinstance(step, ChanceStep):
            app.navigator.switch_to(ChanceView(app, self._phrases, None, ChancePage[step.show.upper()], step.buildings))
        elif step.show == "task":
            screen = TaskView(app, tasks.load(step.path), open_next=app.lessonGoesOn.emit)
            screen.ask_room()
            app.navigator.switch_to(screen)
        else:
            opening.present(app, scenarios.load(step.path))
        self._screen = app.navigator.screen
