"""Adds a board to the data folder, whole or not at all, takes one away, and brings one back."""

import contextlib
import tempfile
from pathlib import Path

from ...model.edition import Edition
from ..errors import BadFileError
from ..files import durable, json_files
from ..files.file_names import unused
from . import board_files, catalogue, edition_files, new_edition, pictures
from .board_files import Board

_REMOVED = "removed-editions"


def same_as(data_dir: Path, board: Board) -> Path | None:
    """Finds a board here that differs at most in its id."""
    for path in catalogue.read(data_dir).paths.values():
        with contextlib.suppress(BadFileError):
            if (
                json_files.read_json(path).data | {"id": ""} == board.data | {"id": ""}
                and board_files.from_edition(path).pictures == board.pictures
            ):
                return path
    return None


def namesake(data_dir: Path, board: Board) -> Path | None:
    """Finds a board here with the same name. An id says less, since a board keeps it when it is renamed."""
    found = catalogue.read(data_dir)
    keys = [key for key in found.paths if _names(found.editions[key]) & _names(board.edition)]
    if not keys:
        return None
    return found.paths[board.edition.id if board.edition.id in keys else keys[0]]


def _names(edition: Edition) -> set[str]:
    return {name.casefold() for name in edition.name.values()}


def add(data_dir: Path, board: Board, replacing: Path | None = None) -> Path:
    """Adds a board, and gives its edition's file. Raises OSError.

    It takes over the id of a board that it replaces, since a kiosk offers boards by id. Otherwise it gets a free one.
    """
    id_ = catalogue.id_in(replacing) if replacing else catalogue.free_id(data_dir, board.edition.id)
    target = catalogue.free_folder(data_dir, id_)
    target.parent.mkdir(parents=True, exist_ok=True)
    # The catalogue passes over a folder that begins with a dot.
    with tempfile.TemporaryDirectory(prefix=".", dir=target.parent, ignore_cleanup_errors=True) as hidden:
        prepared = Path(hidden) / "board"
        for name, content in board.pictures.items():
            durable.write_whole(prepared / name, content)
        durable.write_whole(prepared / board_files.EDITION, new_edition.laid_out(board.data | {"id": id_}).encode())
        durable.replace(prepared, target)
    if replacing:
        remove(data_dir, replacing)
    return target / board_files.EDITION


def has_own_folder(data_dir: Path, path: Path) -> bool:
    return path.parent != catalogue.folder(data_dir) and [*path.parent.glob("*.json*")] == [path]


def removed_folder(data_dir: Path) -> Path:
    folder = data_dir / _REMOVED
    folder.mkdir(exist_ok=True)
    return folder


def remove(data_dir: Path, path: Path) -> Path:
    """Moves a board to the folder of removed boards, with copies of its pictures, and gives its place.

    Raises OSError.
    """
    is_alone = has_own_folder(data_dir, path)
    target = unused(removed_folder(data_dir), path.parent.name if is_alone else path.stem, "")
    if is_alone:
        durable.replace(path.parent, target)
    else:
        target.mkdir()
        with contextlib.suppress(BadFileError):
            pictures.copy(edition_files.load(path), target)
        durable.replace(path, target / path.name)
    return target / path.name


def removed(data_dir: Path) -> list[Path]:
    """Lists the files of the boards that have been removed, with the one that was changed last first."""
    files = (path for path in (data_dir / _REMOVED).glob("*/*.json*") if path.is_file())
    return sorted(files, key=lambda path: path.stat().st_mtime, reverse=True)


def bring_back(data_dir: Path, path: Path) -> Path:
    """Moves a removed board back beside the others, and gives its file. Raises BadFileError or OSError."""
    document = json_files.read_json(path)
    old_id = edition_files.parse(document).id
    id_ = catalogue.free_id(data_dir, old_id)
    target = catalogue.free_folder(data_dir, id_)
    if id_ != old_id:
        durable.write_whole(path, new_edition.laid_out(document.data | {"id": id_}).encode())
    target.parent.mkdir(exist_ok=True)
    durable.replace(path.parent, target)
    return target / path.name
