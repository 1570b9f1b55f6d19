"""Which of a press's events are big enough for a scene. The table, the large screen and the replay all ask here."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from ..engine import events as e
from ..engine import replay
from ..engine.rules import ending, going_out, values
from ..engine.state import Lot, Proposal, Purpose, State

# A rent hurts if it is an average deed's price or more, and this share of the payer's cash.
_HURTS = 0.25
_ANNOUNCED_ROUNDS = 3


class SceneName(StrEnum):
    """The kinds of scene. Each value is also the name of the scene's sound."""

    GROUP = "group"
    HOTEL = "hotel"
    RENT = "rent"
    CARD = "card"
    JAIL = "jail"
    TRADE = "trade"
    AUCTION = "auction"
    GIFT = "gift"
    OUT = "out"
    TIME = "time"
    ROUND = "round"
    COUNT = "count"


@dataclass(frozen=True, slots=True)
class Highlight:
    name: SceneName
    player: int
    # Who was paid, or got the estate. None is the bank.
    other: int | None = None
    amount: int = 0
    squares: tuple[int, ...] = ()
    card: str = ""
    offer: Proposal | None = None
    lot: Lot = Lot.DEED


def with_scenes(before: State, events: e.Events) -> list[e.Event | Highlight]:
    """Puts the highlights among the events: a card's scene before the card, and the other scenes last.

    The end of the game comes after them all, and after each player's worth has been counted up.
    """
    after = before.copy()
    last = []
    beats: list[e.Event | Highlight] = []
    for event in events:
        if isinstance(event, e.CardDrawn):
            beats.append(Highlight(SceneName.CARD, event.player, card=event.card))
        if highlight := _highlight_of(before, after, event):
            last.append(highlight)
        replay.follow(after, event)
        if not isinstance(event, e.GameEnded):
            beats.append(event)
    beats += [*last, *_hotels(events), *_new_groups(before, after)]
    if after.winners and not before.winners:
        beats += [*_counting_up(after), e.GameEnded(after.winners)]
    return beats


def of_a_new_round(before: State, after: State) -> list[Highlight]:
    """Announces one of the last rounds if it has just begun. The amount is the number of rounds that are left."""
    left = ending.rounds_left(after)
    is_new = left != ending.rounds_left(before) and not after.winners
    return (
        [Highlight(SceneName.ROUND, after.turn, amount=left)] if left and left <= _ANNOUNCED_ROUNDS and is_new else []
    )


def counting_order(state: State) -> list[int]:
    """Lists the players who are still in, with the richest last."""
    return sorted(state.still_in(), key=lambda player: values.worth(state, player).total)


def _counting_up(state: State) -> list[Highlight]:
    """Gives a highlight for each player's worth. Someone who is left alone has won without a count."""
    players = counting_order(state)
    counts = [Highlight(SceneName.COUNT, player, amount=values.worth(state, player).total) for player in players]
    return counts if len(counts) > 1 else []


def _highlight_of(before: State, now: State, event: e.Event) -> Highlight | None:
    match event:
        case e.Paid(int(payer), payee, amount, Purpose.RENT, int(square)):
            prices = [now.rules.squares[deed].price for deed in now.rules.deeds]
            if amount >= max(sum(prices) / len(prices), _HURTS * now.players[payer].cash):
                return Highlight(SceneName.RENT, payer, payee, amount, (square,))
        case e.Paid(None, int(owner), amount, Purpose.FAIRY, int(square)):
            return Highlight(SceneName.GIFT, now.turn, owner, amount, (square,))
        case e.FairyGaveDeed(player, square):
            return Highlight(SceneName.GIFT, player, None, now.rules.squares[square].price, (square,))
        case e.Jailed(player):
            return Highlight(SceneName.JAIL, player)
        case e.OfferClosed(offer, e.Outcome.ACCEPTED):
            return Highlight(SceneName.TRADE, offer.sender, offer.receiver, offer=offer)
        case e.AuctionClosed(auction) if auction.leader is not None:
            return Highlight(
                SceneName.AUCTION, auction.leader, None, auction.amount, (auction.square,), lot=auction.lot
            )
        case e.GaveUp(player, heir) if not going_out.ends_the_game(before, player):
            return Highlight(SceneName.OUT, player, heir, values.worth(before, player).total)
        case e.TimeCalled(player):
            return Highlight(SceneName.TIME, player)
    return None


def _hotels(events: e.Events) -> Iterator[Highlight]:
    """Gives one highlight for all the hotels of a press."""
    built = [each for each in events if isinstance(each, e.Paid) and each.purpose is Purpose.HOTEL]
    if built and (builder := built[0].payer) is not None:
        squares = tuple(sorted(paid.square or 0 for paid in built))
        yield Highlight(SceneName.HOTEL, builder, None, sum(paid.amount for paid in built), squares)


def _new_groups(before: State, after: State) -> Iterator[Highlight]:
    """Gives a highlight for each player's dearest new group.

    A group that is inherited, or comes as the game ends, gets none.
    """
    if after.winners or after.still_in() != before.still_in() or after.owners == before.owners:
        return
    newest = {
        owner: group
        for group in after.rules.colour_groups
        if (owner := after.owners[group[0]]) is not None
        and after.owns_group(owner, group[0])
        and not before.owns_group(owner, group[0])
    }
    yield from (Highlight(SceneName.GROUP, owner, squares=group) for owner, group in newest.items())
