"""The settings."""

from typing import Any

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ..storage.settings import Settings, SettingsFile
from ..texts import language as languages
from ..texts import storage
from ..texts.phrases import tr
from .view import View, flag, number, text

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1

# How long events are dwelt on, and how long things take to move.
_PLAYBACK_PACE = {"normal": 1.0, "quick": 0.45, "reduced": 0.0}
_VOLUME_STEP = 10


@QmlElement
class SettingsView(View):
    changed = Signal()
    languageChanged = Signal()
    volumeChanged = Signal()

    speed = Property(str, text("speed"), notify=changed)
    pace = Property(float, number("pace"), notify=changed)
    turnToPlayer = Property(bool, flag("turn_to_player"), notify=changed)
    fullScreen = Property(bool, flag("full_screen"), notify=changed)
    autoPay = Property(bool, flag("auto_pay"), notify=changed)
    language = Property(str, text("language"), notify=changed)
    largeText = Property(bool, flag("large_text"), notify=changed)
    sound = Property(bool, flag("sound"), notify=changed)
    volume = Property(int, number("volume"), notify=changed)
    tips = Property(bool, flag("tips"), notify=changed)
    fault = Property(str, text("fault"), notify=changed)

    def __init__(self, file: SettingsFile, overrides: dict[str, Any], parent: QObject) -> None:
        """An override holds for this run, or until that setting is changed."""
        super().__init__(parent)
        self._file = file
        self._overrides = overrides
        self.stored = file.settings.model_copy(update=overrides)
        languages.use(self.stored.language)
        self._refresh("")

    @property
    def playback_pace(self) -> float:
        return _PLAYBACK_PACE[self.stored.speed]

    @property
    def reading_pace(self) -> float:
        """Reduced motion does not make people read faster."""
        return self.playback_pace or 1.0

    def change(self, **values: Any) -> None:
        self._overrides = {name: value for name, value in self._overrides.items() if name not in values}
        failure = None
        try:
            self._file.store(Settings.model_validate(self._file.settings.model_dump() | values))
        except OSError as error:
            failure = error
        self.stored = self._file.settings.model_copy(update=self._overrides)
        if self.stored.language != languages.current():
            languages.use(self.stored.language)
            self.languageChanged.emit()
        self._refresh(tr("The settings were not saved. {cause}", cause=storage.disk_fault(failure)) if failure else "")

    def start_afresh(self, **values: Any) -> None:
        self.change(**Settings().model_dump() | values)

    def _refresh(self, fault: str) -> None:
        self.show(**self.stored.model_dump(exclude={"last_game", "seen_tips"}), pace=self.playback_pace, fault=fault)

    @Slot(str)
    def setSpeed(self, speed: str) -> None:
        self.change(speed=speed)

    @Slot(str)
    def setLanguage(self, language: str) -> None:
        self.change(language=language)

    @Slot(str)
    def toggle(self, name: str) -> None:
        # Switching the tips brings back those that have been seen.
        self.change(**{name: not getattr(self.stored, name)}, **({"seen_tips": []} if name == "tips" else {}))

    @Slot()
    def toggleFullScreen(self) -> None:
        self.toggle("full_screen")

    @Slot(int)
    def stepVolume(self, direction: int) -> None:
        self.change(volume=min(max(self.stored.volume + direction * _VOLUME_STEP, 0), 100), sound=True)
        self.volumeChanged.emit()
