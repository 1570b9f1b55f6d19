"""The workshop: a board that is edited in place, and can be played at every step."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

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
from ...texts.phrases import Phrases
from ...texts.words import tr
from ..board.board import BoardView
from ..board.deed import DeedView
from ..board.square import SquareLook, look_of
from ..context import AppContext
from ..navigation.screen import ScreenLayer
from ..press_result import PressResult, Refused
from ..prompts.fields import Field, FieldRow, FieldsView
from ..prompts.prompts import why
from ..view import Url, slot
from . import cards_page, photo_page, place_page, sharing, square_page, story_page, streets_page
from .cards_page import CardRow
from .editor import BoardEditor
from .found_streets import FoundStreetsView
from .verdict import VerdictView


class WorkshopTab(Enum):
    PLACE, STREETS, SQUARES, CARDS, PHOTO, STORIES = range(6)


@dataclass(frozen=True, slots=True)
class SelectedStreet:
    look: SquareLook = SquareLook()
    is_gap: bool = False
    price: str = ""
    # The neighbours' squares, or -1.
    cheaper: int = -1
    dearer: int = -1


@dataclass(frozen=True, slots=True)
class WorkshopShown:
    tab: WorkshopTab = WorkshopTab.PLACE
    square: int = 0
    gaps: tuple[int, ...] = ()
    progress: str = ""
    street: SelectedStreet = SelectedStreet()
    cards: tuple[CardRow, ...] = ()
    card: int = 0
    # The photo that the page is about, if it has one.
    photo: Url = ""
    why_no_undo: str = ""
    # Counts the changes, so that what follows the board sees each.
    revision: int = 0


def open_workshop(
    app: AppContext, path: Path | None, on_leave: Callable[[Path | None], None], on_try: Callable[[Path], None]
) -> None:
    """Opens a board's file in the workshop, or with no file a new board.

    When the workshop closes, `on_leave` gets the board to choose. If "Try" closed it, `on_try` is called after that.
    """
    if draft := _draft_of(app, path):
        app.navigator.open(WorkshopView(app, draft, on_leave, on_try))


def _draft_of(app: AppContext, path: Path | None) -> Draft | None:
    """Reads a board for editing, or says why it cannot be."""
    fresh = template.data() | {"id": new_edition.UNNAMED, "name": tr("My town"), "language": language.current()}
    try:
        return Draft(app.data_dir, path or fresh)
    except BadInputError as error:
        app.prompts.tell(tr("The board cannot be opened"), why(error))
        return None


class WorkshopView(ScreenLayer[WorkshopShown]):
    qml = "workshop/Workshop.qml"
    board: BoardView
    deed: DeedView
    fields: FieldsView
    found: FoundStreetsView
    verdict: VerdictView

    def __init__(
        self, app: AppContext, draft: Draft, on_leave: Callable[[Path | None], None], on_try: Callable[[Path], None]
    ) -> None:
        super().__init__()
        self._app = app
        self._data_dir = app.data_dir
        self._prompts = app.prompts
        self._on_leave = on_leave
        self._on_try = on_try
        self.board = BoardView(self)
        self.deed = DeedView(self)
        self.fields = FieldsView(self)
        self.found = FoundStreetsView(self)
        self.verdict = VerdictView(app.clock, self)
        self._edit(draft)

    def _edit(self, draft: Draft) -> None:
        first_street = next(iter(street_edits.squares(draft.data)), 0)
        self.editor = BoardEditor(draft, self._prompts, self.refresh, first_street)
        self._tab = WorkshopTab.PLACE

    @property
    def phrases(self) -> Phrases:
        return self.editor.phrases

    def leave(self) -> None:
        self.verdict.stop()
        self.editor.draft.close()

    def refresh(self) -> None:
        editor = self.editor
        p = self.editor.phrases
        data = self.editor.draft.data
        streets = street_edits.squares(data)
        gaps = street_edits.gaps(data)
        editor.selected_card = min(editor.selected_card, max(len(p.edition.cards) - 1, 0))
        state = opening.lay_out(edition_files.rules_of(p.edition), 2, 0)
        self.board.show_bare(p, state, editor.selected_square)
        self.deed.refresh(p, state, editor.selected_square)
        self.fields.offer(self._fields())
        self.verdict.follow(p, state.rules)
        street = SelectedStreet()
        if editor.selected_square in streets:
            around = [-1, *streets, -1]
            at = streets.index(editor.selected_square)
            price = p.tr("Price {price}", price=p.money(state.rules.squares[editor.selected_square].price))
            street = SelectedStreet(
                look_of(p, editor.selected_square), editor.selected_square in gaps, price, around[at], around[at + 2]
            )
        shown = WorkshopShown(
            tab=self._tab,
            square=editor.selected_square,
            gaps=tuple(gaps),
            progress=tr("{count} of {all} streets have names", count=len(streets) - len(gaps), all=len(streets)),
            street=street,
            cards=cards_page.rows(editor) if self._tab is WorkshopTab.CARDS else (),
            card=editor.selected_card,
            photo=p.art(self._photo),
            why_no_undo="" if editor.draft.can_undo else tr("There is nothing to undo."),
            revision=self.shown.revision + 1,
        )
        self.show(shown)

    def _fields(self) -> Iterable[Field]:
        match self._tab:
            case WorkshopTab.PLACE:
                unsaved = "" if self.editor.draft.path else tr("You have not changed anything yet.")
                return (
                    *place_page.fields(self.editor, self._data_dir),
                    (FieldRow("copy_board", tr("Make a copy"), span=3, icon="copy", reason=unsaved), self._copy),
                    (
                        FieldRow("delete_board", tr("Delete the board"), span=3, icon="trash-2", reason=unsaved),
                        self._ask_to_delete,
                    ),
                    *self._way_back(),
                )
            case WorkshopTab.STREETS:
                return streets_page.fields(self.editor, self.found)
            case WorkshopTab.SQUARES:
                return square_page.fields(self.editor, lambda: self.choose_tab(WorkshopTab.STORIES))
            case WorkshopTab.CARDS:
                return cards_page.fields(self.editor)
            case WorkshopTab.PHOTO:
                return photo_page.fields(self.editor)
            case WorkshopTab.STORIES:
                return story_page.fields(self.editor)

    @property
    def _photo(self) -> str | None:
        """The name of the photo whose crop can be moved on this page."""
        edition = self.editor.draft.edition
        if self._tab is WorkshopTab.STORIES:
            return edition.squares[self.editor.selected_square].picture
        return edition.art.cover if self._tab is WorkshopTab.PHOTO and pictures.is_own(edition.art.cover) else None

    def _way_back(self) -> Iterable[Field]:
        if own_boards.removed(self._data_dir):
            row = FieldRow("bring_back", tr("Bring back a board"), icon="history")
            yield row, lambda: sharing.bring_back(self._prompts, self._data_dir, self._finish)

    def _copy(self) -> None:
        draft = self.editor.draft
        name = tr("{name}, copy", name=self.editor.phrases.say(self.editor.draft.edition.name))

        def copied() -> Path:
            board = board_files.from_edition(draft.saved())
            edits.write(board.data, "name", name, language.current())
            return own_boards.add(self._data_dir, board)

        def go_on(path: Path) -> None:
            if copy := _draft_of(self._app, path):
                draft.close()
                self._edit(copy)
                self.refresh()

        self._prompts.wait_for(copied, go_on, tr("The board was not copied"), in_thread=False)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            path = self.editor.draft.saved()
            self._prompts.wait_for(
                lambda: own_boards.remove(self._data_dir, path),
                lambda _: self._finish(None),
                tr("The board was not deleted"),
            )

        title = tr("Delete {name}?", name=self.editor.phrases.say(self.editor.draft.edition.name))
        text = tr("Games that have been started on it can still be played, and you can bring it back in the workshop.")
        self._prompts.ask(title, text, {tr("Delete"): delete})

    def _finish(self, path: Path | None) -> None:
        """Closes the workshop, and has that board chosen for the next game."""
        self._on_leave(path)
        self.close()

    def take_file(self, path: Path) -> bool:
        """Takes a dropped file as a board, a photo or a list of streets, by its ending."""
        if path.suffix.lower() in sharing.BOARD_ENDINGS:
            sharing.bring_in(self._prompts, self._data_dir, path, self._finish)
        elif path.suffix.lower() in pictures.ENDINGS:
            (story_page if self._tab is WorkshopTab.STORIES else photo_page).use(self.editor, path)
        else:
            streets_page.open_list(self.editor, self.found, path)
        return True

    @slot
    def choose_tab(self, tab: WorkshopTab) -> None:
        streets = street_edits.squares(self.editor.draft.data)
        if tab is WorkshopTab.STREETS and self.editor.selected_square not in streets:
            self.editor.selected_square = next(iter(streets), 0)
        self._tab = tab
        self.refresh()

    @slot
    def choose_square(self, square: int) -> None:
        """Selects a square for editing. For a street with no name, it asks for one."""
        data = self.editor.draft.data
        self.editor.selected_square = square
        if self._tab is WorkshopTab.STORIES:
            self.refresh()
            return
        is_gap = square in street_edits.gaps(data) and self._tab is not WorkshopTab.SQUARES
        stays = self._tab is WorkshopTab.STREETS and square in street_edits.squares(data)
        self.choose_tab(WorkshopTab.STREETS if stays or is_gap else WorkshopTab.SQUARES)
        if is_gap:
            self.name_street()

    @slot
    def name_street(self) -> None:
        if self.editor.selected_square in street_edits.squares(self.editor.draft.data):
            streets_page.ask_name(self.editor, self.editor.selected_square)

    @slot
    def move_street(self, source: int, target: int) -> PressResult:
        """Moves a street to another square. Gives the reason if it cannot go there."""
        if not {source, target} <= {*street_edits.squares(self.editor.draft.data)}:
            return Refused(tr("Drag a street to the place of another street."))
        self.editor.selected_square = target
        self.editor.change(lambda data: street_edits.move(data, source, target))
        return None

    @slot
    def choose_card(self, number: int) -> None:
        self.editor.selected_card = number
        self.refresh()

    @slot
    def move_crop(self, across: float, down: float) -> None:
        """Keeps this point of the photo in view, as shares of its width and its height."""
        if name := self._photo:
            self.editor.change(lambda data: edits.set_focus(data, name, across, down))

    @slot
    def undo(self) -> None:
        self.editor.attempt(self.editor.draft.undo)

    @slot
    def share(self) -> None:
        sharing.share(self.editor)

    @slot
    def print_out(self) -> None:
        sharing.print_out(self.editor)

    @slot
    def play(self) -> None:
        self.editor.attempt(self.editor.draft.saved)
        if path := self.editor.draft.path:
            self._finish(path)
            self._on_try(path)

    @slot
    def done(self) -> None:
        self._finish(self.editor.draft.path)
