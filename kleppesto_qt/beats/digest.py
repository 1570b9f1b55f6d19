"""What happened while a player waited, with what matters most first."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ..engine import events as e
from ..engine.state import Purpose, State
from ..texts.goods import goods_in_brief
from ..texts.phrases import Phrases
from ..texts.words import listed
from . import events, plans
from .beat import Line


def since_last_turn(newest_first: Iterable[e.Event], player: int) -> e.Events:
    """Gives the events since the end of the player's last turn, oldest first."""
    waited: e.Events = []
    turn: e.Events = []
    for event in newest_first:
        turn.append(event)
        if isinstance(event, e.TurnStarted):
            if event.player == player and (waited or event.extra_roll):
                break
            waited = waited + turn
            turn = []
    return waited[::-1]


def cash_change(happened: e.Events, player: int) -> int:
    payments = [event for event in happened if isinstance(event, e.Paid)]
    received = sum(paid.amount for paid in payments if paid.payee == player)
    spent = sum(paid.amount for paid in payments if paid.payer == player)
    return received - spent


def lines(p: Phrases, state: State, happened: e.Events, reader: int | None) -> Iterator[Line]:
    """Sums up the events in a few lines, with the most important first.

    The order is: those who went out, trades, whole groups, buildings, the reader's money, and then the rest from the
    newest.
    """
    gained = {each.square for each in happened if isinstance(each, e.OwnerChanged)}
    new_groups = [g for g in state.rules.colour_groups if gained & {*g} and len({state.owners[d] for d in g}) == 1]
    trades = [each for each in happened if isinstance(each, e.OfferClosed) and each.outcome is e.Outcome.ACCEPTED]
    exits = [each for each in happened if isinstance(each, e.GaveUp)]
    built = [each for each in happened if isinstance(each, e.Paid) and each.purpose in (Purpose.HOUSE, Purpose.HOTEL)]
    own = [each for each in happened if isinstance(each, e.Paid) and reader in {each.payer, each.payee} - {None}]
    yield from events.lines(p, [*exits])
    for trade in reversed(trades):
        offer = trade.offer
        made = [group for group in new_groups if {*group} & {*offer.give.deeds, *offer.take.deeds}]
        new_groups = [group for group in new_groups if group not in made]
        yield _trade(p, trade, {state.owners[group[0]] for group in made})
    for group in new_groups:
        if (owner := state.owners[group[0]]) is not None:
            yield Line(
                owner, p.tr("{name} has the whole group of {square}", name=p.name(owner), square=p.square(group[-1]))
            )
    yield from _buildings(p, built)
    for paid in reversed(own):
        for line in events.lines(p, [paid]):
            yield Line(line.player, line.text, cash_change([paid], reader or 0))
    told = {id(each) for each in (*trades, *exits, *built, *own)}
    yield from (line for line in events.lines(p, [x for x in reversed(happened) if id(x) not in told]) if line.notable)


def _trade(p: Phrases, trade: e.OfferClosed, with_new_groups: set[int | None]) -> Line:
    offer = trade.offer
    names = listed(map(p.name, (offer.sender, offer.receiver)))
    if {offer.sender, offer.receiver} <= with_new_groups:
        return Line(offer.sender, p.tr("{names} traded, and both got a whole group", names=names))
    for player, other in ((offer.sender, offer.receiver), (offer.receiver, offer.sender)):
        if player in with_new_groups:
            return Line(player, p.tr("{name} got a whole group from {other}", name=p.name(player), other=p.name(other)))
    gainer = offer.sender
    other = offer.receiver
    goods = offer.take
    if not goods.deeds:
        gainer = offer.receiver
        other = offer.sender
        goods = offer.give
    text = p.tr(
        "{name} got {goods} from {other}", name=p.name(gainer), goods=goods_in_brief(p, goods), other=p.name(other)
    )
    return Line(gainer, text)


def _buildings(p: Phrases, built: list[e.Paid]) -> Iterator[Line]:
    """Gives one line for each player who has built."""
    for builder, count in Counter(paid.payer for paid in built).items():
        own = [paid for paid in built if paid.payer == builder]
        if count == 1:
            yield from events.lines(p, [*own])
            continue
        what = plans.buildings(p, own)
        square = p.square(own[-1].square or 0)
        yield Line(builder, p.tr("{name} built {what} by {square}", name=p.name(builder), what=what, square=square))
