"""Keeps the stack of screens and dialogs, and works out which of them are seen, reached and paused."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QUrl, Signal, Slot

from ...storage.paths import shipped
from ..edition import EditionView, look_of
from ..view import AnyView, Url, View, register_types, slot
from .screen import DialogLayer, Layer, ScreenLayer

_Kind = TypeVar("_Kind", bound=Layer[Any])
_COVER = "audience/Cover.qml"
# Above any other layer, and above the profile's overlay in Main.qml.
_ON_TOP = 1000


@cache
def qml_url(path: str) -> str:
    """Gives the URL of a file in the folder qml/."""
    return QUrl.fromLocalFile(shipped("qml") / path).toString()


@dataclass(frozen=True, slots=True)
class PlaceShown:
    # False once the layer has closed.
    is_open: bool = False
    source: Url = ""
    view: AnyView = None
    depth: int = 0
    is_seen: bool = False
    takes_input: bool = False


class PlaceView(View[PlaceShown]):
    """One layer's place in the window, which LayerLoader.qml follows."""


@dataclass(frozen=True, slots=True)
class NavigatorShown:
    has_screen: bool = False
    reading_side: int = 0
    keeps_display_on: bool = False
    tune: str = ""
    # What the large screen shows.
    audience_source: Url = ""
    audience_view: AnyView = None
    # That in words, and what the presenter can do with it. See ScreenLayer.
    audience_words: str = ""
    audience_sees_cover: bool = True
    has_spotlights: bool = False
    may_ask_room: bool = False
    has_dialog: bool = False


class NavigatorView(View[NavigatorShown]):
    # The PlaceView of a layer that QML should load.
    opened = Signal(QObject)
    # A screen has opened.
    arrived = Signal()
    wasReset = Signal()
    edition: EditionView

    def __init__(self) -> None:
        super().__init__()
        # Makes the screen that a reset leads to. It is set once the profile is known.
        self.home: Callable[[], ScreenLayer[Any]] | None = None
        self.edition = EditionView(self)
        # The lowest comes first.
        self.layers: list[Layer[Any]] = []
        self._places: dict[Layer[Any], PlaceView] = {}
        self._is_minimised = False

    @property
    def screen(self) -> ScreenLayer[Any] | None:
        """The screen that is showing."""
        return self.find(ScreenLayer)

    def find(self, kind: type[_Kind]) -> _Kind | None:
        """Finds the topmost layer of a kind."""
        return next((layer for layer in reversed(self.layers) if isinstance(layer, kind)), None)

    def open(self, layer: Layer[Any]) -> None:
        """Lays a screen or a dialog over those that are open."""
        self.layers.append(layer)
        self.layers.sort(key=lambda each: each.stays_on_top)
        is_prepared = layer in self._places
        if not is_prepared:
            self._make_place(layer)
        layer.closeWanted.connect(self._close_sender)
        if isinstance(layer, ScreenLayer):
            layer.changed.connect(self._follow_screen)
        self._arrange()
        if not is_prepared:
            self.opened.emit(self._places[layer])
        layer.enter()
        if isinstance(layer, ScreenLayer):
            self.arrived.emit()

    def prepare(self, screen: ScreenLayer[Any]) -> None:
        """Builds a screen out of sight, and paused, so that it comes at once when it is opened.

        If it is never opened, it must be handed to `discard`.
        """
        screen.set_paused(True)
        place = self._make_place(screen)
        place.show(PlaceShown(is_open=True, source=qml_url(screen.qml), view=screen))
        self.opened.emit(place)

    def discard(self, layer: Layer[Any]) -> None:
        """Takes down a layer that is not on the stack."""
        place = self._places.pop(layer)
        # The QML goes first, so that its bindings never see the layer wind down.
        place.clear()
        layer.leave()
        # Later, since the layer may be in the middle of the press that closed it.
        place.deleteLater()

    def _make_place(self, layer: Layer[Any]) -> PlaceView:
        place = PlaceView(self)
        self._places[layer] = place
        if layer.parent() is None:
            layer.setParent(place)
        layer.refresh()
        register_types()
        return place

    def switch_to(self, screen: ScreenLayer[Any]) -> None:
        """Closes all that is open, and opens the screen."""
        self.clear()
        self.open(screen)

    def replace_dialog(self, layer: Layer[Any]) -> None:
        """Closes the topmost dialog, and opens the layer in its place. The screen stays paused throughout."""
        if dialog := self.find(DialogLayer):
            self._remove(dialog)
        self.open(layer)

    def close(self, layer: Layer[Any]) -> None:
        """Closes a layer, if it is open. After the last one, the home screen opens."""
        if layer in self.layers:
            self._remove(layer)
            if self.layers:
                self._arrange()
            else:
                self.reset()

    def reset(self) -> None:
        """Closes all that is open, and opens the profile's home screen."""
        assert self.home
        self.clear()
        self.open(self.home())
        self.wasReset.emit()

    def clear(self) -> None:
        """Closes all that is open. The window is empty until the next screen opens."""
        while self.layers:
            self._remove(self.layers[-1])
        self.show(NavigatorShown(has_screen=self.shown.has_screen, keeps_display_on=self.shown.keeps_display_on))

    def why_not_leave(self) -> str:
        """Says what would be lost if all the screens closed now, or gives nothing."""
        reasons = (layer.why_not_leave() for layer in self.layers if isinstance(layer, ScreenLayer))
        return next(filter(None, reasons), "")

    @Slot()
    def retranslate(self) -> None:
        for layer in [*self.layers]:
            layer.retranslate()
        self._follow_screen()

    @slot
    def set_minimised(self, is_minimised: bool) -> None:
        self._is_minimised = is_minimised
        self._arrange()

    def _remove(self, layer: Layer[Any]) -> None:
        self.layers.remove(layer)
        layer.closeWanted.disconnect(self._close_sender)
        self.discard(layer)

    @Slot()
    def _close_sender(self) -> None:
        layer = self.sender()
        assert isinstance(layer, Layer)
        self.close(layer)

    def _arrange(self) -> None:
        self._follow_screen()
        lowest_seen = self.layers.index(self.screen) if self.screen else 0
        for depth, layer in enumerate(self.layers):
            is_topmost = layer is self.layers[-1]
            shown = PlaceShown(
                is_open=True,
                source=qml_url(layer.qml),
                view=layer,
                depth=_ON_TOP if layer.stays_on_top else depth,
                is_seen=depth >= lowest_seen,
                takes_input=is_topmost,
            )
            self._places[layer].show(shown)
            if isinstance(layer, ScreenLayer):
                layer.set_paused(self._is_minimised or not is_topmost)

    @Slot()
    def _follow_screen(self) -> None:
        screen = self.screen
        if screen is None:
            return
        screens = [layer for layer in self.layers if isinstance(layer, ScreenLayer)]
        if screen.phrases:
            self.edition.show(look_of(screen.phrases))
        presented = next((each for each in screens if each.holds_audience), screen)
        shown = NavigatorShown(
            has_screen=True,
            reading_side=screen.reading_side,
            keeps_display_on=any(each.keeps_display_on for each in screens),
            tune="" if self._is_minimised else next((each.tune for each in screens if each.tune), ""),
            audience_source=qml_url(presented.audience_qml or _COVER),
            audience_view=presented if presented.audience_qml else self.edition,
            audience_words=presented.audience_words,
            audience_sees_cover=not presented.audience_qml,
            has_spotlights=presented.has_spotlights,
            may_ask_room=screen.may_ask_room,
            has_dialog=screen is not self.layers[-1],
        )
        self.show(shown)
