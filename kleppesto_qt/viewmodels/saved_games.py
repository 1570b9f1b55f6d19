"""The games that the start screen offers to continue."""

from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QDateTime

from ..storage import library
from ..storage.game_folder import GameFolder, Reading
from ..storage.save_format import DamagedSaveError, NewerSaveError
from ..texts.phrases import Phrases, listed, tr
from .view import Row

_MOST_OFFERED = 5
_MOST_LOOKED_AT = 30


@dataclass(slots=True)
class Offered:
    folders: list[GameFolder] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    # Why the game saved last is not among them.
    fault: str = ""


def why_unreadable(error: DamagedSaveError | NewerSaveError) -> str:
    if isinstance(error, NewerSaveError):
        return tr("It was saved by a newer version. Update the game to continue it. The files are left as they are.")
    return tr("The save is damaged, and so is the one before it. The files are left as they are.")


def unfinished(data_dir: Path) -> Offered:
    offered = Offered()
    for number, folder in enumerate(library.saved_games(data_dir)[:_MOST_LOOKED_AT]):
        try:
            reading = folder.read()
        except (DamagedSaveError, NewerSaveError) as error:
            offered.fault = offered.fault if number else why_unreadable(error)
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
