"""Turns a page of the turn panel into a child's: a picture, at most three buttons, and a line for the voice."""

from dataclasses import replace

from ...engine import commands as c
from ...engine import game
from ...engine.board import JAIL, Effect
from ...engine.state import Goods, State
from ...texts import groups
from ...texts.goods import goods_in_brief
from ...texts.phrases import Phrases
from ..board.square import look_of
from ..input.action import Button
from ..play.live_game import LiveGame
from ..turn_panel import bill, notices
from ..turn_panel.child_picture import Bundle, ChildPicture, Money, Subject, pile, set_row
from ..turn_panel.page import Page, PageButtons, PageName


def for_a_child(live: LiveGame, page: Page) -> Page:
    match page.name:
        case PageName.ROLL:
            return _roll(live, page)
        case PageName.MOVING:
            return replace(page, child=_picture(live, page), note=page.title, title=live.phrases.name(page.player))
        case PageName.CARD:
            return _card(live, page)
        case PageName.ACT:
            return _sale(live, page, live.state.on_sale) if live.state.on_sale is not None else _rest(live, page)
        case PageName.BILL | PageName.INTEREST:
            return _bill(live, page)
        case PageName.DEBT:
            return _debt(live, page)
        case PageName.ANSWER:
            return _answer(live, page)
    return page


def pictured(p: Phrases, button: Button | None, picture: str, text: str) -> Button | None:
    """Gives a button a picture from resources/art/child, and one or two words in place of its sentence."""
    if button is None:
        return None
    return replace(button, picture=p.art(f"child/{picture}.svg"), text=text, caption="", icon="")


def _picture(live: LiveGame, page: Page, square: int | None = None, needed: int = 0) -> ChildPicture:
    """Gives the child's own coins, and a square with its set if one is named."""
    p = live.phrases
    state = live.playback.shown
    picture = ChildPicture(present=True, cash=pile(p, state, state.players[page.player].cash, needed))
    if square is None:
        return picture
    group = tuple(set_row(p, state, deed, is_marked=deed == square) for deed in state.rules.group_of[square])
    return replace(picture, subject=Subject.SQUARE, look=look_of(p, square), deeds=group)


def _roll(live: LiveGame, page: Page) -> Page:
    p = live.phrases
    name = p.name(page.player)
    player = live.state.players[page.player]
    given = page.buttons
    buttons = PageButtons(
        primary=given.primary,
        secondary=pictured(p, given.secondary, "use-card", p.tr("Use the card")),
        finish=pictured(p, given.claim, "claim", p.tr("Claim rent")),
    )
    if given.tertiary and not (given.tertiary.reason or given.secondary):
        buttons.secondary = pictured(p, given.tertiary, "pay-fine", given.tertiary.text)
    picture = _picture(live, page)
    spoken = p.tr("{name}, tap the dice.", name=name)
    if player.jailed:
        picture = replace(picture, look=look_of(p, JAIL), hint_art=p.art("child/double.svg"))
        spoken = p.tr("{name}, you are {in_jail}. Tap the dice, and try for two of a kind.", name=name)
        if given.secondary:
            spoken = p.tr("{name}, you are {in_jail}. Tap the yellow button to use your card.", name=name)
    return replace(page, child=picture, buttons=buttons, spoken=spoken)


def _onward(live: LiveGame, page: Page) -> Button | None:
    """Makes the button that ends the throw. It shows who throws next."""
    p = live.phrases
    state = live.state
    finish = page.buttons.finish
    if finish and finish.name == c.Decline.name:
        return pictured(p, finish, "auction", p.tr("Auction"))
    button = pictured(p, finish, "again" if state.doubles else "next", p.tr("Next"))
    following = state.turn if state.doubles else state.next_after(state.turn)
    return button and replace(button, token=p.token_art(following))


