"""Tries a board with computers, one game at a time, to see how long it lasts and whether a price spoils it."""

from statistics import median

from ..bots.computers import Knowledge
from ..bots.simulation import SimulationSpec, Tally, play_batch
from ..engine.board import Kind, Rules, Square

PLAYERS = 4
GAMES = 40
_MOST_TURNS = 500
# On the shipped boards no square takes more than about a tenth of all rent, and nearly every game ends.
_TOO_MUCH_RENT = 0.15
_TOO_FEW_ENDED = 0.75
_TOO_FEW_TURNS = 40
# Times the starting cash. The shipped boards' highest rent is a third more than it.
_RUINOUS = 3
_USUAL_THROW = 7


class Trial:
    def __init__(self, rules: Rules, most_players: int) -> None:
        self.rules = rules
        self.players = min(PLAYERS, most_players)
        self._spec = SimulationSpec(rules, ("normal",) * self.players, 1, _MOST_TURNS)
        self._tally = Tally([0] * self.players, [0] * self.players)
        self._knowledge: Knowledge | None = None

    @property
    def is_done(self) -> bool:
        return self._tally.games >= GAMES

    def play_one(self) -> None:
        self._knowledge = self._knowledge or Knowledge(self.rules)
        self._tally.add(play_batch(self._spec, range(self._tally.games, self._tally.games + 1), self._knowledge))

    @property
    def turns(self) -> int:
        return round(median(self._tally.lengths + [_MOST_TURNS] * self.unfinished))

    @property
    def unfinished(self) -> int:
        return self._tally.games - len(self._tally.lengths)

    @property
    def drags_on(self) -> bool:
        return len(self._tally.lengths) < _TOO_FEW_ENDED * self._tally.games

    @property
    def is_cut_short(self) -> bool:
        return self.turns < _TOO_FEW_TURNS and not self.rules.options.round_limit

    @property
    def too_dear(self) -> int | None:
        """Finds a square that costs more than a player starts with."""
        cash = self.rules.options.start_cash
        squares = enumerate(self.rules.squares)
        return next((n for n, each in squares if (each.amount if each.kind is Kind.TAX else each.price) > cash), None)

    @property
    def too_cheap(self) -> int | None:
        """Finds a deed that pays for itself with one visit."""
        deeds = ((number, self.rules.squares[number]) for number in self.rules.deeds)
        return next((number for number, deed in deeds if _rent(deed, 0) >= deed.price), None)

    @property
    def too_strong(self) -> int | None:
        """Finds a deed whose rent is ruinous, or that takes too large a share of all rent.

        The first is looked for apart, since a rent that nobody can pay is never counted as taken.
        """
        most = _RUINOUS * self.rules.options.start_cash
        if ruinous := [number for number in self.rules.deeds if _rent(self.rules.squares[number], -1) > most]:
            return ruinous[0]
        rents = self._tally.rent
        return rents.index(max(rents)) if max(rents) > _TOO_MUCH_RENT * sum(rents) else None


def _rent(deed: Square, level: int) -> int:
    return deed.rent[level] * (_USUAL_THROW if deed.kind is Kind.UTILITY else 1)
