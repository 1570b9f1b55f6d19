"""What goes with an event as it is shown: a sound, money that travels, and words for a screen reader."""

from dataclasses import dataclass

from PySide6.QtCore import Signal, Slot

from ...engine import events as e
from ...engine.board import FREE, START
from ...engine.state import Purpose
from ...session.moments import Moment, SceneName
from ...texts import events
from ...texts.phrases import Phrases
from ..playback import Beat
from ..view import View

BANK = -1
SOUNDS: dict[type, str] = {
    e.DiceThrown: "dice",
    e.Moved: "step",
    e.Paid: "coins",
    e.FairyMoved: "fairy",
    e.BidMade: "step",
    e.AuctionOpened: "gavel",
    e.AuctionClosed: "gavel",
    e.TurnStarted: "turn",
    e.GameEnded: "win",
}


@dataclass(frozen=True, slots=True)
class Fleeting:
    """An effect is only a signal."""


class EffectsView(View[Fleeting]):
    # Payer, payee, and the square that stands for the bank.
    moneyMoved = Signal(int, int, int)
    vesselLeft = Signal()
    sounded = Signal(str)
    announced = Signal(str)

    @Slot(object)
    def play(self, event: Beat) -> None:
        sound = event.name.value if isinstance(event, Moment) else SOUNDS.get(type(event))
        if isinstance(event, Moment) and event.name is SceneName.JAIL:
            self.vesselLeft.emit()
        if isinstance(event, e.Paid):
            sound = "build" if event.purpose in (Purpose.HOUSE, Purpose.HOTEL) else sound
            square = FREE if event.purpose is Purpose.POT else event.square or START
            self.moneyMoved.emit(*(BANK if party is None else party for party in (event.payer, event.payee)), square)
        if sound:
            self.sounded.emit(sound)

    def announce(self, p: Phrases, happened: e.Events) -> None:
        lines = [
            f"{line.text}, {p.signed(line.amount)}" if line.amount else line.text for line in events.lines(p, happened)
        ]
        turns = [
            p.tr("Your turn, {name}", name=p.name(each.player)) for each in happened if isinstance(each, e.TurnStarted)
        ]
        if lines or turns:
            self.announced.emit(". ".join([*lines, *turns]))
