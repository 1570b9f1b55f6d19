"""Builds the view-models, and puts the game into the frame."""

from pathlib import Path
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import Qt

from .awake import Awake
from .frame import Frame
from .second_screen import SecondScreen
from .session import Session
from .sound import Speaker
from .storage.edition_format import Tongue
from .storage.kiosk import KioskFiles
from .viewmodels.shell import ShellView
from .viewmodels.timing import Clock
from .viewmodels.touch_guard import TouchGuard

if TYPE_CHECKING:
    from .recovery import Recovery


class GameWindow:
    def __init__(
        self,
        frame: Frame,
        data_dir: Path,
        session: Session | None = None,
        full_screen: bool | None = None,
        language: Tongue | None = None,
        clock: Clock | None = None,
        speaker: Speaker | None = None,
        kiosk: KioskFiles | None = None,
        present: bool = False,
    ) -> None:
        """`full_screen` and `language` override the settings for this run."""
        clock = clock or Clock()
        self._frame, self.window = frame, frame.window
        self._speaker, self.awake = speaker or Speaker(), Awake()
        self.shell = ShellView(data_dir, clock, full_screen, language, kiosk)
        settings, table = self.shell.settings_view, self.shell.table_view
        settings.languageChanged.connect(frame.engine.retranslate)
        settings.volumeChanged.connect(lambda: self._sound("coins"))
        table.effects_view.sounded.connect(self._sound)
        table.changed.connect(lambda: self.awake.hold(kiosk is not None or table.shown.get("inPlay", False)))
        self._guard = TouchGuard(self.window, clock, hears_knocks=kiosk is not None)
        self._recovery: Recovery | None = None
        if kiosk:
            self._begin_kiosk(kiosk, clock)
        elif session:
            self.shell.open(session)
        else:
            self.shell.showStart(False)
        self.window.setProperty("parts", {"shell": self.shell, "guard": self._guard})
        self.shell.presenter_view.setOn(present)
        self.second_screen = SecondScreen(self.shell, self._guard, self.window)

    def _begin_kiosk(self, files: KioskFiles, clock: Clock) -> None:
        from .recovery import Recovery

        kiosk = self.shell.kiosk_view
        self._recovery = Recovery(files.home, kiosk.begin, clock.now)
        self.window.setCursor(Qt.CursorShape.BlankCursor)
        self._guard.touched.connect(kiosk.note_touch)
        self._guard.keyed.connect(kiosk.note_touch)
        self._guard.knocked.connect(kiosk.knock)
        kiosk.wasReset.connect(self._frame.release_memory)
        kiosk.begin()

    def _sound(self, name: str) -> None:
        stored = self.shell.settings_view.stored
        if stored.sound:
            self._speaker.play(name, stored.volume)

    def close(self) -> None:
        self.shell.table_view.close()
        self._speaker.close()
        self.second_screen.close()
        shiboken6.delete(self.second_screen)
        if self._recovery:
            self._recovery.close()
        # The engine goes first, or its bindings would see the view-models vanish.
        self._frame.close()
        shiboken6.delete(self.shell)
        shiboken6.delete(self._guard)
