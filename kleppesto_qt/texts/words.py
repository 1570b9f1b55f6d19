"""Translates and joins words that need no edition."""

from collections.abc import Iterable

from . import language


def tr(text: str, **values: object) -> str:
    """Translates, then fills in {names} in one pass, so that a player called "{name}" or "%1" stays that.

    lupdate finds calls by this name, but not inside f-strings.
    """
    return language.look_up("", text).format_map(values)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Iterable[str]) -> str:
    *first, last = items
    return tr("{first} and {last}", first=", ".join(first), last=last) if first else last


def either(items: Iterable[str]) -> str:
    *first, last = items
    return tr("{first} or {last}", first=", ".join(first), last=last) if first else last
