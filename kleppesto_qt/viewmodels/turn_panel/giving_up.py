"""Giving up, which asks twice."""

from ...engine.commands import GiveUp
from ...engine.rules import going_out
from ..input.action import Button
from ..play.buttons import command_button
from ..play.live_game import LiveGame
from ..play.panel_state import GivingUp, Notice
from .page import Page, PageButtons, PageName


def page(live: LiveGame, mode: GivingUp) -> Page:
    p = live.phrases
    player = mode.player
    name = p.name(player)
    heir = p.name(going_out.heir_of(live.state, player))
    page = Page(
        PageName.GIVE_UP,
        player,
        art=p.token_art(player),
        buttons=PageButtons(finish=Button("cancel", p.tr("No, keep playing"), lambda: live.panel.enter(None))),
    )
    if not mode.asked_once:
        page.title = p.tr("Give up, {name}?", name=name)
        page.detail = p.tr("All you own goes to {heir}.", heir=heir)
        ask_again = GivingUp(player, asked_once=True)
        page.buttons.secondary = Button(
            "ask_again", p.tr("Yes, give up"), lambda: live.panel.enter(ask_again), guarded=True
        )
        return page
    page.title = p.tr("Are you quite sure?")
    page.detail = p.tr("This cannot be undone.")
    gone = farewell(live, player)
    page.buttons.primary = command_button(live, GiveUp(player), p.tr("Give up for good"), icon="flag", then=gone)
    return page


def farewell(live: LiveGame, player: int) -> Notice:
    """Makes the notice that a player has given up. Call it before they do, while the heir can still be told."""
    p = live.phrases
    heir = going_out.heir_of(live.state, player)

    def words() -> tuple[str, str]:
        detail = p.tr("Everything went to {heir}. Thanks for playing!", heir=p.name(heir))
        return p.tr("{name} is out of the game", name=p.name(player)), detail

    return Notice(player, player, words)
