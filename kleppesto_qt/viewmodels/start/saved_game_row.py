"""A saved game as a row in a list."""

from dataclasses import dataclass

from PySide6.QtCore import QDateTime

from ...storage.saves.game_folder import LoadedSave
from ...texts.phrases import Phrases
from ...texts.words import listed, tr
from ..view import Url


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
    # Why the game cannot be opened, which disables its buttons.
    fault: str = ""


def saved_game_row(name: str, loaded: LoadedSave) -> SavedGameRow:
    game = loaded.game
    p = Phrases(game.edition, game.seats)
    players = game.state.still_in()
    saved_at = QDateTime.fromSecsSinceEpoch(int(loaded.stamp.saved_at)).toString(tr("dd/MM/yyyy HH:mm"))
    rows = (SavedPlayerRow(p.name(each), p.token_art(each), p.money(game.state.players[each].cash)) for each in players)
    detail = f"{p.say(game.edition.name)} · {saved_at}"
    return SavedGameRow(name, listed(map(p.name, players)), detail, tuple(rows), bool(game.state.winners))
