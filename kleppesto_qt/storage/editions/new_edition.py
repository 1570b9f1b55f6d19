"""Makes an edition's file from a name and its streets."""

import json
import re
import unicodedata

from ..files.json_files import Document
from . import edition_files, template
from .street_words import hyphenation

_PLAIN_LETTERS = str.maketrans({"æ": "ae", "ø": "o", "đ": "d", "ŋ": "n", "ŧ": "t"})
_WORDS_A_LINE = 5
# The id of a board until it gets its name.
UNNAMED = "new-board"


def id_for(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN_LETTERS))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", plain))
    id_ = "-".join(words)[:50] or "town"
    return f"{id_}-own" if id_ in edition_files.built_in_names() else id_


def text(name: str, streets: list[str]) -> str:
    data = template.data()
    data |= {"id": id_for(name), "name": name, "hyphenation": hyphenation(streets) + data["hyphenation"]}
    squares = [square for square in data["squares"] if square["kind"] == "street"]
    for square, street in zip(squares, streets, strict=True):
        square["name"] = street
    edition_files.parse(Document("the new edition", data))
    return laid_out(data)


def laid_out(data: dict[str, object]) -> str:
    """Writes an edition as JSON with one square, card or option on each line, for a person to edit."""

    def flat(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def block(key: str, value: object) -> str:
        if not value:
            return flat(value)
        if isinstance(value, dict):
            brackets = "{}"
            lines = [f"{flat(name)}: {flat(part)}" for name, part in value.items()]
        elif isinstance(value, list):
            step = _WORDS_A_LINE if key == "hyphenation" else 1
            brackets = "[]"
            lines = [flat(value[at : at + step])[1:-1] for at in range(0, len(value), step)]
        else:
            return flat(value)
        return f"{brackets[0]}\n    " + ",\n    ".join(lines) + f"\n  {brackets[1]}"

    return "{\n" + ",\n".join(f"  {flat(key)}: {block(key, value)}" for key, value in data.items()) + "\n}\n"
