"""Builds the view-models, and puts the game into the window.

Main.qml holds the start screen. All that follows it is in Screens.qml, and in the view-models that ShellView declares
with `cached_property`. They are loaded 0.4 s later, or when first needed.
"""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import Qt

from ..session.session import Session
from ..storage.kiosk.kiosk_files import KioskFiles
from ..storage.languages import Language
from ..viewmodels.input.touch_guard import TouchGuard
from ..viewmodels.shell import ShellView
from ..viewmodels.timing import Clock
from ..viewmodels.view import register_types
from . import watchdog
from .awake import Awake
from .second_screen import SecondScreen
from .sound import Speaker
from .splash_window import SplashWindow

if TYPE_CHECKING:
    from ..viewmodels.kiosk.kiosk import KioskView
    from .recovery import Recovery


class GameWindow:
    def __init__(
        self,
        splash: SplashWindow,
        data_dir: Path,
        session: Session | None = None,
        full_screen: bool | None = None,
        language: Language | None = None,
        clock: Clock | None = None,
        speaker: Speaker | None = None,
        kiosk: KioskFiles | None = None,
        present: bool = False,
    ) -> None:
        """`full_screen` and `language` override the settings for this run."""
        clock = clock or Clock()
        self._splash, self.window = splash, splash.window
        self._speaker, self.awake = speaker or Speaker(), Awake()
        self.shell = ShellView(data_dir, clock, full_screen, language, kiosk)
        settings = self.shell.settings
        settings.translated.connect(splash.engine.retranslate)
        settings.volumeStepped.connect(lambda: self._sound("coins"))
        self.shell.prepared.connect(self._follow_table)
        self._guard = TouchGuard(self.window, clock, hears_knocks=kiosk is not None)
        self.becomes_kiosk = False
        self.shell.kioskWanted.connect(lambda: self._set_up_kiosk(data_dir))
        self._recovery: Recovery | None = None
        self.kiosk = self._make_kiosk(kiosk, language, clock) if kiosk else None
        if session and not kiosk:
            self.shell.open(session)
        elif not kiosk:
            self.shell.show_start(False)
        register_types()
        # The last of them loads the game.
        for name, part in (("guard", self._guard), ("kiosk", self.kiosk), ("shell", self.shell)):
            if part:
                self.window.setProperty(name, part)
        self.shell.presenter.begin(present or bool(kiosk and kiosk.settings.large_screen))
        self.second_screen = SecondScreen(self.shell, self._guard, self.window, self.kiosk)

    def _follow_table(self) -> None:
        table = self.shell.table
        table.effects.sounded.connect(self._sound)
        if not self.shell.shown.is_kiosk:
            table.changed.connect(lambda: self.awake.hold(table.shown.in_play))

    def _set_up_kiosk(self, data_dir: Path) -> None:
        from ..viewmodels.kiosk import setting_up

        def hand_over() -> None:
            self.becomes_kiosk = True
            self.shell.quit()

        setting_up.begin(self.shell.prompts, data_dir, hand_over)

    def _make_kiosk(self, files: KioskFiles, language: Language | None, clock: Clock) -> "KioskView":
        from ..viewmodels.kiosk.kiosk import KioskView
        from .recovery import Recovery

        kiosk = KioskView(files, language, clock, self.shell)
        # Also outside its hours, since no program can count on waking a display or a machine that has gone to sleep.
        self.awake.hold(True)
        self._recovery = Recovery(files.home, kiosk.begin, clock.now)
        self.window.setCursor(Qt.CursorShape.BlankCursor)
        self._guard.touched.connect(kiosk.note_touch)
        self._guard.keyed.connect(kiosk.note_touch)
        self._guard.knocked.connect(kiosk.knock)
        kiosk.wasReset.connect(self._splash.release_memory)
        kiosk.begin(os.environ.get(watchdog.WATCHED) == watchdog.AFRESH)
        return kiosk

    def _sound(self, name: str) -> None:
        stored = self.shell.settings.stored
        if stored.sound:
            self._speaker.play(name, stored.volume)

    def close(self) -> None:
        if self.kiosk:
            self.kiosk.counter.flush()
        if self.shell.live:
            self.shell.table.close()
        self._speaker.close()
        self.awake.hold(False)
        self.second_screen.close()
        shiboken6.delete(self.second_screen)
        if self._recovery:
            self._recovery.close()
        # The engine goes first, or its bindings would see the view-models vanish.
        self._splash.close()
        shiboken6.delete(self.shell)
        shiboken6.delete(self._guard)
