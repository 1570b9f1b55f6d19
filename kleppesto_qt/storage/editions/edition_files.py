"""Loads an edition, and gives the engine its rules."""

import json
import os
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import chain
from pathlib import Path

from pydantic import ValidationError

from ...causes import because, joined
from ...engine.board import Rules
from ...engine.options import Options
from ...model.edition import Edition, OptionChanges, engine_card, engine_square
from ..errors import BadFileError
from ..files.json_files import Document, Fault, read_json
from ..files.validation import faults_of, refuse_newer
from ..paths import shipped
from . import edition_faults, pictures
from .edition_faults import Parts

DEFAULT_EDITION = "kleppesto"


def built_in_names() -> list[str]:
    return sorted(
        (path.stem for path in shipped("data").glob("*.json")), key=lambda name: (name != DEFAULT_EDITION, name)
    )


@cache
def built_in(name: str = DEFAULT_EDITION) -> Edition:
    # The start has no time to look for faults, which the tests do instead.
    return Edition.model_validate(json.loads((shipped("data") / f"{name}.json").read_bytes()))


def find(name: str, folder: Path, source: object, place: str = "") -> Edition:
    """Finds a built-in edition, or a file by its path from the folder. The name was written in `source`, at `place`."""
    known = built_in_names()
    if name in known:
        return built_in(name)
    for path in (folder / name, folder / unicodedata.normalize("NFD", name)):
        if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            return load(path)
    cause = because("{name} is neither a built-in edition ({known}) nor a file", name=name, known=", ".join(known))
    raise BadFileError(source, joined(place, cause))


def load(path: Path) -> Edition:
    """Reads an edition's file for playing. A picture that cannot be used gets a stand-in."""
    edition = parse(read_json(path))
    pictures.attach(edition, path.parent)
    return edition


def checked(document: Document, folder: Path) -> Edition:
    """Reads an edition's file, and refuses it also if one of its pictures cannot be used."""
    edition = parse(document, pictures.faults(document.data, folder))
    pictures.attach(edition, folder)
    return edition


def parse(document: Document, other_faults: Iterable[Fault] = ()) -> Edition:
    refuse_newer(document)
    data = document.data
    try:
        edition = Edition.model_validate(data)
    except ValidationError as error:
        misfits = edition_faults.faults(Parts.salvaged(data)) if isinstance(data, dict) else ()
        document.refuse(chain(faults_of(error, data), misfits, other_faults))
        raise
    document.refuse(chain(edition_faults.faults(Parts.of(edition, data)), other_faults))
    return edition


def rules_of(edition: Edition, changes: OptionChanges | None = None) -> Rules:
    usual = edition.options.applied_to(Options())
    cards = {card.id: engine_card(card) for card in edition.cards}
    return Rules(tuple(map(engine_square, edition.squares)), cards, changes.applied_to(usual) if changes else usual)


def schema() -> str:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | Edition.model_json_schema(), indent=1)
