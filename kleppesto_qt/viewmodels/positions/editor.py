"""The screen on which a position is set up. A tap on a square does what the chosen tool does, for the chosen player."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import partial
from pathlib import Path

from ...drawing import photos
from ...engine.options import MAX_AMOUNT
from ...model.seats import MAX_NAME_LENGTH
from ...session.preparation import LEAST_PLAYERS, Preparation
from ...storage import positions
from ...storage.scenarios import MAX_BRIEFING, MAX_QUESTION, MAX_TITLE
from ...texts import language, storage
from ...texts.causes import worded
from ...texts.phrases import Phrases
from ...texts.words import capital, tr
from ..board.board import BoardView
from ..board.focus import Focus
from ..board.picture import BoardPicture
from ..context import AppContext
from ..navigation.screen import ScreenLayer
from ..press_result import PressResult, Refused
from ..prompts.fields import Field, FieldRow, FieldsView, beginning_of
from ..prompts.prompts import Prompt
from ..view import Url, slot
from . import opening

# A change is written this long after its press, so that the press does not wait for the disk.
_SAVE_AFTER_MS = 300


class PositionTool(Enum):
    OWNER, BUILDINGS, MORTGAGE, TOKEN = range(4)


@dataclass(frozen=True, slots=True)
class PreparedPlayerRow:
    name: str = ""
    token: Url = ""
    is_chosen: bool = False


@dataclass(frozen=True, slots=True)
class PositionEditorShown:
    players: tuple[PreparedPlayerRow, ...] = ()
    may_add_player: bool = False
    may_remove_player: bool = False
    tool: PositionTool = PositionTool.OWNER
    # What a tap on a square does, or else what is wrong.
    note: str = ""
    fault: str = ""


class PositionEditorView(ScreenLayer[PositionEditorShown]):
    qml = "positions/PositionEditor.qml"
    board: BoardView
    player_fields: FieldsView
    word_fields: FieldsView

    def __init__(
        self, app: AppContext, preparation: Preparation, path: Path | None, on_saved: Callable[[], None]
    ) -> None:
        """Opens a position. With no path, it gets a new file when it is first changed. Each possible one is saved."""
        super().__init__()
        self._app = app
        self._preparation = preparation
        self._path = path
        self._on_saved = on_saved
        self.board = BoardView(self)
        self.player_fields = FieldsView(self)
        self.word_fields = FieldsView(self)
        self._player = 0
        self._tool = PositionTool.OWNER
        self._is_changed = False
        self._disk_fault = ""
        self._saving = app.clock.timer(self._save, self)

    @property
    def phrases(self) -> Phrases:
        return Phrases(self._preparation.edition, self._preparation.seats)

    def refresh(self) -> None:
        p = self.phrases
        preparation = self._preparation
        count = len(preparation.seats)
        square, cause = preparation.fault() or (None, "")
        fault = capital(worded(cause)) if square is None else f"{p.square(square)}: {worded(cause)}"
        self.board.load_edition(p, preparation.state.rules)
        focus = Focus(self._player, True, marked=frozenset() if square is None else frozenset([square]))
        self.board.refresh(BoardPicture(p, preparation.state, preparation.seats), focus)
        self.player_fields.offer(self._player_fields(p))
        self.word_fields.offer(self._word_fields())
        shown = PositionEditorShown(
            players=tuple(
                PreparedPlayerRow(p.name(each), p.token_art(each), each == self._player) for each in range(count)
            ),
            may_add_player=count < p.edition.max_players,
            may_remove_player=count > LEAST_PLAYERS,
            tool=self._tool,
            note=self._note(p),
            fault=fault or self._disk_fault,
        )
        self.show(shown)

    def leave(self) -> None:
        self._saving.stop()
        self._write()

    def why_not_leave(self) -> str:
        return self.shown.fault if self._is_changed else ""

    def _note(self, p: Phrases) -> str:
        name = p.name(self._player)
        return {
            PositionTool.OWNER: p.tr("Tap a property to give it to {name}, or to take it back.", name=name),
            PositionTool.BUILDINGS: p.tr("Tap a property to build one more there."),
            PositionTool.MORTGAGE: p.tr("Tap a property to mortgage or redeem it."),
            PositionTool.TOKEN: p.tr("Tap the square where {name} stands.", name=name),
        }[self._tool]

    def _player_fields(self, p: Phrases) -> Iterator[Field]:
        prompts = self._app.prompts
        state = self._preparation.state
        name = p.name(self._player)
        cash = state.players[self._player].cash
        ask_for_name = partial(prompts.ask_text, tr("Name"), name, MAX_NAME_LENGTH, self._take_name)
        ask_for_cash = partial(prompts.ask_number, tr("Cash"), cash, range(MAX_AMOUNT + 1), self._take_cash)
        yield FieldRow("name", tr("Name"), name, span=2), ask_for_name
        yield FieldRow("cash", tr("Cash"), p.brief_money(cash), span=2), ask_for_cash
        yield (
            FieldRow("turn", tr("Throws first"), span=2, is_switch=True, is_on=state.turn == self._player),
            self._give_turn,
        )

    def _word_fields(self) -> Iterator[Field]:
        for key, label, longest in (
            ("title", tr("Title"), MAX_TITLE),
            ("question", tr("Question"), MAX_QUESTION),
            ("text", tr("A few words"), MAX_BRIEFING),
        ):
            words = getattr(self._preparation, key)
            ask = partial(
                self._app.prompts.ask_text, label, words, longest, partial(self._take_words, key), Prompt.PROSE
            )
            yield FieldRow(key, label, beginning_of(words, 2), span=2, icon="" if words else "pencil"), ask

    def _take_name(self, name: str) -> PressResult:
        others = (seat.name for player, seat in enumerate(self._preparation.seats) if player != self._player)
        if not name:
            return Refused(tr("Type a name first."))
        if name.casefold() in map(str.casefold, others):
            return Refused(tr("Two players cannot both be called {name}.", name=name))
        self._preparation.rename(self._player, name)
        self._note_change()
        return None

    def _take_cash(self, cash: int) -> None:
        self._preparation.state.players[self._player].cash = cash
        self._note_change()

    def _take_words(self, key: str, words: str) -> None:
        setattr(self._preparation, key, words)
        self._note_change()

    def _give_turn(self) -> None:
        state = self._preparation.state
        state.turn = state.next_after(self._player) if state.turn == self._player else self._player
        self._note_change()

    def _note_change(self) -> None:
        self._is_changed = True
        self._saving.start(_SAVE_AFTER_MS)
        self.refresh()

    def _write(self) -> None:
        preparation = self._preparation
        if not self._is_changed or preparation.fault():
            return
        try:
            self._path = self._path or positions.new_path(self._app.data_dir, preparation.edition)
            positions.save(
                self._path, preparation.scenario(), lambda: photos.own_pictures_for_sharing(preparation.edition)
            )
        except OSError as error:
            self._disk_fault = storage.disk_fault(error)
        else:
            self._is_changed = False
            self._disk_fault = ""

    def _save(self) -> None:
        self._write()
        self.refresh()

    def _close_and_tell(self) -> None:
        self.close()
        self._on_saved()

    @slot
    def choose_player(self, player: int) -> None:
        self._player = player
        self.refresh()

    @slot
    def choose_tool(self, tool: PositionTool) -> None:
        self._tool = tool
        self.refresh()

    @slot
    def add_player(self) -> None:
        self._preparation.add_player(language.current())
        self._player = len(self._preparation.seats) - 1
        self._note_change()

    @slot
    def remove_player(self) -> None:
        self._preparation.remove_last_player()
        self._player = min(self._player, len(self._preparation.seats) - 1)
        self._note_change()

    @slot
    def tap_square(self, square: int) -> PressResult:
        p = self.phrases
        preparation = self._preparation
        rules = preparation.state.rules.squares[square]
        if self._tool is PositionTool.TOKEN:
            preparation.move_token(self._player, square)
        elif not rules.is_deed:
            return Refused(p.tr("{square} cannot be owned.", square=p.square(square)))
        elif self._tool is PositionTool.OWNER:
            preparation.toggle_owner(square, self._player)
        elif preparation.state.owners[square] is None:
            return Refused(p.tr("Give {square} an owner first.", square=p.square(square)))
        elif self._tool is PositionTool.MORTGAGE:
            preparation.toggle_mortgage(square)
        elif rules.building_cost:
            preparation.add_building(square)
        else:
            return Refused(p.tr("Nothing can be built on {square}.", square=p.square(square)))
        self._note_change()
        return None

    @slot
    def finish_editing(self) -> None:
        """Saves and closes. If the position cannot be saved as it is, it asks first."""
        self._is_changed = self._is_changed or self._path is None
        self._save()
        if reason := self.why_not_leave():
            text = "\n\n".join([reason, tr("If you leave now, the latest changes are lost.")])
            self._app.prompts.ask(tr("The position is not saved"), text, {tr("Leave anyway"): self._close_and_tell})
        else:
            self._close_and_tell()

    @slot
    def open_position(self) -> PressResult:
        self._is_changed = self._is_changed or self._path is None
        self._save()
        if reason := self._app.navigator.why_not_leave():
            return Refused(reason)
        opening.present(self._app, self._preparation.scenario())
        return None
