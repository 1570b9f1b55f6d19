"""A beat is one thing that happens on the screen: what changes, its words, its sound and how long it lasts."""

from dataclasses import dataclass
from enum import StrEnum

from ..engine.events import Event
from ..session.highlights import Highlight


class Sound(StrEnum):
    """The names of the files in resources/sounds. A scene's sound has the scene's own name."""

    DICE = "dice"
    STEP = "step"
    COINS = "coins"
    BUILD = "build"
    FAIRY = "fairy"
    GAVEL = "gavel"
    TURN = "turn"
    WIN = "win"
    LEADER = "leader"


@dataclass(frozen=True, slots=True)
class Line:
    """A sentence in the log, and the player whom it is about."""

    player: int | None
    text: str
    # What that player gained or lost.
    amount: int = 0
    # It is worth telling to someone who looked away.
    notable: bool = True


@dataclass(frozen=True, slots=True)
class Coins:
    """Money that is seen to travel. None is the bank, which keeps its money on the square."""

    payer: int | None
    payee: int | None
    square: int


@dataclass(slots=True)
class Beat:
    # The board follows this event as the beat begins.
    event: Event | None = None
    line: Line | None = None
    # What a screen reader says. Where it is empty, the line is read.
    spoken: str = ""
    # What the voice says, where it has no time for all that a screen reader is told.
    brief: str = ""
    sound: str = ""
    coins: Coins | None = None
    scene: Highlight | None = None
    # How long the beat lasts at normal speed.
    milliseconds: int = 0
    # The beat is there to be read, so it lasts also with reduced motion.
    is_read: bool = False
