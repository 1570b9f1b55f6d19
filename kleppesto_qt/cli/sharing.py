"""`kleppesto edition pack`, `add` and `print`."""

import argparse
import sys
from pathlib import Path

from ..app import preflight
from ..model.edition import Edition
from ..model.languages import Language
from ..storage.editions import board_files, catalogue, edition_advice, edition_files, own_boards
from ..storage.errors import BadFileError
from ..storage.files import durable, file_names


def run(arguments: argparse.Namespace) -> None:
    if arguments.command == "edition pack":
        pack(arguments.file, arguments.out)
    elif arguments.command == "edition add":
        add(arguments.file, arguments.data_dir, arguments.replace)
    else:
        print_out(arguments.edition, arguments.out, arguments.lang, arguments.data_dir)


def pack(path: Path, out: Path | None) -> None:
    board = board_files.from_edition(path)
    if board.pictures:
        preflight.check_libraries()
        from ..drawing import photos

        board = photos.for_sharing(board, path)
    _write(out, board.edition, board_files.ENDING, board_files.packed(board, path))


def add(path: Path, data_dir: Path, may_replace: bool) -> None:
    board = board_files.read(path)
    name = _name(board.edition)
    if place := own_boards.same_as(data_dir, board):
        print(f"{name} is here already.")
        print(place)
        return
    other = own_boards.namesake(data_dir, board)
    if may_replace and not other:
        other = next(iter(catalogue.with_id(data_dir, board.edition.id)), None)
    # Read before it is moved.
    other_name = _described(other) if other else ""
    try:
        place = own_boards.add(data_dir, board, other if may_replace else None)
    except OSError as error:
        raise BadFileError(data_dir, f"the board cannot be saved there: {error.strerror}") from None
    if other and may_replace:
        print(f"{other_name} is replaced. It can be brought back in the workshop.")
    elif other:
        print(f"{other_name} has the same name, and is kept. --replace would have replaced it.")
    _warn_of_letters(board.edition, path)
    print(f"{name} can now be chosen for a new game.")
    print(place)


def _described(path: Path) -> str:
    try:
        return f"{_name(edition_files.load(path))} ({path})"
    except BadFileError:
        return str(path)


def _warn_of_letters(edition: Edition, source: object) -> None:
    for place, cause in edition_advice.missing_letters(edition):
        print(f"{source}: {place}: warning: {cause}", file=sys.stderr)


def print_out(name: str, out: Path | None, wording: Language | None, data_dir: Path) -> None:
    if name.lower().endswith(board_files.ENDING):
        raise BadFileError(name, "bring a board file in with `edition add` first, and print the path that it gives")
    own = None if Path(name).suffix else catalogue.read(data_dir).editions.get(name)
    edition = own or edition_files.find(name, Path(), "edition print")
    preflight.check_libraries()
    preflight.go_offscreen()
    from ..drawing import printing

    _warn_of_letters(edition, name)
    printing.start_qt()
    _write(out, edition, ".pdf", printing.pdf(edition, wording))


def _name(edition: Edition) -> str:
    return edition.say(edition.name, edition.language)


def _write(out: Path | None, edition: Edition, ending: str, content: bytes) -> None:
    """Writes the file. One that is there already is replaced only if it is of the same kind."""
    try:
        out = out or file_names.unused(Path(), _name(edition), ending)
        if out.exists() and not (out.is_file() and durable.read(out, 4) in (b"", content[:4])):
            raise BadFileError(out, f"something else has this name, and is left as it is; --out should end in {ending}")
        durable.write_whole(out, content)
    except OSError as error:
        raise BadFileError(out, f"cannot be written: {error.strerror}") from None
    print(f"Wrote {out}")
