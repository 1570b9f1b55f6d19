"""A dialog with a message, a button that declines, and perhaps one that agrees."""

from collections.abc import Callable
from dataclasses import dataclass

from ..view import slot
from .screen import DialogLayer


@dataclass(frozen=True, slots=True)
class QuestionShown:
    title: str = ""
    text: str = ""
    # The labels of the two buttons. With no consent, there is only one.
    consent: str = ""
    refusal: str = ""
    # The dialog's objectName.
    name: str = ""
    # It comes unasked, and should be read before it is put away.
    is_news: bool = False
    faces_player: bool = False


class QuestionView(DialogLayer[QuestionShown]):
    qml = "navigation/QuestionDialog.qml"

    def __init__(self, words: Callable[[], QuestionShown], on_consent: Callable[[], object] | None = None) -> None:
        """Sets up the question and its two buttons.

        `on_consent` is to lead somewhere else. The question closes by itself only when it is declined.
        """
        super().__init__()
        self._words = words
        self._on_consent = on_consent

    def refresh(self) -> None:
        self.show(self._words())

    @slot
    def agree(self) -> None:
        if self._on_consent:
            self._on_consent()
