"""`kleppesto edition`."""

import argparse
import sys
from itertools import islice
from pathlib import Path

from ..model.edition import Edition
from ..storage.editions import catalogue, edition_advice, edition_files, new_edition
from ..storage.editions.street_names import LONGEST_NAME
from ..storage.errors import BadInputError
from ..storage.files import durable
from ..storage.files.json_files import MAX_FAULTS, read_json
from ..storage.files.text_files import composed
from . import street_list


def run(arguments: argparse.Namespace) -> None:
    if arguments.command == "edition new":
        new(arguments)
    elif arguments.command == "edition check":
        check(arguments.file)
    elif arguments.command == "edition schema":
        print(edition_files.schema())
    else:
        from . import sharing

        sharing.run(arguments)


def new(arguments: argparse.Namespace) -> None:
    name = " ".join(composed(arguments.name).split())
    data_dir = arguments.data_dir
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise BadInputError(f"--name: should be 1 to {LONGEST_NAME} letters that can be shown")
    found = street_list.read(arguments, name)
    out = arguments.out or catalogue.folder(data_dir) / f"{new_edition.id_for(name)}.json"
    _write(out, new_edition.text(name, found.names).encode(), arguments.streets, arguments.force)
    print(*found.report, sep="\n")
    print(f"Wrote {out}, with streets from {found.names[0]} (cheapest) to {found.names[-1]} (dearest).")
    if catalogue.folder(data_dir).resolve() in out.resolve().parents[:2] and out.suffix.lower() == ".json":
        print("It can now be chosen for a new game.")
    else:
        print(f"To play it, put it in {catalogue.folder(data_dir)}")
    _print_doubts(out)


def _write(out: Path, content: bytes, streets: Path, may_replace: bool) -> None:
    try:
        if out.exists() and not out.is_file():
            raise BadInputError(f"{out}: --out should name a file, such as town.json")
        if out.exists() and out.samefile(streets):
            raise BadInputError(f"{out}: --out names the list of streets itself")
        if out.exists() and not may_replace and out.read_bytes() != content:
            raise BadInputError(f"{out}: the file exists, and is left as it is; --force replaces it")
        durable.write_whole(out, content)
    except OSError as error:
        raise BadInputError(f"{out}: cannot be written: {error.strerror}") from None


def check(path: Path) -> None:
    edition = _print_doubts(path)
    but = ", but see the warnings" if any(edition_advice.doubts(edition)) else ""
    print(f"{path}: {edition.say(edition.name, 'en')} has no faults{but}.")


def _print_doubts(path: Path) -> Edition:
    document = read_json(path)
    edition = edition_files.checked(document, path.parent)
    for place, cause in islice(edition_advice.doubts(edition), MAX_FAULTS):
        print(f"{path}: {document.placed(place, f'warning: {cause}')}", file=sys.stderr)
    return edition
