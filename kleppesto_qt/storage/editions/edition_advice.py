"""What is allowed in an edition, but probably not meant."""

from collections.abc import Iterator
from itertools import pairwise

from ...causes import because
from ...model.edition import ANY_LANGUAGE, MAX_PLAYERS, CornerSquare, Edition, StreetSquare, TransportSquare
from ...model.languages import LANGUAGES
from ..files.json_files import Fault
from . import letters
from .street_names import is_garbled

# The colours of the text that stands on the edition's own.
_WHITE = "#FFFFFF"
_INK = "#12293B"
_LEAST_CONTRAST = 4.5
_LONGEST_NAME = 32
_LONGEST_CORNER = 22
_LONGEST_CARD = 130


def missing_letters(edition: Edition) -> Iterator[Fault]:
    """Gives each text that has letters which the game's fonts lack."""
    for place, texts in _texts(edition.model_dump(), ""):
        if warning := letters.warning_about(texts):
            yield place, warning


def _texts(part: object, place: str) -> Iterator[tuple[str, list[str]]]:
    """Finds the texts that players read, each with its place and its wording in every language."""
    if isinstance(part, dict) and any(isinstance(part.get(language), str) for language in (*LANGUAGES, ANY_LANGUAGE)):
        yield place, [*part.values()]
    elif isinstance(part, dict | list):
        for step, inner in part.items() if isinstance(part, dict) else enumerate(part):
            yield from _texts(inner, f"{place}.{step}".lstrip("."))


def doubts(edition: Edition) -> Iterator[Fault]:
    yield from missing_letters(edition)
    for number, square in enumerate(edition.squares):
        longest = _LONGEST_CORNER if isinstance(square, CornerSquare) else _LONGEST_NAME
        if max(map(len, edition.square_name(number).values())) > longest:
            yield (
                f"squares.{number}.name",
                because("a name of more than {most} letters may be small or cut on the board", most=longest),
            )
        if any(map(is_garbled, edition.square_name(number).values())):
            yield f"squares.{number}.name", because("the name looks garbled; correct it, and save the file as UTF-8")
        if isinstance(square, StreetSquare | TransportSquare) and any(a > b for a, b in pairwise(square.rent)):
            yield f"squares.{number}.rent", because("a rent is lower than the one before it")
    for number, card in enumerate(edition.cards):
        if max(map(len, card.text.values())) > _LONGEST_CARD:
            yield (
                f"cards.{number}.text",
                because("a text of more than {most} letters may not fit on its card", most=_LONGEST_CARD),
            )
    if edition.tokens[MAX_PLAYERS:]:
        yield f"tokens.{MAX_PLAYERS}", f"only the first {MAX_PLAYERS} tokens are offered"
    backgrounds = [
        ("colours.deep", edition.colours.deep, _WHITE),
        *((f"tokens.{number}.colour", token.colour, _WHITE) for number, token in enumerate(edition.tokens)),
        *((f"groups.{name}.colour", group.colour, _INK) for name, group in edition.groups.items()),
    ]
    for place, colour, text in backgrounds:
        dark, light = sorted(map(_luminance, (colour, text)))
        if (light + 0.05) / (dark + 0.05) < _LEAST_CONTRAST:
            yield (
                place,
                f"text is hard to read on {colour}; choose a {'darker' if text == _WHITE else 'lighter'} colour",
            )


def _luminance(colour: str) -> float:
    channels = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
