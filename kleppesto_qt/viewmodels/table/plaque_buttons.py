"""The buttons beside a nameplate, for a person who does not have the turn panel."""

from ...engine.commands import Withdraw
from ..board.focus import Focus
from ..board.player import PlayerView
from ..play.buttons import claim_button, command_button, undo_button
from ..play.live_game import LiveGame


def offer(live: LiveGame, plaques: list[PlayerView], focus: Focus, stamp: int) -> None:
    is_at_rest = not (live.playback.moving or live.playback.card)
    p = live.phrases
    offer = live.state.offer
    for player, seat in enumerate(live.session.seats):
        has_panel = focus.has_panel and focus.player == player
        may_press = seat.bot is None and not (has_panel or live.panel.estate)
        may_undo = may_press and focus.is_between_turns and live.session.undoer == player
        taking_back = undo_button(live, player) if may_undo else None
        if may_press and is_at_rest and offer and offer.sender == player:
            taking_back = command_button(live, Withdraw(player), p.tr("Undo"), icon="undo-2")
        plaques[player].undo.offer(taking_back, stamp)
        plaques[player].claim.offer(claim_button(live, player) if may_press and is_at_rest else None, stamp)
