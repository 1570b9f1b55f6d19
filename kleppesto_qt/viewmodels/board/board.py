"""The board and those on it: what the table and a replay have in common."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject

from ...engine.board import SQUARE_COUNT
from ...engine.state import Player, State
from ...storage.editions.edition_format import MAX_PLAYERS
from ...texts.phrases import Phrases
from ..live_game import LiveGame
from ..view import View
from .focus import Focus
from .player import PlayerView
from .square import SquareView
from .town import Town, TownPlanner


@dataclass(frozen=True, slots=True)
class BoardShown:
    player_count: int = 0
    # The fairy's square, or -1.
    fairy: int = 0
    town: Town = Town()


class BoardView(View[BoardShown]):
    squares: list[SquareView]
    players: list[PlayerView]

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.squares = [SquareView(square, self) for square in range(SQUARE_COUNT)]
        self.players = [PlayerView(player, self) for player in range(MAX_PLAYERS)]

    def dress(self, live: LiveGame) -> None:
        self._planner = TownPlanner(live)
        for square in self.squares:
            square.dress(live.phrases)
        for player in self.players[len(live.session.seats) :]:
            player.clear()

    def show_bare(self, p: Phrases, state: State, lit: int) -> None:
        """With no game on it."""
        nobody = replace(state, players=[Player(0, position=lit, out=True)], fairy=None)
        for square in self.squares:
            square.dress(p)
            square.refresh(p, nobody, Focus())
        self.show(BoardShown(fairy=-1))

    def refresh(self, live: LiveGame, focus: Focus, stamp: int, turns_to_seats: bool) -> None:
        shown = live.playback.shown
        for square in self.squares:
            square.refresh(live.phrases, (focus.picking and focus.picking.preview) or shown, focus)
        for player in self.players[: len(shown.players)]:
            player.refresh(live, focus, stamp, turns_to_seats)
        self.show(BoardShown(len(shown.players), -1 if shown.fairy is None else shown.fairy, self._planner.town()))
