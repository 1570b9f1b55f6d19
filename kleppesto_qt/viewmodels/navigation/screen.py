"""The bases of screens, which fill the window, and of dialogs, which lie over them. Both are layers.

A layer is a view-model that names its QML file. That file gets the layer as its property `view`, and nothing else.
"""

from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, TypeVar

from PySide6.QtCore import Signal

from ..view import View, slot

if TYPE_CHECKING:
    from ...texts.phrases import Phrases
    from ..press_result import PressResult

_Shown = TypeVar("_Shown")


class Layer(View[_Shown]):
    closeWanted = Signal()
    # Its path from the folder qml/.
    qml: ClassVar[str]
    # It stays above the layers that are opened after it.
    stays_on_top: ClassVar[bool] = False

    def refresh(self) -> None:
        """Works out what to show. The navigator calls it when the layer opens, and when the language changes."""

    def enter(self) -> None:
        """Starts what the layer does while it is open. It is on the stack by now, and its QML is loaded."""

    def leave(self) -> None:
        """Stops its timers and lets go of its files. The navigator then deletes the layer, unless it has a parent."""

    def retranslate(self) -> None:
        """Words everything anew after the language has changed."""
        self.refresh()

    @slot
    def close(self) -> None:
        self.closeWanted.emit()


class DialogLayer(Layer[_Shown]):
    """A layer that leaves the screen under it in view, but out of reach."""


class ScreenLayer(Layer[_Shown]):
    """A layer that hides all under it. The navigator reads its properties again whenever it sends `changed`."""

    # What the large screen shows meanwhile, with this as its `view`. With none, it shows the edition's cover.
    audience_qml: ClassVar[str] = ""

    @property
    def phrases(self) -> "Phrases | None":
        """The edition whose name, colours and pictures the window has. With None, they stay as they are."""
        return None

    @property
    def reading_side(self) -> int:
        """The side that dialogs should face, in quarter turns clockwise from the bottom."""
        return 0

    @property
    def keeps_display_on(self) -> bool:
        return False

    @property
    def tune(self) -> str:
        """The name of the music that goes with the screen, or nothing."""
        return ""

    @property
    def audience_words(self) -> str:
        """Tells the presenter what the large screen shows of this screen."""
        return ""

    @property
    def has_spotlights(self) -> bool:
        """The presenter can choose what the large screen shows of it, and freeze that."""
        return False

    @property
    def holds_audience(self) -> bool:
        """The large screen stays with this screen, also while another is opened over it."""
        return False

    def ask_room(self) -> "PressResult":
        """Puts the decision in hand to the audience. It is called only on a screen that `may_ask_room`."""
        return None

    @property
    def may_ask_room(self) -> bool:
        return False

    @property
    def ends_when_left(self) -> bool:
        """The screen has a game that was never meant to be saved."""
        return False

    def set_paused(self, is_paused: bool) -> None:
        """Says whether the screen is covered or out of sight. Nothing should then happen on it by itself."""

    def why_not_leave(self) -> str:
        """Says what would be lost if the screen closed now, or gives nothing."""
        return ""

    def take_file(self, path: Path) -> bool:
        """Offers the screen a file that was dropped on the window. Tells whether it had a use for it."""
        return False
