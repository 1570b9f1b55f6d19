"""A button: what it says, whether it is allowed and why not, and what a press does."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from PySide6.QtCore import QObject

from ...texts import touches
from ..press_result import PressResult, words_of
from ..view import Url, View, slot


@dataclass(frozen=True, slots=True)
class Button:
    # The objectName. For a command it is the command's name.
    name: str
    text: str
    run: Callable[[], PressResult]
    caption: str = ""
    icon: str = ""
    # Empty when the press is allowed.
    reason: str = ""
    # Changes the game, and so takes only a deliberate touch.
    guarded: bool = False
    # Moves money, or something worth money.
    money: bool = False
    # Guarded, but gives nothing up, so a finger that keeps tapping gets through.
    costs_nothing: bool = False
    # In an auction: the lot that the button belongs to, and what it does there. Others' presses do not void it.
    lot: int | None = None
    meaning: Hashable = None
    # Puts away something that should be seen first.
    dismisses: bool = False
    # Not gold, although it moves money.
    plain: bool = False
    # Marked as the move to make, for a player with a helping hand.
    suggested: bool = False
    # For a child: the URL of a picture of what the press does, and of a token that follows the picture.
    picture: str = ""
    token: str = ""


_DEFAULTS = ("pay", "continue", "end_turn", "decline", "throw_first", "done", "cancel", "reject", "pass")


@dataclass(frozen=True, slots=True)
class ActionShown:
    offered: bool = False
    name: str = ""
    label: str = ""
    caption: str = ""
    icon: str = ""
    reason: str = ""
    guarded: bool = False
    money: bool = False
    costs_nothing: bool = False
    dismisses: bool = False
    gold: bool = False
    suggested: bool = False
    # Takes the keyboard's focus when nothing else has it.
    is_default: bool = False
    stamp: int = 0
    picture: Url = ""
    token: Url = ""


class ActionView(View[ActionShown]):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._button: Button | None = None
        # Earlier showings on the same lot, by their stamps.
        self._earlier: dict[int, Button] = {}

    def offer(self, button: Button | None, stamp: int) -> None:
        """Shows a button, or hides it. The stamp tells one showing of a button from the next."""
        last = self._button
        if last is None and button is None:
            return
        self._button = button
        if not (last and button and button.lot is not None and button.lot == last.lot):
            self._earlier.clear()
        elif button.meaning == last.meaning:
            stamp = self.shown.stamp
        else:
            self._earlier[self.shown.stamp] = last
        if button is None:
            self.clear()
            return
        shown = ActionShown(
            offered=True,
            name=button.name,
            label=button.text,
            caption=button.caption,
            icon=button.icon,
            reason=button.reason,
            guarded=button.guarded,
            money=button.money,
            costs_nothing=button.costs_nothing,
            dismisses=button.dismisses,
            gold=button.money and not button.plain,
            suggested=button.suggested and not button.reason,
            is_default=button.name in _DEFAULTS,
            picture=button.picture,
            token=button.token,
            stamp=stamp if button.guarded or button.dismisses else 0,
        )
        self.show(shown)

    def mirror(self, other: "ActionView") -> None:
        self._button = other._button
        self.show(other.shown)

    @slot
    def press(self, stamp: int) -> str:
        """Runs the button that the finger came down on, unless it has changed since. Gives any words to show."""
        button = self._button if stamp == self.shown.stamp else self._earlier.get(stamp)
        if button is None:
            return touches.changed()
        return button.reason or words_of(button.run())
