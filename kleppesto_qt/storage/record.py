"""The household's record: what each remembered name has played and won."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from ..bots.memory import Level
from ..model.file_model import FileModel
from .errors import BadInputError
from .files import durable
from .files.durable import MissingError, UnreadableError
from .files.json_files import read_json
from .files.validation import validated

# Only the game that was saved last can be offered a second time, so this is plenty.
_GAMES_REMEMBERED = 50
# The name under which puzzles are ticked off for someone whose name is not remembered.
GUEST = ""
_Count = Annotated[int, Field(ge=0)]


class PersonsRecord(FileModel):
    games: _Count = 0
    wins: _Count = 0
    # By edition, since each has its own money.
    best_worth: dict[str, _Count] = Field(default_factory=dict)
    rivals_beaten: list[Level] = Field(default_factory=list)
    # By the names of their files.
    puzzles_solved: list[str] = Field(default_factory=list)


class _RecordFile(FileModel):
    version: Literal[1] = 1
    # By name, without regard to case.
    people: dict[str, PersonsRecord] = Field(default_factory=dict)
    # The folders of the last games that were counted.
    counted: list[str] = Field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Result:
    """How one person did in one game."""

    name: str
    has_won: bool
    worth: int
    rivals_beaten: tuple[Level, ...]


class Record:
    """Reads the file anew for each question and each change, so two windows can share it. Changes raise OSError."""

    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / "record.json"

    def of(self, names: Iterable[str]) -> dict[str, PersonsRecord]:
        """Gives the record of each of those who have one. Raises BadInputError if the file cannot be used."""
        people = self._read().people
        return {name: people[name.casefold()] for name in names if name.casefold() in people}

    def count(self, game: str, edition: str, results: Iterable[Result]) -> None:
        """Adds a finished game, unless it has been counted."""
        file = self._read_to_change()
        if game in file.counted:
            return
        people = dict(file.people)
        for result in results:
            before = people.get(result.name.casefold(), PersonsRecord())
            people[result.name.casefold()] = before.changed(
                games=before.games + 1,
                wins=before.wins + result.has_won,
                best_worth=before.best_worth | {edition: max(result.worth, before.best_worth.get(edition, 0))},
                rivals_beaten=[*dict.fromkeys([*before.rivals_beaten, *result.rivals_beaten])],
            )
        self._write(_RecordFile(people=people, counted=[*file.counted, game][-_GAMES_REMEMBERED:]))

    def note_solved(self, name: str, puzzle: str) -> None:
        file = self._read_to_change()
        before = file.people.get(name.casefold(), PersonsRecord())
        if puzzle not in before.puzzles_solved:
            after = before.changed(puzzles_solved=[*before.puzzles_solved, puzzle])
            self._write(file.changed(people=file.people | {name.casefold(): after}))

    def forget(self, name: str) -> None:
        file = self._read_to_change()
        if name.casefold() in file.people:
            self._write(file.changed(people={key: each for key, each in file.people.items() if key != name.casefold()}))

    def _read(self) -> _RecordFile:
        try:
            return validated(_RecordFile, read_json(self._path))
        except MissingError:
            return _RecordFile()

    def _read_to_change(self) -> _RecordFile:
        try:
            return self._read()
        except UnreadableError as error:
            raise error.cause from None
        except BadInputError:
            durable.keep_aside(self._path)
            self._write(_RecordFile())
            return _RecordFile()

    def _write(self, file: _RecordFile) -> None:
        durable.write_whole(self._path, f"{file.model_dump_json(indent=2)}\n".encode())
