"""One question at a time, over whatever is on the screen."""

import contextlib
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QLocale, QObject, Qt, Signal, Slot

from ...storage.errors import BadInputError
from ...storage.files.text_files import one_line
from ...texts import storage
from ...texts.causes import explained
from ...texts.words import tr
from ..navigation.navigator import NavigatorView
from ..navigation.screen import DialogLayer
from ..press_result import PressResult, Refused, words_of
from ..timing import Clock
from ..view import Url, slot
from .files import FilesView

_Result = TypeVar("_Result")
# Takes an answer, or refuses it.
Taker = Callable[[str], PressResult]
_DRAWN_AFTER_MS = 100


class Prompt(Enum):
    # A name has a capital in each word, prose in each sentence, and a word none.
    NONE, NAME, PROSE, WORD, NUMBER, SECRET, CHOICE, ICON, QUESTION, FILE, WAIT = range(11)


@dataclass(frozen=True, slots=True)
class ChoiceRow:
    id: str = ""
    label: str = ""
    art: Url = ""


@dataclass(frozen=True, slots=True)
class PromptsShown:
    kind: Prompt = Prompt.NONE
    # Tells one question from the next.
    number: int = 0
    title: str = ""
    # What stands in the field, the choice that holds, or a question's message.
    text: str = ""
    longest: int = 0
    choices: tuple[ChoiceRow, ...] = ()
    # How many of them stand side by side.
    across: int = 1
    # A question on the way somewhere, where the answers should stand out, and not the way to close it.
    is_step: bool = False
    # Stands over a question's message.
    art: Url = ""


class PromptsView(DialogLayer[PromptsShown]):
    qml = "prompts/Prompts.qml"
    stays_on_top = True
    _finished = Signal(object)
    files: FilesView

    def __init__(self, navigator: NavigatorView, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._navigator = navigator
        self.files = FilesView(self)
        self.files.picked.connect(self.answer)
        self._take: Taker = lambda _: None
        self._job: Callable[[], object] = lambda: None
        self._soon = clock.timer(lambda: self._job(), self)
        self._finished.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    def _ask(self, shown: PromptsShown, take: Taker) -> None:
        self._take = take
        self.show(replace(shown, number=self.shown.number + 1))
        if self not in self._navigator.layers:
            self._navigator.open(self)

    def leave(self) -> None:
        self.show(replace(self.shown, kind=Prompt.NONE))

    def ask_text(self, title: str, text: str, longest: int, take: Taker, kind: Prompt = Prompt.NAME) -> None:
        self._ask(PromptsShown(kind, 0, title, text, max(longest, len(text))), lambda typed: take(one_line(typed)))

    def ask_number(self, title: str, now: int, allowed: range, take: Callable[[int], PressResult]) -> None:
        def checked(digits: str) -> PressResult:
            if digits and int(digits) in allowed:
                return take(int(digits))
            return Refused(
                tr("Type a number from {least} to {most}.", least=allowed[0], most=QLocale().toString(allowed[-1]))
            )

        self._ask(PromptsShown(Prompt.NUMBER, 0, title, str(now)), checked)

    def ask_choice(self, title: str, choices: Sequence[ChoiceRow], now: str, take: Taker) -> None:
        kind = Prompt.ICON if all(each.art for each in choices) else Prompt.CHOICE
        are_short = kind is Prompt.ICON or all(len(each.label) < 7 for each in choices)
        across = 1 if len(choices) < 5 else 6 if are_short else 2
        self._ask(PromptsShown(kind, 0, title, now, choices=tuple(choices), across=across), take)

    def ask(
        self,
        title: str,
        text: str,
        answers: Mapping[str, Callable[[], PressResult]],
        is_step: bool = False,
        art: str = "",
    ) -> None:
        """Asks a question with some answers to choose among. It can also be closed with no answer."""
        choices = tuple(ChoiceRow(label, label) for label in answers)
        self._ask(
            PromptsShown(Prompt.QUESTION, 0, title, text, choices=choices, is_step=is_step, art=art),
            lambda label: answers[label](),
        )

    def tell(self, title: str, text: str) -> None:
        self.ask(title, text, {})

    def ask_file(self, title: str, endings: tuple[str, ...], take: Callable[[Path], PressResult]) -> None:
        """Asks for a file with one of the endings. With no endings, it asks for a folder."""
        self.files.open(endings)
        self._ask(PromptsShown(Prompt.FILE, 0, title), lambda path: take(Path(path)))

    def wait_for(
        self, work: Callable[[], _Result], then: Callable[[_Result], object], failure: str, in_thread: bool = True
    ) -> None:
        """Shows "One moment" while the work is done, and then hands its outcome to `then`, or tells of its failure.

        Work that may not run in a thread begins once those words have been drawn.
        """

        def finish(outcome: Future[_Result]) -> None:
            if self.shown.kind is not Prompt.WAIT:
                return
            self.close()
            try:
                then(outcome.result())
            except (BadInputError, OSError) as error:
                self.tell(failure, why(error))

        def run() -> None:
            outcome: Future[_Result] = Future()
            try:
                outcome.set_result(work())
            except BaseException as error:
                outcome.set_exception(error)
            # The window may have closed meanwhile.
            with contextlib.suppress(RuntimeError):
                self._finished.emit(lambda: finish(outcome))

        self._ask(PromptsShown(Prompt.WAIT, 0, tr("One moment…")), lambda _: None)
        if in_thread:
            threading.Thread(target=run, daemon=True).start()
        else:
            self._job = run
            self._soon.start(_DRAWN_AFTER_MS)

    @Slot(object)
    def _finish(self, finish: Callable[[], None]) -> None:
        finish()

    @slot
    def answer(self, text: str) -> str:
        """Hands an answer to whoever asked. Gives the reason if it is refused, and the question then stays."""
        asked = self.shown
        result = self._take(text)
        if not isinstance(result, Refused) and self.shown is asked:
            self.close()
        return words_of(result)


def why(error: BadInputError | OSError) -> str:
    return storage.disk_fault(error) if isinstance(error, OSError) else explained(error)
