"""The saved games in one folder: starts, resumes, looks at and forgets them. No Qt."""

from dataclasses import dataclass
from pathlib import Path

from ..engine.board import Rules
from ..model.edition import Edition
from ..model.seats import Seat
from ..storage.files.durable import UnreadableError
from ..storage.files.lock import GameInUseError
from ..storage.saves import saved_games
from ..storage.saves.game_folder import READ_FAULTS, LoadedSave
from ..storage.saves.save_format import SavedGame
from ..storage.scenarios import Scenario
from .session import Session

# What resuming a game may raise.
OPENING_FAULTS = (GameInUseError, *READ_FAULTS)
_MOST_LOOKED_AT = 30


@dataclass(frozen=True, slots=True)
class LatestGame:
    """The unfinished game that was saved last, if there is one."""

    name: str = ""
    save: LoadedSave | None = None
    # Why the very last game to be saved could not be read.
    fault: Exception | None = None

    @property
    def game(self) -> SavedGame | None:
        return self.save.game if self.save else None


class Library:
    def __init__(self, folder: Path, keeps_games: bool) -> None:
        """Opens the folder of games. Where games are not kept, starting one forgets the others."""
        self._folder = folder
        self._keeps_games = keeps_games

    def start(self, edition: Edition, rules: Rules, seats: tuple[Seat, ...]) -> Session:
        if not self._keeps_games:
            self.forget_all()
        return Session.start(edition, rules, seats, saved_games.new_folder(self._folder))

    def start_from(self, scenario: Scenario) -> Session:
        return Session.from_scenario(scenario, saved_games.new_folder(self._folder))

    def give_name(self, session: Session, name: str) -> None:
        session.give_name(name, lambda: saved_games.new_folder(self._folder))

    def resume(self, name: str) -> Session:
        """Takes a game for playing. Raises one of OPENING_FAULTS."""
        return Session.resume(saved_games.folder(self._folder, name))

    def look_at(self, name: str) -> Session:
        """Gives a copy of a game that is never saved. Raises one of READ_FAULTS."""
        return Session.look_at(saved_games.folder(self._folder, name))

    def read(self, name: str) -> LoadedSave:
        """Reads a game's save without its history. Raises one of READ_FAULTS."""
        return saved_games.folder(self._folder, name).read()

    def names(self) -> list[str]:
        """Lists the games, with the one that was saved last first. Raises UnreadableError."""
        return saved_games.names(self._folder)

    def latest(self) -> LatestGame:
        """Finds the game to go on with. An older game never stands in for one that cannot be read just now."""
        try:
            names = self.names()
        except UnreadableError as error:
            return LatestGame(fault=error)
        fault = None
        for name in names[:_MOST_LOOKED_AT]:
            try:
                loaded = self.read(name)
            except READ_FAULTS as error:
                if name == names[0]:
                    fault = error
                if isinstance(fault, UnreadableError):
                    break
                continue
            if not loaded.game.state.winners:
                return LatestGame(name, loaded, fault)
        return LatestGame(fault=fault)

    def forget(self, name: str) -> None:
        """Deletes a game. Raises GameInUseError or OSError."""
        saved_games.folder(self._folder, name).delete()

    def forget_all(self) -> None:
        """Deletes every game that no other program is playing."""
        saved_games.delete_all(self._folder)
