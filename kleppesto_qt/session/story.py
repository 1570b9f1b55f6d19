"""The story of a game, read from its history without running the rules: figures, and the table at any point."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from ..engine import events as e
from ..engine import replay
from ..engine.rules import values
from ..engine.state import Purpose, State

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


@dataclass(slots=True)
class _RunningTotals:
    """The state and the sums at one point of the story."""

    state: State
    rent: Counter[tuple[int, int]] = field(default_factory=Counter)
    visits: Counter[int] = field(default_factory=Counter)
    throws: Counter[int] = field(default_factory=Counter)
    spent: Counter[tuple[int, int]] = field(default_factory=Counter)
    earned: Counter[tuple[int, int]] = field(default_factory=Counter)
    # The most that anyone has been worth at the start of a turn.
    peak: int = 0

    def copy(self) -> "_RunningTotals":
        rent = self.rent.copy()
        spent = self.spent.copy()
        earned = self.earned.copy()
        return _RunningTotals(self.state.copy(), rent, self.visits.copy(), self.throws.copy(), spent, earned, self.peak)

    def worths(self) -> tuple[int, ...]:
        return tuple(values.worth(self.state, player).total for player in range(len(self.state.players)))

    def follow(self, event: e.Event) -> None:
        replay.follow(self.state, event)
        match event:
            case e.DiceThrown(_, dice, e.Throw.TURN):
                self.throws[sum(dice)] += 1
            case e.Moved() | e.Jailed():
                self.visits[self.state.players[event.player].position] += 1
            case e.Paid(payer, int(payee), amount, purpose, int(square)) if purpose in _RENTS:
                self.earned[payee, square] += amount
                if payer is not None:
                    self.rent[payer, payee] += amount
            case e.Paid(int(payer), None, amount, purpose, int(square)) if purpose in _OUTLAYS:
                self.spent[payer, square] += amount
            case e.Paid(None, int(payee), amount, Purpose.SALE, int(square)):
                self.spent[payee, square] -= amount


class Story:
    """A whole game, which can be looked at press by press. Point N is the table after N presses."""

    def __init__(self, start: State) -> None:
        self._now = _RunningTotals(start.copy())
        self.entries: list[e.Events] = []
        self.turn_starts: list[int] = []
        # Each player's worth, at each of the turn starts.
        self._worths: list[tuple[int, ...]] = []
        self._start_turn()
        self._checkpoints = [self._now.copy()]

    @property
    def rent(self) -> Counter[tuple[int, int]]:
        return self._now.rent

    @property
    def visits(self) -> Counter[int]:
        return self._now.visits

    @property
    def throws(self) -> Counter[int]:
        return self._now.throws

    def follow(self, entries: list[e.Events]) -> None:
        kept = min(len(entries), len(self.entries))
        while kept and entries[kept - 1] is not self.entries[kept - 1]:
            kept -= 1
        if kept < len(self.entries):
            self._go_back_to(kept // _CHECKPOINT_EVERY)
        for entry in entries[len(self.entries) :]:
            for event in entry:
                self._now.follow(event)
            self.entries.append(entry)
            if any(isinstance(event, e.TurnStarted) and not event.extra_roll for event in entry):
                self._start_turn()
            if len(self.entries) % _CHECKPOINT_EVERY == 0:
                self._checkpoints.append(self._now.copy())

    def _start_turn(self) -> None:
        self.turn_starts.append(len(self.entries))
        self._worths.append(self._now.worths())
        self._now.peak = max(self._now.peak, *self._worths[-1])

    def _go_back_to(self, checkpoint: int) -> None:
        point = checkpoint * _CHECKPOINT_EVERY
        turns = bisect_right(self.turn_starts, point)
        del self.entries[point:], self.turn_starts[turns:], self._worths[turns:], self._checkpoints[checkpoint + 1 :]
        self._now = self._checkpoints[checkpoint].copy()

    def at(self, point: int) -> State:
        passed = point // _CHECKPOINT_EVERY
        state = self._checkpoints[passed].state.copy()
        for entry in self.entries[passed * _CHECKPOINT_EVERY : point]:
            for event in entry:
                replay.follow(state, event)
        return state

    def at_each(self, points: list[int]) -> Iterator[State]:
        """Yields the state at each of the points, which must be in order.

        It is one state that moves on, so use each before asking for the next.
        """
        state = self.at(points[0])
        for first, last in pairwise([points[0], *points]):
            for entry in self.entries[first:last]:
                for event in entry:
                    replay.follow(state, event)
            yield state

    def worths(self, every: int = 1) -> list[tuple[int, ...]]:
        """Gives the players' worths at the start of each turn, or of every so many turns, and now."""
        return [*self._worths[::every], self._now.worths()]

    def peak(self) -> int:
        return max(self._now.peak, *self._now.worths())

    def investments(self) -> list[Investment]:
        """Lists what each deed has cost and earned for each player, with the best first."""
        spent = self._now.spent
        earned = self._now.earned
        found = (Investment(*key, spent[key], earned[key]) for key in sorted({*spent, *earned}))
        return sorted(found, key=lambda each: each.spent - each.earned)
