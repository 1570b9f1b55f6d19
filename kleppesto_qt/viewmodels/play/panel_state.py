"""What the turn panel is busy with beyond the rules: a question, a notice, or an estate that is open."""

from collections.abc import Callable
from dataclasses import dataclass

from ...bots.adviser import Advice
from ...engine.plans import BuildPlan
from ...engine.state import Proposal, State
from .playback import Playback


@dataclass(frozen=True, slots=True)
class OpenEstate:
    """A player's estate, which lies over the turn panel whatever that is busy with."""

    player: int
    plan: BuildPlan
    # Any square of the group that is open.
    square: int | None = None
    # A tap on a whole group sells and mortgages, where it would build.
    raising_cash: bool = False
    # How many quarter turns a player has turned it by.
    turned_by: int = 0


@dataclass(frozen=True, slots=True)
class Answering:
    """The mode after the tablet has been passed to the receiver of an offer."""


@dataclass(frozen=True, slots=True)
class GivingUp:
    player: int
    asked_once: bool = False


@dataclass(frozen=True, slots=True)
class Notice:
    player: int
    about: int
    # The title and the detail. They are worded when shown, since the language may change.
    words: Callable[[], tuple[str, str]]
    # What a computer that has said no would accept.
    terms: Proposal | None = None
    is_briefing: bool = False


@dataclass(frozen=True, slots=True)
class Hint:
    """The advice that a player last asked for. It holds for as long as the state does."""

    player: int
    state: State
    advice: Advice


Mode = Answering | GivingUp | Notice | None


class PanelState:
    def __init__(self, playback: Playback, on_change: Callable[[], object]) -> None:
        self._playback = playback
        self._on_change = on_change
        self.mode: Mode = None
        self.estate: OpenEstate | None = None
        self.hint: Hint | None = None

    def note_hint(self, hint: Hint) -> None:
        self.hint = hint
        self._on_change()

    def enter(self, mode: Mode) -> None:
        self.hint = None
        self.mode = mode
        self._on_change()

    def open_estate(self, player: int, square: int | None = None, raising_cash: bool = False) -> None:
        """Opens an estate at a square. With none named, it opens at the whole group with most left to build."""
        self._playback.hurry()
        state = self._playback.shown
        whole = [group for group in state.rules.colour_groups if state.owns_group(player, group[0])]
        if square is None and whole:
            square = min(whole, key=lambda group: min(state.levels_in_group(group[0])))[0]
        self.show_estate(OpenEstate(player, BuildPlan(player), square, raising_cash))

    def show_estate(self, estate: OpenEstate | None) -> None:
        self.hint = None
        self.estate = estate
        self._on_change()
