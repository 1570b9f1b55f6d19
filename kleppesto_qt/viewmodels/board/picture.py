"""All that a board needs to show one moment of a game."""

from dataclasses import dataclass

from ...engine.state import State
from ...model.seats import Seat
from ...texts.phrases import Phrases


@dataclass(frozen=True, slots=True)
class BoardPicture:
    phrases: Phrases
    state: State
    seats: tuple[Seat, ...]
    # The seconds that have been played of a timed game.
    seconds_played: float = 0.0
