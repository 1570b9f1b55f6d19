"""Who owns what. It is shared by the computers at a table, and worked out again only when a deed changes hands."""

from bisect import insort
from itertools import compress
from operator import is_not

from ..engine.state import State
from .chart import Chart, Group


class Survey:
    def __init__(self, chart: Chart, player_count: int) -> None:
        self.chart = chart
        self.owners: list[int | None] = [None] * len(chart.odds)
        self._squares = range(len(chart.odds))
        # Counts the changes.
        self.revision = 0
        self.held = [0] * player_count
        self.unsold = len(chart.rules.deeds)
        # Each player's deeds outside their whole colour groups, those that earn least first.
        self.loose: list[list[int]] = [[] for _ in range(player_count)]
        # Each player's whole colour groups, the best first.
        self.whole: list[list[Group]] = [[] for _ in range(player_count)]

    def update(self, state: State) -> None:
        self.revision += 1
        for deed in compress(self._squares, map(is_not, self.owners, state.owners)):
            old, new = self.owners[deed], state.owners[deed]
            self.owners[deed] = new
            self.unsold += (new is None) - (old is None)
            for player in (old, new):
                if player is not None:
                    self._move(player, deed)

    def _move(self, player: int, deed: int) -> None:
        chart, group, before = self.chart, self.chart.group_of[deed], self.held[player]
        held = self.held[player] = before ^ 1 << deed
        if group.building_cost and (before | held) & group.bits == group.bits:
            self.whole[player] = [each for each in chart.streets if held & each.bits == each.bits]
            held &= ~sum([each.bits for each in self.whole[player]])
            self.loose[player] = [each for each in chart.by_yield if held >> each & 1]
        elif held > before:
            insort(self.loose[player], deed, key=chart.by_yield.index)
        else:
            self.loose[player].remove(deed)

    def completes_a_group(self, player: int, gets: tuple[int, ...], gives: tuple[int, ...] = ()) -> bool:
        groups = (self.chart.group_of[deed] for deed in gets)
        return any(
            group.building_cost and all(d in gets or (self.owners[d] == player and d not in gives) for d in group.deeds)
            for group in groups
        )
