"""The settings."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from PySide6.QtCore import QObject, Signal

from ..model.languages import LANGUAGES, Language
from ..storage.settings import MOST_NAMES_WITH_TIPS, Settings, SettingsFile, Speed
from ..texts import language as languages
from ..texts import storage
from ..texts.words import tr
from .press_result import PressResult, Refused
from .timing import Clock
from .view import View, slot

# How long events are dwelt on, and how long things take to move.
_PLAYBACK_PACE = {Speed.NORMAL: 1.0, Speed.QUICK: 0.45, Speed.REDUCED: 0.0}
_VOLUME_STEP = 10
# A change is written this long after its press, so that the press does not wait for the disk.
_WRITE_AFTER_MS = 300


class Preference(StrEnum):
    """The settings that are on or off."""

    TURN_TO_PLAYER = "turn_to_player"
    FULL_SCREEN = "full_screen"
    AUTO_PAY = "auto_pay"
    LARGE_TEXT = "large_text"
    SOUND = "sound"
    VOICE_FOR_ALL = "voice_for_all"
    TIPS = "tips"
    AUCTION_COUNTDOWN = "auction_countdown"


class Channel(StrEnum):
    """What has a volume of its own, by the name of that setting."""

    EFFECTS = "volume"
    MUSIC = "music_volume"
    VOICE = "voice_volume"


@dataclass(frozen=True, slots=True)
class SettingsShown:
    speed: Speed = Speed.NORMAL
    pace: float = 0.0
    languages: tuple[str, ...] = ()
    # The chosen language's place in that list.
    language: int = 0
    volume: int = 0
    music_volume: int = 0
    voice_volume: int = 0
    has_music: bool = False
    voice_for_all: bool = False
    # How to get a voice, if the system has none for the language.
    voice_advice: str = ""
    turn_to_player: bool = False
    full_screen: bool = False
    auto_pay: bool = False
    large_text: bool = False
    sound: bool = False
    tips: bool = False
    auction_countdown: bool = False
    fault: str = ""


class SettingsView(View[SettingsShown]):
    translated = Signal()
    # The Channel whose volume has been changed.
    volumeStepped = Signal(str)

    def __init__(self, file: SettingsFile, overrides: Mapping[str, object], clock: Clock, parent: QObject) -> None:
        """Shows the stored settings. An override holds for this run, or until that setting is changed."""
        super().__init__(parent)
        self._file = file
        self._overrides = overrides
        # Why the file, or a part of it, could not be used at the start.
        self.file_fault = file.fault
        self.loudest = 100
        self.has_music = True
        # The languages that the system has a voice for, once that is known.
        self._voices: frozenset[Language] | None = None
        self._writing = clock.timer(self.write, self)
        self._is_unwritten = False
        self.stored = file.settings.changed(**overrides)
        self._use_language()
        self._refresh("")

    @property
    def reading_pace(self) -> float:
        """The share of the usual time that words stay up for. Reduced motion does not make people read faster."""
        return self.shown.pace or 1.0

    def change(self, **values: object) -> None:
        self._overrides = {name: value for name, value in self._overrides.items() if name not in values}
        self._file.settings = self._file.settings.changed(**values)
        self.stored = self._file.settings.changed(**self._overrides)
        self._is_unwritten = True
        self._writing.start(_WRITE_AFTER_MS)
        self._use_language()
        self._refresh(self.shown.fault)

    def write(self) -> None:
        """Writes the changes that are waiting, if there are any."""
        if not self._is_unwritten:
            return
        try:
            self._file.store(self._file.settings)
        except OSError as error:
            self._refresh(tr("The settings were not saved. {cause}", cause=storage.disk_fault(error)))
        else:
            self._is_unwritten = False
            self._refresh("")

    def _use_language(self) -> None:
        if self.stored.language != languages.current():
            languages.use(self.stored.language)
            self.translated.emit()

    def note_voices(self, voices: frozenset[Language] | None) -> None:
        self._voices = voices
        self._refresh(self.shown.fault)

    def keep_tips(self, player: str, seen: list[str]) -> None:
        others = [each for each in self.stored.tips_seen_by.items() if each[0] != player]
        self.change(tips_seen_by=dict([*others, (player, seen)][-MOST_NAMES_WITH_TIPS:]))

    def start_afresh(self, **values: object) -> None:
        self.change(**dict(Settings()) | values)

    def _refresh(self, fault: str) -> None:
        stored = self.stored
        shown = SettingsShown(
            speed=stored.speed,
            pace=_PLAYBACK_PACE[stored.speed],
            languages=languages.names(),
            language=LANGUAGES.index(stored.language),
            volume=stored.volume,
            music_volume=stored.music_volume,
            voice_volume=stored.voice_volume,
            has_music=self.has_music,
            voice_for_all=stored.voice_for_all,
            voice_advice="" if self._voices is None or stored.language in self._voices else _how_to_get_a_voice(),
            turn_to_player=stored.turn_to_player,
            full_screen=stored.full_screen,
            auto_pay=stored.auto_pay,
            large_text=stored.large_text,
            sound=stored.sound,
            tips=stored.tips,
            auction_countdown=stored.auction_countdown,
            fault=fault,
        )
        self.show(shown)

    @slot
    def choose_speed(self, speed: Speed) -> None:
        self.change(speed=speed)

    @slot
    def choose_language(self, number: int) -> None:
        self.change(language=LANGUAGES[number])

    @slot
    def toggle(self, name: Preference) -> None:
        # Switching the tips brings back those that have been seen.
        unseen: dict[str, object] = {"seen_tips": [], "tips_seen_by": {}} if name is Preference.TIPS else {}
        self.change(**{name.value: not getattr(self.stored, name)}, **unseen)

    @slot
    def step_volume(self, channel: Channel, direction: int) -> PressResult:
        """Makes a channel a step louder or softer. Gives the reason if it cannot be louder."""
        now: int = getattr(self.stored, channel)
        if direction > 0 and now >= self.loudest:
            return Refused(tr("That is as far as it goes."))
        self.change(**{channel.value: min(max(now + direction * _VOLUME_STEP, 0), self.loudest)}, sound=True)
        self.volumeStepped.emit(channel.value)
        return None


def _how_to_get_a_voice() -> str:
    if sys.platform == "win32":
        return tr("Windows has no voice for this language. Add one in its settings, under Time & language, Speech.")
    return tr("There is no voice for this language. Install the packages speech-dispatcher and espeak-ng.")
