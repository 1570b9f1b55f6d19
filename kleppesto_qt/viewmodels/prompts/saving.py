"""Asks for a folder, and saves a file there under a name that is not taken."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from ...storage.files import durable, file_names
from ...texts.words import tr
from ..press_result import PressResult, Refused
from .prompts import PromptsView


def ask_where_to_save(prompts: PromptsView, title: str, ending: str, content: Callable[[], bytes], advice: str) -> None:
    """Saves the content, and then says where, with the advice. A PDF can be opened from there."""

    def write(folder: Path) -> Path:
        path = file_names.unused(folder, title, ending)
        durable.write_whole(path, content())
        return path

    def show(path: Path) -> PressResult:
        is_opened = QDesktopServices.openUrl(QUrl.fromLocalFile(path))
        return None if is_opened else Refused(tr("No program here opens a PDF."))

    def tell(path: Path) -> None:
        answers = {tr("Open"): lambda: show(path)} if ending == ".pdf" else {}
        prompts.ask(tr("The file is saved"), f"{path}\n\n{advice}", answers)

    def begin(folder: Path) -> None:
        # Not in a thread, since making the content may change what the page is showing.
        prompts.wait_for(lambda: write(folder), tell, tr("The file was not saved"), in_thread=False)

    prompts.ask_file(tr("Where should it be saved?"), (), begin)
