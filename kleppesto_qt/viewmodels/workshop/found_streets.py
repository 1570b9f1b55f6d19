"""A list as it was read, where a person points at its sheet, its columns and its streets."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from PySide6.QtCore import QObject

from ...storage.editions import street_columns, street_edits, street_lists
from ...storage.editions.street_lists import NO_PRICES, Doubt, Pointing, StreetProposal
from ...storage.editions.street_names import LONGEST_NAME, name_fault
from ...storage.editions.street_tables import Table
from ...storage.files.table_files import Row, Sheet
from ...texts.causes import worded
from ...texts.words import capital, tr
from ..press_result import PressResult, Refused
from ..prompts.prompts import Prompt
from ..view import View, slot
from .editor import BoardEditor

_MOST_ROWS = 600
_COLUMNS_IN_VIEW = 4
_LONGEST_CELL = 80


@dataclass(frozen=True, slots=True)
class SheetTab:
    name: str = ""
    is_chosen: bool = False
    is_in_doubt: bool = False


@dataclass(frozen=True, slots=True)
class ColumnHead:
    # Counted from 0.
    number: int = 0
    heading: str = ""
    has_names: bool = False
    has_prices: bool = False
    # It is one of those that the question is about.
    is_in_doubt: bool = False


@dataclass(frozen=True, slots=True)
class FoundRow:
    name: str = ""
    # Of the columns in view.
    cells: tuple[str, ...] = ()
    # Its place on the board, from 1 for the cheapest. 0 if it is not ticked.
    place: int = 0
    fault: str = ""


@dataclass(frozen=True, slots=True)
class FoundStreetsShown:
    is_open: bool = False
    title: str = ""
    # Empty unless there are several.
    sheets: tuple[SheetTab, ...] = ()
    # Empty for a plain list.
    heads: tuple[ColumnHead, ...] = ()
    has_columns_before: bool = False
    has_columns_after: bool = False
    sought: str = ""
    rows: tuple[FoundRow, ...] = ()
    # Changes when other rows are shown.
    listing: str = ""
    remark: str = ""
    is_question: bool = False
    # What the button that ticks many rows, or none, says.
    tick_many: str = ""
    tally: str = ""
    effect: str = ""
    why_not: str = ""


class FoundStreetsView(View[FoundStreetsShown]):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._forget()

    def _forget(self) -> None:
        self._tables: list[Table] = []
        self._pointing = Pointing()
        self._proposal = StreetProposal(0, Table("", [], None, []))
        self._sought = ""
        self._first_column = 0
        # The rows that can be ticked, those of them that are shown, and those that are ticked.
        self._offered: list[Row] = []
        self._listed: list[Row] = []
        self._ticked: set[Row] = set()

    def read(self, editor: BoardEditor, sheets_of: Callable[[], list[Sheet]]) -> None:
        self._editor = editor
        self._town = editor.phrases.say(editor.draft.edition.name)
        self._room = len(street_edits.squares(editor.draft.data))
        self._forget()
        self._propose(lambda: street_lists.tables_in(sheets_of(), self._town), Pointing())

    def _propose(self, tables_of: Callable[[], list[Table]], pointing: Pointing) -> None:
        def work() -> tuple[list[Table], StreetProposal]:
            tables = tables_of()
            return tables, street_lists.propose(tables, self._town, pointing)

        def offer(outcome: tuple[list[Table], StreetProposal]) -> None:
            self._tables, proposal = outcome
            self._pointing = pointing
            self._take(proposal)
            self._refresh()

        if self._tables and len(self._tables[pointing.sheet or 0].rows) <= _MOST_ROWS:
            offer(work())
        else:
            self._editor.prompts.wait_for(work, offer, tr("The list cannot be read"))

    def _take(self, proposal: StreetProposal) -> None:
        before = self._proposal
        self._proposal = proposal
        table = proposal.table
        if table is not before.table:
            self._sought = ""
            place = table.columns.index(proposal.names) if proposal.names in table.columns else 0
            self._first_column = place - place % _COLUMNS_IN_VIEW
        # Of a register, each street is shown once.
        is_short = len(table.rows) <= _MOST_ROWS
        self._offered = [row for row in table.rows if row is not table.header] if is_short else proposal.streets
        if not (self._ticked and table is before.table and proposal.names == before.names):
            is_plain = not (proposal.doubts or proposal.faulty) and len(proposal.streets) <= self._room
            self._ticked = {*proposal.streets} if is_plain else set()

    def _matches(self, rows: list[Row]) -> Iterator[Row]:
        return (row for row in rows if self._sought.casefold() in self._proposal.name(row).casefold())

    @property
    def _chosen(self) -> list[Row]:
        return self._proposal.cheapest_first(row for row in self._offered if row in self._ticked)

    def _refresh(self) -> None:
        proposal = self._proposal
        data = self._editor.draft.data
        every_column = proposal.table.columns
        columns = every_column[self._first_column :][:_COLUMNS_IN_VIEW]
        places = {row: place for place, row in enumerate(self._chosen, 1)}
        self._listed = [*islice(self._matches(self._offered), _MOST_ROWS)]
        fills_gaps = street_edits.fills_gaps(data, [*map(proposal.name, places)])
        replaces = not fills_gaps and len(street_edits.gaps(data)) < self._room
        question = "" if self._ticked else self._question()
        shown = FoundStreetsShown(
            is_open=True,
            title=tr("Choose the streets"),
            sheets=tuple(self._sheet_tabs()),
            heads=tuple(map(self._head, columns)) if len(every_column) > 1 else (),
            has_columns_before=self._first_column > 0,
            has_columns_after=self._first_column + _COLUMNS_IN_VIEW < len(every_column),
            sought=self._sought,
            rows=tuple(self._row(row, columns, places.get(row, 0)) for row in self._listed),
            listing=f"{proposal.sheet} {self._sought}",
            remark=question or self._remark(),
            is_question=bool(question),
            tick_many=self._tick_many_label(),
            tally=tr("Use {count} of {room}", count=len(self._ticked), room=self._room),
            effect=tr("in place of those on the board") if replaces else "",
            why_not="" if self._ticked else tr("Tick at least one street."),
        )
        self.show(shown)

    def _sheet_tabs(self) -> Iterator[SheetTab]:
        in_doubt = [] if self._ticked else self._proposal.doubts.get(Doubt.SHEET, [])
        for number, table in enumerate(self._tables if len(self._tables) > 1 else ()):
            yield SheetTab(table.name, number == self._proposal.sheet and not in_doubt, number in in_doubt)

    def _head(self, column: int) -> ColumnHead:
        proposal = self._proposal
        doubt, candidates = (None, []) if self._ticked else next(iter(proposal.doubts.items()), (None, []))
        return ColumnHead(
            number=column,
            heading=proposal.table.heading(column)[:_LONGEST_CELL] or tr("Column {number}", number=column + 1),
            has_names=column == proposal.names and doubt is not Doubt.NAMES,
            has_prices=column == proposal.prices,
            is_in_doubt=doubt is not Doubt.SHEET and column in candidates,
        )

    def _row(self, row: Row, columns: list[int], place: int) -> FoundRow:
        name = self._proposal.name(row)
        cells = (name if column == self._proposal.names else row.cell(column) for column in columns)
        fault = name_fault(name)
        return FoundRow(
            name=(name or row.first)[:_LONGEST_CELL],
            cells=tuple(cell[:_LONGEST_CELL] for cell in cells),
            place=place,
            fault=f"{capital(worded(fault))}." if fault else "",
        )

    def _question(self) -> str:
        proposal = self._proposal
        if Doubt.SHEET in proposal.doubts:
            return tr("Which sheet has the streets? Tap it.")
        if Doubt.NAMES in proposal.doubts:
            is_plain_list = len(proposal.table.columns) == 1
            return (
                tr("Are these streets? Then tick them.")
                if is_plain_list
                else tr("Which column has the streets? Tap it.")
            )
        if proposal.faulty:
            return f"{capital(worded(name_fault(proposal.name(proposal.faulty[0]))))}."
        if Doubt.PRICES in proposal.doubts:
            return tr("Which column has the prices? Tap it, or tick the streets to keep the list’s order.")
        if len(proposal.streets) > self._room:
            return tr(
                "The list has {count} names, and the board has room for {room}. Tick those that you want.",
                count=len(proposal.streets),
                room=self._room,
            )
        return ""

    def _remark(self) -> str:
        if len(self._listed) == _MOST_ROWS:
            return tr("Search to see the rest.")
        if self._proposal.prices == NO_PRICES:
            return tr("The streets go on the board in the list’s order, cheapest first.")
        return tr("The streets go on the board in order of price.")

    def _tick_many_label(self) -> str:
        if self._ticked:
            return tr("Untick all")
        is_too_many = any(islice(self._matches(self._proposal.streets), self._room, None))
        return tr("Tick the first {count}", count=self._room) if is_too_many else tr("Tick all")

    @slot
    def toggle_row(self, index: int) -> PressResult:
        """Ticks a row, or takes its tick away. Gives the reason if it cannot be ticked."""
        row = self._listed[index]
        name = self._proposal.name(row)
        if row not in self._ticked:
            if any(self._proposal.name(other).casefold() == name.casefold() for other in self._ticked):
                return Refused(tr("{name} is ticked already.", name=name))
            if len(self._ticked) >= self._room:
                return Refused(tr("The board has room for {count}. Take one away first.", count=self._room))
        self._ticked ^= {row}
        self._refresh()
        return None

    @slot
    def toggle_many(self) -> None:
        self._ticked = set() if self._ticked else {*islice(self._matches(self._proposal.streets), self._room)}
        self._refresh()

    @slot
    def choose_sheet(self, sheet: int) -> None:
        self._propose(lambda: self._tables, Pointing(sheet))

    @slot
    def choose_column(self, column: int) -> None:
        """Makes a column of words the names, and a column of amounts the prices, or no longer the prices."""
        proposal = self._proposal
        pointing = replace(self._pointing, sheet=proposal.sheet)
        if street_columns.holds_amounts(proposal.table, column):
            pointing = replace(pointing, prices=NO_PRICES if column == proposal.prices else column)
        else:
            pointing = replace(pointing, names=column)
        self._propose(lambda: self._tables, pointing)

    @slot
    def turn_columns(self, direction: int) -> None:
        if self.shown.has_columns_after if direction > 0 else self.shown.has_columns_before:
            self._first_column += direction * _COLUMNS_IN_VIEW
            self._refresh()

    @slot
    def search(self) -> None:
        self._editor.prompts.ask_text(tr("Search"), self._sought, LONGEST_NAME, self.show_only, Prompt.WORD)

    @slot
    def show_only(self, sought: str) -> None:
        self._sought = sought
        self._refresh()

    @slot
    def use(self) -> None:
        names = [*map(self._proposal.name, self._chosen)]
        self.close()
        self._editor.change(lambda data: street_edits.fill(data, names))

    @slot
    def close(self) -> None:
        self._forget()
        self.clear()
