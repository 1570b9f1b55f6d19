"""Who owns what. It is shared by the computers at a table, and worked out again only when a deed changes hands."""

from ..engine.state import State
from .board_analysis import BoardAnalysis, GroupAnalysis, bits


class Ownership:
    def __init__(self, analysis: BoardAnalysis, player_count: int) -> None:
        self.analysis = analysis
        self.owners: list[int | None] = [None] * len(analysis.odds)
        # Counts the times that a deed has changed hands.
        self.revision = 0
        self.held = [0] * player_count
        self.unsold = len(analysis.rules.deeds)
        # Each player's deeds outside their whole colour groups, those that earn least first.
        self.loose: list[list[int]] = [[] for _ in range(player_count)]
        # Each player's whole colour groups, the best first.
        self.whole: list[list[GroupAnalysis]] = [[] for _ in range(player_count)]

    def update(self, state: State) -> None:
        before = self.owners
        now = state.owners.copy()
        analysis = self.analysis
        changed = {
            owner for deed in state.rules.deeds if before[deed] != now[deed] for owner in (before[deed], now[deed])
        }
        self.owners = now
        self.revision = self.revision + 1
        for player in [player for player in changed if player is not None]:
            deeds = [deed for deed in analysis.by_yield if now[deed] == player]
            held = self.held[player] = bits(deeds)
            whole = self.whole[player] = [group for group in analysis.streets if held & group.bits == group.bits]
            self.loose[player] = [deed for deed in deeds if analysis.group_of[deed] not in whole] if whole else deeds
        self.unsold = len(state.rules.deeds) - sum(self.held).bit_count()

    def completes_a_group(self, player: int, gets: tuple[int, ...], gives: tuple[int, ...] = ()) -> bool:
        groups = (self.analysis.group_of[deed] for deed in gets)
        return any(
            group.building_cost and all(d in gets or (self.owners[d] == player and d not in gives) for d in group.deeds)
            for group in groups
        )
