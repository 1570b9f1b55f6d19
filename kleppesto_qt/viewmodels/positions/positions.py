"""The dialog that lists the prepared positions, to open, change, copy, share or delete."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ...drawing import photos
from ...engine.state import State
from ...model.edition import plain_text
from ...session import tasks
from ...session.preparation import Preparation
from ...storage import positions, scenarios
from ...storage.errors import BadInputError
from ...storage.files import durable
from ...storage.scenarios import MAX_TITLE, Scenario
from ...texts import language
from ...texts.phrases import Phrases
from ...texts.words import listed, tr
from ..context import AppContext
from ..navigation.screen import DialogLayer
from ..prompts.prompts import ChoiceRow, why
from ..prompts.saving import ask_where_to_save
from ..tasks.task import TaskView
from ..view import slot
from . import opening
from .editor import PositionEditorView


@dataclass(frozen=True, slots=True)
class PositionRow:
    # The file's path.
    key: str = ""
    # Empty until the row has come into view, and has been read.
    title: str = ""
    detail: str = ""


@dataclass(frozen=True, slots=True)
class PositionsShown:
    positions: tuple[PositionRow, ...] = ()
    why_not_leave: str = ""


class PositionsView(DialogLayer[PositionsShown]):
    qml = "positions/PositionsSheet.qml"

    def __init__(self, app: AppContext, p: Phrases, state: State | None) -> None:
        """Makes the dialog. `state` is that of the game on the table, if there is one."""
        super().__init__()
        self._app = app
        self._phrases = p
        self._state = state

    def refresh(self) -> None:
        read = {row.key for row in self.shown.positions if row.title}
        try:
            paths = positions.listed(self._app.data_dir)
        except OSError as error:
            paths = []
            self._app.alert(tr("The file cannot be read."), why(error))
        # The first rows are in view, and a row that stays in its place is not asked for again.
        rows = (_row(path) if number <= len(read) else PositionRow(str(path)) for number, path in enumerate(paths))
        self.show(PositionsShown(tuple(rows), self._app.navigator.why_not_leave()))

    def _attempt(self, failure: str, act: Callable[[], object]) -> None:
        try:
            act()
        except (BadInputError, OSError) as error:
            self._app.prompts.tell(failure, why(error))

    def _with_position(self, key: str, act: Callable[[Path, Scenario], object]) -> None:
        self._attempt(tr("That did not work"), lambda: act(Path(key), scenarios.load(Path(key))))

    def _edit(self, preparation: Preparation, path: Path | None = None) -> None:
        self._app.navigator.open(PositionEditorView(self._app, preparation, path, self.refresh))

    def _add(self, source: Path, position: Scenario) -> None:
        """Adds a position to the list. One that was written by hand is copied as it is, so nothing is lost."""
        path = positions.new_path(self._app.data_dir, position.edition)
        if positions.is_plain(position):
            positions.save(path, position, lambda: photos.own_pictures_for_sharing(position.edition))
        else:
            durable.write_whole(path, positions.with_its_board(source, position.edition))
        self.refresh()

    def _ask_for_puzzle(self) -> None:
        def take(name: str) -> None:
            self._edit(Preparation.of(scenarios.load(tasks.puzzle_path(name)), language.current()))

        titles = [
            ChoiceRow(name, Phrases(task.edition).say(task.title or {})) for name, task in tasks.puzzles().items()
        ]
        self._app.prompts.ask_choice(tr("Puzzles"), titles, "", take)

    @slot
    def read(self, index: int) -> None:
        rows = self.shown.positions
        if not rows[index].title:
            self.show(replace(self.shown, positions=(*rows[:index], _row(Path(rows[index].key)), *rows[index + 1 :])))

    @slot
    def ask_what_from(self) -> None:
        p = self._phrases
        answers = {tr("An empty board"): lambda: self._edit(Preparation.empty(p.edition, language.current()))}
        if (state := self._state) and not state.winners:
            answers[tr("This game")] = lambda: self._edit(Preparation(p.edition, p.seats, state))
        answers[tr("A puzzle")] = self._ask_for_puzzle
        self._app.prompts.ask(tr("New position"), tr("What should it start from?"), answers, is_step=True)

    @slot
    def ask_for_file(self) -> None:
        self._app.prompts.ask_file(
            tr("Add a position"), (".json",), lambda path: self._with_position(str(path), self._add)
        )

    @slot
    def open_position(self, key: str) -> None:
        def open_it(path: Path, position: Scenario) -> None:
            if not position.choices:
                opening.present(self._app, position)
                return
            screen = TaskView(self._app, tasks.load(path))
            screen.ask_room()
            self._app.navigator.open(screen)

        self._with_position(key, open_it)

    @slot
    def edit_position(self, key: str) -> None:
        """Opens a position for changing. If it holds more than the editor knows of, a copy is changed."""
        self._with_position(
            key,
            lambda path, position: self._edit(
                Preparation.of(position, language.current()), path if positions.is_plain(position) else None
            ),
        )

    @slot
    def copy_position(self, key: str) -> None:
        def copy(path: Path, position: Scenario) -> None:
            ending = tr(" (copy)")
            title = _title(path, position)[: MAX_TITLE - len(ending)] + ending
            self._add(path, replace(position, title=plain_text(title)) if positions.is_plain(position) else position)

        self._with_position(key, copy)

    @slot
    def share_position(self, key: str) -> None:
        def share(path: Path, position: Scenario) -> None:
            advice = tr("Send the file as you like. Others bring it in with “Positions” and “Add a file”.")
            content = partial(positions.with_its_board, path, position.edition)
            ask_where_to_save(self._app.prompts, _title(path, position), ".json", content, advice)

        self._with_position(key, share)

    @slot
    def ask_to_delete(self, key: str) -> None:
        def delete() -> None:
            self._attempt(tr("That did not work"), partial(positions.delete, Path(key)))
            self.refresh()

        text = "\n".join([_row(Path(key)).title, tr("This cannot be undone.")])
        self._app.prompts.ask(tr("Delete this position?"), text, {tr("Delete"): delete})


def _title(path: Path, position: Scenario) -> str:
    return Phrases(position.edition).say(position.title) if position.title else path.stem


def _row(path: Path) -> PositionRow:
    try:
        position = scenarios.load(path)
    except BadInputError:
        return PositionRow(str(path), path.stem, tr("There is a fault in the file."))
    p = Phrases(position.edition)
    detail = p.say(position.briefing[1]) if position.briefing else listed(seat.name for seat in position.seats)
    return PositionRow(str(path), _title(path, position), detail)
