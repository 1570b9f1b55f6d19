"""The two dialogs about the seats: who gives up, and whether a person or a computer plays each."""

from dataclasses import dataclass

from ...engine.commands import GiveUp
from ...model.seats import LEVEL_CHOICES, level_choice
from ..navigation.screen import DialogLayer
from ..play.buttons import why_not
from ..play.live_game import LiveGame
from ..play.panel_state import GivingUp
from ..view import Url, slot


@dataclass(frozen=True, slots=True)
class SeatRow:
    player: int = 0
    name: str = ""
    token: Url = ""
    # Counted in LEVEL_CHOICES, so 0 is a person.
    level: int = 0
    why_no_giving_up: str = ""


@dataclass(frozen=True, slots=True)
class SeatsShown:
    seats: tuple[SeatRow, ...] = ()


def _row(live: LiveGame, player: int) -> SeatRow:
    p = live.phrases
    level = level_choice(live.session.seats[player].bot)
    return SeatRow(player, p.name(player), p.token_art(player), level, why_not(live, GiveUp(player)))


class GiveUpView(DialogLayer[SeatsShown]):
    qml = "menu/GiveUpSheet.qml"

    def __init__(self, live: LiveGame) -> None:
        super().__init__()
        self._live = live

    def refresh(self) -> None:
        self.show(SeatsShown(tuple(_row(self._live, player) for player in self._live.session.people())))

    @slot
    def choose(self, player: int) -> None:
        """Hands the question on to the turn panel, which asks that player twice."""
        self._live.panel.enter(GivingUp(player))
        self.close()


class SeatsView(DialogLayer[SeatsShown]):
    qml = "menu/PlayersSheet.qml"

    def __init__(self, live: LiveGame) -> None:
        super().__init__()
        self._live = live

    def refresh(self) -> None:
        self.show(SeatsShown(tuple(_row(self._live, player) for player in self._live.state.still_in())))

    @slot
    def give_seat_to(self, player: int, level: int) -> None:
        if level != level_choice(self._live.session.seats[player].bot):
            self._live.give_seat_to(player, LEVEL_CHOICES[level])
        self.refresh()
