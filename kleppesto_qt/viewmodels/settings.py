"""The settings."""

from typing import Any

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ..storage.settings import Settings, SettingsFile
from ..texts import storage
from ..texts.phrases import tr
from .view import View, flag, number, text

QML_IMPORT_NAME = "Kleppesto"
QML_IMPORT_MAJOR_VERSION = 1

# How long events are dwelt on, and how long things take to move.
_PLAYBACK_PACE = {"normal": 1.0, "quick": 0.45, "reduced": 0.0}


@QmlElement
class SettingsView(View):
    changed = Signal()
    speed = Property(str, text("speed"), notify=changed)
    pace = Property(float, number("pace"), notify=changed)
    turnToPlayer = Property(bool, flag("turnToPlayer"), notify=changed)
    fullScreen = Property(bool, flag("fullScreen"), notify=changed)
    autoPay = Property(bool, flag("autoPay"), notify=changed)
    fault = Property(str, text("fault"), notify=changed)

    def __init__(self, file: SettingsFile, parent: QObject) -> None:
        super().__init__(parent)
        self._file = file
        self._full_screen = file.settings.full_screen
        self._refresh("")

    @property
    def stored(self) -> Settings:
        return self._file.settings

    @property
    def playback_pace(self) -> float:
        return _PLAYBACK_PACE[self.stored.speed]

    @property
    def reading_pace(self) -> float:
        """Reduced motion does not make people read faster."""
        return self.playback_pace or 1.0

    def override_full_screen(self, on: bool) -> None:
        """For this run only."""
        self._full_screen = on
        self._refresh("")

    def change(self, **values: Any) -> None:
        try:
            self._file.store(Settings.model_validate(self.stored.model_dump() | values))
        except OSError as error:
            self._refresh(tr("The settings were not saved. {cause}", cause=storage.disk_fault(error)))
        else:
            self._refresh("")

    def _refresh(self, fault: str) -> None:
        self.show(
            speed=self.stored.speed,
            pace=self.playback_pace,
            turnToPlayer=self.stored.turn_to_player,
            fullScreen=self._full_screen,
            autoPay=self.stored.auto_pay,
            fault=fault,
        )

    @Slot(str)
    def setSpeed(self, speed: str) -> None:
        self.change(speed=speed)

    @Slot()
    def toggleTurnToPlayer(self) -> None:
        self.change(turn_to_player=not self.stored.turn_to_player)

    @Slot()
    def toggleFullScreen(self) -> None:
        self._full_screen = not self._full_screen
        self.change(full_screen=self._full_screen)

    @Slot()
    def toggleAutoPay(self) -> None:
        self.change(auto_pay=not self.stored.auto_pay)