def _sale(live: LiveGame, page: Page, deed: int) -> Page:
    p = live.phrases
    state = live.state
    price = state.rules.squares[deed].price
    picture = _picture(live, page, deed, needed=price)
    picture = replace(picture, is_for_sale=True, money=Money.PRICE, amount=pile(p, state, price))
    buttons = PageButtons(primary=pictured(p, page.buttons.primary, "buy", p.tr("Buy")), finish=_onward(live, page))
    values = {"square": p.square(deed), "price": p.money(price)}
    is_the_last = groups.would_complete(state, deed, page.player)
    if state.players[page.player].cash < price:
        title = p.tr("Too dear, {name}", name=p.name(page.player))
        spoken = p.tr("You cannot afford {square}. Tap the dark button.", **values)
    else:
        title = p.tr("Will you buy, {name}?", name=p.name(page.player))
        spoken = p.tr("{square} costs {price}. Tap the yellow button to buy it, or the dark one if not.", **values)
    detail = p.tr("The last one you need!") if is_the_last else ""
    return replace(
        page, child=picture, buttons=buttons, title=title, detail=detail, spoken=f"{detail} {spoken}".strip()
    )


def _rest(live: LiveGame, page: Page) -> Page:
    """Makes the page after the square has been dealt with, where the suggested houses can be built with one press."""
    p = live.phrases
    state = live.state
    undo = page.buttons.undo
    buttons = PageButtons(finish=_onward(live, page), undo=undo if undo and not undo.reason else None)
    steps = live.session.computers.suggested_improvements(page.player)
    if not steps:
        picture = _picture(live, page, state.players[page.player].position)
        return replace(page, child=picture, buttons=buttons, detail="", spoken=p.tr("Tap the dark button to go on."))
    after = state.copy()
    for step in steps:
        game.apply(after, step)
    cost = after.auction.amount if after.auction else 0
    cost += state.players[page.player].cash - after.players[page.player].cash
    builds = any(isinstance(step, c.Build) for step in steps)
    button = Button("build" if builds else "redeem", "", lambda: live.send(*steps), guarded=True, money=True)
    text = p.tr("Build") if builds else p.tr("Redeem")
    buttons.secondary = pictured(p, replace(button, suggested=True), button.name, text)
    first = steps[0].square
    group = tuple(
        set_row(p, after, deed, is_marked=any(step.square == deed for step in steps))
        for deed in state.rules.group_of[first]
    )
    picture = replace(_picture(live, page, first), deeds=group, money=Money.PRICE, amount=pile(p, state, cost))
    if builds:
        title = p.tr("Will you build, {name}?", name=p.name(page.player))
        spoken = p.tr("You can build for {cost}. Tap the yellow button, or the dark one if not.", cost=p.money(cost))
    else:
        title = p.tr("Will you redeem, {name}?", name=p.name(page.player))
        spoken = p.tr("You can redeem for {cost}. Tap the yellow button, or the dark one if not.", cost=p.money(cost))
    return replace(page, child=picture, buttons=buttons, title=title, detail="", spoken=spoken)


def _owing(live: LiveGame, page: Page) -> ChildPicture:
    p = live.phrases
    owed = live.state.bills[0]
    picture = _picture(live, page, page.square, needed=owed.amount)
    payee = () if owed.creditor is None else (p.token_art(owed.creditor),)
    return replace(picture, money=Money.OUT, amount=pile(p, live.state, owed.amount), others=payee)


def _bill(live: LiveGame, page: Page) -> Page:
    p = live.phrases
    owed = live.state.bills[0]
    spoken = p.tr(
        "{name}, you must pay {amount} to {other}. Tap the yellow button.",
        name=p.name(page.player),
        amount=p.money(owed.amount),
        other=p.name(owed.creditor),
    )
    buttons = PageButtons(primary=pictured(p, page.buttons.primary, "pay", p.tr("Pay")))
    title = p.tr("Time to pay, {name}", name=p.name(page.player))
    return replace(page, child=_owing(live, page), buttons=buttons, title=title, detail="", spoken=spoken)


