"""Counts the games that are begun and finished, the people who play them, and the time that is played."""

from ...session.session import Session
from ...storage.kiosk.visits import Visits
from ..timing import Clock

_WRITTEN_EVERY = 60
_LONGEST_TICK = 5


class Counter:
    def __init__(self, visits: Visits, clock: Clock) -> None:
        self._visits = visits
        self._clock = clock
        self._session: Session | None = None
        self._is_over = False
        self._seconds = 0.0
        self._counted_to = clock.now()

    def resume(self, session: Session) -> None:
        """Follows a game after a restart without counting it, since it was counted when it began."""
        self._session = session
        self._is_over = bool(session.state.winners)

    def follow(self, session: Session | None, is_played: bool) -> None:
        since = self._counted_to
        self._counted_to = self._clock.now()
        if is_played:
            self._seconds += min(self._counted_to - since, _LONGEST_TICK)
        if session is not self._session:
            self._session = session
            self._is_over = False
            people = sum(seat.bot is None for seat in session.seats) if session else 0
            # Those who play again at once are the same people.
            self.flush(begun=session is not None, people=max(people - self._visits.settings.people, 0))
            self._visits.note(people=people)
        elif session and session.state.winners and not self._is_over:
            self._is_over = True
            self.flush(finished=True)
        elif self._seconds >= _WRITTEN_EVERY:
            self.flush()

    def flush(self, begun: bool = False, finished: bool = False, people: int = 0) -> None:
        whole, self._seconds = divmod(self._seconds, 1)
        self._visits.count(self._clock.local().date(), int(begun), int(finished), int(whole), people)
