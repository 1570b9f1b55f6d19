"""Puts the decision in hand, in a game that is being played, to the room."""

from functools import partial

from ...bots.choices import CLOSING, choices_at
from ...bots.computers import Knowledge
from ...bots.playouts import Commands, Decision
from ...engine import commands as c
from ...engine import game
from ...engine.rules import phases
from ...session.tasks import Task
from ..context import AppContext
from ..play.live_game import LiveGame
from ..press_result import PressResult, Refused
from .task import TaskView


def ask_about_game(app: AppContext, live: LiveGame) -> PressResult:
    p = live.phrases
    live.playback.hurry()
    table_state = live.session.table_state
    if live.playback.card or table_state.unread_deal or table_state.first_throws:
        return Refused(p.tr("Finish what is going on at the table first."))
    decision = _decision(live)
    if decision is None or len(decision.choices) < 2:
        return Refused(
            p.tr("There is nothing to choose between just now. Ask when someone can buy, build, bid or trade.")
        )
    task = Task(p.edition, p.seats, decision)
    screen = TaskView(app, task, play_in_game=partial(_play, live, decision.player))
    screen.ask_room()
    app.navigator.open(screen)
    return None


def _decision(live: LiveGame) -> Decision | None:
    state = live.state
    draft = live.session.table_state.draft
    if draft and game.refusal(state, offer := c.Offer.of(draft)) is None:
        return Decision(state, draft.sender, ((offer, c.Accept(draft.receiver)), ()))
    player = phases.awaited_player(state)
    return None if player is None else Decision(state, player, tuple(choices_at(Knowledge(state.rules), state, player)))


def _play(live: LiveGame, player: int, commands: Commands) -> None:
    """Plays a choice as its player would press it. The answer to an offer is left to whoever gets the offer."""
    own = [command for command in commands if command.player == player]
    if not own:
        live.keep_draft(None)
        return
    presses = [own[:-1], own[-1:]] if own[:-1] and isinstance(own[-1], CLOSING) else [own]
    for press in presses:
        live.send(*press)
