"""What is saved of a computer player. The field names are the save format."""

from dataclasses import dataclass, field
from typing import Literal

from ..engine.state import Proposal

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "hard")
# The simulator also has the level `baseline`.
SIMULATED_LEVELS = (*LEVELS, "baseline")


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
