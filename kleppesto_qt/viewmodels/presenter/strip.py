"""The strip at the foot of the tablet. It is there whenever the large screen is on, or a lesson is being given."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import Slot

from ...texts.words import tr
from ..context import AppContext
from ..large_screen import LargeScreenView
from ..press_result import PressResult, Refused, Remark
from ..view import View, slot

if TYPE_CHECKING:
    from ..lessons.course import Course


@dataclass(frozen=True, slots=True)
class StripShown:
    # It has a row of its own at the foot of the window. With one display, it is folded into a corner instead.
    is_docked: bool = False
    is_folded: bool = False
    # A dialog is open, and must be answered first.
    is_waiting: bool = False
    # What the audience sees.
    seen: str = ""
    has_spotlights: bool = False
    may_ask: bool = False
    # The lesson's step. Empty if no lesson is being given.
    step: str = ""
    is_first_step: bool = False
    is_last_step: bool = False


class StripView(View[StripShown]):
    large_screen: LargeScreenView

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._app = app
        self.large_screen = app.large_screen
        self._course: Course | None = None
        for source in (app.navigator.changed, app.large_screen.changed, app.settings.translated):
            source.connect(self._refresh)
        app.lessonWanted.connect(self._begin_lesson)
        app.lessonGoesOn.connect(self._go_on)

    @Slot()
    def _refresh(self) -> None:
        navigator = self._app.navigator.shown
        large_screen = self.large_screen.shown
        course = self._course
        is_wanted = self._app.profile.may_present and (large_screen.is_on or course is not None)
        seen = tr("The cover") if navigator.audience_sees_cover else navigator.audience_words or tr("This screen")
        shown = StripShown(
            is_docked=is_wanted and not large_screen.is_on_table,
            is_folded=is_wanted and large_screen.is_on_table and bool(course or navigator.audience_words),
            is_waiting=navigator.has_dialog,
            seen=seen if large_screen.is_on else "",
            has_spotlights=navigator.has_spotlights and large_screen.is_on,
            may_ask=navigator.may_ask_room,
            step=course.step_title if course else "",
            is_first_step=course is not None and course.is_at_first,
            is_last_step=course is not None and course.is_at_last,
        )
        self.show(shown)

    @Slot(str)
    def _begin_lesson(self, name: str) -> None:
        from ..lessons.course import Course

        self._course = Course(self._app, name)
        self._course.move(0)
        self._refresh()

    @Slot()
    def _go_on(self) -> None:
        self.move_in_lesson(1)

    @slot
    def ask_room(self) -> PressResult:
        screen = self._app.navigator.screen
        return screen.ask_room() if screen else None

    @slot
    def move_in_lesson(self, steps: int) -> PressResult:
        if reason := self._app.navigator.why_not_leave():
            return Refused(reason)
        if self._course:
            self._course.move(steps)
            self._refresh()
        return None

    @slot
    def tell_teacher(self) -> PressResult:
        return Remark(self._course.note) if self._course else None

    @slot
    def end_lesson(self) -> None:
        course = self._course
        self._course = None
        self._refresh()
        if course and course.is_showing:
            self._app.navigator.reset()
