"""The log's lines."""

from dataclasses import dataclass

from ..engine import events as e
from ..engine.board import JAIL_ATTEMPTS
from ..engine.state import Auction, Bill, Goods, Lot, Proposal, Purpose
from ..storage.editions.edition_format import engine_square
from . import bills
from .phrases import Phrases, listed

_MOST_NAMED = 3


@dataclass(frozen=True, slots=True)
class Line:
    player: int | None
    text: str
    # What the line's player gained or lost.
    amount: int = 0
    # Worth telling someone who looked away.
    notable: bool = True


def lines(p: Phrases, events: e.Events) -> list[Line]:
    return [line for event in events if (line := _line(p, event))]


def goods_text(p: Phrases, goods: Goods) -> str:
    parts = [*map(p.square, goods.deeds), *(p.word("a_release_card") for _ in goods.cards)]
    if goods.cash:
        parts.append(p.money(goods.cash))
    return listed(parts) if parts else p.tr("nothing")


def goods_in_brief(p: Phrases, goods: Goods) -> str:
    if len(goods.deeds) <= _MOST_NAMED:
        return goods_text(p, goods)
    cash = [p.money(goods.cash)] if goods.cash else []
    deeds = p.tr("{count} properties", count=len(goods.deeds))
    return listed([deeds, *(p.word("a_release_card") for _ in goods.cards), *cash])


def lot_name(p: Phrases, auction: Auction) -> str:
    if auction.lot is Lot.DEED:
        return p.square(auction.square)
    return p.word("a_hotel" if auction.lot is Lot.HOTEL else "a_house")


def _line(p: Phrases, event: e.Event) -> Line | None:
    match event:
        case e.DiceThrown(player, (first, second)):
            text = p.tr("{name} threw {first} and {second}", name=p.name(player), first=first, second=second)
            return Line(player, text, notable=False)
        case e.Moved(player, _, square):
            text = p.tr("{name} landed on {square}", name=p.name(player), square=p.square(square))
            return Line(player, text, notable=False)
        case e.Paid():
            return _payment(p, event)
        case e.Jailed(player, for_doubles=True):
            return Line(player, p.tr("{name} threw a third double and ended up {in_jail}", name=p.name(player)))
        case e.Jailed(player):
            return Line(player, p.tr("{name} ended up {in_jail}", name=p.name(player)))
        case e.StayedInJail(player, attempts):
            text = p.tr(
                "{name} threw no double (try {count} of {all})", name=p.name(player), count=attempts, all=JAIL_ATTEMPTS
            )
            return Line(player, text, notable=False)
        case e.Freed(player):
            return Line(player, p.tr("{name} got {out_of_jail}", name=p.name(player)))
        case e.CardDrawn(player, card):
            return Line(player, f"{p.deck_of(card)}: {p.card_text(card)}", notable=False)
        case e.CardMoved(_, None, int(player)):
            return Line(player, p.tr("{name} got {a_release_card}", name=p.name(player)))
        case e.CardMoved(_, int(player), None):
            return Line(player, p.tr("{name} handed in {a_release_card}", name=p.name(player)), notable=False)
        case e.OfferMade(offer):
            return Line(offer.sender, offer_text(p, offer), notable=False)
        case e.OfferClosed(offer, outcome):
            return _answer(p, offer, outcome)
        case e.RentClaimable(claim):
            text = p.tr("{name} may claim rent from {other}", name=p.name(claim.creditor), other=p.name(claim.debtor))
            return Line(claim.creditor, text)
        case e.AuctionOpened(auction):
            return Line(None, p.tr("Auction: {lot}", lot=lot_name(p, auction)), notable=False)
        case e.BidMade(player, amount):
            return Line(player, p.tr("{name} bid {amount}", name=p.name(player), amount=p.money(amount)), notable=False)
        case e.Passed(player):
            return Line(player, p.tr("{name} passed", name=p.name(player)), notable=False)
        case e.AuctionClosed(auction) if auction.leader is None:
            return Line(None, p.tr("Nobody bid for {square}", square=p.square(auction.square)))
        case e.FairyMoved(square):
            return Line(None, p.tr("The fairy flew to {square}", square=p.square(square)), notable=False)
        case e.FairyGaveDeed(player, square):
            return Line(player, p.tr("The fairy gave {square} to {name}", name=p.name(player), square=p.square(square)))
        case e.TimeCalled(last_lap=False):
            return Line(None, p.tr("It is time to count up"))
        case e.TimeCalled():
            return Line(None, p.tr("This is the last round"))
        case e.GaveUp(player, heir):
            text = p.tr("{name} gave up, and everything went to {heir}", name=p.name(player), heir=p.name(heir))
            return Line(player, text)
        case e.GameEnded(winners):
            return Line(winners[0], p.tr("{name} won the game", name=listed(map(p.name, winners))))
    return None


