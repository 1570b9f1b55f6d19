"""A visitor's game: how long it may stand untouched, and what is stored so that it outlives a restart."""

from ...session.library import OPENING_FAULTS, Library
from ...session.session import Session
from ...storage.files.durable import UnreadableError
from ...storage.kiosk.kiosk_files import KioskFiles
from ...texts import language
from ..timing import Clock
from .counter import Counter

# How far the stored time of the last touch may lag, so that not every touch is written.
_TOUCH_LAG_SECONDS = 5


class VisitKeeper:
    def __init__(self, files: KioskFiles, clock: Clock) -> None:
        self._files = files
        self._clock = clock
        self.counter = Counter(files.visits, clock)
        # A saved game could not be read at the start. It is kept until the next visitor comes.
        self.has_unreadable_game = False

    def resume(self, library: Library) -> Session | None:
        """Takes up the saved game after a restart, unless the kiosk would have ended it by now."""
        latest = library.latest()
        self.has_unreadable_game = isinstance(latest.fault, UnreadableError)
        saved = latest.save
        if saved is None:
            return None
        visit = self._files.visits.settings
        is_kept = visit.is_paused or self.lacks_people(len([seat for seat in saved.game.seats if not seat.bot]))
        limit = self.patience(is_kept) + self._files.settings.countdown_seconds
        # A machine with no battery for its clock starts far back in time, so a gap counts either way.
        if abs(self._clock.wall() - (visit.touched_at or saved.stamp.saved_at)) > limit:
            return None
        try:
            session = library.resume(latest.name)
        except OPENING_FAULTS as error:
            self.has_unreadable_game = isinstance(error, UnreadableError)
            return None
        self.counter.resume(session)
        return session

    def lacks_people(self, people: int) -> bool:
        """Tells whether a computer has the seat of someone who began the game, and who may come back."""
        return people < self._files.visits.settings.people

    def patience(self, is_kept: bool) -> int:
        """Gives the seconds without a touch until the players are asked whether they are still there."""
        settings = self._files.settings
        return max(60 * settings.paused_minutes, settings.idle_seconds) if is_kept else settings.idle_seconds

    def follow(self, session: Session | None, is_played: bool, is_paused: bool, idle_seconds: float) -> None:
        """Counts the game, and stores what a restart needs to know of it."""
        self.counter.follow(session, is_played)
        self._files.visits.note(
            language=language.current() if session else None,
            touched_at=self._touch_to_store(idle_seconds) if session else None,
            is_paused=is_paused,
        )

    def _touch_to_store(self, idle_seconds: float) -> int:
        """Gives the time of the last touch by the wall clock, or the stored time if that is close enough."""
        stored = self._files.visits.settings.touched_at
        touched_at = round(self._clock.wall() - idle_seconds)
        return stored if stored and abs(touched_at - stored) < _TOUCH_LAG_SECONDS else touched_at
