"""The dialog that lists the lessons."""

from dataclasses import dataclass

from ...drawing import pupils_sheet
from ...storage import lessons
from ...storage.editions import edition_files
from ...storage.lessons import WordsStep
from ...texts.phrases import Phrases
from ...texts.words import tr
from ..context import AppContext
from ..navigation.screen import DialogLayer
from ..prompts.saving import ask_where_to_save
from ..view import Url, slot


@dataclass(frozen=True, slots=True)
class LessonRow:
    key: str = ""
    title: str = ""
    summary: str = ""
    art: Url = ""


@dataclass(frozen=True, slots=True)
class LessonsShown:
    lessons: tuple[LessonRow, ...] = ()
    why_not_leave: str = ""


class LessonsView(DialogLayer[LessonsShown]):
    qml = "lessons/LessonsSheet.qml"

    def __init__(self, app: AppContext) -> None:
        super().__init__()
        self._app = app
        self._phrases = Phrases(edition_files.built_in())
        self._lessons = {name: lessons.load(name) for name in lessons.NAMES}

    def refresh(self) -> None:
        p = self._phrases
        rows = []
        for name, lesson in self._lessons.items():
            art = next(step.art for step in lesson.steps if isinstance(step, WordsStep))
            rows.append(LessonRow(name, p.say(lesson.title), p.say(lesson.summary), p.art(art)))
        self.show(LessonsShown(tuple(rows), self._app.navigator.why_not_leave()))

    @slot
    def begin(self, name: str) -> None:
        self._app.lessonWanted.emit(name)

    @slot
    def save_sheet(self, name: str) -> None:
        p = self._phrases
        lesson = self._lessons[name]
        advice = tr("Print one for each pupil, on A4.")
        ask_where_to_save(self._app.prompts, p.say(lesson.title), ".pdf", lambda: pupils_sheet.pdf(p, lesson), advice)
