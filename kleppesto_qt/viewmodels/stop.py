"""Stopping to count up, which every person at the table must agree to."""

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ..engine.commands import CallTime
from .live import Live
from .view import View, flag, rows, text

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class StopView(View):
    changed = Signal()

    people = Property(list, rows("people"), notify=changed)
    hasLastLap = Property(bool, flag("hasLastLap"), notify=changed)
    whyNoAsking = Property(str, text("whyNoAsking"), notify=changed)
    whyNoStop = Property(str, text("whyNoStop"), notify=changed)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._live: Live | None = None
        self._agreed: set[int] = set()

    def refresh(self, live: Live) -> None:
        self._live = live
        p, people = live.phrases, live.session.people()
        refusal = live.why_not(CallTime(live.state.turn))
        self.show(
            people=[{"player": each, "name": p.name(each), "agrees": each in self._agreed} for each in people],
            hasLastLap=live.state.rules.options.last_lap,
            whyNoAsking=refusal,
            whyNoStop=refusal or ("" if self._agreed >= {*people} else p.tr("Everyone must agree first.")),
        )

    def _keep(self, agreed: set[int]) -> None:
        self._agreed = agreed
        if self._live:
            self.refresh(self._live)

    @Slot()
    def begin(self) -> None:
        self._keep(set())

    @Slot(int)
    def toggle(self, player: int) -> None:
        self._keep(self._agreed ^ {player})

    @Slot()
    def callTime(self) -> None:
        if self._live and not self.shown["whyNoStop"]:
            self._live.call_time()
