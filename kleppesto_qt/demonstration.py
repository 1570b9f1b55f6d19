"""A game between computers, to be watched. It is not saved."""

from .bots.memory import Level
from .session import Session
from .storage import editions
from .storage.edition_format import Edition, OptionChanges, Tongue
from .storage.seats import Seat, default_sides

_LEVELS: tuple[Level, ...] = ("normal", "hard", "normal", "normal")


def start(edition: Edition, language: Tongue) -> Session:
    levels = _LEVELS[: edition.max_players]
    seats = tuple(
        Seat(edition.say(token.name, language), token.id, side, level)
        for token, side, level in zip(edition.tokens, default_sides(len(levels)), levels, strict=False)
    )
    return Session.start(edition, editions.rules_of(edition, OptionChanges(roll_for_first=False)), seats, None)
