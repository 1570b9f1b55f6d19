"""A new game's edition, length and options."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject, QUrl

from ...engine.board import Rules
from ...engine.options import Options
from ...engine.rules import opening
from ...model.edition import OptionChanges
from ...model.lengths import STANDARD, USUAL_MINUTES, Length, length_of, preset
from ...storage.editions import edition_faults, edition_files
from ...storage.editions.catalogue import Catalogue, CatalogueReader
from ...storage.settings import LastGame
from ...texts import options
from ...texts.causes import worded
from ...texts.options import OptionGroup
from ...texts.phrases import Phrases
from ..press_result import PressResult, Refused
from ..view import Url, View, slot

# More than the list shows at once.
_FILES_AT_FIRST = 10
_MINUTES = (5, 10, 15, 20, 30, 45, 60, 75, 90, 120, 150, 180)


@dataclass(frozen=True, slots=True)
class EditionRow:
    id: str = ""
    name: str = ""
    detail: str = ""
    art: Url = ""


@dataclass(frozen=True, slots=True)
class UnusableRow:
    file: str = ""
    faults: tuple[str, ...] = ()
    # The URL of a board file that can be brought in.
    packed: str = ""


@dataclass(frozen=True, slots=True)
class GameChoiceShown:
    editions: tuple[EditionRow, ...] = ()
    edition: int = 0
    unusable: tuple[UnusableRow, ...] = ()
    is_own: bool = False
    has_unchecked: bool = False
    length: Length = Length.STANDARD
    minutes: str = ""
    options: tuple[OptionGroup, ...] = ()
    has_house_rules: bool = False


class GameChoiceView(View[GameChoiceShown]):
    def __init__(self, reader: CatalogueReader, last: LastGame | None, parent: QObject) -> None:
        super().__init__(parent)
        # By edition, where they differ from its own.
        self.changes = dict(last.options) if last else {}
        self.chosen = last.edition if last else ""
        self._reader: CatalogueReader | None = None
        self.browse(reader)

    def restore(self, catalogue: Catalogue, chosen: str, changes: dict[str, OptionChanges]) -> None:
        self.changes = changes
        self.chosen = chosen
        self._reader = None
        self._offer(catalogue)

    def browse(self, reader: CatalogueReader) -> None:
        """Offers the first files and the chosen one. The list asks for the rest once it is showing."""
        self._reader = reader
        reader.check_next(_FILES_AT_FIRST)
        if self.chosen:
            reader.find(self.chosen)
        self._offer(reader.catalogue())

    @slot
    def check_another(self) -> None:
        if self._reader:
            self._reader.check_next(1)
            if not self._reader.unchecked:
                self._offer(self._reader.catalogue())

    def _offer(self, catalogue: Catalogue) -> None:
        self._all = {key: Phrases(edition) for key, edition in catalogue.editions.items()}
        self._catalogue = catalogue
        self.choose_edition(self.chosen if self.chosen in self._all else next(iter(self._all)))

    def choose_file(self, path: Path | None) -> None:
        if path and self._reader:
            self.chosen = self._reader.key_of(path) or self.chosen
            self._offer(self._reader.catalogue())

    @property
    def file(self) -> Path | None:
        """The chosen edition's file, or None for a built-in edition."""
        return self._catalogue.paths.get(self.chosen)

    @property
    def phrases(self) -> Phrases:
        return self._all[self.chosen]

    @property
    def rules(self) -> Rules:
        usual = self._usual_rules
        changes = self.changes.get(self.chosen, OptionChanges())
        return replace(usual, options=changes.applied_to(usual.options))

    def why_unplayable(self, chosen: Options) -> str:
        p = self.phrases
        rules = replace(self._usual_rules, options=chosen)
        if any(edition_faults.option_faults(rules)):
            needed = p.money(opening.cash_needed_for_deal(rules))
            return p.tr("A quick game needs at least {amount} in starting cash.", amount=needed)
        return ""

    def refresh(self) -> None:
        p = self.phrases
        chosen = self.rules.options
        length = length_of(chosen)
        changes = self.changes.get(self.chosen, OptionChanges())
        shown = GameChoiceShown(
            editions=tuple(_edition_row(key, each) for key, each in self._all.items()),
            edition=[*self._all].index(self.chosen),
            unusable=(
                *(
                    UnusableRow(each.name, packed=QUrl.fromLocalFile(each).toString())
                    for each in self._catalogue.packed
                ),
                *(UnusableRow(each.file, tuple(map(worded, each.faults))) for each in self._catalogue.unusable),
            ),
            is_own=self.file is not None,
            has_unchecked=bool(self._reader and self._reader.unchecked),
            length=length,
            minutes=p.tr("{count} min", count=chosen.time_limit_minutes) if length == Length.TIMED else "",
            options=options.described(p, chosen),
            has_house_rules=bool(changes.named().keys() - STANDARD.keys()),
        )
        self.show(shown)

    def _preset(self, length: Length) -> dict[str, int]:
        return preset(length, self.rules.options.time_limit_minutes or USUAL_MINUTES)

    def options_with(self, length: Length) -> Options:
        now = self.rules.options
        return now if length is length_of(now) else OptionChanges.naming(**self._preset(length)).applied_to(now)

    def _change(self, **values: int) -> None:
        edition = self.phrases.edition
        wanted = asdict(self.rules.options) | values
        differing = {name: value for name, value in wanted.items() if value != getattr(edition.options, name)}
        self.changes[self.chosen] = OptionChanges.naming(**differing)
        self.refresh()

    @slot
    def choose_edition(self, key: str) -> None:
        self.chosen = key
        self._usual_rules = edition_files.rules_of(self.phrases.edition)
        self.refresh()

    @slot
    def choose_length(self, length: Length) -> None:
        self._change(**self._preset(length))

    @slot
    def step_minutes(self, direction: int) -> None:
        now = self.rules.options.time_limit_minutes
        further = [minutes for minutes in _MINUTES[::direction] if (minutes - now) * direction > 0]
        self._change(time_limit_minutes=further[0] if further else now)

    @slot
    def toggle(self, name: str) -> None:
        self._change(**{name: not getattr(self.rules.options, name)})

    @slot
    def type_amount(self, name: str, digits: str) -> PressResult:
        """Sets an option to a typed amount. Gives the reason if the amount cannot be used."""
        try:
            self._change(**{name: int(digits or 0)})
        except ValueError:
            p = self.phrases
            return Refused(p.tr("That is too much.")) if int(digits or 0) else Refused(p.tr("It must be at least 1."))
        return None

    @slot
    def reset_options(self) -> None:
        self.changes.pop(self.chosen, None)
        self.refresh()


def _edition_row(key: str, p: Phrases) -> EditionRow:
    edition = p.edition
    detail = p.tr("A picture is missing") if edition.stand_ins else p.tr("2–{most} players", most=edition.max_players)
    return EditionRow(key, p.say(edition.name), detail, p.art(edition.art.centre))
