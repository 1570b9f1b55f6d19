"""The editions on offer: the built-in ones, and those in the data folder."""

import contextlib
import json
import os
import re
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from ..errors import BadInputError
from ..files.json_files import read_json, shown
from ..files.text_files import composed, read_text
from . import edition_files
from .edition_format import Edition

MAX_FILES = 100
# How much of an id is kept when it gets a number.
_STEM = 55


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


def folder(data_dir: Path) -> Path:
    return data_dir / "editions"


class CatalogueReader:
    """Checking a file takes a hundredth of a second, so a start checks only those that it needs."""

    def __init__(self, data_dir: Path) -> None:
        self._home = folder(data_dir)
        self._files = _files(self._home)[: MAX_FILES + 1]
        self._checked: dict[Path, Edition | Unusable] = {}
        for path in self._files[MAX_FILES:]:
            self._checked[path] = self._unusable(path, [f"only the first {MAX_FILES} files in the folder are read"])

    @property
    def unchecked(self) -> list[Path]:
        return [path for path in self._files if path not in self._checked]

    def check_next(self, most: int) -> None:
        for path in self.unchecked[:most]:
            self._check(path)

    def find(self, key: str) -> None:
        """Checks the files that may have this key, and those whose ids decide its number."""
        candidates = (path for path in self.unchecked if _stem(_id_in(path)) == _stem(key))
        while key not in self.catalogue().editions and (path := next(candidates, None)):
            self._check(path)

    def catalogue(self) -> Catalogue:
        """Of the files that have been checked."""
        catalogue = Catalogue({name: edition_files.built_in(name) for name in edition_files.built_in_names()})
        for found in filter(None, map(self._checked.get, self._files)):
            if isinstance(found, Unusable):
                catalogue.unusable.append(found)
            else:
                keys = (f"{found.id[:_STEM]}-{copy}" if copy > 1 else found.id for copy in count(1))
                catalogue.editions[next(key for key in keys if key not in catalogue.editions)] = found
        return catalogue

    def _check(self, path: Path) -> None:
        try:
            self._checked[path] = edition_files.checked(read_json(path), path.parent)
        except BadInputError as error:
            self._checked[path] = self._unusable(path, str(error).replace(f"{path}: ", "").split("\n"))

    def _unusable(self, path: Path, faults: list[str]) -> Unusable:
        return Unusable(shown(path.relative_to(self._home).as_posix(), 200), faults)


def read(data_dir: Path) -> Catalogue:
    reader = CatalogueReader(data_dir)
    reader.check_next(MAX_FILES)
    return reader.catalogue()


def _stem(key: str) -> str:
    return re.split(r"-\d", key)[0][:_STEM].rstrip("-")


def _id_in(path: Path) -> str:
    with contextlib.suppress(BadInputError, ValueError, KeyError, TypeError, RecursionError):
        return composed(str(json.loads(read_text(path))["id"]))
    return ""


def _files(home: Path) -> list[Path]:
    """An edition with pictures may have a folder of its own. Notepad may have added .txt to the name."""
    found: list[Path] = []
    with contextlib.suppress(OSError):
        found = [*home.glob("*"), *home.glob("*/*")]
    named = (path for path in found if path.name.lower().endswith((".json", ".json.txt")))
    visible = (path for path in named if not any(part[0] in ".~" for part in path.relative_to(home).parts))
    return sorted(filter(os.path.isfile, visible), key=lambda path: path.as_posix().casefold())
