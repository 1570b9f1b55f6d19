"""The story of a game, read from its history without running the rules: figures, and the table at any point."""

from collections import Counter
from dataclasses import dataclass

from .engine import events as e
from .engine import replay
from .engine.rules import values
from .engine.state import Purpose, State

_CHECKPOINT_EVERY = 100
_RENTS = (Purpose.RENT, Purpose.FAIRY)
_OUTLAYS = (Purpose.PURCHASE, Purpose.BID, Purpose.DEAL, Purpose.HOUSE, Purpose.HOTEL)


@dataclass(frozen=True, slots=True)
class Investment:
    """One player's dealings with one deed. Trades are left out, since their price is not for one deed."""

    player: int
    square: int
    spent: int
    earned: int


class Story:
    """Point N is the table after N presses."""

    def __init__(self, start: State) -> None:
        self._start = start
        self._restart()

    def _restart(self) -> None:
        self._state = self._start.copy()
        self._checkpoints = [self._start]
        self.entries: list[e.Events] = []
        self.turn_starts = [0]
        # Each player's worth, at each of the turn starts.
        self._worths = [self._worth_now()]
        self.rent: Counter[tuple[int, int]] = Counter()
        self.visits: Counter[int] = Counter()
        self.throws: Counter[int] = Counter()
        self._spent: Counter[tuple[int, int]] = Counter()
        self._earned: Counter[tuple[int, int]] = Counter()

    def follow(self, entries: list[e.Events]) -> None:
        known = len(self.entries)
        if known > len(entries) or (known and entries[known - 1] is not self.entries[-1]):
            self._restart()
        for entry in entries[len(self.entries) :]:
            for event in entry:
                replay.follow(self._state, event)
                self._count(event)
            self.entries.append(entry)
            if any(isinstance(event, e.TurnStarted) and not event.extra_roll for event in entry):
                self.turn_starts.append(len(self.entries))
                self._worths.append(self._worth_now())
            if len(self.entries) % _CHECKPOINT_EVERY == 0:
                self._checkpoints.append(self._state.copy())

    def at(self, point: int) -> State:
        passed = point // _CHECKPOINT_EVERY
        state = self._checkpoints[passed].copy()
        for entry in self.entries[passed * _CHECKPOINT_EVERY : point]:
            for event in entry:
                replay.follow(state, event)
        return state

    def worths(self) -> list[tuple[int, ...]]:
        """At the start of each turn, and now."""
        return [*self._worths, self._worth_now()]

    def investments(self) -> list[Investment]:
        """The best first."""
        found = (Investment(*key, self._spent[key], self._earned[key]) for key in sorted({*self._spent, *self._earned}))
        return sorted(found, key=lambda each: each.spent - each.earned)

    def _worth_now(self) -> tuple[int, ...]:
        return tuple(values.worth(self._state, player).total for player in range(len(self._state.players)))

    def _count(self, event: e.Event) -> None:
        match event:
            case e.DiceThrown(_, dice, e.Throw.TURN):
                self.throws[sum(dice)] += 1
            case e.Moved() | e.Jailed():
                self.visits[self._state.players[event.player].position] += 1
            case e.Paid(payer, int(payee), amount, purpose, int(square)) if purpose in _RENTS:
                self._earned[payee, square] += amount
                if payer is not None:
                    self.rent[payer, payee] += amount
            case e.Paid(int(payer), None, amount, purpose, int(square)) if purpose in _OUTLAYS:
                self._spent[payer, square] += amount
            case e.Paid(None, int(payee), amount, Purpose.SALE, int(square)):
                self._spent[payee, square] -= amount
