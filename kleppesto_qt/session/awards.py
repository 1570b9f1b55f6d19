"""An award for every player, for something that they really did. No two get the same, unless it is for taking part."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from ..engine import events as e
from ..engine.state import Purpose


class Feat(Enum):
    """What a player can get an award for, in the order that breaks a tie."""

    RENT, BUILDING, TRADES, DOUBLES, BUYING, WAITING, LAPS, PAYING, CARDS, TAKING_PART = range(10)


@dataclass(frozen=True, slots=True)
class Award:
    feat: Feat
    figure: int = 0


def awards_of(events: Iterable[e.Event], player_count: int) -> list[Award]:
    """Hands out the awards.

    Each feat goes to whoever is nearest to the best at it, among those who have no award yet.
    """
    figures = Counter[tuple[Feat, int]]()
    for event in events:
        for feat, player, amount in _feats(event):
            figures[feat, player] += amount
    best = {feat: max(figures[feat, player] for player in range(player_count)) for feat in Feat}
    given: dict[int, Award] = {}
    for feat, player in sorted(+figures, key=lambda key: (-figures[key] / best[key[0]], key[0].value, key[1])):
        if player not in given and all(award.feat is not feat for award in given.values()):
            given[player] = Award(feat, figures[feat, player])
    return [given.get(player, Award(Feat.TAKING_PART)) for player in range(player_count)]


def _feats(event: e.Event) -> list[tuple[Feat, int, int]]:
    match event:
        case e.Paid(int(payer), int(payee), amount, Purpose.RENT):
            return [(Feat.RENT, payee, amount), (Feat.PAYING, payer, amount)]
        case e.Paid(None, int(payee), amount, Purpose.FAIRY):
            return [(Feat.RENT, payee, amount)]
        case e.Paid(int(payer), purpose=Purpose.HOUSE | Purpose.HOTEL):
            return [(Feat.BUILDING, payer, event.amount)]
        case e.Paid(int(payer), purpose=Purpose.PURCHASE | Purpose.BID):
            return [(Feat.BUYING, payer, 1)]
        case e.Paid(None, int(payee), amount, Purpose.SALARY):
            return [(Feat.LAPS, payee, amount)]
        case e.OfferClosed(offer, e.Outcome.ACCEPTED):
            return [(Feat.TRADES, offer.sender, 1), (Feat.TRADES, offer.receiver, 1)]
        case e.DiceThrown(player, (first, second), e.Throw.TURN) if first == second:
            return [(Feat.DOUBLES, player, 1)]
        case e.StayedInJail(player):
            return [(Feat.WAITING, player, 1)]
        case e.CardDrawn(player):
            return [(Feat.CARDS, player, 1)]
    return []
