"""The screen on which a computer's seat gets its rival."""

import secrets
from contextlib import suppress
from dataclasses import dataclass

from ...bots.memory import LEVELS, Level
from ...bots.rivals import RIVALS
from ...storage.errors import BadInputError
from ...texts import rivals
from ...texts.computers import level_name
from ...texts.phrases import Phrases
from ...texts.words import tr
from ..context import AppContext
from ..navigation.screen import ScreenLayer
from ..view import Url, slot
from .setup import SetupView

_IN_ORDER = tuple(RIVALS)


@dataclass(frozen=True, slots=True)
class RivalRow:
    key: str = ""
    name: str = ""
    habit: str = ""
    face: Url = ""
    # From 1 to 3.
    mark: int = 0
    level: str = ""
    is_chosen: bool = False
    # By one of those who are about to play.
    is_beaten: bool = False
    # Why it cannot be chosen.
    reason: str = ""


@dataclass(frozen=True, slots=True)
class RivalChoiceShown:
    rivals: tuple[RivalRow, ...] = ()
    greeting: str = ""
    consent: str = ""


class RivalChoiceView(ScreenLayer[RivalChoiceShown]):
    qml = "start/RivalsScreen.qml"

    def __init__(self, app: AppContext, setup: SetupView, house: int) -> None:
        super().__init__()
        self._setup = setup
        self._house = house
        self._free = setup.free_rivals(house)
        level = setup.level_in(house)
        self._chosen: Level = level if level in self._free else self._free[0]
        self._beaten: set[Level] = set()
        # The dialog with the record tells of a file that cannot be read.
        with suppress(BadInputError):
            records = app.record.of(person.name for person in setup.named_people())
            self._beaten = {rival for record in records.values() for rival in record.rivals_beaten}

    @property
    def phrases(self) -> Phrases:
        return self._setup.choice.phrases

    def refresh(self) -> None:
        consent = tr("Play against {name}", name=rivals.FIRST_NAMES[self._chosen])
        self.show(RivalChoiceShown(tuple(map(self._row, _IN_ORDER)), rivals.character(self._chosen).greeting, consent))

    def _row(self, rival: Level) -> RivalRow:
        character = rivals.character(rival)
        is_chosen = rival == self._chosen
        return RivalRow(
            key=rival,
            name=character.name,
            habit=character.habit,
            face=self.phrases.art(f"rivals/{rival}-{'glad' if is_chosen else 'calm'}.svg"),
            mark=LEVELS.index(RIVALS[rival].level) + 1,
            level=level_name(rival),
            is_chosen=is_chosen,
            is_beaten=rival in self._beaten,
            reason="" if rival in self._free else tr("{name} is playing already.", name=rivals.FIRST_NAMES[rival]),
        )

    @slot
    def choose(self, number: int) -> None:
        if _IN_ORDER[number] in self._free:
            self._chosen = _IN_ORDER[number]
            self.refresh()

    @slot
    def draw_lots(self) -> None:
        self._chosen = secrets.choice([rival for rival in self._free if rival != self._chosen] or self._free)
        self.refresh()

    @slot
    def agree(self) -> None:
        self._setup.choose_rival(self._house, self._chosen)
        self.close()
