"""The simulator's line about the board. It plays one game at a time, between touches."""

from dataclasses import dataclass

from PySide6.QtCore import QObject

from ...engine.board import Rules
from ...session.duration import minutes_for
from ...session.trial import GAMES, Trial
from ...storage.editions import edition_advice
from ...texts.causes import worded
from ...texts.phrases import Phrases
from ...texts.words import capital, tr
from ..timing import Clock
from ..view import View

_PAUSE_MS = 40


@dataclass(frozen=True, slots=True)
class VerdictShown:
    line: str = ""
    is_warning: bool = False


class VerdictView(View[VerdictShown]):
    def __init__(self, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._trial: Trial | None = None
        self._timer = clock.timer(self._play_on, self)

    def follow(self, p: Phrases, rules: Rules) -> None:
        self._p = p
        self._about_letters = _about_letters(p)
        if not (self._trial and self._trial.rules == rules):
            self._trial = Trial(rules, p.edition.max_players)
        self._go_on(self._trial)

    def stop(self) -> None:
        self._timer.stop()

    def _play_on(self) -> None:
        if self._trial:
            self._trial.play_one()
            self._go_on(self._trial)

    def _go_on(self, trial: Trial) -> None:
        if (
            warning := self._about_letters
            or _about_prices(self._p, trial)
            or (trial.is_done and _about_games(self._p, trial))
        ):
            self.stop()
            self.show(VerdictShown(warning, True))
        elif trial.is_done:
            minutes = minutes_for(trial.turns, trial.players)
            self.show(
                VerdictShown(tr("A game for {count} lasts about {minutes} min.", count=trial.players, minutes=minutes))
            )
        else:
            self._timer.start(_PAUSE_MS)
            self.show(VerdictShown(tr("The computers are trying the board…")))


def _about_letters(p: Phrases) -> str:
    causes = (cause for _, cause in edition_advice.missing_letters(p.edition))
    return capital(worded(next(causes, "")))


def _about_prices(p: Phrases, trial: Trial) -> str:
    if (square := trial.too_dear) is not None:
        return tr("{square} costs more than a player starts with.", square=p.square(square))
    if (square := trial.too_cheap) is not None:
        return tr("The rent on {square} is as high as the price.", square=p.square(square))
    return ""


def _about_games(p: Phrases, trial: Trial) -> str:
    if (square := trial.too_strong) is not None:
        return tr("{square} takes so much rent that it decides the game.", square=p.square(square))
    if trial.drags_on:
        return tr("{count} of {all} trial games never ended. Raise the rents.", count=trial.unfinished, all=GAMES)
    return tr("Games end after a few rounds. Lower the rents or the bills.") if trial.is_cut_short else ""
