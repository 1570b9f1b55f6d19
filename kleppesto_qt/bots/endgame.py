"""What each player can expect to be worth when a game with a limit ends."""

from math import exp, sqrt

from ..engine.board import SQUARE_COUNT
from ..engine.state import State
from .board_analysis import AVERAGE_THROW
from .odds import THROWS
from .portfolio import Portfolio

# With this many rounds left, the end is too far off to matter. From there it counts more and more, and at last alone.
FAR_OFF = 10
_NEAR = 2
# Doubles give extra throws.
_THROWS_A_TURN = 1.19
# How far a turn's walk strays from its average, in squares, scaled for a logistic curve.
_SPREAD = 2.2
# How much a lead of one average price adds to a player's score in the last round.
_SHARPNESS = 3.0


class Endgame:
    """The rest of one game, with money in the board's average price."""

    def __init__(self, state: State, own: list[Portfolio], unit: float, rounds_left: float) -> None:
        self._own = own
        self._players = state.still_in()
        # How much this counts against the judge's usual score.
        self.weight = min((FAR_OFF - rounds_left) / (FAR_OFF - _NEAR), 1.0)
        self._sharpness = _SHARPNESS / rounds_left
        # What the salaries and each player's next throw will bring, and how many throws each has after that one.
        self._coming = [0.0] * len(own)
        self._later_throws = [0.0] * len(own)
        for player in self._players:
            throws = _THROWS_A_TURN * (rounds_left - _has_moved(state, player))
            if throws <= 0:
                continue
            self._later_throws[player] = max(throws - 1, 0.0)
            self._coming[player] += _laps(state.players[player].position, throws) * state.rules.options.salary / unit
            if not state.players[player].jailed:
                self._count_next_throw(state, player)

    def _count_next_throw(self, state: State, player: int) -> None:
        for total, chance in THROWS:
            square = (state.players[player].position + total) % SQUARE_COUNT
            if (owner := state.owners[square]) is not None:
                rent = chance * self._own[owner].rents[square]
                self._coming[owner] += rent
                self._coming[player] -= rent

    def scores(self, cash: list[float]) -> list[float]:
        """Gives each player's score. Half of what a player could still build is counted as built."""
        own = self._own
        rents = [(each.rent + each.rent_with(money + each.credit)) / 2 for each, money in zip(own, cash, strict=True)]
        all_rent = sum(rents)
        all_throws = sum(self._later_throws)
        scores = [0.0] * len(own)
        for player in self._players:
            throws = self._later_throws[player]
            later = rents[player] * (all_throws - throws) - (all_rent - rents[player]) * throws
            scores[player] = self._sharpness * (cash[player] + own[player].worth + self._coming[player] + later)
        return scores


def _has_moved(state: State, player: int) -> bool:
    """Tells whether a player has no throw left in this round."""
    if player == state.turn:
        return state.rolled and not state.doubles
    count = len(state.players)
    return (player - state.starter) % count < (state.turn - state.starter) % count


def _laps(position: int, throws: float) -> float:
    """Gives how many times a token can be expected to pass Start."""
    reached = position + AVERAGE_THROW * throws + 0.5
    spread = _SPREAD * sqrt(throws)
    starts = range(SQUARE_COUNT, int(reached) + 2 * SQUARE_COUNT, SQUARE_COUNT)
    return sum([1 / (1 + exp(min((start - reached) / spread, 50.0))) for start in starts])
