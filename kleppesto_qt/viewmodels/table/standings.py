"""The dialog that a tap on the round opens: who leads, and by how much."""

from dataclasses import dataclass

from ...engine.rules import values
from ..board import race
from ..board.race import RaceRow
from ..navigation.screen import DialogLayer
from ..play.live_game import LiveGame
from .game_clock import ClockView


@dataclass(frozen=True, slots=True)
class StandingsShown:
    title: str = ""
    note: str = ""
    # The richest comes first.
    race: tuple[RaceRow, ...] = ()


class StandingsView(DialogLayer[StandingsShown]):
    qml = "table/StandingsSheet.qml"

    def __init__(self, live: LiveGame, clock: ClockView) -> None:
        super().__init__()
        self._live = live
        self._clock = clock

    def refresh(self) -> None:
        p = self._live.phrases
        state = self._live.state
        rows = race.rows(p, state)
        order = sorted(rows, key=lambda player: values.worth(state, player).total, reverse=True)
        note = self._clock.shown.warning or p.tr("Cash, properties and buildings all count. The richest wins.")
        self.show(StandingsShown(self._clock.shown.label, note, tuple(rows[player] for player in order)))
