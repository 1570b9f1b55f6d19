"""A new game's edition, length and options."""

from dataclasses import asdict

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ..engine.board import Rules
from ..engine.rules import opening
from ..storage import edition_faults, editions
from ..storage.edition_format import OptionChanges
from ..storage.settings import LastGame
from ..storage.shelf import Reader, Shelf
from ..texts import options
from ..texts.phrases import Phrases
from .view import Row, View, flag, number, rows, text

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1

_STANDARD, _SHORT, _TIMED = range(3)
# More than the list shows at once.
_FILES_AT_FIRST = 10
_USUAL_MINUTES = 45
_MINUTES = (5, 10, 15, 20, 30, 45, 60, 75, 90, 120, 150, 180)


@QmlElement
class GameChoiceView(View):
    changed = Signal()

    editions = Property(list, rows("editions"), notify=changed)
    edition = Property(int, number("edition"), notify=changed)
    unusable = Property(list, rows("unusable"), notify=changed)
    hasUnchecked = Property(bool, flag("hasUnchecked"), notify=changed)
    # Standard, short or timed.
    length = Property(int, number("length"), notify=changed)
    lengthLine = Property(str, text("lengthLine"), notify=changed)
    minutes = Property(str, text("minutes"), notify=changed)
    options = Property(list, rows("options"), notify=changed)
    hasHouseRules = Property(bool, flag("hasHouseRules"), notify=changed)

    def __init__(self, reader: Reader, last: LastGame | None, parent: QObject) -> None:
        super().__init__(parent)
        # By edition, where they differ from its own.
        self.changes = dict(last.options) if last else {}
        self.chosen = last.edition if last else ""
        self._reader: Reader | None = None
        self.browse(reader)

    def restore(self, shelf: Shelf, chosen: str, changes: dict[str, OptionChanges]) -> None:
        self.changes, self.chosen, self._reader = changes, chosen, None
        self._offer(shelf)

    def browse(self, reader: Reader) -> None:
        """Offers the first files and the chosen one. The list asks for the rest once it is showing."""
        self._reader = reader
        reader.check_next(_FILES_AT_FIRST)
        if self.chosen:
            reader.find(self.chosen)
        self._offer(reader.shelf())

    @Slot()
    def checkAnother(self) -> None:
        if self._reader:
            self._reader.check_next(1)
            if not self._reader.unchecked:
                self._offer(self._reader.shelf())

    def _offer(self, shelf: Shelf) -> None:
        self._all = {key: Phrases(edition) for key, edition in shelf.editions.items()}
        self._unusable = shelf.unusable
        self.chooseEdition(self.chosen if self.chosen in self._all else next(iter(self._all)))

    @property
    def phrases(self) -> Phrases:
        return self._all[self.chosen]

    @property
    def rules(self) -> Rules:
        return editions.rules_of(self.phrases.edition, self.changes.get(self.chosen))

    def why_unplayable(self) -> str:
        p, rules = self.phrases, self.rules
        if any(edition_faults.option_faults(rules)):
            needed = p.money(opening.cash_needed_for_deal(rules))
            return p.tr("A quick game needs at least {amount} in starting cash.", amount=needed)
        return ""

    def refresh(self) -> None:
        p, chosen = self.phrases, self.rules.options
        length = _TIMED if chosen.time_limit_minutes else _SHORT if chosen.short_game else _STANDARD
        changes = self.changes.get(self.chosen, OptionChanges())
        self.show(
            editions=[_edition_row(key, each) for key, each in self._all.items()],
            edition=[*self._all].index(self.chosen),
            unusable=[asdict(file) for file in self._unusable],
            hasUnchecked=bool(self._reader and self._reader.unchecked),
            length=length,
            lengthLine=options.length_line(p, chosen),
            minutes=p.tr("{count} min", count=chosen.time_limit_minutes) if length == _TIMED else "",
            options=[asdict(option) for option in options.described(p, chosen)],
            hasHouseRules=bool(changes.model_fields_set - {"short_game", "time_limit_minutes"}),
        )

    def _change(self, **values: int) -> None:
        edition = self.phrases.edition
        wanted = asdict(self.rules.options) | values
        differing = {name: value for name, value in wanted.items() if value != getattr(edition.options, name)}
        self.changes[self.chosen] = OptionChanges.model_validate(differing)
        self.refresh()

    @Slot(str)
    def chooseEdition(self, key: str) -> None:
        self.chosen = key
        self.refresh()

    @Slot(int)
    def chooseLength(self, length: int) -> None:
        minutes = self.rules.options.time_limit_minutes or _USUAL_MINUTES
        self._change(short_game=length == _SHORT, time_limit_minutes=minutes if length == _TIMED else 0)

    @Slot(int)
    def stepMinutes(self, direction: int) -> None:
        now = self.rules.options.time_limit_minutes
        further = [minutes for minutes in _MINUTES[::direction] if (minutes - now) * direction > 0]
        self._change(time_limit_minutes=further[0] if further else now)

    @Slot(str)
    def toggle(self, name: str) -> None:
        self._change(**{name: not getattr(self.rules.options, name)})

    @Slot(str, str, result=str)
    def typeAmount(self, name: str, digits: str) -> str:
        """Gives the reason if the amount cannot be used."""
        try:
            self._change(**{name: int(digits or 0)})
        except ValueError:
            p = self.phrases
            return p.tr("That is too much.") if int(digits or 0) else p.tr("It must be at least 1.")
        return ""

    @Slot()
    def resetOptions(self) -> None:
        self.changes.pop(self.chosen, None)
        self.refresh()


def _edition_row(key: str, p: Phrases) -> Row:
    edition = p.edition
    detail = p.tr("2–{most} players", most=edition.max_players)
    return {"id": key, "name": p.say(edition.name), "detail": detail, "art": p.art(edition.art.centre)}
