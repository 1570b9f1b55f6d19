"""The questions that are asked before a game is left."""

from collections.abc import Callable

from ...texts.words import tr
from ..context import AppContext
from ..navigation.question import QuestionShown, QuestionView


def new_game_question(app: AppContext) -> QuestionView:
    def words() -> QuestionShown:
        return QuestionShown(
            tr("Start a new game?"), _farewell(app), tr("New game"), tr("Keep playing"), faces_player=True
        )

    return QuestionView(words, app.open_new_game)


def rematch_question(app: AppContext, rematch: Callable[[], None]) -> QuestionView:
    return QuestionView(
        lambda: QuestionShown(tr("Start a new game?"), _farewell(app), tr("Rematch"), tr("Stay")), rematch
    )


def quit_question(app: AppContext, is_playing: bool) -> QuestionView:
    def words() -> QuestionShown:
        text = _farewell(app) if is_playing else tr("Saved games are kept until next time.")
        return QuestionShown(tr("Close the game?"), text, tr("Close the game"), tr("Stay"), faces_player=True)

    return QuestionView(words, app.quitWanted.emit)


def _farewell(app: AppContext) -> str:
    """Says what becomes of the game on the table."""
    if not app.profile.keeps_games or (app.navigator.screen and app.navigator.screen.ends_when_left):
        return tr("This game then ends.")
    if app.navigator.why_not_leave():
        return tr("The game could not be saved, so the latest moves will be lost.")
    return tr("The game is saved. You can continue it from the home screen.")
