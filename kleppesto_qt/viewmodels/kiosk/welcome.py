"""A visitor's way from the invitation to the table: how many they are, and how long they have."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ...model.edition import OptionChanges
from ...model.lengths import Length, preset
from ...model.seats import MAX_NAME_LENGTH
from ...storage.editions.catalogue import Catalogue
from ...storage.kiosk.kiosk_files import KioskFiles
from ...texts.phrases import Phrases
from ...texts.words import tr
from ..context import AppContext
from ..navigation.screen import ScreenLayer
from ..press_result import PressResult
from ..prompts.fields import FieldRow, FieldsView
from ..settings import SettingsView
from ..start.game_choice import GameChoiceView
from ..start.setup import LengthRow, SetupView
from ..view import slot

# Two lengths are a real choice if one takes this many times as long as the other.
_DIFFERENT = 1.5


@dataclass(frozen=True, slots=True)
class GroupSizeRow:
    people: int = 0
    label: str = ""
    tokens: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class WelcomeShown:
    parties: tuple[GroupSizeRow, ...] = ()
    # Empty until the party is known.
    lengths: tuple[LengthRow, ...] = ()
    company: str = ""


class WelcomeView(ScreenLayer[WelcomeShown]):
    qml = "kiosk/Welcome.qml"
    names: FieldsView
    choice: GameChoiceView
    settings: SettingsView

    def __init__(self, app: AppContext, files: KioskFiles, edition: str, on_edition: Callable[[str], None]) -> None:
        """Begins with that edition chosen. `on_edition` is told when the visitor chooses another."""
        super().__init__()
        self._app = app
        self._files = files
        self._on_edition = on_edition
        # 0 until they have said how many they are.
        self._people = 0
        self.names = FieldsView(self)
        self.settings = app.settings
        self._setup = SetupView(files.reader, None, self)
        self.choice = self._setup.choice
        self._choose(edition, Length.TIMED)

    @property
    def phrases(self) -> Phrases:
        return self.choice.phrases

    def retranslate(self) -> None:
        self.choice.refresh()
        self.refresh()

    def _choose(self, edition: str, length: Length) -> None:
        """Chooses a board and a length. Until the visitor picks a length it is timed, with the operator's minutes."""
        offered = self._files.offered
        changes = OptionChanges.naming(**preset(length, self._files.settings.minutes), roll_for_first=False)
        self._setup.choice.restore(Catalogue(offered), edition, dict.fromkeys(offered, changes))

    def refresh(self) -> None:
        setup = self._setup
        p = setup.choice.phrases
        seats = setup.seats()
        tokens = tuple(p.art(token.art) for token in p.edition.tokens)
        parties = (
            GroupSizeRow(people, tr("Alone") if people == 1 else tr("We are {count}", count=people), tokens[:people])
            for people in range(1, p.edition.max_players + 1)
        )
        lengths = self._lengths_that_differ() if self._people else []
        is_alone = self._people == 1
        company = tr("You are {name}, and play against the computer.", name=seats[0].name) if is_alone else ""
        self.show(WelcomeShown(tuple(parties), tuple(lengths), company))
        named = enumerate(seats[: self._people] if self._files.settings.typed_names else ())
        self.names.offer(
            (FieldRow(f"name-{at}", tr("Name"), seat.name, 2), partial(self._ask_name, at)) for at, seat in named
        )

    def _lengths_that_differ(self) -> list[LengthRow]:
        """Lists the lengths on offer, shortest first. Of two that take about as long, the operator's first is kept."""
        settings = self._files.settings
        rows = {row.length: row for row in self._setup.shown.lengths}
        kept: list[LengthRow] = []
        for row in (rows[length] for length in dict.fromkeys((settings.length, *settings.lengths))):
            if all(max(row.minutes, other.minutes) >= _DIFFERENT * min(row.minutes, other.minutes) for other in kept):
                kept.append(row)
        return sorted(kept, key=lambda row: row.minutes)

    def _ask_name(self, at: int) -> None:
        def take(name: str) -> PressResult:
            result = self._setup.rename_entrant(at, name)
            self.refresh()
            return result

        self._app.prompts.ask_text(tr("What is your name?"), self._setup.seats()[at].name, MAX_NAME_LENGTH, take)

    @slot
    def choose_edition(self, key: str) -> None:
        self._choose(key, Length.TIMED)
        self._on_edition(key)
        self.refresh()

    @slot
    def choose_party(self, people: int) -> None:
        """Seats that many people, or with 0 nobody."""
        self._people = people
        if people:
            self._setup.seat_party(people, one_sided=not self._files.settings.turn_to_player)
        self.refresh()

    @slot
    def go_back(self) -> None:
        """Goes back a step, from the first question to the invitation."""
        if self._people:
            self.choose_party(0)
        else:
            self.close()

    @slot
    def start(self, length: Length) -> None:
        self._choose(self._setup.choice.chosen, length)
        self._app.start_game(self.choice.phrases.edition, self.choice.rules, self._setup.seats())
