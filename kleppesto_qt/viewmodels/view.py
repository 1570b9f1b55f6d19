"""The base of the view-models: work out what is displayed, hand it to `show`, and a signal fires if it differs."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QUrl

Row = dict[str, Any]


class View(QObject):
    """Each subclass declares `changed = Signal()`, which notifies for all its properties."""

    changed: Any

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.shown: Row = {}

    def show(self, **values: Any) -> None:
        """Properties that are not named go back to their blank value."""
        if values != self.shown:
            self.shown = values
            self.changed.emit()


def _shown(name: str, blank: Any) -> Callable[[View], Any]:
    return lambda view: view.shown.get(name, blank)


def text(name: str) -> Callable[[View], Any]:
    return _shown(name, "")


def url(name: str) -> Callable[[View], Any]:
    return lambda view: QUrl(view.shown.get(name, ""))


def colour(name: str) -> Callable[[View], Any]:
    return _shown(name, "transparent")


def flag(name: str) -> Callable[[View], Any]:
    return _shown(name, False)


def number(name: str) -> Callable[[View], Any]:
    return _shown(name, 0)


def rows(name: str) -> Callable[[View], Any]:
    return _shown(name, [])


def record(name: str) -> Callable[[View], Any]:
    return _shown(name, {})


def part(attribute: str) -> Callable[[QObject], Any]:
    """For a constant property that holds other view-models."""
    return lambda view: getattr(view, attribute)
