"""A game between computers, to be watched. It is not saved."""

from ..bots.memory import Level
from ..model.edition import Edition, OptionChanges
from ..model.languages import Language
from ..model.seats import Seat, default_sides
from ..storage.editions import edition_files
from .session import Session

_LEVELS: tuple[Level, ...] = ("normal", "hard", "normal", "normal")


def start(edition: Edition, language: Language) -> Session:
    levels = _LEVELS[: edition.max_players]
    seats = tuple(
        Seat(edition.say(token.name, language), token.id, side, level)
        for token, side, level in zip(edition.tokens, default_sides(len(levels)), levels, strict=False)
    )
    return Session.start(
        edition, edition_files.rules_of(edition, OptionChanges.naming(roll_for_first=False)), seats, None
    )
