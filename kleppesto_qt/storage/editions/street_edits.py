"""Changes to the streets in an edition's data. A street with no name has a placeholder, such as Gate 7."""

import re

from .street_words import hyphenation
from .template import Data

_PLACEHOLDER = re.compile(r"(Gate|Street) \d\d?")


def squares(data: Data) -> list[int]:
    return [square["square"] for square in data["squares"] if square["kind"] == "street"]


def gaps(data: Data) -> list[int]:
    return [square for square in squares(data) if _is_placeholder(data["squares"][square]["name"])]


def _is_placeholder(name: str | dict[str, str]) -> bool:
    return isinstance(name, dict) and all(map(_PLACEHOLDER.fullmatch, name.values()))


def clear(data: Data, square: int) -> None:
    number = squares(data).index(square) + 1
    data["squares"][square]["name"] = {"nn": f"Gate {number}", "nb": f"Gate {number}", "en": f"Street {number}"}


def allow_breaks(data: Data, names: list[str]) -> None:
    known = data.get("hyphenation", [])
    plain = {word.replace("-", "") for word in known}
    if new := [word for word in hyphenation(names) if word.replace("-", "") not in plain]:
        data["hyphenation"] = new + known


def fill(data: Data, names: list[str]) -> None:
    """Puts streets on the board.

    They go into the gaps if there is room for them, and else take the place of all the streets.
    """
    places = squares(data)
    if fills_gaps(data, names):
        names = _new_among(data, names)
        places = gaps(data)
    for square in places[len(names) :]:
        clear(data, square)
    for square, name in zip(places, names, strict=False):
        data["squares"][square]["name"] = name
    allow_breaks(data, names)


def fills_gaps(data: Data, names: list[str]) -> bool:
    return len(names) < len(squares(data)) and len(_new_among(data, names)) <= len(gaps(data))


def _new_among(data: Data, names: list[str]) -> list[str]:
    there = {str(data["squares"][square]["name"]).casefold() for square in squares(data)}
    return [name for name in names if name.casefold() not in there]


def move(data: Data, source: int, target: int) -> None:
    """Moves a street's name to another square.

    The names between shift by one, and the prices stay with their squares.
    """
    places = squares(data)
    names = [data["squares"][square]["name"] for square in places]
    names.insert(places.index(target), names.pop(places.index(source)))
    for square, name in zip(places, names, strict=True):
        data["squares"][square]["name"] = name
    for square in gaps(data):
        clear(data, square)
