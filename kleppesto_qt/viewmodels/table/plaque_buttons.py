"""The buttons beside a nameplate, for a person who does not have the turn panel."""

from ..board.focus import Focus
from ..board.player import PlayerView
from ..play.buttons import claim_button, undo_button
from ..play.live_game import LiveGame


def offer(live: LiveGame, plaques: list[PlayerView], focus: Focus, stamp: int) -> None:
    is_at_rest = not (live.playback.moving or live.playback.card)
    for player, seat in enumerate(live.session.seats):
        has_panel = focus.has_panel and focus.player == player
        may_press = seat.bot is None and not (has_panel or live.panel.estate)
        may_undo = may_press and focus.is_between_turns and live.session.undoer == player
        plaques[player].undo.offer(undo_button(live, player) if may_undo else None, stamp)
        plaques[player].claim.offer(claim_button(live, player) if may_press and is_at_rest else None, stamp)
