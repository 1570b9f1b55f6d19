"""Who sits where. The engine knows players by number only."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from ..bots.memory import LEVELS, Level
from ..bots.rivals import plain_level

Side = Literal["bottom", "left", "top", "right"]
MAX_NAME_LENGTH = 16
# Clockwise, as the tokens walk.
SIDES: tuple[Side, ...] = ("bottom", "left", "top", "right")
LEVEL_CHOICES: tuple[Level | None, ...] = (None, *LEVELS)

_AROUND_THE_TABLE: dict[int, tuple[Side, ...]] = {
    2: ("bottom", "top"),
    3: ("bottom", "left", "top"),
    4: SIDES,
    5: ("bottom", "left", "top", "top", "right"),
    6: ("bottom", "left", "top", "top", "right", "bottom"),
}


class Help(StrEnum):
    """The helping hand, for a child or a newcomer."""

    NONE = "none"
    ADVICE = "advice"
    ADVICE_AND_CASH = "advice_and_cash"


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    token: str
    side: Side
    # The computer's level, or None for a person.
    bot: Level | None = None
    help: Help = Help.NONE
    is_child: bool = False
    # Several people who decide together, and can be given a thinking time.
    is_team: bool = False

    @property
    def is_helped(self) -> bool:
        return self.help is not Help.NONE and self.bot is None


def level_choice(level: Level | None) -> int:
    """Gives a seat's place in LEVEL_CHOICES, where a rival counts as its plain level."""
    return LEVEL_CHOICES.index(level and plain_level(level))


def default_sides(player_count: int) -> tuple[Side, ...]:
    return _AROUND_THE_TABLE[player_count]
