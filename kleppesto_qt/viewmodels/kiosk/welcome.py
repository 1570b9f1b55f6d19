"""A visitor's way from the invitation to the table: how many they are, and how long they have."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Slot

from ...storage.editions.catalogue import Catalogue
from ...storage.editions.edition_format import OptionChanges
from ...storage.kiosk.kiosk_files import KioskFiles
from ...storage.lengths import Length, preset
from ...texts import options
from ...texts.phrases import tr
from ..prompts.fields import FieldRow, FieldsView
from ..shell import ShellView
from ..start.setup import MAX_NAME_LENGTH
from ..view import View, slot


@dataclass(frozen=True, slots=True)
class GroupSizeRow:
    people: int = 0
    label: str = ""
    tokens: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class LengthRow:
    length: Length = Length.STANDARD
    name: str = ""
    duration: str = ""
    line: str = ""
    reason: str = ""


@dataclass(frozen=True, slots=True)
class WelcomeShown:
    parties: tuple[GroupSizeRow, ...] = ()
    # Empty until the party is known.
    lengths: tuple[LengthRow, ...] = ()
    company: str = ""


class WelcomeView(View[WelcomeShown]):
    names: FieldsView

    def __init__(self, files: KioskFiles, shell: ShellView, parent: QObject) -> None:
        super().__init__(parent)
        self._files, self._shell, self._people = files, shell, 0
        self.names = FieldsView(self)
        shell.settings.translated.connect(self.refresh)

    def begin(self, edition: str = "") -> None:
        self._people = 0
        self._shell.setup.restore(None)
        self._choose(edition, self._files.settings.length)
        self.refresh()

    def _choose(self, edition: str, length: Length) -> None:
        offered = self._files.offered
        changes = OptionChanges.naming(**preset(length, self._files.settings.minutes), roll_for_first=False)
        self._shell.setup.choice.restore(Catalogue(offered), edition, dict.fromkeys(offered, changes))

    @Slot()
    def refresh(self) -> None:
        setup = self._shell.setup
        p, seats = setup.choice.phrases, setup.seats()
        tokens = tuple(p.art(token.art) for token in p.edition.tokens)
        parties = (
            GroupSizeRow(people, tr("Alone") if people == 1 else tr("We are {count}", count=people), tokens[:people])
            for people in range(1, p.edition.max_players + 1)
        )
        lengths = [*map(self._length, self._files.settings.lengths)] if self._people else []
        company = tr("You are {name}, and play against the computer.", name=seats[0].name) * (self._people == 1)
        self.show(WelcomeShown(tuple(parties), tuple(lengths), company))
        named = enumerate(seats[: self._people * self._files.settings.typed_names])
        self.names.offer(
            (FieldRow(f"name-{at}", tr("Name"), seat.name, 2), partial(self._ask_name, at)) for at, seat in named
        )

    def _length(self, length: Length) -> LengthRow:
        setup = self._shell.setup
        self._choose(setup.choice.chosen, length)
        duration = setup.shown.durations[[*Length].index(length)]
        return LengthRow(
            length, options.length_name(length), duration, setup.choice.shown.length_line, setup.shown.why_no_start
        )

    def _ask_name(self, at: int) -> None:
        def take(name: str) -> str:
            reason = self._shell.setup.rename(at, name)
            self.refresh()
            return reason

        self._shell.prompts.ask_text(
            tr("What is your name?"), self._shell.setup.seats()[at].name, MAX_NAME_LENGTH, take
        )

    @slot
    def choose_edition(self, key: str) -> None:
        self.begin(key)

    @slot
    def choose_party(self, people: int) -> None:
        """0 goes back to the question."""
        self._people = people
        if people:
            self._shell.setup.seat_party(people, one_sided=not self._files.settings.turn_to_player)
        self.refresh()

    @slot
    def start(self, length: Length) -> None:
        self._choose(self._shell.setup.choice.chosen, length)
        self._people = 0
        self._shell.start_game()
        self.refresh()
