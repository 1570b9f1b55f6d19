"""How another player seems to value deeds, learnt from their answers to offers."""

from collections.abc import Sequence

from ..engine.state import Proposal, State

# By the printed prices, by the rent as `normal` does, and by the chance of winning.
_AT_FIRST = 0.25, 0.5, 0.25
# How much less likely a habit becomes with each answer that goes against it.
_SURPRISE = 0.12
_LEAST = 0.01


class Habits:
    def __init__(self, player_count: int) -> None:
        self.of: list[Sequence[float]] = [_AT_FIRST] * player_count
        self._open: tuple[Proposal, list[bool]] | None = None

    def expect(self, offer: Proposal, accepted_by: list[bool]) -> None:
        self._open = offer, accepted_by

    def learn(self, state: State) -> None:
        """Updates the guess at a partner's habit from what became of the last offer."""
        if self._open is None:
            return
        offer, expected = self._open
        self._open = None
        deed, new_owner = (
            (offer.take.deeds[0], offer.sender) if offer.take.deeds else (offer.give.deeds[0], offer.receiver)
        )
        was_accepted = state.owners[deed] == new_owner
        odds = [
            max(share, _LEAST) * (1 if guess == was_accepted else _SURPRISE)
            for share, guess in zip(self.of[offer.receiver], expected, strict=True)
        ]
        self.of[offer.receiver] = [each / sum(odds) for each in odds]
