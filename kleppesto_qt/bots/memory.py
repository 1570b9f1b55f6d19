"""What is saved of a computer player. The field names are the save format."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from ..engine.state import Proposal

PlainLevel = Literal["easy", "normal", "hard"]
# What a computer plays as: a plain level, or one of the rivals in rivals.py.
Level = Literal[PlainLevel, "puffin", "sheep", "gull", "seal", "otter", "eagle"]
LEVELS: tuple[Level, ...] = get_args(PlainLevel)
# The simulator also has the level `baseline`.
SIMULATED_LEVELS: tuple[str, ...] = (*get_args(Level), "baseline")


@dataclass(slots=True)
class Asked:
    """The last offer of these deeds to this player."""

    offer: Proposal
    turn: int
    times: int = 1


@dataclass(slots=True)
class Memory:
    """Keeps a computer from asking again, also after a restart."""

    asked: list[Asked] = field(default_factory=list)
    last_offer_turn: int = -1
