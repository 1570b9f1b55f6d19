"""The operator's pages. Only behind the PIN can anything be changed."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDate, QLocale, QObject, Signal, SignalInstance

from ...storage.files import durable, file_names
from ...storage.kiosk import autostart
from ...storage.kiosk.kiosk_files import KioskFiles
from ...texts.phrases import tr
from ..prompts.fields import Field, FieldRow, FieldsView
from ..shell import ShellView
from ..timing import Clock
from ..view import View, slot
from . import operator_fields, setting_up
from .operator_fields import Desk


class OperatorTab(Enum):
    GAMES, VENUE, HOURS, VISITS, RUNNING = range(5)


@dataclass(frozen=True, slots=True)
class VisitRow:
    cells: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class OperatorShown:
    is_open: bool = False
    tab: OperatorTab = OperatorTab.GAMES
    # Headings first.
    visits: tuple[VisitRow, ...] = ()


def _emit(signal: SignalInstance) -> None:
    """`emit` itself gives True, which a prompt would take for a complaint."""
    signal.emit()


class OperatorView(View[OperatorShown]):
    exitWanted = Signal()
    endWanted = Signal()
    fields: FieldsView

    def __init__(self, files: KioskFiles, shell: ShellView, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._files, self._shell, self._clock = files, shell, clock
        self.fields = FieldsView(self)
        self._has_game = False

    def open(self, has_game: bool) -> None:
        self._has_game = has_game
        self._show(OperatorTab.RUNNING if has_game else OperatorTab.GAMES)

    def close(self) -> None:
        self.clear()
        self.fields.offer(())

    def _show(self, tab: OperatorTab) -> None:
        desk = Desk(self._files, self._shell, lambda: self.choose_tab(tab))
        pages = {
            OperatorTab.GAMES: operator_fields.games,
            OperatorTab.VENUE: operator_fields.venue,
            OperatorTab.HOURS: operator_fields.opening_hours,
            OperatorTab.VISITS: self._visit_fields,
            OperatorTab.RUNNING: self._running_fields,
        }
        self.fields.offer(pages[tab](desk))
        self.show(OperatorShown(True, tab, tuple(self._visit_rows()) if tab is OperatorTab.VISITS else ()))

    def _visit_rows(self) -> Iterator[VisitRow]:
        days = self._files.visits.settings.days
        yield VisitRow((tr("Day"), tr("Games begun"), tr("Finished"), tr("Minutes")))
        today = self._clock.local().date()
        since = today - timedelta(29)
        spans = {
            tr("The last 30 days"): [key for key in days if since.isoformat() <= key <= today.isoformat()],
            tr("All days"): [*days],
        }
        for key in sorted(days, reverse=True):
            spans[QLocale().toString(QDate.fromString(key, "yyyy-MM-dd"), "ddd d. MMM yyyy")] = [key]
        for label, keys in spans.items():
            sums = (sum(getattr(days[key], figure) for key in keys) for figure in ("begun", "finished", "minutes"))
            yield VisitRow((label, *map(str, sums)))

    def _visit_fields(self, desk: Desk) -> Iterator[Field]:
        prompts = self._shell.prompts

        def write(folder: Path) -> Path:
            path = file_names.unused(folder, f"kleppesto-{self._clock.local().date()}", ".csv")
            durable.write_whole(path, self._files.visits.csv())
            return path

        def save(folder: Path) -> None:
            prompts.wait_for(
                lambda: write(folder),
                lambda path: prompts.tell(tr("The visits are saved"), str(path)),
                tr("The file was not saved"),
            )

        yield (
            FieldRow("save_visits", tr("Save as CSV"), icon="download"),
            lambda: prompts.ask_file(tr("Where should it be saved?"), (), save),
        )

    def _running_fields(self, desk: Desk) -> Iterator[Field]:
        prompts, data_dir = self._shell.prompts, self._files.data_dir

        def ask_to_end() -> None:
            prompts.ask(
                tr("End this game?"),
                tr("It is deleted, and the invitation comes back."),
                {tr("End the game"): partial(_emit, self.endWanted)},
            )

        def ask_to_leave() -> None:
            text = (
                tr("It opens again at the next log-in.")
                if autostart.is_on()
                else tr("It stays closed until you start it.")
            )
            prompts.ask(tr("Leave the kiosk?"), text, {tr("Leave the kiosk"): partial(_emit, self.exitWanted)})

        yield from operator_fields.waits(desk)
        at_log_in = FieldRow("autostart", tr("Start at log-in"), span=3, is_switch=True, is_on=autostart.is_on())
        yield at_log_in, lambda: desk.attempt(lambda: autostart.switch(not at_log_in.is_on, data_dir))
        yield (
            FieldRow("change_pin", tr("Change the PIN"), span=3, icon="lock"),
            lambda: setting_up.ask_for_new_pin(prompts, data_dir, desk.refresh),
        )
        no_game = "" if self._has_game else tr("Nobody is playing.")
        yield FieldRow("end_game", tr("End this game"), span=3, icon="flag", reason=no_game), ask_to_end
        yield FieldRow("exit", tr("Leave the kiosk"), span=3, icon="log-out"), ask_to_leave

    @slot
    def choose_tab(self, tab: OperatorTab) -> None:
        if self.shown.is_open:
            self._show(tab)
