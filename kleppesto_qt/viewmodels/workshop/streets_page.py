"""The streets: typing them, pasting them, and opening a list."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from ...storage.editions import edits, street_edits
from ...storage.editions.street_names import LONGEST_NAME
from ...storage.files import table_files, text_files
from ...texts import language
from ...texts.phrases import tr
from ..prompts.fields import Field, FieldRow
from .bench import Bench
from .found_streets import FoundStreetsView

LIST_ENDINGS = (".txt", ".csv", ".tsv", ".md", ".xlsx", ".xls", ".ods")


def fields(bench: Bench, found: FoundStreetsView) -> Iterator[Field]:
    def paste() -> str | None:
        text = text_files.composed(QGuiApplication.clipboard().text()[: table_files.MAX_BYTES + 1]).replace(
            "\r\n", "\n"
        )
        if not text.strip():
            return tr("Copy a list of streets first, with one on each line.")
        found.read(bench, lambda: table_files.sheets_in(text, ""))
        return None

    def open_file() -> None:
        bench.prompts.ask_file(tr("Open a list of streets"), LIST_ENDINGS, lambda path: open_list(bench, found, path))

    gaps = street_edits.gaps(bench.draft.data)
    reason = "" if gaps else tr("All the streets have names.")
    yield (
        FieldRow("type_streets", tr("Type"), span=2, icon="pencil", reason=reason),
        lambda: ask_name(bench, _next_gap(bench)),
    )
    yield FieldRow("paste", tr("Paste"), span=2, icon="clipboard-paste"), paste
    yield FieldRow("open_list", tr("Open a file"), span=2, icon="folder-open"), open_file


def open_list(bench: Bench, found: FoundStreetsView, path: Path) -> None:
    found.read(bench, lambda: table_files.read_sheets(path))


def _next_gap(bench: Bench) -> int:
    gaps = street_edits.gaps(bench.draft.data)
    return next((gap for gap in gaps if gap >= bench.square), gaps[0])


def ask_name(bench: Bench, square: int) -> None:
    """After a gap, the keyboard goes on to the next."""
    p, streets = bench.p, street_edits.squares(bench.draft.data)
    is_gap = square in street_edits.gaps(bench.draft.data)

    def take(name: str) -> str | None:
        if any(p.square(other).casefold() == name.casefold() for other in streets if other != square):
            return tr("{name} is on the board already.", name=name)
        if not name:
            bench.change(lambda data: street_edits.clear(data, square))
        elif name != p.square(square):
            bench.change(lambda data: edits.rename_square(data, square, name, language.current()))
            if is_gap and (gaps := street_edits.gaps(bench.draft.data)) and square not in gaps:
                ask_name(bench, _next_gap(bench))
        return None

    bench.square = square
    bench.refresh()
    title = tr("Street {number} of {count}", number=streets.index(square) + 1, count=len(streets))
    bench.prompts.ask_text(title, "" if is_gap else p.square(square), LONGEST_NAME, take)
