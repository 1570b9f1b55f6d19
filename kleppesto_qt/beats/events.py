"""The one place where events become beats. The type checker fails here when an event has none."""

from collections.abc import Iterable
from typing import assert_never

from ..engine import events as e
from ..engine.board import FREE, JAIL_ATTEMPTS, SQUARE_COUNT, START
from ..engine.state import Purpose
from ..session.highlights import Highlight, SceneName
from ..texts.goods import lot_name, offer_text
from ..texts.payments import payment_text
from ..texts.phrases import Phrases
from ..texts.words import listed
from .beat import Beat, Coins, Line, Sound

# Milliseconds at normal speed.
_THROW_TIME = 750
_STEP_TIME = 150
_LONGEST_WALK = 1800
_LANDING_TIME = 250
_JAILING_TIME = 500
_FLIGHT_TIME = 700
_UNSOLD_TIME = 1500
_SCENE_TIME = 1800
_COUNTING_TIME = 2800
# For what a scene or a page is about to tell again.
_BRIEF_TIME = 900


def beats_of(p: Phrases, event: e.Event | Highlight) -> list[Beat]:
    """Gives the beats of an event, or of a highlight's scene, in the order in which they are shown."""
    match event:
        case Highlight():
            return [_scene(p, event)]
        case e.DiceThrown():
            return _throw(p, event)
        case e.Moved():
            return _walk(p, event)
        case e.Paid():
            return [_payment(p, event)]
        case e.Jailed():
            name = p.name(event.player)
            if event.for_doubles:
                text = p.tr("{name} threw a third double and ended up {in_jail}", name=name)
            else:
                text = p.tr("{name} ended up {in_jail}", name=name)
            return [Beat(event, Line(event.player, text), milliseconds=_JAILING_TIME)]
        case e.StayedInJail():
            name = p.name(event.player)
            text = p.tr(
                "{name} threw no double (try {count} of {all})", name=name, count=event.attempts, all=JAIL_ATTEMPTS
            )
            return [Beat(event, Line(event.player, text, notable=False))]
        case e.Freed():
            return [Beat(event, Line(event.player, p.tr("{name} got {out_of_jail}", name=p.name(event.player))))]
        case e.CardDrawn():
            text = f"{p.deck_of(event.card)}: {p.card_text(event.card)}"
            return [Beat(event, Line(event.player, text, notable=False))]
        case e.CardMoved():
            return [Beat(event, _release_card_line(p, event))]
        case e.OfferMade():
            return [Beat(event, Line(event.offer.sender, offer_text(p, event.offer), notable=False))]
        case e.OfferClosed():
            return [Beat(event, _answer_line(p, event))]
        case e.RentClaimable():
            claim = event.claim
            text = p.tr("{name} may claim rent from {other}", name=p.name(claim.creditor), other=p.name(claim.debtor))
            return [Beat(event, Line(claim.creditor, text))]
        case e.AuctionOpened():
            text = p.tr("Auction: {lot}", lot=lot_name(p, event.auction))
            return [Beat(event, Line(None, text, notable=False), sound=Sound.GAVEL)]
        case e.BidMade():
            text = p.tr("{name} bid {amount}", name=p.name(event.player), amount=p.money(event.amount))
            return [Beat(event, Line(event.player, text, notable=False), sound=Sound.STEP)]
        case e.Passed():
            return [Beat(event, Line(event.player, p.tr("{name} passed", name=p.name(event.player)), notable=False))]
        case e.AuctionClosed():
            return [_end_of_auction(p, event)]
        case e.FairyMoved():
            text = p.tr("The fairy flew to {square}", square=p.square(event.square))
            return [Beat(event, Line(None, text, notable=False), sound=Sound.FAIRY, milliseconds=_FLIGHT_TIME)]
        case e.FairyGaveDeed():
            text = p.tr("The fairy gave {square} to {name}", name=p.name(event.player), square=p.square(event.square))
            return [Beat(event, Line(event.player, text))]
        case e.TurnStarted():
            return [Beat(event, spoken=p.tr("Your turn, {name}", name=p.name(event.player)), sound=Sound.TURN)]
        case e.TimeCalled():
            text = p.tr("This is the last round") if event.last_lap else p.tr("It is time to count up")
            return [Beat(event, Line(None, text))]
        case e.GaveUp():
            name = p.name(event.player)
            text = p.tr("All that {name} had went to {heir}", name=name, heir=p.name(event.heir))
            return [Beat(event, Line(event.player, text))]
        case e.GameEnded():
            text = p.tr("{name} won the game", name=listed(map(p.name, event.winners)))
            return [Beat(event, Line(event.winners[0], text), sound=Sound.WIN)]
        case e.OwnerChanged() | e.BuildingsChanged() | e.MortgageChanged() | e.BillOpened() | e.PotChanged():
            # A payment, a trade or a page tells of these.
            return [Beat(event)]
        case _:
            assert_never(event)


