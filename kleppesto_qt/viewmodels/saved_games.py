"""The games that the start screen offers to continue."""

from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QDateTime

from ..storage import library
from ..storage.durable import MissingError, UnreadableError
from ..storage.game_folder import READ_FAULTS, GameFolder, Reading
from ..storage.save_format import NewerSaveError
from ..texts.phrases import Phrases, listed, tr
from .view import Row

_MOST_OFFERED = 5
_MOST_LOOKED_AT = 30


@dataclass(slots=True)
class Offered:
    folders: list[GameFolder] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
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
        names = library.names(data_dir)
    except UnreadableError as error:
        return Offered(fault=error)
    for number, name in enumerate(names[:_MOST_LOOKED_AT]):
        folder = library.folder(data_dir, name)
        try:
            reading = folder.read()
        except READ_FAULTS as error:
            offered.fault = offered.fault if number else error
            continue
        if not reading.game.state.winners:
            offered.folders.append(folder)
            offered.rows.append(row(reading))
        if len(offered.rows) == _MOST_OFFERED:
            break
    return offered


def row(reading: Reading) -> Row:
    game = reading.game
    p, players = Phrases(game.edition, game.seats), game.state.still_in()
    saved_at = QDateTime.fromSecsSinceEpoch(int(reading.stamp.saved_at)).toString(tr("dd/MM/yyyy HH:mm"))
    return {
        "names": listed(map(p.name, players)),
        "players": [
            {"name": p.name(player), "token": p.token_art(player), "cash": p.money(game.state.players[player].cash)}
            for player in players
        ],
        "detail": f"{p.say(game.edition.name)} · {saved_at}",
    }
