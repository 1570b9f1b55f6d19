"""The home screen. It is the first thing in the window, so this module must import nothing that is slow to load."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import TYPE_CHECKING, Protocol

from ..navigation.screen import ScreenLayer
from ..view import Url, slot

if TYPE_CHECKING:
    from ...texts.phrases import Phrases


class Door(Enum):
    """The home screen's buttons."""

    NONE, RESUME, NEW_GAME, LANGUAGE, SETTINGS, MORE, LEARN, PUZZLES = range(8)


@dataclass(frozen=True, slots=True)
class HomePlayerRow:
    name: str = ""
    token: Url = ""
    is_next: bool = False


@dataclass(frozen=True, slots=True)
class HomeShown:
    language: str = ""
    has_game: bool = False
    # Those of the game to go on with, and how far it has come.
    players: tuple[HomePlayerRow, ...] = ()
    progress: str = ""
    # The door that was pressed while the program was still loading.
    awaited: Door = Door.NONE


class Doorkeeper(Protocol):
    """Knows what lies behind the doors."""

    @property
    def phrases(self) -> "Phrases": ...

    def describe(self) -> HomeShown: ...

    def enter(self) -> None: ...

    def leave(self) -> None: ...

    def open_door(self, door: Door) -> None: ...


class HomeView(ScreenLayer[HomeShown]):
    qml = "home/HomeScreen.qml"

    def __init__(self, doorkeeper: Doorkeeper | None = None) -> None:
        """Makes the screen. With no doorkeeper yet, it remembers the door that is pressed until it gets one."""
        super().__init__()
        self._doorkeeper = doorkeeper

    @property
    def phrases(self) -> "Phrases | None":
        return self._doorkeeper.phrases if self._doorkeeper else None

    def hand_to(self, doorkeeper: Doorkeeper) -> None:
        """Gives the screen its doorkeeper, and opens the door that was pressed meanwhile."""
        awaited = self.shown.awaited
        self._doorkeeper = doorkeeper
        self.refresh()
        self.changed.emit()
        self.enter()
        if awaited is not Door.NONE:
            doorkeeper.open_door(awaited)

    def refresh(self) -> None:
        if self._doorkeeper:
            self.show(self._doorkeeper.describe())

    def enter(self) -> None:
        if self._doorkeeper:
            self._doorkeeper.enter()

    def leave(self) -> None:
        if self._doorkeeper:
            self._doorkeeper.leave()

    @slot
    def open_door(self, door: Door) -> None:
        if self._doorkeeper:
            self._doorkeeper.open_door(door)
        else:
            self.show(replace(self.shown, awaited=door))
