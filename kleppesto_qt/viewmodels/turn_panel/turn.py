"""The pages of an ordinary turn: the throw, the walk, and what comes after."""

from dataclasses import replace

from ...beats import digest
from ...engine.board import JAIL_ATTEMPTS
from ...engine.commands import Buy, Decline, EndTurn, PayFine, Roll, UseCard
from ...engine.events import FairyGaveDeed, OwnerChanged, Paid
from ...engine.state import Purpose
from ...texts import groups
from ..play.buttons import claim_button, command_button, undo_button
from ..play.live_game import LiveGame
from ..play.log_lines import digest_rows, latest_events, latest_rows
from . import tools
from .page import Digest, Page, PageButtons, PageName

# In letters.
_NAME_ROOM = 20


def roll(live: LiveGame) -> Page:
    p = live.phrases
    state = live.state
    turn = live.state.turn
    player = state.players[turn]
    waited = digest.since_last_turn(live.session.history.newest_first(), turn)
    change = digest.cash_change(waited, turn)
    lines = digest_rows(live, waited, turn, 3)
    since = Digest(lines, p.tr("You: {amount}", amount=p.signed(change)) if change else "")
    page = Page(
        PageName.ROLL,
        turn,
        step=1,
        title=p.tr("A double! Throw again") if state.doubles else p.tr("Your turn, {name}", name=p.name(turn)),
        detail=p.tr("You are on {square}", square=p.square(player.position)),
        is_between_turns=True,
        spoken=p.tr("{name}, tap the dice.", name=p.name(turn)),
        body=since,
        buttons=PageButtons(
            primary=command_button(live, Roll(turn), p.tr("Throw")),
            undo=undo_button(live, turn) if live.session.undoer == turn else None,
            claim=claim_button(live, turn),
        ),
    )
    if state.rules.options.act_between_turns:
        page.buttons.tools = tools.row(live, turn)
        page.buttons.undo = undo_button(live, turn)
    if not lines:
        page.note = p.tr("Throw the dice to move. Nothing is bought or paid until you press the button for it.")
    if player.jailed:
        page.title = p.tr("You are {in_jail}")
        page.detail = ""
        page.body = replace(since, lines=())
        page.note = p.tr(
            "Throw a double to get out. This is try {count} of {all}. After the last miss you pay {fine}.",
            count=player.attempts + 1,
            all=JAIL_ATTEMPTS,
            fine=p.money(state.rules.options.fine),
        )
        if player.cards:
            page.buttons.secondary = command_button(live, UseCard(turn), p.tr("Use the card"), icon="ticket")
        if state.rules.options.early_fine:
            page.buttons.tertiary = command_button(
                live, PayFine(turn), p.money(state.rules.options.fine), p.tr("Pay the fine")
            )
    return page


def moving(live: LiveGame) -> Page:
    shown = live.playback.shown
    square = live.phrases.square(shown.players[shown.turn].position)
    return Page(PageName.MOVING, shown.turn, step=1, title=str(sum(shown.dice or ())), detail=square)


def act(live: LiveGame) -> Page:
    p = live.phrases
    state = live.state
    turn = live.state.turn
    player = state.players[turn]
    page = Page(
        PageName.ACT,
        turn,
        step=3,
        square=player.position,
        buttons=PageButtons(undo=undo_button(live, turn), tools=tools.row(live, turn)),
    )
    again = p.tr("You threw a double") if state.doubles else ""
    if state.on_sale is None:
        page.title = _situation(live)
        page.detail = p.tr("Do more, or throw again") if state.doubles else p.tr("Do more, or end your turn")
        page.body = Digest(latest_rows(live, 1, this_round=True))
        # Once play goes on, rent that has not been claimed can be lost, and nothing can be taken back.
        is_free = not state.claims and live.session.undoer != turn
        label = p.tr("On to the next throw") if state.doubles else p.tr("End your turn")
        page.buttons.finish = replace(command_button(live, EndTurn(turn), label, again), costs_nothing=is_free)
        if luck := _luck(live):
            page.title = luck
            page.art = p.art(p.edition.art.fairy)
        return page
    price = state.rules.squares[state.on_sale].price
    page.step = 2
    page.is_deed_brief = True
    page.spoken = p.tr("{square} is for sale for {price}", square=p.square(state.on_sale), price=p.money(price))
    page.title = p.tr("{square} is for sale", square=p.square(state.on_sale))
    page.detail = groups.rest_of_group(p, state, state.on_sale, turn, _NAME_ROOM)
    if groups.would_complete(state, state.on_sale, turn):
        page.detail = p.tr("It completes your colour group!")
    label = p.tr("Buy for {price}", price=p.money(price))
    page.buttons.primary = command_button(live, Buy(turn), label, tools.cash_after(live, turn, price), "coins")
    if state.rules.options.auctions:
        page.buttons.finish = command_button(live, Decline(turn), p.tr("Put it up for auction"), icon="gavel")
    else:
        label = p.tr("Go on without buying") if state.doubles else p.tr("End without buying")
        page.buttons.finish = command_button(live, EndTurn(turn), label, again)
    return page


def _luck(live: LiveGame) -> str:
    p = live.phrases
    for event in latest_events(live, this_round=True):
        if isinstance(event, FairyGaveDeed):
            return p.tr("The fairy gave you {square}!", square=p.square(event.square))
        if isinstance(event, Paid) and event.purpose is Purpose.FAIRY:
            return p.tr("The fairy paid your rent!")
    return ""


def _situation(live: LiveGame) -> str:
    p = live.phrases
    state = live.state
    player = state.players[state.turn]
    square = p.square(player.position)
    if player.jailed:
        return p.tr("No double this time") if player.attempts else p.tr("You ended up {in_jail}")
    if state.owners[player.position] == state.turn:
        is_new = OwnerChanged(player.position, state.turn) in latest_events(live, this_round=True)
        if is_new and groups.would_complete(state, player.position, state.turn):
            return p.tr("The whole colour group is yours!")
        return p.tr("You own {square}", square=square)
    if state.mortgaged[player.position]:
        return p.tr("Mortgaged, so no rent")
    return p.tr("You are on {square}", square=square)
