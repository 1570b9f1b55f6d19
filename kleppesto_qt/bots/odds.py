"""How often tokens land on each square in the long run, worked out from the board and its cards."""

from collections import defaultdict

from ..engine.board import JAIL, SQUARE_COUNT, Effect, Kind, Rules
from ..engine.rules.squares import card_steps

THROWS = tuple((total, (6 - abs(total - 7)) / 36) for total in range(2, 13))
_THIRD_DOUBLE = 1 / 258
_ROUNDS = 60
_MOST_CARDS_IN_A_ROW = 2


def _endings(rules: Rules, square: int, cards_left: int = _MOST_CARDS_IN_A_ROW) -> dict[int, float]:
    """Gives the squares where a token that reaches this square may end up, with their chances."""
    here = rules.squares[square]
    if here.kind is not Kind.CARD or not cards_left:
        return {JAIL if here.kind is Kind.GO_TO_JAIL else square: 1.0}
    deck = [card for card in rules.cards.values() if card.deck == here.deck]
    endings: dict[int, float] = defaultdict(float)
    for card in deck:
        steps = card_steps(rules, square, card)
        if steps is None:
            endings[JAIL if card.effect is Effect.GO_TO_JAIL else square] += 1 / len(deck)
        else:
            for end, share in _endings(rules, (square + steps) % SQUARE_COUNT, cards_left - 1).items():
                endings[end] += share / len(deck)
    return endings


def landing_odds(rules: Rules) -> list[float]:
    """Gives the share of throws that end on each square, for a player who leaves jail at once."""
    endings = [_endings(rules, square) for square in range(SQUARE_COUNT)]
    odds = [1 / SQUARE_COUNT] * SQUARE_COUNT
    for _ in range(_ROUNDS):
        before = odds
        odds = [0.0] * SQUARE_COUNT
        odds[JAIL] = _THIRD_DOUBLE
        for square in range(SQUARE_COUNT):
            reached = (1 - _THIRD_DOUBLE) * sum(before[square - total] * chance for total, chance in THROWS)
            for end, share in endings[square].items():
                odds[end] += reached * share
    return odds
