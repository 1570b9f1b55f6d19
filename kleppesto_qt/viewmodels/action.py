"""A button: what it says, whether it is allowed and why not, and what a press does."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ..texts import touches
from .view import View, flag, number, text

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class Button:
    # The objectName. For a command it is the command's name.
    name: str
    text: str
    # May give words to show by the button, such as why nothing came of it.
    run: Callable[[], str | None]
    caption: str = ""
    icon: str = ""
    # Empty when the press is allowed.
    reason: str = ""
    # Changes the game, and so takes only a deliberate touch.
    guarded: bool = False
    # Moves money, or something worth money.
    money: bool = False
    # In an auction: the lot that the button belongs to, and what it does there. Others' presses do not void it.
    lot: int | None = None
    meaning: Hashable = None
    # Puts away something that should be seen first.
    dismisses: bool = False
    # Not gold, although it moves money.
    plain: bool = False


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
    dismisses = Property(bool, flag("dismisses"), notify=changed)
    gold = Property(bool, flag("gold"), notify=changed)
    stamp = Property(int, number("stamp"), notify=changed)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._button: Button | None = None
        # Earlier showings on the same lot, by their stamps.
        self._earlier: dict[int, Button] = {}

    def offer(self, button: Button | None, stamp: int) -> None:
        """The stamp tells one showing of a button from the next."""
        last, self._button = self._button, button
        if not (last and button and button.lot is not None and button.lot == last.lot):
            self._earlier.clear()
        elif button.meaning == last.meaning:
            stamp = self.shown["stamp"]
        else:
            self._earlier[self.shown["stamp"]] = last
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
            dismisses=button.dismisses,
            gold=button.money and not button.plain,
            stamp=stamp if button.guarded or button.dismisses else 0,
        )

    @Slot(int, result=str)
    def press(self, stamp: int) -> str:
        """A press belongs to the showing that the finger came down on, and is refused if that has passed."""
        button = self._button if stamp == self.shown.get("stamp") else self._earlier.get(stamp)
        return (button.reason or button.run() or "") if button else touches.changed()
