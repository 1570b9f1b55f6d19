"""Pages that stay up until they are dismissed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import takewhile

from ...engine.commands import Offer, Pay
from ...engine.events import CardDrawn
from ...engine.state import Bill, Proposal, Purpose, State
from ...texts import cards
from ...texts.words import tr
from ..input.action import Button
from ..play.buttons import command_button
from ..play.live_game import LiveGame
from ..play.panel_state import Notice
from . import tools
from .page import Page, PageButtons, PageName


def continue_button(run: Callable[[], None], text: str = "") -> Button:
    return Button("continue", text or tr("Continue"), run, icon="arrow-right", dismisses=True)


def bills_of(state: State, drawn: CardDrawn) -> list[Bill]:
    """Lists what a card makes its own player pay, as far as that is first in the queue of bills."""
    return [
        *takewhile(
            lambda bill: (bill.card, bill.debtor, bill.purpose) == (drawn.card, drawn.player, Purpose.CARD), state.bills
        )
    ]


def card(live: LiveGame, drawn: CardDrawn) -> Page:
    """Shows a card. One that costs is paid on the card itself, by a person who has the cash."""
    p = live.phrases
    card = live.state.rules.cards[drawn.card]
    player = drawn.player
    owed = bills_of(live.state, drawn)
    total = sum(bill.amount for bill in owed)
    page = Page(
        PageName.CARD,
        player,
        step=1,
        title=p.deck_of(card.id),
        detail=p.card_text(card.id),
        note=cards.effect_text(p, card),
        art=cards.picture(p, card.id),
    )
    page.spoken = f"{page.detail} {page.note}"
    if owed and total <= live.state.players[player].cash and not live.session.is_computer(player):
        label = p.tr("Pay {amount}", amount=p.money(total))
        pay = command_button(live, Pay(player), label, tools.cash_after(live, player, total))
        page.buttons.primary = replace(pay, run=lambda: live.pay_for_card(*(Pay(player) for _ in owed)))
    else:
        page.buttons.finish = continue_button(live.dismiss_card)
    return page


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
        if mode.terms.sender in (refused := {each.sender: each for each in live.session.table_state.refused_offers}):
            change = partial(_change_offer, live, refused[mode.terms.sender])
            page.buttons.tertiary = Button(
                "another_price", p.tr("Another price"), change, icon="pencil", dismisses=True
            )
    return page


def _change_offer(live: LiveGame, refused: Proposal) -> None:
    live.panel.mode = None
    live.keep_draft(refused)
