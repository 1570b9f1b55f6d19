"""The operator's settings."""

from dataclasses import dataclass
from enum import StrEnum

from PySide6.QtCore import QObject

from ...storage.kiosk import KioskFiles
from ...storage.languages import LANGUAGES
from ...storage.lengths import Length
from ...texts import language, storage
from ...texts.causes import worded
from ...texts.phrases import Phrases, tr
from ..view import View, slot


class KioskNumber(StrEnum):
    MINUTES = "minutes"
    VOLUME = "volume"
    IDLE_SECONDS = "idle_seconds"
    COUNTDOWN_SECONDS = "countdown_seconds"
    START_IDLE_SECONDS = "start_idle_seconds"


class KioskSwitch(StrEnum):
    TURN_TO_PLAYER = "turn_to_player"
    DEMONSTRATION_SOUND = "demonstration_sound"


_STEPS = dict(zip(KioskNumber, (5, 10, 30, 5, 10), strict=True))


@dataclass(frozen=True, slots=True)
class OfferRow:
    id: str = ""
    name: str = ""
    offered: bool = False
    fault: str = ""


@dataclass(frozen=True, slots=True)
class OperatorShown:
    editions: tuple[OfferRow, ...] = ()
    length: Length = Length.TIMED
    languages: tuple[str, ...] = ()
    language: int = 0
    minutes: int = 0
    volume: int = 0
    idle_seconds: int = 0
    countdown_seconds: int = 0
    start_idle_seconds: int = 0
    turn_to_player: bool = False
    demonstration_sound: bool = False
    fault: str = ""


class OperatorView(View[OperatorShown]):
    def __init__(self, files: KioskFiles, parent: QObject) -> None:
        super().__init__(parent)
        self._files = files
        # Only behind the PIN can anything be changed.
        self.is_open = False

    def open(self, fault: str = "") -> None:
        self.is_open = True
        settings, catalogue, offered = self._files.settings, self._files.catalogue, self._files.offered
        usable = (
            OfferRow(key, Phrases(each).say(each.name), key in offered) for key, each in catalogue.editions.items()
        )
        shown = OperatorShown(
            editions=(
                *usable,
                *(OfferRow(each.file, each.file, fault=worded(each.faults[0])) for each in catalogue.unusable),
            ),
            length=settings.length,
            languages=language.names(),
            language=LANGUAGES.index(settings.language),
            minutes=settings.minutes,
            volume=settings.volume,
            idle_seconds=settings.idle_seconds,
            countdown_seconds=settings.countdown_seconds,
            start_idle_seconds=settings.start_idle_seconds,
            turn_to_player=settings.turn_to_player,
            demonstration_sound=settings.demonstration_sound,
            fault=fault,
        )
        self.show(shown)

    def _change(self, **values: object) -> None:
        if not self.is_open:
            return
        fault = ""
        try:
            self._files.store(self._files.settings.changed(**values))
        except OSError as error:
            fault = tr("The settings were not saved. {cause}", cause=storage.disk_fault(error))
        except ValueError:
            fault = tr("That is as far as it goes.")
        self.open(fault)

    @slot
    def choose_length(self, length: Length) -> None:
        self._change(length=length)

    @slot
    def choose_language(self, number: int) -> None:
        self._change(language=LANGUAGES[number])

    @slot
    def toggle(self, name: KioskSwitch) -> None:
        self._change(**{name.value: not getattr(self._files.settings, name)})

    @slot
    def toggle_edition(self, key: str) -> None:
        chosen = {*self._files.offered} ^ {key}
        self._change(editions=[each for each in self._files.catalogue.editions if each in chosen])

    @slot
    def step(self, name: KioskNumber, direction: int) -> None:
        self._change(**{name.value: getattr(self._files.settings, name) + direction * _STEPS[name]})
