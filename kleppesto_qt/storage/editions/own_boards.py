"""Adds a board to the data folder, whole or not at all, and takes one away."""

import contextlib
import tempfile
from pathlib import Path

from ..errors import BadFileError
from ..files import durable, json_files
from ..files.file_names import unused
from . import board_files, catalogue, edition_files, new_edition, pictures
from .board_files import Board


def same_as(data_dir: Path, board: Board) -> Path | None:
    """A board here that differs at most in its id."""
    for path in catalogue.read(data_dir).paths.values():
        with contextlib.suppress(BadFileError):
            if (
                json_files.read_json(path).data | {"id": ""} == board.data | {"id": ""}
                and board_files.from_edition(path).pictures == board.pictures
            ):
                return path
    return None


def namesake(data_dir: Path, board: Board) -> Path | None:
    return next(iter(catalogue.with_id(data_dir, board.edition.id)), None)


def add(data_dir: Path, board: Board, replacing: Path | None = None) -> Path:
    """Gives its edition's file. Unless it replaces one, it gets an id that is free. Raises OSError."""
    id_ = board.edition.id if replacing else catalogue.free_id(data_dir, board.edition.id)
    target = catalogue.free_folder(data_dir, id_)
    target.parent.mkdir(parents=True, exist_ok=True)
    # The catalogue passes over a folder that begins with a dot.
    with tempfile.TemporaryDirectory(prefix=".", dir=target.parent, ignore_cleanup_errors=True) as hidden:
        staged = Path(hidden) / "board"
        for name, content in board.pictures.items():
            durable.write_whole(staged / name, content)
        durable.write_whole(staged / board_files.EDITION, new_edition.laid_out(board.data | {"id": id_}).encode())
        durable.replace(staged, target)
    if replacing:
        remove(data_dir, replacing)
    return target / board_files.EDITION


def has_own_folder(data_dir: Path, path: Path) -> bool:
    return path.parent != catalogue.folder(data_dir) and [*path.parent.glob("*.json*")] == [path]


def removed_folder(data_dir: Path) -> Path:
    folder = data_dir / "removed-editions"
    folder.mkdir(exist_ok=True)
    return folder


def remove(data_dir: Path, path: Path) -> Path:
    """Moves it to the folder of removed boards, with copies of its pictures, and gives its place. Raises OSError."""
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