def lines(p: Phrases, events: Iterable[e.Event]) -> list[Line]:
    """Gives the log's lines for those events."""
    return [beat.line for event in events for beat in beats_of(p, event) if beat.line]


def spoken_words(p: Phrases, beat: Beat) -> str:
    """Gives what is said aloud for a beat, which may be nothing."""
    if beat.spoken or not beat.line:
        return beat.spoken
    return f"{beat.line.text}, {p.signed(beat.line.amount)}" if beat.line.amount else beat.line.text


def _scene(p: Phrases, highlight: Highlight) -> Beat:
    beat = Beat(scene=highlight, sound=highlight.name, milliseconds=_SCENE_TIME, is_read=True)
    name = p.name(highlight.player)
    match highlight.name:
        case SceneName.CARD:
            # The card itself follows at once, and waits to be read.
            return Beat(sound=highlight.name)
        case SceneName.COUNT:
            beat.spoken = p.tr("{name} has {amount} in all", name=name, amount=p.money(highlight.amount))
            beat.milliseconds = _COUNTING_TIME
        case SceneName.ROUND:
            beat.spoken = rounds_left(p, highlight.amount)
        case SceneName.GROUP:
            beat.spoken = p.tr("{name} has the whole colour group!", name=name)
    return beat


def rounds_left(p: Phrases, count: int) -> str:
    return p.tr("Last round") if count == 1 else p.tr("{count} rounds left", count=count)


def _throw(p: Phrases, thrown: e.DiceThrown) -> list[Beat]:
    """Gives a beat while the dice tumble, and one that tells what they show once they have landed."""
    first, second = thrown.dice
    text = p.tr("{name} threw {first} and {second}", name=p.name(thrown.player), first=first, second=second)
    return [
        Beat(thrown, sound=Sound.DICE, milliseconds=_THROW_TIME),
        Beat(line=Line(thrown.player, text, notable=False), brief=str(first + second)),
    ]


def _walk(p: Phrases, moved: e.Moved) -> list[Beat]:
    """Gives a beat for each step, and one that tells where the token has landed."""
    count = abs(moved.steps)
    direction = 1 if moved.steps > 0 else -1
    beats = []
    for number in range(1, count + 1):
        step = e.Moved(moved.player, moved.origin, (moved.origin + number * direction) % SQUARE_COUNT, direction)
        beats.append(Beat(step, sound=Sound.STEP, milliseconds=min(_STEP_TIME, _LONGEST_WALK // count)))
    text = p.tr("{name} landed on {square}", name=p.name(moved.player), square=p.square(moved.square))
    return [*beats, Beat(line=Line(moved.player, text, notable=False), milliseconds=_LANDING_TIME)]


def _payment(p: Phrases, paid: e.Paid) -> Beat:
    player = paid.payee if paid.payer is None else paid.payer
    assert player is not None
    text = payment_text(p, paid, player)
    gain = paid.amount if paid.payer is None else -paid.amount
    square = FREE if paid.purpose is Purpose.POT else paid.square or START
    return Beat(
        paid,
        Line(player, text, gain) if text else None,
        sound=Sound.BUILD if paid.purpose in (Purpose.HOUSE, Purpose.HOTEL) else Sound.COINS,
        coins=Coins(paid.payer, paid.payee, square),
    )


def _end_of_auction(p: Phrases, closed: e.AuctionClosed) -> Beat:
    if closed.auction.leader is not None:
        return Beat(closed, sound=Sound.GAVEL, milliseconds=_BRIEF_TIME, is_read=True)
    line = Line(None, p.tr("Nobody bid for {square}", square=p.square(closed.auction.square)))
    return Beat(closed, line, sound=Sound.GAVEL, milliseconds=_UNSOLD_TIME, is_read=True)


def _release_card_line(p: Phrases, moved: e.CardMoved) -> Line | None:
    """Words a card that is drawn or handed in. One that passes between players is told with its trade or estate."""
    if moved.giver is None:
        return Line(moved.receiver, p.tr("{name} got {a_release_card}", name=p.name(moved.receiver)))
    if moved.receiver is None:
        return Line(moved.giver, p.tr("{name} handed in {a_release_card}", name=p.name(moved.giver)), notable=False)
    return None


def _answer_line(p: Phrases, closed: e.OfferClosed) -> Line | None:
    offer = closed.offer
    sender = p.name(offer.sender)
    receiver = p.name(offer.receiver)
    match closed.outcome:
        case e.Outcome.ACCEPTED:
            return Line(offer.receiver, p.tr("{name} traded with {other}", name=receiver, other=sender))
        case e.Outcome.REJECTED:
            return Line(offer.receiver, p.tr("{name} said no to the trade", name=receiver), notable=False)
        case e.Outcome.WITHDRAWN:
            return Line(offer.sender, p.tr("{name} withdrew the trade", name=sender), notable=False)
        case e.Outcome.LAPSED:
            return Line(offer.sender, p.tr("The trade lapsed"), notable=False)
        case e.Outcome.COUNTERED:
            # The counter-offer has a line of its own.
            return None
