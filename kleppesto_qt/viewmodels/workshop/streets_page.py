"""The streets: typing them, pasting them, and opening a list."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from ...storage.editions import edits, street_edits
from ...storage.editions.street_names import LONGEST_NAME
from ...storage.files import table_files, text_files
from ...texts import language
from ...texts.words import tr
from ..press_result import PressResult, Refused
from ..prompts.fields import Field, FieldRow
from .editor import BoardEditor
from .found_streets import FoundStreetsView

LIST_ENDINGS = (".txt", ".csv", ".tsv", ".md", ".xlsx", ".xls", ".ods")


def fields(editor: BoardEditor, found: FoundStreetsView) -> Iterator[Field]:
    def paste() -> PressResult:
        text = text_files.composed(QGuiApplication.clipboard().text()[: table_files.MAX_BYTES + 1]).replace(
            "\r\n", "\n"
        )
        if not text.strip():
            return Refused(tr("Copy a list of streets first, with one on each line."))
        found.read(editor, lambda: table_files.sheets_in(text, ""))
        return None

    def open_file() -> None:
        editor.prompts.ask_file(tr("Open a list of streets"), LIST_ENDINGS, lambda path: open_list(editor, found, path))

    gaps = street_edits.gaps(editor.draft.data)
    reason = "" if gaps else tr("All the streets have names.")
    yield (
        FieldRow("type_streets", tr("Type"), span=2, icon="pencil", reason=reason),
        lambda: ask_name(editor, _next_gap(editor)),
    )
    yield FieldRow("paste", tr("Paste"), span=2, icon="clipboard-paste"), paste
    yield FieldRow("open_list", tr("Open a file"), span=2, icon="folder-open"), open_file


def open_list(editor: BoardEditor, found: FoundStreetsView, path: Path) -> None:
    found.read(editor, lambda: table_files.read_sheets(path))


def _next_gap(editor: BoardEditor) -> int:
    gaps = street_edits.gaps(editor.draft.data)
    return next((gap for gap in gaps if gap >= editor.selected_square), gaps[0])


def ask_name(editor: BoardEditor, square: int) -> None:
    """Asks for a street's name. After a street that had none, the keyboard goes on to the next such street."""
    p = editor.phrases
    streets = street_edits.squares(editor.draft.data)
    is_gap = square in street_edits.gaps(editor.draft.data)

    def take(name: str) -> PressResult:
        if any(p.square(other).casefold() == name.casefold() for other in streets if other != square):
            return Refused(tr("{name} is on the board already.", name=name))
        if not name:
            editor.change(lambda data: street_edits.clear(data, square))
        elif name != p.square(square):
            editor.change(lambda data: edits.rename_square(data, square, name, language.current()))
            if is_gap and (gaps := street_edits.gaps(editor.draft.data)) and square not in gaps:
                ask_name(editor, _next_gap(editor))
        return None

    editor.selected_square = square
    editor.refresh()
    title = tr("Street {number} of {count}", number=streets.index(square) + 1, count=len(streets))
    editor.prompts.ask_text(title, "" if is_gap else p.square(square), LONGEST_NAME, take)
