"""The streets that were found in a list, to search among and tick."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from PySide6.QtCore import QObject

from ...storage.editions import street_columns, street_edits, street_lists
from ...storage.editions.street_lists import StreetList
from ...storage.files.table_files import Row
from ...texts.causes import worded
from ...texts.phrases import capital, tr
from ..prompts.prompts import ChoiceRow, Prompt
from ..view import View, slot
from .bench import Bench

_MOST_SHOWN, _MOST_COLUMNS = 600, 100


@dataclass(frozen=True, slots=True)
class FoundRow:
    name: str = ""
    is_ticked: bool = False


@dataclass(frozen=True, slots=True)
class FoundStreetsShown:
    is_open: bool = False
    title: str = ""
    # Empty for a plain list.
    column: str = ""
    sought: str = ""
    streets: tuple[FoundRow, ...] = ()
    remark: str = ""
    is_unsure: bool = False
    tally: str = ""
    effect: str = ""
    why_not: str = ""


class FoundStreetsView(View[FoundStreetsShown]):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._rows: list[Row] = []
        self._found, self._sought = StreetList(), ""
        self._ticked: set[str] = set()

    def read(self, bench: Bench, rows_of: Callable[[], list[Row]], column: int | None = None) -> None:
        town = bench.p.say(bench.draft.edition.name)

        def work() -> tuple[list[Row], StreetList]:
            rows = rows_of()
            return rows, street_lists.find(rows, town, column)

        def offer(outcome: tuple[list[Row], StreetList]) -> None:
            self._bench, (self._rows, self._found), self._sought = bench, outcome, ""
            names, self._room = self._found.names, len(street_edits.squares(bench.draft.data))
            # From a list that is a little too long, it is quicker to take some away.
            self._ticked = {*names[: self._room]} if len(names) < 2 * self._room else set()
            self._refresh()

        bench.prompts.wait_for(work, offer, tr("The list cannot be read"))

    @property
    def _chosen(self) -> list[str]:
        return [name for name in self._found.names if name in self._ticked]

    def _refresh(self) -> None:
        found, data = self._found, self._bench.draft.data
        matches = [
            *islice((name for name in found.names if self._sought.casefold() in name.casefold()), _MOST_SHOWN + 1)
        ]
        remarks = [tr("Check that this is the right column.")] * bool(found.doubt)
        remarks += [tr("Left out: {fault}.", fault=worded(fault)) for fault in found.faults[:1]]
        remarks += [capital(worded(note)) for note in found.notes]
        remarks += [
            tr("Not a street: “{words}”.", words=row.first[:40]) for row in found.skipped[:3] if row is not found.header
        ]
        remarks += [tr("Search to see the rest.")] * (len(matches) > _MOST_SHOWN)
        fills_gaps = street_edits.fills_gaps(data, self._chosen)
        replaces = not fills_gaps and len(street_edits.gaps(data)) < self._room
        shown = FoundStreetsShown(
            is_open=True,
            title=tr("Streets found: {count}", count=len(found.names)),
            column="" if found.column is None else self._column_name(found.column),
            sought=self._sought,
            streets=tuple(FoundRow(name, name in self._ticked) for name in matches[:_MOST_SHOWN]),
            remark=" ".join(remarks),
            is_unsure=bool(found.doubt or found.faults),
            tally=tr("Use {count} of {room}", count=len(self._ticked), room=self._room),
            effect=tr("in place of those on the board") if replaces else "",
            why_not="" if self._ticked else tr("Tick at least one street."),
        )
        self.show(shown)

    def _column_name(self, column: int) -> str:
        above = [self._found.header] if self._found.header else []
        sample = next(filter(None, (row.cell(column) for row in above + self._found.body[:10])), "–")
        return f"{column + 1}: {sample[:40]}"

    @slot
    def toggle(self, name: str) -> str:
        """Gives the reason if it cannot be ticked."""
        if name not in self._ticked and len(self._ticked) >= self._room:
            return tr("The board has room for {count}. Take one away first.", count=self._room)
        self._ticked ^= {name}
        self._refresh()
        return ""

    @slot
    def choose_column(self) -> None:
        count, rows = min(street_columns.width(self._found.body[:100]), _MOST_COLUMNS), self._rows
        choices = [ChoiceRow(str(column), self._column_name(column)) for column in range(count)]
        title, now = tr("Which column has the streets?"), str(self._found.column)
        self._bench.prompts.ask_choice(
            title, choices, now, lambda column: self.read(self._bench, lambda: rows, int(column))
        )

    @slot
    def search(self) -> None:
        self._bench.prompts.ask_text(tr("Search"), self._sought, street_lists.LONGEST_NAME, self.show_only, Prompt.WORD)

    @slot
    def show_only(self, sought: str) -> None:
        self._sought = sought
        self._refresh()

    @slot
    def use(self) -> None:
        names = self._chosen
        self.close()
        self._bench.change(lambda data: street_edits.fill(data, names))

    @slot
    def close(self) -> None:
        self._rows, self._found = [], StreetList()
        self.clear()
