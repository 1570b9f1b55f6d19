"""The lengths of a game. Each is a preset of options, which serves any edition."""

from enum import StrEnum

from ..engine.options import Options


class Length(StrEnum):
    STANDARD = "standard"
    SHORT = "short"
    TIMED = "timed"
    FAMILY = "family"


USUAL_MINUTES = 45
_FAMILY = {"free_pairs": True, "late_seat_bonus": True, "first_out_end": True, "round_limit": 25}
_OTHERS = ("short_game", "time_limit_minutes", "two_out_end")
STANDARD: dict[str, int] = {name: getattr(Options(), name) for name in (*_OTHERS, *_FAMILY)}


def preset(length: Length, minutes: int = USUAL_MINUTES) -> dict[str, int]:
    """Gives the options for a length of game. It names every option that any length sets."""
    own: dict[Length, dict[str, int]] = {
        Length.SHORT: {"short_game": True},
        Length.TIMED: {"time_limit_minutes": minutes},
        Length.FAMILY: _FAMILY,
    }
    return STANDARD | own.get(length, {})


def length_of(options: Options) -> Length:
    if options.time_limit_minutes:
        return Length.TIMED
    return Length.FAMILY if options.round_limit else Length.SHORT if options.short_game else Length.STANDARD
