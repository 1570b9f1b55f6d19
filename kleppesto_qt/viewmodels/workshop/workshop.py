"""The workshop: a board that is edited in place, and can be played at every step."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ...engine.rules import opening
from ...storage.editions import (
    board_files,
    edition_files,
    edits,
    new_edition,
    own_boards,
    pictures,
    street_edits,
    template,
)
from ...storage.editions.draft import Draft
from ...storage.errors import BadInputError
from ...texts import language
from ...texts.phrases import tr
from ..board.board import BoardView
from ..board.deed import DeedView
from ..board.square import SquareLook, look_of
from ..prompts.fields import Field, FieldRow, FieldsView
from ..prompts.prompts import PromptsView, why
from ..timing import Clock
from ..view import View, slot
from . import cards_page, photo_page, place_page, sharing, square_page, streets_page
from .bench import Bench
from .cards_page import CardPreview
from .found_streets import FoundStreetsView
from .verdict import VerdictView


class WorkshopTab(Enum):
    PLACE, STREETS, SQUARES, CARDS, PHOTO = range(5)


@dataclass(frozen=True, slots=True)
class StreetInHand:
    look: SquareLook = SquareLook()
    is_gap: bool = False
    price: str = ""
    # The neighbours' squares, or -1.
    cheaper: int = -1
    dearer: int = -1


@dataclass(frozen=True, slots=True)
class WorkshopShown:
    is_open: bool = False
    tab: WorkshopTab = WorkshopTab.PLACE
    square: int = 0
    gaps: tuple[int, ...] = ()
    progress: str = ""
    street: StreetInHand = StreetInHand()
    card: CardPreview = CardPreview()
    why_no_undo: str = ""
    # Counts the changes, so that what follows the board sees each.
    revision: int = 0


class WorkshopView(View[WorkshopShown]):
    # With the file of the board to choose, or nothing.
    left = Signal(object)
    tried = Signal(object)
    board: BoardView
    deed: DeedView
    fields: FieldsView
    found: FoundStreetsView
    verdict: VerdictView

    def __init__(self, data_dir: Path, prompts: PromptsView, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._data_dir, self._prompts, self._tab = data_dir, prompts, WorkshopTab.PLACE
        self.board, self.deed, self.fields = BoardView(self), DeedView(self), FieldsView(self)
        self.found, self.verdict = FoundStreetsView(self), VerdictView(clock, self)

    def open(self, path: Path | None) -> None:
        """With no file, a new board."""
        fresh = template.data() | {"id": new_edition.UNNAMED, "name": tr("My town"), "language": language.current()}
        try:
            draft = Draft(self._data_dir, path or fresh)
        except BadInputError as error:
            self._prompts.tell(tr("The board cannot be opened"), why(error))
            return
        self.bench = Bench(draft, self._prompts, self.refresh, next(iter(street_edits.squares(draft.data)), 0))
        self._tab = WorkshopTab.PLACE
        self.refresh()

    def refresh(self) -> None:
        bench, p, data = self.bench, self.bench.p, self.bench.draft.data
        streets, gaps = street_edits.squares(data), street_edits.gaps(data)
        bench.card = min(bench.card, max(len(p.edition.cards) - 1, 0))
        state = opening.lay_out(edition_files.rules_of(p.edition), 2, 0)
        self.board.show_bare(p, state, bench.square)
        self.deed.refresh(p, state, bench.square)
        self.fields.offer(self._fields())
        self.verdict.follow(p, state.rules)
        street = StreetInHand()
        if bench.square in streets:
            around, at = [-1, *streets, -1], streets.index(bench.square)
            price = p.tr("Price {price}", price=p.money(state.rules.squares[bench.square].price))
            street = StreetInHand(look_of(p, bench.square), bench.square in gaps, price, around[at], around[at + 2])
        shown = WorkshopShown(
            is_open=True,
            tab=self._tab,
            square=bench.square,
            gaps=tuple(gaps),
            progress=tr("{count} of {all} streets have names", count=len(streets) - len(gaps), all=len(streets)),
            street=street,
            card=cards_page.preview(bench),
            why_no_undo="" if bench.draft.can_undo else tr("There is nothing to undo."),
            revision=self.shown.revision + 1,
        )
        self.show(shown)

    def _fields(self) -> Iterable[Field]:
        match self._tab:
            case WorkshopTab.PLACE:
                unsaved = "" if self.bench.draft.path else tr("You have not changed anything yet.")
                return (
                    *place_page.fields(self.bench, self._data_dir),
                    (FieldRow("copy_board", tr("Make a copy"), span=3, icon="copy", reason=unsaved), self._copy),
                    (
                        FieldRow("delete_board", tr("Delete the board"), span=3, icon="trash-2", reason=unsaved),
                        self._ask_to_delete,
                    ),
                    *self._way_back(),
                )
            case WorkshopTab.STREETS:
                return streets_page.fields(self.bench, self.found)
            case WorkshopTab.SQUARES:
                return square_page.fields(self.bench)
            case WorkshopTab.CARDS:
                return cards_page.fields(self.bench)
            case WorkshopTab.PHOTO:
                return photo_page.fields(self.bench)

    def _way_back(self) -> Iterable[Field]:
        if own_boards.removed(self._data_dir):
            row = FieldRow("bring_back", tr("Bring back a board"), icon="history")
            yield row, lambda: sharing.bring_back(self._prompts, self._data_dir, self._leave)

    def _copy(self) -> None:
        draft, name = self.bench.draft, tr("{name}, copy", name=self.bench.p.say(self.bench.draft.edition.name))

        def copied() -> Path:
            board = board_files.from_edition(draft.saved())
            edits.write(board.data, "name", name, language.current())
            return own_boards.add(self._data_dir, board)

        def go_on(path: Path) -> None:
            draft.close()
            self.open(path)

        self._prompts.wait_for(copied, go_on, tr("The board was not copied"), apart=False)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            path = self.bench.draft.saved()
            self._prompts.wait_for(
                lambda: own_boards.remove(self._data_dir, path),
                lambda _: self._leave(None),
                tr("The board was not deleted"),
            )

        title = tr("Delete {name}?", name=self.bench.p.say(self.bench.draft.edition.name))
        text = tr("Games that have been started on it can still be played, and you can bring it back in the workshop.")
        self._prompts.ask(title, text, {tr("Delete"): delete})

    def _leave(self, path: Path | None) -> None:
        if self.shown.is_open:
            self.verdict.stop()
            self.found.close()
            self.bench.draft.close()
            self.show(replace(self.shown, is_open=False))
        self.left.emit(path)

    def take_file(self, path: Path) -> None:
        """One that is dropped on the window, or named when it starts."""
        if not self.shown.is_open or path.suffix.lower() in sharing.BOARD_ENDINGS:
            sharing.bring_in(self._prompts, self._data_dir, path, self._leave)
        elif path.suffix.lower() in pictures.ENDINGS:
            photo_page.use(self.bench, path)
        else:
            streets_page.open_list(self.bench, self.found, path)

    def ask_for_board(self) -> None:
        self._prompts.ask_file(tr("Open a board"), sharing.BOARD_ENDINGS, self.take_file)

    @slot
    def choose_tab(self, tab: WorkshopTab) -> None:
        streets = street_edits.squares(self.bench.draft.data)
        if tab is WorkshopTab.STREETS and self.bench.square not in streets:
            self.bench.square = next(iter(streets), 0)
        self._tab = tab
        self.refresh()

    @slot
    def choose_square(self, square: int) -> None:
        """A street with no name asks for one."""
        data, self.bench.square = self.bench.draft.data, square
        is_gap = square in street_edits.gaps(data) and self._tab is not WorkshopTab.SQUARES
        stays = self._tab is WorkshopTab.STREETS and square in street_edits.squares(data)
        self.choose_tab(WorkshopTab.STREETS if stays or is_gap else WorkshopTab.SQUARES)
        if is_gap:
            self.name_street()

    @slot
    def name_street(self) -> None:
        if self.bench.square in street_edits.squares(self.bench.draft.data):
            streets_page.ask_name(self.bench, self.bench.square)

    @slot
    def move_street(self, source: int, target: int) -> str:
        """Gives the reason if it cannot go there."""
        if not {source, target} <= {*street_edits.squares(self.bench.draft.data)}:
            return tr("Drag a street to the place of another street.")
        self.bench.square = target
        self.bench.change(lambda data: street_edits.move(data, source, target))
        return ""

    @slot
    def step_card(self, direction: int) -> None:
        self.bench.card = (self.bench.card + direction) % max(len(self.bench.draft.edition.cards), 1)
        self.refresh()

    @slot
    def undo(self) -> None:
        self.bench.attempt(self.bench.draft.undo)

    @slot
    def share(self) -> None:
        sharing.share(self.bench)

    @slot
    def print_out(self) -> None:
        sharing.print_out(self.bench)

    @slot
    def play(self) -> None:
        self.bench.attempt(self.bench.draft.saved)
        if path := self.bench.draft.path:
            self._leave(path)
            self.tried.emit(path)

    @slot
    def close(self) -> None:
        self._leave(self.bench.draft.path)
