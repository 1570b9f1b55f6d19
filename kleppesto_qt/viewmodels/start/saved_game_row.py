"""A saved game as a row in a list."""

from dataclasses import dataclass

from PySide6.QtCore import QDateTime

from ...storage.saves.game_folder import LoadedSave
from ...texts.phrases import Phrases
from ...texts.words import listed, tr


@dataclass(frozen=True, slots=True)
class SavedGameRow:
    # The folder's name.
    key: str = ""
    names: str = ""
    detail: str = ""
    is_over: bool = False
    # Why the game cannot be opened, which disables its buttons.
    fault: str = ""


def saved_game_row(name: str, loaded: LoadedSave) -> SavedGameRow:
    game = loaded.game
    p = Phrases(game.edition, game.seats)
    saved_at = QDateTime.fromSecsSinceEpoch(int(loaded.stamp.saved_at)).toString(tr("dd/MM/yyyy HH:mm"))
    detail = f"{p.say(game.edition.name)} · {saved_at}"
    if game.state.winners:
        detail = " · ".join([p.tr("{name} won the game", name=listed(map(p.name, game.state.winners))), detail])
    names = " · ".join(filter(None, (game.table_state.name, listed(seat.name for seat in game.seats))))
    return SavedGameRow(name, names, detail, bool(game.state.winners))
