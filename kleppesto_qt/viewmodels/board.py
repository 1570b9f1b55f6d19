"""The board and those on it: what the table and a replay have in common."""

from PySide6.QtCore import Property, QObject, Signal
from PySide6.QtQml import QmlElement

from ..engine.board import SQUARE_COUNT
from ..storage.edition_format import MAX_PLAYERS
from .live import Live
from .pages.page import Page
from .player import PlayerView
from .square import SquareView
from .view import View, number, part

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class BoardView(View):
    changed = Signal()

    playerCount = Property(int, number("playerCount"), notify=changed)
    # The fairy's square, or -1.
    fairy = Property(int, number("fairy"), notify=changed)
    squares = Property(list, part("square_views"), constant=True)
    players = Property(list, part("player_views"), constant=True)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.square_views = [SquareView(square, self) for square in range(SQUARE_COUNT)]
        self.player_views = [PlayerView(player, self) for player in range(MAX_PLAYERS)]

    def dress(self, live: Live) -> None:
        for square in self.square_views:
            square.dress(live.phrases)
        for player in self.player_views[len(live.session.seats) :]:
            player.clear()

    def refresh(self, live: Live, page: Page, stamp: int, turns_to_seats: bool) -> None:
        shown = live.playback.shown
        for square in self.square_views:
            square.refresh(live.phrases, shown, page)
        for player in self.player_views[: len(shown.players)]:
            player.refresh(live, page, stamp, turns_to_seats)
        self.show(playerCount=len(shown.players), fairy=-1 if shown.fairy is None else shown.fairy)
