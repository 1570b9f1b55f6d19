"""Giving up, which asks twice. A debtor who ends a family game is asked only once, on the page of the bill."""

from ...engine.commands import GiveUp
from ...engine.rules import going_out
from ..input.action import Button
from ..play.buttons import command_button
from ..play.live_game import LiveGame
from ..play.panel_state import GivingUp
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
        buttons=PageButtons(
            finish=Button("cancel", p.tr("No, keep playing"), lambda: live.panel.enter(None), icon="play")
        ),
    )
    if not mode.asked_once:
        page.title = p.tr("Give up, {name}?", name=name)
        page.detail = p.tr("All you own goes to {heir}.", heir=heir)
        ask_again = GivingUp(player, asked_once=True)
        page.buttons.secondary = Button(
            "ask_again", p.tr("Yes, give up"), lambda: live.panel.enter(ask_again), icon="flag", guarded=True
        )
        return page
    page.title = p.tr("Are you quite sure?")
    page.detail = p.tr("This cannot be undone.")
    page.buttons.primary = command_button(live, GiveUp(player), p.tr("Give up for good"), icon="flag")
    return page
