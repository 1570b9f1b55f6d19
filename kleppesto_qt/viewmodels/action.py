"""A button: what it says, whether it is allowed and why not, and what a press does."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from .view import View, flag, number, text

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class Button:
    # The objectName. For a command it is the command's name.
    name: str
    text: str
    run: Callable[[], None]
    caption: str = ""
    icon: str = ""
    # Empty when the press is allowed.
    reason: str = ""
    # Changes the game, and so takes only a deliberate touch.
    guarded: bool = False
    # Moves money, or something worth money.
    money: bool = False


@QmlElement
class ActionView(View):
    changed = Signal()
    offered = Property(bool, flag("offered"), notify=changed)
    name = Property(str, text("name"), notify=changed)
    label = Property(str, text("label"), notify=changed)
    caption = Property(str, text("caption"), notify=changed)
    icon = Property(str, text("icon"), notify=changed)
    reason = Property(str, text("reason"), notify=changed)
    guarded = Property(bool, flag("guarded"), notify=changed)
    money = Property(bool, flag("money"), notify=changed)
    stamp = Property(int, number("stamp"), notify=changed)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._button: Button | None = None

    def offer(self, button: Button | None, stamp: int) -> None:
        """The stamp tells one showing of a button from the next."""
        self._button = button
        if button is None:
            self.show()
            return
        self.show(
            offered=True,
            name=button.name,
            label=button.text,
            caption=button.caption,
            icon=button.icon,
            reason=button.reason,
            guarded=button.guarded,
            money=button.money,
            stamp=stamp if button.guarded else 0,
        )

    @Slot(int)
    def press(self, stamp: int) -> None:
        """A press belongs to the showing that the finger came down on, and is dropped if that has passed."""
        if self._button and not self._button.reason and stamp == self.shown["stamp"]:
            self._button.run()
