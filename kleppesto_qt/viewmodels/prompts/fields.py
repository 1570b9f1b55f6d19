"""A page of values to change and buttons to press."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QObject

from ..press_result import PressResult, words_of
from ..view import Url, View, slot

_LETTERS_A_SIXTH = 7


@dataclass(frozen=True, slots=True)
class FieldRow:
    name: str = ""
    label: str = ""
    # With no value or art, it is a button.
    value: str = ""
    # Of the page's width, in sixths.
    span: int = 6
    icon: str = ""
    is_switch: bool = False
    is_on: bool = False
    art: Url = ""
    # Empty when the press is allowed.
    reason: str = ""


# A row, and what a press on it does.
Field = tuple[FieldRow, Callable[[], PressResult]]


def beginning_of(text: str, span: int) -> str:
    """Gives as much of a long text as a field of that width has room for."""
    letters = _LETTERS_A_SIXTH * span
    return text if len(text) <= letters else f"{text[:letters].rstrip()}…"


@dataclass(frozen=True, slots=True)
class FieldsShown:
    rows: tuple[FieldRow, ...] = ()


class FieldsView(View[FieldsShown]):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._presses: dict[str, Callable[[], PressResult]] = {}

    def offer(self, fields: Iterable[Field]) -> None:
        listed = [*fields]
        self._presses = {row.name: press for row, press in listed}
        self.show(FieldsShown(tuple(row for row, _ in listed)))

    @slot
    def press(self, name: str) -> str:
        """Presses the row with that name, and gives any words to show."""
        return words_of(self._presses[name]())
