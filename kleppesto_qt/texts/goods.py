"""Words for what is traded or auctioned."""

from ..engine.state import Auction, Goods, Lot, Proposal
from .phrases import Phrases
from .words import listed

_MOST_NAMED = 3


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


def offer_text(p: Phrases, offer: Proposal) -> str:
    return p.tr(
        "{name} offered {other} {give} for {take}",
        name=p.name(offer.sender),
        other=p.name(offer.receiver),
        give=goods_text(p, offer.give),
        take=goods_text(p, offer.take),
    )
