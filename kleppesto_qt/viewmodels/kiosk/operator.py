"""The operator's pages. Only behind the PIN can anything be changed."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum

from PySide6.QtCore import QDate, QLocale

from ...storage.kiosk import autostart
from ...storage.kiosk.kiosk_files import KioskFiles
from ...texts.words import tr
from ..context import AppContext
from ..navigation.screen import DialogLayer
from ..prompts.fields import Field, FieldRow, FieldsView
from ..prompts.saving import ask_where_to_save
from ..view import slot
from . import operator_fields, setting_up
from .operator_fields import OperatorContext


class OperatorTab(Enum):
    GAMES, VENUE, HOURS, VISITS, RUNNING = range(5)


@dataclass(frozen=True, slots=True)
class VisitRow:
    cells: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class OperatorShown:
    tab: OperatorTab = OperatorTab.GAMES
    # Headings first.
    visits: tuple[VisitRow, ...] = ()


class OperatorView(DialogLayer[OperatorShown]):
    qml = "kiosk/OperatorSheet.qml"
    fields: FieldsView

    def __init__(self, app: AppContext, files: KioskFiles, has_game: bool) -> None:
        super().__init__()
        self._app = app
        self._files = files
        self._clock = app.clock
        self._has_game = has_game
        self._tab = OperatorTab.RUNNING if has_game else OperatorTab.GAMES
        self.fields = FieldsView(self)

    def refresh(self) -> None:
        tab = self._tab
        context = OperatorContext(self._files, self._app, self.refresh)
        pages = {
            OperatorTab.GAMES: operator_fields.games,
            OperatorTab.VENUE: operator_fields.venue,
            OperatorTab.HOURS: operator_fields.opening_hours,
            OperatorTab.VISITS: self._visit_fields,
            OperatorTab.RUNNING: self._running_fields,
        }
        self.fields.offer(pages[tab](context))
        self.show(OperatorShown(tab, tuple(self._visit_rows()) if tab is OperatorTab.VISITS else ()))

    def _visit_rows(self) -> Iterator[VisitRow]:
        days = self._files.visits.settings.days
        yield VisitRow((tr("Day"), tr("People"), tr("Games begun"), tr("Finished"), tr("Minutes")))
        today = self._clock.local().date()
        since = today - timedelta(29)
        spans = {
            tr("The last 30 days"): [key for key in days if since.isoformat() <= key <= today.isoformat()],
            tr("All days"): [*days],
        }
        for key in sorted(days, reverse=True):
            spans[QLocale().toString(QDate.fromString(key, "yyyy-MM-dd"), "ddd d. MMM yyyy")] = [key]
        for label, keys in spans.items():
            sums = (
                sum(getattr(days[key], figure) for key in keys) for figure in ("people", "begun", "finished", "minutes")
            )
            yield VisitRow((label, *map(str, sums)))

    def _visit_fields(self, context: OperatorContext) -> Iterator[Field]:
        name = f"kleppesto-{self._clock.local().date()}"
        advice = tr("Open it in a spreadsheet.")
        yield (
            FieldRow("save_visits", tr("Save as CSV"), icon="download"),
            lambda: ask_where_to_save(self._app.prompts, name, ".csv", self._files.visits.csv, advice),
        )

    def _running_fields(self, context: OperatorContext) -> Iterator[Field]:
        prompts = self._app.prompts
        data_dir = self._files.data_dir

        def ask_to_end() -> None:
            prompts.ask(
                tr("End this game?"),
                tr("It is deleted, and the invitation comes back."),
                {tr("End the game"): self._app.navigator.reset},
            )

        def ask_to_leave() -> None:
            text = (
                tr("It opens again at the next log-in.")
                if autostart.is_on()
                else tr("It stays closed until you start it.")
            )
            prompts.ask(tr("Leave the kiosk?"), text, {tr("Leave the kiosk"): self._quit})

        yield operator_fields.time_out(context)
        at_log_in = FieldRow("autostart", tr("Start at log-in"), span=3, is_switch=True, is_on=autostart.is_on())
        yield at_log_in, lambda: context.attempt(lambda: autostart.switch(not at_log_in.is_on, data_dir))
        yield (
            FieldRow("change_pin", tr("Change the PIN"), span=3, icon="lock"),
            lambda: setting_up.ask_for_new_pin(prompts, data_dir, context.refresh),
        )
        no_game = "" if self._has_game else tr("Nobody is playing.")
        yield FieldRow("end_game", tr("End this game"), span=3, icon="flag", reason=no_game), ask_to_end
        yield FieldRow("exit", tr("Leave the kiosk"), span=3, icon="log-out"), ask_to_leave

    def _quit(self) -> None:
        self._app.quitWanted.emit()

    @slot
    def choose_tab(self, tab: OperatorTab) -> None:
        self._tab = tab
        self.refresh()

    @slot
    def done(self) -> None:
        """Closes the pages. A visitor's game goes on, and otherwise the kiosk starts afresh with the new settings."""
        if not self._has_game:
            self._app.navigator.reset()
            return
        settings = self._app.settings
        settings.loudest = self._files.settings.volume
        settings.change(volume=min(settings.stored.volume, settings.loudest))
        self.close()
