"""The two screens of a kiosk that nobody is using: the invitation, and the black screen outside opening hours."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QLocale

from ...model.edition import Edition
from ...model.languages import LANGUAGES, Language
from ...session import demonstration
from ...storage.kiosk import hours
from ...storage.kiosk.kiosk_files import KioskFiles
from ...texts import language
from ...texts.phrases import Phrases
from ...texts.words import tr
from ..context import AppContext
from ..navigation.screen import ScreenLayer
from ..table.table import TableView
from ..timing import Clock
from ..view import Url, slot
from .operator_fields import logo_of

# In turns. It keeps the history, and so the memory, from growing without end.
_LONGEST_DEMONSTRATION = 300


@dataclass(frozen=True, slots=True)
class InvitationShown:
    # "Touch to play" in each language, each language's name, and the number of the kiosk's own.
    invitations: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    language: int = 0
    venue: str = ""
    message: str = ""
    logo: Url = ""
    has_exhibit: bool = False
    # The operator's pages are open.
    is_put_away: bool = False


class InvitationView(ScreenLayer[InvitationShown]):
    """An invitation to play, over a table where computers play."""

    qml = "kiosk/Invitation.qml"
    audience_qml = "kiosk/AudienceDemonstration.qml"
    table: TableView

    def __init__(
        self,
        app: AppContext,
        files: KioskFiles,
        edition: Edition,
        on_greeted: Callable[[Language], None],
        on_exhibit: Callable[[Edition], None],
    ) -> None:
        super().__init__()
        self._files = files
        self._on_greeted = on_greeted
        self._on_exhibit = on_exhibit
        # The board that is showing, or else any on offer that has stories.
        self._exhibit = next((each for each in (edition, *files.offered.values()) if each.places), None)
        self._is_put_away = False
        self.table = TableView(app, demonstration.start(edition, language.current()))
        self.table.setParent(self)

    @property
    def phrases(self) -> Phrases:
        return self.table.phrases

    @property
    def is_demonstrating(self) -> bool:
        state = self.table.live.state
        return not state.winners and state.turns_played < _LONGEST_DEMONSTRATION

    def refresh(self) -> None:
        shown = InvitationShown(
            invitations=language.invitations(),
            languages=language.names(),
            language=LANGUAGES.index(language.current()),
            venue=self._files.settings.venue,
            message=self._files.settings.message,
            logo=logo_of(self._files),
            has_exhibit=self._exhibit is not None,
            is_put_away=self._is_put_away,
        )
        self.show(shown)
        self.table.retranslate()

    def leave(self) -> None:
        self.table.leave()

    def set_paused(self, is_paused: bool) -> None:
        self.table.set_paused(is_paused)

    def put_away(self) -> None:
        self._is_put_away = True
        self.refresh()

    @slot
    def open_exhibit(self) -> None:
        if self._exhibit:
            self._on_exhibit(self._exhibit)

    @slot
    def greet(self, number: int) -> None:
        """Starts a visit in the chosen language."""
        self._on_greeted(LANGUAGES[number])


@dataclass(frozen=True, slots=True)
class ClosedShown:
    venue: str = ""
    opening: str = ""


class ClosedView(ScreenLayer[ClosedShown]):
    qml = "kiosk/Closed.qml"
    audience_qml = qml

    def __init__(self, files: KioskFiles, clock: Clock) -> None:
        super().__init__()
        self._files = files
        self._clock = clock

    @property
    def phrases(self) -> Phrases:
        return Phrases(next(iter(self._files.offered.values())))

    def refresh(self) -> None:
        self.show(ClosedShown(self._files.settings.venue, self._opening()))

    def _opening(self) -> str:
        now = self._clock.local()
        if not (opens := hours.next_opening(self._files.settings.hours or [""] * 7, now)):
            return ""
        day = tr("today") if opens.date() == now.date() else QLocale().dayName(opens.isoweekday())
        return tr("We open {day} at {time}.", day=day, time=f"{opens:%H:%M}")
