"""The dialog that a tap on the game's clock opens."""

from ...texts.words import tr
from ..context import AppContext
from ..navigation.question import QuestionShown, QuestionView
from .game_clock import ClockView

NAME = "pause_dialog"


def pause_question(app: AppContext, clock: ClockView) -> QuestionView:
    """Makes a dialog that only stops the clock. Where the profile has a long break, it leads on to that."""
    long_break = app.profile.long_break

    def words() -> QuestionShown:
        text = tr("The clock is stopped at {time} until you carry on.", time=clock.shown.label)
        consent = tr("Take a longer break") if long_break else ""
        return QuestionShown(tr("Pause"), text, consent, tr("Keep playing"), NAME, faces_player=True)

    def take_long_break() -> None:
        if long_break:
            app.navigator.replace_dialog(long_break())

    return QuestionView(words, take_long_break)
