"""The words of an edition that speak of particular squares, such as "in the traffic jam"."""

from ...model.edition import Edition
from . import edition_files, template

BY_KIND = {
    "jail": ("in_jail", "out_of_jail"),
    "transport": ("transports", "nearest_transport"),
    "utility": ("utilities", "nearest_utility"),
}


def outdated(edition: Edition) -> dict[str, list[int]]:
    """Finds the words that are still a shipped board's though their squares are renamed, each with its squares."""
    shipped = [*map(edition_files.built_in, edition_files.built_in_names())]
    if edition in shipped:
        return {}
    found = {}
    for kind, words in BY_KIND.items():
        for word in words:
            sources = [each for each in (template.edition(), *shipped) if _word(each, word) == _word(edition, word)]
            if sources and all(_names(each, kind) != _names(edition, kind) for each in sources):
                found[word] = _squares(edition, kind)
    return found


def _word(edition: Edition, word: str) -> object:
    return getattr(edition.words, word)


def _squares(edition: Edition, kind: str) -> list[int]:
    return [square.square for square in edition.squares if square.kind == kind]


def _names(edition: Edition, kind: str) -> list[object]:
    return [edition.square_name(square) for square in _squares(edition, kind)]
