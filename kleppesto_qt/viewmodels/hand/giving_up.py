"""Giving up, which asks twice."""

from ...engine.commands import GiveUp
from ...engine.rules import going_out
from ..input.action import Button
from ..live_game import GivingUp, LiveGame, Notice
from .page import Page, PageName


def page(live: LiveGame, mode: GivingUp) -> Page:
    p, player = live.phrases, mode.player
    name, heir = p.name(player), p.name(going_out.heir_of(live.state, player))
    page = Page(
        PageName.GIVE_UP,
        player,
        art=p.token_art(player),
        finish=Button("cancel", p.tr("No, keep playing"), lambda: live.enter(None)),
    )
    if not mode.asked_once:
        page.title = p.tr("Give up, {name}?", name=name)
        page.detail = p.tr("All you own goes to {heir}.", heir=heir)
        ask_again = GivingUp(player, asked_once=True)
        page.secondary = Button("ask_again", p.tr("Yes, give up"), lambda: live.enter(ask_again), guarded=True)
        return page
    page.title, page.detail = p.tr("Are you quite sure?"), p.tr("This cannot be undone.")
    gone = farewell(live, player)
    page.primary = live.button(GiveUp(player), p.tr("Give up for good"), icon="flag", then=gone)
    return page


def farewell(live: LiveGame, player: int) -> Notice:
    """Made before the player gives up, while the heir can still be told."""
    p, heir = live.phrases, going_out.heir_of(live.state, player)

    def words() -> tuple[str, str]:
        detail = p.tr("Everything went to {heir}. Thanks for playing!", heir=p.name(heir))
        return p.tr("{name} is out of the game", name=p.name(player)), detail

    return Notice(player, player, words)
