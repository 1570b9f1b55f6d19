"""Stopping to count up, which every person at the table must agree to."""

from dataclasses import dataclass

from ...engine.commands import CallTime
from ..navigation.screen import DialogLayer
from ..play.buttons import why_not
from ..play.live_game import LiveGame
from ..view import slot


@dataclass(frozen=True, slots=True)
class AgreementRow:
    player: int = 0
    name: str = ""
    agrees: bool = False


@dataclass(frozen=True, slots=True)
class StopShown:
    people: tuple[AgreementRow, ...] = ()
    has_last_lap: bool = False
    why_no_stop: str = ""


class StopView(DialogLayer[StopShown]):
    qml = "menu/StopSheet.qml"

    def __init__(self, live: LiveGame) -> None:
        super().__init__()
        self._live = live
        self._agreed: set[int] = set()

    def refresh(self) -> None:
        live = self._live
        p = live.phrases
        people = live.session.people()
        # Someone alone has nobody to agree with.
        people = people if people[1:] else []
        refusal = why_not(live, CallTime(live.state.turn))
        shown = StopShown(
            people=tuple(AgreementRow(each, p.name(each), each in self._agreed) for each in people),
            has_last_lap=live.state.rules.options.last_lap,
            why_no_stop=refusal or ("" if self._agreed >= {*people} else p.tr("Everyone must agree first.")),
        )
        self.show(shown)

    @slot
    def toggle(self, player: int) -> None:
        self._agreed ^= {player}
        self.refresh()

    @slot
    def call_time(self) -> None:
        if not self.shown.why_no_stop:
            self._live.call_time()
            self.close()
