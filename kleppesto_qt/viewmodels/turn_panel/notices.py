"""Pages that stay up until they are dismissed."""

from collections.abc import Callable
from dataclasses import replace

from ...engine.commands import Offer
from ...engine.events import CardDrawn
from ...texts import cards
from ...texts.words import tr
from ..input.action import Button
from ..play.buttons import command_button
from ..play.live_game import LiveGame
from ..play.panel_state import Notice
from .page import Page, PageButtons, PageName


def continue_button(run: Callable[[], None], text: str = "") -> Button:
    return Button("continue", text or tr("Continue"), run, dismisses=True)


def card(live: LiveGame, drawn: CardDrawn) -> Page:
    p = live.phrases
    card = live.state.rules.cards[drawn.card]
    return Page(
        PageName.CARD,
        drawn.player,
        step=1,
        title=p.deck_of(card.id),
        detail=p.card_text(card.id),
        note=cards.effect_text(p, card),
        art=p.art(p.edition.decks[card.deck].art),
        buttons=PageButtons(finish=continue_button(live.dismiss_card)),
    )


def notice(live: LiveGame, mode: Notice) -> Page:
    p = live.phrases
    title, detail = mode.words()
    page = Page(
        PageName.NOTICE,
        mode.player,
        title=title,
        detail=detail,
        art=p.token_art(mode.about),
        buttons=PageButtons(finish=continue_button(lambda: live.panel.enter(None))),
    )
    if mode.terms:
        offer = command_button(live, Offer.of(mode.terms), p.tr("Make that trade"), icon="arrow-left-right")
        page.buttons.primary = replace(offer, money=True)
    return page
