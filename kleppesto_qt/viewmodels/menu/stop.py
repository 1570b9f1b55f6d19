"""Stopping to count up, which every person at the table must agree to."""

from dataclasses import dataclass

from PySide6.QtCore import QObject

from ...engine.commands import CallTime
from ..live_game import LiveGame
from ..view import View, slot


@dataclass(frozen=True, slots=True)
class AgreementRow:
    player: int = 0
    name: str = ""
    agrees: bool = False


@dataclass(frozen=True, slots=True)
class StopShown:
    people: tuple[AgreementRow, ...] = ()
    has_last_lap: bool = False
    why_no_asking: str = ""
    why_no_stop: str = ""


class StopView(View[StopShown]):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._live: LiveGame | None = None
        self._agreed: set[int] = set()

    def refresh(self, live: LiveGame) -> None:
        self._live = live
        p, people = live.phrases, live.session.people()
        refusal = live.why_not(CallTime(live.state.turn))
        shown = StopShown(
            people=tuple(AgreementRow(each, p.name(each), each in self._agreed) for each in people),
            has_last_lap=live.state.rules.options.last_lap,
            why_no_asking=refusal,
            why_no_stop=refusal or ("" if self._agreed >= {*people} else p.tr("Everyone must agree first.")),
        )
        self.show(shown)

    def _keep(self, agreed: set[int]) -> None:
        self._agreed = agreed
        if self._live:
            self.refresh(self._live)

    @slot
    def begin(self) -> None:
        self._keep(set())

    @slot
    def toggle(self, player: int) -> None:
        self._keep(self._agreed ^ {player})

    @slot
    def call_time(self) -> None:
        if self._live and not self.shown.why_no_stop:
            self._live.call_time()
