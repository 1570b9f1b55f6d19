"""The five turns that changed the players' chances most, by `hard`'s judgement."""

from itertools import pairwise

from ..bots.computers import Knowledge
from .story import Story

_COUNT = 5
# A very long game is judged at every so many turns.
_MOST_JUDGED = 250


def turning_points(story: Story) -> list[int]:
    """Finds the turns that changed the game most, as points in the story, in order.

    Each point lies just after the press that did most in its turn.
    """
    judge = Knowledge(story.at(0).rules).judge

    def swings(points: list[int]) -> list[tuple[float, int, int]]:
        chances = [judge.chances(state) for state in story.at_each(points)]
        steps = zip(pairwise(points), pairwise(chances), strict=True)
        return [(sum(abs(a - b) for a, b in zip(*both, strict=True)), *span) for span, both in steps]

    starts = story.turn_starts[:: len(story.turn_starts) // _MOST_JUDGED + 1]
    largest = sorted(swings(sorted({*starts, len(story.entries)})), reverse=True)[:_COUNT]
    return sorted(max(swings([*range(first, last + 1)]))[2] for swing, first, last in largest if swing)
