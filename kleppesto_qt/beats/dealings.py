"""All the money and deeds that one press moves, in a few short lines."""

from collections import defaultdict
from dataclasses import replace

from ..engine import events as e
from ..engine.state import Goods, Purpose
from ..texts.goods import goods_in_brief
from ..texts.phrases import Phrases
from ..texts.words import capital
from . import events, plans
from .beat import Line

_NAMING_THEIR_DEED = (Purpose.PURCHASE, Purpose.BID)


def lines(p: Phrases, happened: e.Events) -> list[Line]:
    payments: dict[object, list[e.Paid]] = defaultdict(list)
    deeds: dict[int | None, list[int]] = defaultdict(list)
    bought = {each.square for each in happened if isinstance(each, e.Paid) and each.purpose in _NAMING_THEIR_DEED}
    planned = plans.payments_in(happened)
    for event in happened:
        if isinstance(event, e.Paid) and event not in planned:
            payments[event.payer, event.payee, event.purpose].append(event)
        elif isinstance(event, e.OwnerChanged) and event.square not in bought:
            deeds[event.owner].append(event.square)
    got = (
        Line(owner, capital(p.tr("{name} got {goods}", name=p.name(owner), goods=goods_in_brief(p, Goods(0, (*own,))))))
        for owner, own in deeds.items()
    )
    plan = [plans.line(p, planned)] if planned else []
    return [*plan, *(_payment(p, each) for each in payments.values()), *got]


def _payment(p: Phrases, alike: list[e.Paid]) -> Line:
    first = alike[0]
    total = sum(paid.amount for paid in alike)
    player, amount = (first.payee, total) if first.payer is None else (first.payer, -total)
    name = p.name(player)
    line = next(iter(events.lines(p, [first])), None)
    if line is None:
        return Line(player, p.tr("{name} paid {other}", name=name, other=p.name(first.payee)), amount)
    return replace(line, amount=amount)
