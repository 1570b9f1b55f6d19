"""The editions on offer: the built-in ones, and those in the data folder."""

import contextlib
import json
import os
import re
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from ...causes import because, shown
from ...model.edition import Edition
from ..errors import BadFileError, BadInputError
from ..files.file_names import is_plain_name
from ..files.text_files import composed, read_text
from . import edition_files

MAX_FILES = 100
# How much of an id is kept when it gets a number.
_STEM = 55
# Notepad may have added .txt to the name.
_EDITIONS = (".json", ".json.txt")
_PACKED = (".kleppesto", ".zip")


@dataclass(frozen=True, slots=True)
class Unusable:
    # From the editions' folder.
    file: str
    faults: list[str]


@dataclass(slots=True)
class Catalogue:
    # By id. A copy that has kept another's id gets a number after it.
    editions: dict[str, Edition]
    unusable: list[Unusable] = field(default_factory=list)
    # The file of each edition that is not built in.
    paths: dict[str, Path] = field(default_factory=dict)
    # Board files that lie in the folder, and can be brought in.
    packed: list[Path] = field(default_factory=list)


def folder(data_dir: Path) -> Path:
    return data_dir / "editions"


class CatalogueReader:
    """Finds the editions in the folder of boards.

    Checking a file takes a hundredth of a second, so a start checks only those that it needs.
    """

    def __init__(self, data_dir: Path) -> None:
        self._home = folder(data_dir)
        self._files = _files(self._home, _EDITIONS)[: MAX_FILES + 1]
        self._packed = [path for path in _files(self._home, _PACKED) if path.parent == self._home][:MAX_FILES]
        self._checked: dict[Path, Edition | Unusable] = {}
        for path in self._files[MAX_FILES:]:
            self._checked[path] = self._unusable(
                path, [because("only the first {most} files in the folder are read", most=MAX_FILES)]
            )

    @property
    def unchecked(self) -> list[Path]:
        return [path for path in self._files if path not in self._checked]

    def check_next(self, most: int) -> None:
        for path in self.unchecked[:most]:
            self._check(path)

    def find(self, key: str) -> None:
        """Finds the edition that has a key.

        Only the files that may have this key are checked, and those whose ids decide its number.
        """
        candidates = (path for path in self.unchecked if _stem(id_in(path)) == _stem(key))
        while key not in self.catalogue().editions and (path := next(candidates, None)):
            self._check(path)

    def key_of(self, path: Path) -> str | None:
        for each in self.unchecked:
            if _stem(id_in(each)) == _stem(id_in(path)):
                self._check(each)
        return next((key for key, each in self.catalogue().paths.items() if each == path), None)

    def catalogue(self) -> Catalogue:
        """Gives the catalogue of the files that have been checked so far."""
        catalogue = Catalogue({name: edition_files.built_in(name) for name in edition_files.built_in_names()})
        catalogue.packed = self._packed
        for path in self._files:
            found = self._checked.get(path)
            if isinstance(found, Unusable):
                catalogue.unusable.append(found)
            elif found:
                keys = (f"{found.id[:_STEM]}-{copy}" if copy > 1 else found.id for copy in count(1))
                key = next(key for key in keys if key not in catalogue.editions)
                catalogue.editions[key] = found
                catalogue.paths[key] = path
        return catalogue

    def _check(self, path: Path) -> None:
        try:
            self._checked[path] = edition_files.load(path)
        except BadFileError as error:
            self._checked[path] = self._unusable(path, [*error.causes])

    def _unusable(self, path: Path, faults: list[str]) -> Unusable:
        return Unusable(shown(path.relative_to(self._home).as_posix(), 200), faults)


def read(data_dir: Path) -> Catalogue:
    reader = CatalogueReader(data_dir)
    reader.check_next(MAX_FILES)
    return reader.catalogue()


def with_id(data_dir: Path, id_: str) -> list[Path]:
    """Lists the files that have this id, usable or not."""
    return [path for path in _files(folder(data_dir), _EDITIONS)[:MAX_FILES] if id_in(path) == id_]


def free_id(data_dir: Path, wanted: str) -> str:
    """Gives an id that no edition has."""
    home = folder(data_dir)
    taken = {*edition_files.built_in_names(), *map(id_in, _files(home, _EDITIONS)[:MAX_FILES])}
    stem = re.sub(r"-\d+$", "", wanted)[:_STEM]
    ids = (f"{stem}-{copy}" if copy > 1 else wanted for copy in count(1))
    return next(id_ for id_ in ids if id_ not in taken)


def free_folder(data_dir: Path, id_: str) -> Path:
    """Gives a folder for a new board. Raises BadFileError when the game would not list one more."""
    home = folder(data_dir)
    if len(_files(home, _EDITIONS)) >= MAX_FILES:
        raise BadFileError(home, because("there is room for {most} boards; delete one first", most=MAX_FILES))
    stem = id_.replace(".", "-")
    places = (home / (f"{stem}-{copy}" if copy > 1 else stem) for copy in count(1))
    return next(place for place in places if is_plain_name(place.name) and not os.path.lexists(place))


def _stem(key: str) -> str:
    return re.split(r"-\d", key)[0][:_STEM].rstrip("-")


def id_in(path: Path) -> str:
    """Gives the id in an edition's file without checking the rest, or nothing if there is none."""
    with contextlib.suppress(BadInputError, ValueError, KeyError, TypeError, RecursionError):
        return composed(str(json.loads(read_text(path))["id"]))
    return ""


def _files(home: Path, endings: tuple[str, ...]) -> list[Path]:
    """Lists the editions' files. An edition with pictures may have a folder of its own."""
    found: list[Path] = []
    with contextlib.suppress(OSError):
        found = [*home.glob("*"), *home.glob("*/*")]
    named = (path for path in found if path.name.lower().endswith(endings))
    visible = (path for path in named if not any(part[0] in ".~" for part in path.relative_to(home).parts))
    return sorted(filter(os.path.isfile, visible), key=lambda path: path.as_posix().casefold())
