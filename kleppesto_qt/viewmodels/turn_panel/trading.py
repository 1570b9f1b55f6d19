"""A trade's three pages: putting it together, handing the tablet over, and the answer."""

from dataclasses import replace
from itertools import islice

from ...bots.haggling import turned_round
from ...engine.commands import Accept, Offer, Reject, Withdraw
from ...engine.events import OfferClosed, Outcome
from ...engine.rules import trades
from ...engine.state import Proposal
from ...texts import computers, refusals
from ..board.focus import Picking
from ..input.action import Button
from ..play.buttons import command_button
from ..play.live_game import LiveGame
from ..play.log_lines import latest_events
from ..play.panel_state import Answering, Notice
from ..press_result import PressResult, Refused
from ..trade.drafts import toggled
from .notices import continue_button
from .page import Page, PageButtons, PageName


def compose(live: LiveGame, draft: Proposal) -> Page:
    p = live.phrases
    state = live.state
    command = Offer.of(draft)

    def pick(square: int) -> PressResult:
        giver = draft.receiver if state.owners[square] == draft.receiver else draft.sender
        if refusal := trades.check_tradable(state, giver, square):
            return Refused(refusals.explain(p, state, command, refusal))
        live.keep_draft(toggled(state, draft, square))
        return None

    tradable = {
        deed
        for party in (draft.sender, draft.receiver)
        for deed in state.deeds_of(party)
        if trades.check_tradable(state, party, deed) is None
    }
    finish = command_button(live, command, p.tr("Offer the trade to {name}", name=p.name(draft.receiver)))
    if trades.check_may_offer(state, draft.sender, draft.receiver):
        finish = Button("keep_draft", p.tr("Keep it for my turn"), live.put_draft_aside, icon="hourglass", guarded=True)
    return Page(
        PageName.COMPOSE,
        draft.sender,
        picking=Picking(tradable, {*draft.give.deeds, *draft.take.deeds}, pick),
        buttons=PageButtons(
            secondary=Button("cancel", p.tr("Cancel"), lambda: live.keep_draft(None), guarded=True),
            tertiary=Button("suggest", p.tr("Suggestion"), lambda: _suggest(live, draft), icon="lightbulb"),
            finish=finish,
        ),
    )


def _suggest(live: LiveGame, draft: Proposal) -> PressResult:
    p = live.phrases
    if trade := live.session.computers.suggestion(draft):
        live.keep_draft(trade)
        return None
    return Refused(p.tr("There is no swap that helps both sides just now."))


def must_pass_tablet(live: LiveGame, offer: Proposal) -> bool:
    """Tells whether the tablet is handed over before an answer. Round a table, the panel turns instead."""
    sides = {seat.side for seat in live.session.seats if not seat.bot}
    return len(sides) == 1 and not (offer.lets_off or live.session.is_computer(offer.sender))


def pass_tablet(live: LiveGame, offer: Proposal) -> Page:
    p = live.phrases
    sender = p.name(offer.sender)
    receiver = p.name(offer.receiver)
    return Page(
        PageName.PASS_TABLET,
        offer.sender,
        title=p.tr("Give the tablet to {name}", name=receiver),
        detail=p.tr("{sender} has put forward a trade. {name} says yes or no.", sender=sender, name=receiver),
        art=p.token_art(offer.receiver),
        buttons=PageButtons(
            secondary=command_button(live, Withdraw(offer.sender), p.tr("Withdraw the trade"), icon="undo-2"),
            finish=continue_button(lambda: live.panel.enter(Answering()), p.tr("I am {name}", name=receiver)),
        ),
    )


def answer(live: LiveGame, offer: Proposal) -> Page:
    p = live.phrases
    state = live.state
    player = offer.receiver
    deeds = {*offer.give.deeds, *offer.take.deeds}
    holder = state.bills[0].debtor if state.bills else state.turn
    then = None
    if must_pass_tablet(live, offer) and holder != player and not live.session.is_computer(holder):
        then = Notice(holder, holder, lambda: (p.tr("Give the tablet back to {name}.", name=p.name(holder)), ""))
    is_counter = any(
        isinstance(e, OfferClosed) and e.outcome is Outcome.COUNTERED for e in islice(latest_events(live), 2)
    )
    sender = p.name(offer.sender)
    is_a_computers = live.session.is_computer(offer.sender) and not offer.lets_off
    motive = computers.motive(p, state, offer) if is_a_computers else ""
    title = p.tr("Will you trade with {name}?", name=sender)
    yes = p.tr("Yes, trade")
    if offer.lets_off:
        title = p.tr("Will you let {name} off {amount}?", name=sender, amount=p.money(state.bills[0].amount))
        yes = p.tr("Yes")
    elif is_counter:
        title = p.tr("A counter-offer from {name}", name=sender)
    accept = command_button(live, Accept(player), yes, icon="check", then=then)
    reject = command_button(live, Reject(player), p.tr("No, thanks"), icon="x", then=then)
    if offer.lets_off:
        # Whether to be kind is not the adviser's business.
        reject = replace(reject, suggested=False)
    return Page(
        PageName.ANSWER,
        player,
        title=title,
        detail=motive,
        spoken=f"{title} {motive}".strip(),
        picking=Picking(deeds, deeds, lambda _: Refused(p.tr("Say yes or no to the trade first."))),
        buttons=PageButtons(
            primary=replace(accept, plain=live.session.computers.verdict(offer).plainly_bad_for == player),
            secondary=_counter_button(live, offer),
            tertiary=_not_for_sale_button(live, offer) if is_a_computers and offer.take.deeds else None,
            finish=reject,
        ),
    )


def _counter_button(live: LiveGame, offer: Proposal) -> Button | None:
    """Makes the button that answers with another price. Where the rules have no counter-offers, it says no first."""
    p = live.phrases
    if live.state.rules.options.counter_offers:
        return Button(
            "counter",
            p.tr("Counter-offer"),
            lambda: live.keep_draft(turned_round(offer)),
            icon="pencil",
            dismisses=True,
        )
    if not live.session.is_computer(offer.sender):
        return None

    def refuse_and_draft() -> None:
        live.send(Reject(offer.receiver))
        live.keep_draft(replace(turned_round(offer), settles_bill=False))

    return Button("counter", p.tr("Another price"), refuse_and_draft, icon="pencil", guarded=True)


def _not_for_sale_button(live: LiveGame, offer: Proposal) -> Button:
    p = live.phrases

    def refuse_for_good() -> None:
        live.session.mark_for_sale(offer.take.deeds, is_for_sale=False)
        live.send(Reject(offer.receiver))

    return Button("not_for_sale", p.tr("Not for sale"), refuse_for_good, icon="hand", guarded=True)
