"""Passing a board on, as a file or on paper, and bringing one in."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDateTime

from ...drawing import photos, printing
from ...storage.editions import board_files, catalogue, edition_files, own_boards
from ...storage.editions.board_files import Board
from ...storage.errors import BadFileError
from ...storage.files import durable, file_names
from ...texts import places
from ...texts.phrases import Phrases
from ...texts.words import tr
from ..prompts.prompts import ChoiceRow, PromptsView
from ..prompts.saving import ask_where_to_save
from .editor import BoardEditor

BOARD_ENDINGS = (board_files.ENDING, ".zip")
_COVER_PIXELS = 1000


def share(editor: BoardEditor) -> None:
    def packed() -> bytes:
        path = editor.draft.saved()
        return board_files.packed(photos.for_sharing(board_files.from_edition(path), path), path)

    advice = tr("Send the file as you like. Others bring it in with “More” and “Open a board”.")
    ask_where_to_save(editor.prompts, _name(editor), board_files.ENDING, packed, advice)


def print_out(editor: BoardEditor) -> None:
    advice = tr("Print it on A4, at full size and on one side.")
    ask_where_to_save(editor.prompts, _name(editor), ".pdf", lambda: printing.pdf(editor.draft.edition), advice)


def _name(editor: BoardEditor) -> str:
    return editor.phrases.say(editor.draft.edition.name)


def bring_in(prompts: PromptsView, data_dir: Path, path: Path, choose: Callable[[Path], None]) -> None:
    def look() -> tuple[Board, Path | None, str]:
        board = board_files.read(path)
        cover = board.edition.art.cover
        is_photo = cover in board.pictures
        art = (
            photos.as_url(board.pictures[cover], _COVER_PIXELS, path) if is_photo else Phrases(board.edition).art(cover)
        )
        return board, own_boards.same_as(data_dir, board), art

    def settle(place: Path) -> None:
        if path.parent == catalogue.folder(data_dir):
            # A board file that stayed in the folder would be offered again and again.
            durable.replace(path, file_names.unused(own_boards.removed_folder(data_dir), path.stem, path.suffix))
        choose(place)

    def offer(found: tuple[Board, Path | None, str]) -> None:
        board, same, art = found
        p = Phrases(board.edition)
        name = p.say(board.edition.name)[:60]
        namesake = own_boards.namesake(data_dir, board)

        def add(replacing: Path | None) -> None:
            prompts.wait_for(lambda: own_boards.add(data_dir, board, replacing), settle, tr("The board was not added"))

        if same:
            settle(same)
            prompts.tell(name, tr("You have this board already."))
        elif namesake:
            answers = {tr("Keep both"): lambda: add(None), tr("Replace mine"): lambda: add(namesake)}
            text = tr(
                "You already have a board called {name}. If you replace it, you can bring it back in the workshop.",
                name=name,
            )
            prompts.ask(name, text, {**answers}, art=art)
        else:
            lines = (p.say(board.edition.tagline)[:200], places.makers(p), tr("Do you want to add this board?"))
            prompts.ask(name, "\n".join(filter(None, lines)), {tr("Add"): lambda: add(None)}, is_step=True, art=art)

    prompts.wait_for(look, offer, tr("{file} cannot be opened", file=path.name))


def bring_back(prompts: PromptsView, data_dir: Path, choose: Callable[[Path], None]) -> None:
    """Offers the boards that have been deleted or replaced, and brings back the one that is picked."""

    def take(path: str) -> None:
        prompts.wait_for(lambda: own_boards.bring_back(data_dir, Path(path)), choose, tr("The board was not added"))

    prompts.wait_for(
        lambda: [_removed_board(path) for path in own_boards.removed(data_dir)[: catalogue.MAX_FILES]],
        lambda choices: prompts.ask_choice(tr("Bring back a board"), choices, "", take),
        tr("The board was not added"),
    )


def _removed_board(path: Path) -> ChoiceRow:
    """Names a removed board, with the time of its last change, which tells its versions apart."""
    try:
        edition = edition_files.load(path)
    except BadFileError:
        name = path.parent.name
    else:
        name = Phrases(edition).say(edition.name)
    changed_at = QDateTime.fromSecsSinceEpoch(int(path.stat().st_mtime)).toString(tr("dd/MM/yyyy HH:mm"))
    return ChoiceRow(str(path), f"{name} · {changed_at}")