def _debt(live: LiveGame, page: Page) -> Page:
    p = live.phrases
    state = live.state
    way_out = page.buttons.secondary
    picture = _owing(live, page)
    title = p.tr("Too few coins, {name}", name=p.name(page.player))
    assert way_out
    if plan := bill.plan_for(state):
        deeds = tuple(set_row(p, state, deed, is_marked=True) for deed in sorted({step.square for step in plan}))
        picture = replace(picture, subject=Subject.SALES, deeds=deeds)
        buttons = PageButtons(finish=pictured(p, way_out, "raise", p.tr("Get cash")))
        spoken = p.tr("You have too little money. Tap the yellow button, and the bank gives you more for these.")
    else:
        ends_game = way_out.name == c.GiveUp.name
        buttons = PageButtons(
            primary=pictured(p, page.buttons.tertiary, "let-off", p.tr("Ask nicely")),
            finish=pictured(p, way_out, "count-up" if ends_game else "give-up", way_out.text),
        )
        asking = p.tr("Tap the heart to ask to be let off.") if buttons.primary else ""
        ending = p.tr("Tap the flag, and everyone counts up.") if ends_game else p.tr("Tap the flag to give up.")
        spoken = " ".join(filter(None, (p.tr("This is more than you can pay. Well played!"), asking, ending)))
    return replace(page, child=picture, buttons=buttons, title=title, detail="", spoken=spoken)


def _card(live: LiveGame, page: Page) -> Page:
    p = live.phrases
    state = live.state
    assert live.playback.card
    card = state.rules.cards[live.playback.card.card]
    owed = notices.bills_of(state, live.playback.card)
    total = sum(each.amount for each in owed)
    picture = _picture(live, page, needed=total)
    if owed:
        payees = tuple(p.token_art(each.creditor) for each in owed if each.creditor is not None)
        picture = replace(picture, money=Money.OUT, amount=pile(p, state, total), others=payees)
    elif card.effect in (Effect.GAIN, Effect.COLLECT_EACH):
        payers = () if card.effect is Effect.GAIN else tuple(map(p.token_art, state.others_after(page.player)))
        picture = replace(picture, money=Money.IN, amount=pile(p, state, card.amount), others=payers)
    elif card.effect is Effect.RELEASE:
        picture = replace(picture, hint_art=p.art(p.edition.art.release_card))
    elif (square := live.playback.next_square) is not None:
        picture = replace(picture, look=look_of(p, square))
    buttons = PageButtons(
        primary=pictured(p, page.buttons.primary, "pay", p.tr("Pay")),
        finish=pictured(p, page.buttons.finish, "onward", p.tr("Next")),
    )
    what_to_do = p.tr("Tap the yellow button.") if buttons.primary else p.tr("Tap the arrow.")
    return replace(page, child=picture, buttons=buttons, spoken=f"{page.spoken} {what_to_do}")


def _bundle(p: Phrases, state: State, goods: Goods, giver: int, receiver: int) -> Bundle:
    return Bundle(
        deeds=tuple(replace(set_row(p, state, deed), owner_token="") for deed in goods.deeds),
        money=pile(p, state, goods.cash) if goods.cash else Bundle().money,
        has_card=bool(goods.cards),
        giver_token=p.token_art(giver),
        receiver_token=p.token_art(receiver),
    )


def _answer(live: LiveGame, page: Page) -> Page:
    p = live.phrases
    state = live.state
    offer = state.offer
    assert offer
    sender = p.name(offer.sender)
    picture = replace(
        _picture(live, page),
        subject=Subject.SWAP,
        gives=_bundle(p, state, offer.take, offer.receiver, offer.sender),
        gets=_bundle(p, state, offer.give, offer.sender, offer.receiver),
    )
    question = p.tr(
        "{sender} will give you {gets} for {gives}.",
        sender=sender,
        gets=goods_in_brief(p, offer.give),
        gives=goods_in_brief(p, offer.take),
    )
    if offer.lets_off:
        picture = replace(picture, hint_art=p.art("child/let-off.svg"), amount=pile(p, state, state.bills[0].amount))
        question = page.spoken
    is_bad = page.buttons.primary is not None and page.buttons.primary.plain and not offer.lets_off
    warning = p.tr("That is a bad trade for you.") if is_bad else ""
    buttons = PageButtons(
        primary=pictured(p, page.buttons.primary, "yes", p.tr("Yes")),
        finish=pictured(p, page.buttons.finish, "no", p.tr("No")),
    )
    spoken = " ".join(filter(None, (question, warning, p.tr("Tap the green tick for yes, or the red cross for no."))))
    title = p.tr("Let {name} off?", name=sender) if offer.lets_off else p.tr("Swap with {name}?", name=sender)
    return replace(page, child=picture, buttons=buttons, title=title, spoken=spoken)
