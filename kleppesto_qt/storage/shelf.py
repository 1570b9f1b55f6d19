"""The editions on offer: the built-in ones, and those in the data folder."""

import contextlib
import os
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from ..errors import BadInputError
from . import editions
from .edition_format import Edition
from .json_files import read_json, shown

MAX_FILES = 100


@dataclass(frozen=True, slots=True)
class Unusable:
    # From the editions' folder.
    file: str
    faults: list[str]


@dataclass(slots=True)
class Shelf:
    # By id. A copy that has kept another's id gets a number after it.
    editions: dict[str, Edition]
    unusable: list[Unusable] = field(default_factory=list)


def folder(data_dir: Path) -> Path:
    return data_dir / "editions"


def read(data_dir: Path) -> Shelf:
    shelf = Shelf({name: editions.built_in(name) for name in editions.built_in_names()})
    for number, path in enumerate(_files(folder(data_dir))):
        name = shown(path.relative_to(folder(data_dir)).as_posix(), 200)
        if number == MAX_FILES:
            shelf.unusable.append(Unusable(name, [f"only the first {MAX_FILES} files in the folder are read"]))
            break
        try:
            edition = editions.checked(read_json(path), path.parent)
        except BadInputError as error:
            shelf.unusable.append(Unusable(name, str(error).replace(f"{path}: ", "").split("\n")))
            continue
        keys = (f"{edition.id[:55]}-{copy}" if copy > 1 else edition.id for copy in count(1))
        shelf.editions[next(key for key in keys if key not in shelf.editions)] = edition
    return shelf


def _files(home: Path) -> list[Path]:
    """An edition with pictures may have a folder of its own. Notepad may have added .txt to the name."""
    found: list[Path] = []
    with contextlib.suppress(OSError):
        found = [*home.glob("*"), *home.glob("*/*")]
    named = (path for path in found if path.name.lower().endswith((".json", ".json.txt")))
    visible = (path for path in named if not any(part[0] in ".~" for part in path.relative_to(home).parts))
    return sorted(filter(os.path.isfile, visible), key=lambda path: path.as_posix().casefold())
