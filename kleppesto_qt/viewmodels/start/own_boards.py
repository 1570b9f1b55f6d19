"""The ways to a board of one's own. Each ends on "Who is playing?", with that board chosen."""

from functools import partial
from pathlib import Path

from ..context import AppContext
from ..table.table import TableView
from ..workshop import sharing, workshop
from .players import PlayersView


def edit(app: AppContext, path: Path | None) -> None:
    """Opens a board's file in the workshop, or with no file a new board."""
    workshop.open_workshop(app, path, partial(_choose, app), partial(_try_out, app))


def bring_in(app: AppContext, path: Path) -> None:
    """Offers to add the board in a board file."""
    sharing.bring_in(app.prompts, app.data_dir, path, partial(_choose, app))


def _choose(app: AppContext, path: Path | None) -> None:
    is_playing = app.navigator.find(TableView) is not None
    if path and not (app.navigator.find(PlayersView) or is_playing):
        app.open_new_game()
    if players := app.navigator.find(PlayersView):
        players.choose_board(path)


def _try_out(app: AppContext, path: Path) -> None:
    """Starts a game on a board from the workshop. If the players must be changed first, their screen says why."""
    players = app.navigator.find(PlayersView)
    if players and players.setup.choice.file == path and not players.setup.shown.why_no_start:
        players.start_game()
