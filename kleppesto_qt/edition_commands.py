"""The `edition` commands."""

import json
import sys
from itertools import islice
from pathlib import Path

from .errors import BadInputError
from .storage import durable, edition_advice, editions, new_edition, shelf, street_lists
from .storage.edition_format import Edition
from .storage.json_files import MAX_FAULTS, read_json, shown
from .storage.text_files import composed


def new(name: str, streets: Path, column: int | None, out: Path | None, data_dir: Path, may_replace: bool) -> None:
    name = " ".join(composed(name).split())
    if not 0 < len(name) <= street_lists.LONGEST_NAME or not name.isprintable():
        raise BadInputError(f"--name: should be 1 to {street_lists.LONGEST_NAME} letters that can be shown")
    found = street_lists.read(streets, name, column and column - 1)
    out = out or shelf.folder(data_dir) / f"{new_edition.id_for(name)}.json"
    _write(out, new_edition.text(name, found.names).encode(), streets, may_replace)
    for row in found.skipped[:MAX_FAULTS]:
        print(f"Line {row.line} is not a street: {shown(' '.join(row.filled))}")
    print(f"Wrote {out}, with streets from {found.names[0]} (cheapest) to {found.names[-1]} (dearest).")
    if shelf.folder(data_dir).resolve() in out.resolve().parents[:2] and out.suffix.lower() == ".json":
        print("It is now on the new-game screen.")
    else:
        print(f"To play it, put it in {shelf.folder(data_dir)}")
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
    print(f"{path}: {edition.say(edition.name, 'en')} has no faults.")


def _print_doubts(path: Path) -> Edition:
    document = read_json(path)
    edition = editions.checked(document, path.parent)
    for place, cause in islice(edition_advice.doubts(edition), MAX_FAULTS):
        print(document.word(place, f"warning: {cause}"), file=sys.stderr)
    return edition


def schema() -> str:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | Edition.model_json_schema(), indent=1)
