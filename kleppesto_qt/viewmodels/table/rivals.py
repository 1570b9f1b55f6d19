"""The rivals at the table: their faces, and the little that they say."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QObject, Slot

from ...beats.beat import Beat
from ...bots.rivals import RIVALS
from ...session.highlights import Highlight, SceneName
from ...texts import rivals
from ...texts.rivals import Moment
from ..play.live_game import LiveGame
from ..timing import Clock
from ..view import View

_MOOD_MS = 2000
_REMARK_MS = 4000


@dataclass(frozen=True, slots=True)
class RivalsShown:
    # By player, and empty for all but a rival.
    faces: tuple[str, ...] = ()
    # The player who is making a remark, or -1.
    speaker: int = -1
    remark: str = ""


class RivalsView(View[RivalsShown]):
    def __init__(self, live: LiveGame, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._live = live
        self._moods: dict[int, str] = {}
        self._remark: tuple[int, Moment] | None = None
        self._has_news = False
        self._calming = clock.timer(self._calm_down, self)

    @Slot(object)
    def hear(self, beats: list[Beat]) -> None:
        for beat in beats:
            if (coins := beat.coins) and coins.payer is not None and coins.payee is not None:
                self._feel(coins.payer, "cross")
                self._feel(coins.payee, "glad")
            if beat.scene and beat.scene.name is SceneName.JAIL:
                self._feel(beat.scene.player, "cross")
            for player, moment in _moments(beat.scene) if beat.scene else ():
                self._feel(player, "cross" if moment is Moment.RENT_PAID else "glad")
                if self._live.session.take_turn_to_speak(player, moment):
                    self._remark = player, moment

    def _feel(self, player: int, mood: str) -> None:
        if self._live.session.seats[player].bot in RIVALS:
            self._moods[player] = mood
            self._has_news = True
            self._calming.stop()

    def _calm_down(self) -> None:
        self._moods.clear()
        self._remark = None
        self.refresh()

    def refresh(self) -> None:
        live = self._live
        # A scene hides the nameplates, so the time counts from its end.
        if self._has_news and not live.playback.scene:
            self._has_news = False
            self._calming.start(_REMARK_MS if self._remark else _MOOD_MS)
        levels = [seat.bot for seat in live.session.seats]
        faces = tuple(
            live.phrases.art(f"rivals/{level}-{self._moods.get(player, 'calm')}.svg") if level in RIVALS else ""
            for player, level in enumerate(levels)
        )
        if self._remark and (level := levels[self._remark[0]]) in RIVALS:
            self.show(RivalsShown(faces, self._remark[0], rivals.character(level).remark(self._remark[1])))
        else:
            self.show(RivalsShown(faces))


def _moments(scene: Highlight) -> Iterator[tuple[int, Moment]]:
    if scene.name is SceneName.GROUP:
        yield scene.player, Moment.GROUP
    elif scene.name is SceneName.RENT and scene.other is not None:
        yield scene.player, Moment.RENT_PAID
        yield scene.other, Moment.RENT_RECEIVED
    elif scene.name is SceneName.TRADE and scene.offer and not scene.offer.lets_off:
        yield scene.offer.sender, Moment.TRADE
        yield scene.offer.receiver, Moment.TRADE
