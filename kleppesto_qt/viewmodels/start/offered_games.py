"""The games that the start screen offers to continue."""

from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QDateTime

from ...storage.files.durable import MissingError, UnreadableError
from ...storage.saves import saved_games
from ...storage.saves.game_folder import READ_FAULTS, GameFolder, LoadedSave
from ...storage.saves.save_format import NewerSaveError
from ...texts.phrases import Phrases, listed, tr
from ..view import Url

_MOST_OFFERED = 5
_MOST_LOOKED_AT = 30


@dataclass(frozen=True, slots=True)
class SavedPlayerRow:
    name: str = ""
    token: Url = ""
    cash: str = ""


@dataclass(frozen=True, slots=True)
class SavedGameRow:
    # The folder's name.
    key: str = ""
    names: str = ""
    detail: str = ""
    players: tuple[SavedPlayerRow, ...] = ()
    is_over: bool = False
    # Shuts the buttons.
    fault: str = ""


@dataclass(slots=True)
class Offered:
    folders: list[GameFolder] = field(default_factory=list)
    rows: list[SavedGameRow] = field(default_factory=list)
    # Why the game saved last is not among them.
    fault: Exception | None = None


def why_unreadable(error: Exception) -> str:
    if isinstance(error, UnreadableError):
        return tr("It cannot be read just now. The files are left as they are, so try again in a moment.")
    if isinstance(error, MissingError):
        return tr("It has been deleted or moved.")
    if isinstance(error, NewerSaveError):
        return tr("It was saved by a newer version. Update the game to continue it. The files are left as they are.")
    return tr("The save is damaged, and so is the one before it. The files are left as they are.")


def unfinished(data_dir: Path) -> Offered:
    offered = Offered()
    try:
        names = saved_games.names(data_dir)
    except UnreadableError as error:
        return Offered(fault=error)
    for number, name in enumerate(names[:_MOST_LOOKED_AT]):
        folder = saved_games.folder(data_dir, name)
        try:
            loaded = folder.read()
        except READ_FAULTS as error:
            offered.fault = offered.fault if number else error
            continue
        if not loaded.game.state.winners:
            offered.folders.append(folder)
            offered.rows.append(row(name, loaded))
        if len(offered.rows) == _MOST_OFFERED:
            break
    return offered


def row(name: str, loaded: LoadedSave) -> SavedGameRow:
    game = loaded.game
    p, players = Phrases(game.edition, game.seats), game.state.still_in()
    saved_at = QDateTime.fromSecsSinceEpoch(int(loaded.stamp.saved_at)).toString(tr("dd/MM/yyyy HH:mm"))
    rows = (SavedPlayerRow(p.name(each), p.token_art(each), p.money(game.state.players[each].cash)) for each in players)
    detail = f"{p.say(game.edition.name)} · {saved_at}"
    return SavedGameRow(name, listed(map(p.name, players)), detail, tuple(rows), bool(game.state.winners))
