"""What goes with each beat as it begins: its sound, money that travels, and words for a screen reader."""

from PySide6.QtCore import QObject, Signal, Slot

from ...beats.beat import Beat, Sound
from ...beats.events import spoken_words
from ...engine.rules import ending
from ...engine.state import State
from ...session.highlights import SceneName
from ...texts.phrases import Phrases
from ..view import NoFields, View

# QML has no None, so this stands for the bank among the players' numbers.
BANK = -1


class EffectsView(View[NoFields]):
    # Payer, payee, and the square that stands for the bank.
    moneyMoved = Signal(int, int, int)
    ferryDeparted = Signal()
    sounded = Signal(str)
    announced = Signal(str)

    def __init__(self, p: Phrases, parent: QObject) -> None:
        super().__init__(parent)
        self._phrases = p
        self._turn: int | None = None
        self._richest: tuple[int, ...] = ()

    def follow_the_lead(self, state: State) -> None:
        """Sounds a change of leader. It looks only when the turn passes, since the lead can swing within a turn."""
        if state.turn != self._turn:
            richest = ending.richest(state)
            if self._turn is not None and richest != self._richest and len(richest) == 1 and not state.winners:
                self.sounded.emit(str(Sound.LEADER))
            self._turn = state.turn
            self._richest = richest

    @Slot(object)
    def play(self, beats: list[Beat]) -> None:
        for beat in beats:
            if beat.scene and beat.scene.name is SceneName.JAIL:
                self.ferryDeparted.emit()
            if coins := beat.coins:
                payer = BANK if coins.payer is None else coins.payer
                payee = BANK if coins.payee is None else coins.payee
                self.moneyMoved.emit(payer, payee, coins.square)
            if beat.sound:
                self.sounded.emit(str(beat.sound))
        if sentences := [words for beat in beats if (words := spoken_words(self._phrases, beat))]:
            self.announced.emit(". ".join(sentences))
