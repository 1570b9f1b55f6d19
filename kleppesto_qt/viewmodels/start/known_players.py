"""The names of those who have played before, which a tap puts in a house."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Slot

from ...storage.record import Record
from ...storage.settings import MOST_KNOWN_PLAYERS, KnownPlayer
from ...texts import storage
from ...texts.words import tr
from ..press_result import PressResult, Refused
from ..settings import SettingsView
from ..view import View, slot
from .setup import SetupView


@dataclass(frozen=True, slots=True)
class KnownPlayersShown:
    # Those who are not in a house. While forgetting, it is all of them.
    names: tuple[str, ...] = ()
    has_any: bool = False
    # A tap on a name forgets it.
    is_forgetting: bool = False


class KnownPlayersView(View[KnownPlayersShown]):
    def __init__(self, settings: SettingsView, record: Record, setup: SetupView, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._record = record
        self._setup = setup
        self._is_forgetting = False
        # Settings from before names were remembered have only those of the last game.
        newcomers = [each for each in setup.named_people() if not self._find(each.name)]
        if newcomers:
            self._remember(newcomers)
        setup.changed.connect(self._refresh)
        self._refresh()

    def remember_those_seated(self) -> None:
        self._remember(self._setup.named_people())

    def _remember(self, people: list[KnownPlayer]) -> None:
        names = {each.name.casefold() for each in people}
        others = [each for each in self._settings.stored.known_players if each.name.casefold() not in names]
        self._settings.change(known_players=[*people, *others][:MOST_KNOWN_PLAYERS])

    def _find(self, name: str) -> KnownPlayer | None:
        known = self._settings.stored.known_players
        return next((each for each in known if each.name.casefold() == name.casefold()), None)

    @Slot()
    def _refresh(self) -> None:
        known = [each.name for each in self._settings.stored.known_players]
        seated = {each.name.casefold() for each in self._setup.named_people()}
        self._is_forgetting = self._is_forgetting and bool(known)
        names = known if self._is_forgetting else [name for name in known if name.casefold() not in seated]
        self.show(KnownPlayersShown(tuple(names), bool(known), self._is_forgetting))

    @slot
    def seat_person(self, name: str) -> PressResult:
        person = self._find(name)
        return self._setup.seat_known(person) if person else None

    @slot
    def toggle_forgetting(self) -> None:
        self._is_forgetting = not self._is_forgetting
        self._refresh()

    @slot
    def forget_name(self, name: str) -> PressResult:
        """Takes a name out of the record and the settings, and off the pier. Saved games keep their players."""
        try:
            self._record.forget(name)
        except OSError as error:
            return Refused(tr("The name could not be forgotten. {cause}", cause=storage.disk_fault(error)))
        stored = self._settings.stored
        last = stored.last_game
        if last:
            players = [each.changed(name=None) if each.name == name else each for each in last.players]
            last = last.changed(players=players)
        self._settings.change(
            known_players=[each for each in stored.known_players if each.name != name],
            tips_seen_by={reader: tips for reader, tips in stored.tips_seen_by.items() if reader != name},
            last_game=last,
        )
        self._setup.drop_name(name)
        self._refresh()
        return None