def bill_text(p: Phrases, bill: Bill) -> str:
    names = {"name": p.name(bill.debtor), "other": p.name(bill.creditor)}
    return p.tr("{name} owes {other} {amount}", amount=p.money(bill.amount), **names)


def offer_text(p: Phrases, offer: Proposal) -> str:
    return p.tr(
        "{name} offered {other} {give} for {take}",
        name=p.name(offer.sender),
        other=p.name(offer.receiver),
        give=goods_text(p, offer.give),
        take=goods_text(p, offer.take),
    )


def _answer(p: Phrases, offer: Proposal, outcome: e.Outcome) -> Line | None:
    sender, receiver = p.name(offer.sender), p.name(offer.receiver)
    match outcome:
        case e.Outcome.ACCEPTED:
            return Line(offer.receiver, p.tr("{name} traded with {other}", name=receiver, other=sender))
        case e.Outcome.REJECTED:
            return Line(offer.receiver, p.tr("{name} said no to the trade", name=receiver), notable=False)
        case e.Outcome.WITHDRAWN:
            return Line(offer.sender, p.tr("{name} withdrew the trade", name=sender), notable=False)
        case e.Outcome.LAPSED:
            return Line(offer.sender, p.tr("The trade lapsed"), notable=False)
    return None


def _payment(p: Phrases, paid: e.Paid) -> Line | None:
    player = paid.payee if paid.payer is None else paid.payer
    assert player is not None
    text = _payment_text(p, paid, player)
    return Line(player, text, paid.amount if paid.payer is None else -paid.amount) if text else None


def _is_for_one_building(p: Phrases, sale: e.Paid) -> bool:
    return sale.square is not None and sale.amount == engine_square(p.edition.squares[sale.square]).building_refund


def _payment_text(p: Phrases, paid: e.Paid, player: int) -> str:
    name, square = p.name(player), "" if paid.square is None else p.square(paid.square)
    match paid.purpose:
        case Purpose.SALARY:
            return p.tr("{name} collected their salary", name=name)
        case Purpose.PURCHASE:
            return p.tr("{name} bought {square}", name=name, square=square)
        case Purpose.BID:
            return p.tr("{name} won {square} at auction", name=name, square=square)
        case Purpose.DEAL if paid.payer is None:
            return p.tr("{name} got extra money to start with", name=name)
        case Purpose.DEAL:
            return p.tr("{name} was dealt {square}", name=name, square=square)
        case Purpose.POT:
            return p.tr("{name} took the pot", name=name)
        case Purpose.FAIRY:
            return p.tr("The fairy paid the rent to {name}", name=name)
        case Purpose.HOUSE:
            return p.tr("{name} built {a_house} on {square}", name=name, square=square)
        case Purpose.HOTEL:
            return p.tr("{name} built {a_hotel} on {square}", name=name, square=square)
        case Purpose.SALE if _is_for_one_building(p, paid):
            return p.tr("{name} sold a building on {square}", name=name, square=square)
        case Purpose.SALE:
            return p.tr("{name} sold buildings on {square}", name=name, square=square)
        case Purpose.MORTGAGE:
            return p.tr("{name} mortgaged {square}", name=name, square=square)
        case Purpose.REDEMPTION:
            return p.tr("{name} redeemed {square}", name=name, square=square)
        case Purpose.RENT:
            return p.tr("{name} paid rent to {other}", name=name, other=p.name(paid.payee))
        case Purpose.CARD if paid.payer is None:
            return p.tr("{name} got money from the bank", name=name)
        case Purpose.CARD | Purpose.TAX | Purpose.FINE | Purpose.INTEREST:
            bill = Bill(player, paid.payee, paid.amount, paid.purpose, paid.square, paid.card)
            return p.tr("{name} paid {other}: {cause}", name=name, other=p.name(paid.payee), cause=bills.cause(p, bill))
    # A trade or an estate has a line of its own.
    return ""
