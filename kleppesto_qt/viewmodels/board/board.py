"""The board and those on it: what the table and a replay have in common."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject

from ...engine.board import SQUARE_COUNT, Rules
from ...engine.state import Player, State
from ...model.edition import MAX_PLAYERS
from ...texts.phrases import Phrases
from ..view import View
from . import race
from .focus import Focus
from .picture import BoardPicture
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

    def load_edition(self, p: Phrases, rules: Rules) -> None:
        """Gives the squares their names and pictures. It is called again when the language changes."""
        self._planner = TownPlanner(p, rules)
        for square in self.squares:
            square.load_edition(p)

    def show_bare(self, p: Phrases, state: State, lit: int) -> None:
        """Shows the squares with no game on them, and lights one."""
        nobody = replace(state, players=[Player(0, position=lit, out=True)], fairy=None)
        for square in self.squares:
            square.load_edition(p)
            square.refresh(p, nobody, Focus())
        self.show(BoardShown(fairy=-1))

    def refresh(self, picture: BoardPicture, focus: Focus, turns_to_seats: bool = False) -> None:
        state = picture.state
        preview = focus.picking.preview if focus.picking else None
        for square in self.squares:
            square.refresh(picture.phrases, preview or state, focus)
        for player, worth in zip(self.players, race.bars(state), strict=False):
            player.refresh(picture, focus, worth, turns_to_seats)
        self.show(
            BoardShown(len(state.players), -1 if state.fairy is None else state.fairy, self._planner.town(picture))
        )
