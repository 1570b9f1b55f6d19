"""What a finished game adds to the household's record."""

from collections.abc import Collection, Iterator, Sequence

from ..bots.rivals import RIVALS
from ..engine.rules import values
from ..engine.state import State
from ..model.seats import Seat
from ..storage.record import Result


def of_game(state: State, seats: Sequence[Seat], remembered: Collection[str]) -> Iterator[Result]:
    """Gives the result of each person whose name is remembered. A rival is beaten by winning a game that it loses."""
    names = {name.casefold() for name in remembered}
    losers = tuple(seat.bot for player, seat in enumerate(seats) if seat.bot in RIVALS and player not in state.winners)
    for player, seat in enumerate(seats):
        if seat.bot is None and seat.name.casefold() in names:
            has_won = player in state.winners
            yield Result(seat.name, has_won, values.worth(state, player).total, losers if has_won else ())
