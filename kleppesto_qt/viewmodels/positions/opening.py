"""Opens a prepared position for a room."""

import secrets
from dataclasses import replace

from ...bots.playouts import with_fresh_dice
from ...model.edition import plain_text
from ...storage.scenarios import NO_TEXT, Scenario
from ...texts.words import tr
from ..context import AppContext


def present(app: AppContext, position: Scenario) -> None:
    """Puts a position on the table, behind its question or its title. It gets new dice, unless its file fixes them."""
    state = position.state
    if not position.has_fixed_order:
        state = with_fresh_dice(state, secrets.randbits(63))
        state.scripted_dice = position.state.scripted_dice
    briefing = position.briefing or (NO_TEXT, position.title or plain_text(tr("A prepared position")))
    app.present(replace(position, state=state, briefing=briefing, is_practice=True))
