"""Builds the view-models, puts them into the window, and connects them to the sound, the displays and the system."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import Qt

from ..model.languages import Language
from ..session.session import Session
from ..texts import language as languages
from ..viewmodels.app import AppView
from ..viewmodels.timing import Clock
from ..viewmodels.view import register_types
from . import watchdog
from .audio import Audio
from .awake import Awake
from .second_screen import SecondScreen
from .sound import Speaker
from .splash_window import SplashWindow
from .voice import Voice

if TYPE_CHECKING:
    from ..storage.kiosk.kiosk_files import KioskFiles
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
        speaker: Speaker | None = None,
        voice: Voice | None = None,
        kiosk: "KioskFiles | None" = None,
        present: bool = False,
    ) -> None:
        """Makes the view-models and loads the game into the window.

        `full_screen` and `language` override the settings for this run.
        """
        clock = splash.clock
        self._splash = splash
        self.window = splash.window
        self.awake = Awake()
        self.becomes_kiosk = False
        self._recovery: Recovery | None = None
        first_language = languages.current()
        self.app = AppView(data_dir, splash.navigator, clock, full_screen, language, kiosk)
        self._guard = splash.guard
        context = self.app.context
        if languages.current() != first_language:
            splash.engine.retranslate()
        context.settings.translated.connect(splash.engine.retranslate)
        self._audio = Audio(context, self._guard, speaker or Speaker(), voice or Voice())
        context.kioskWanted.connect(self._set_up_kiosk)
        context.navigator.changed.connect(self._stay_awake_if_needed)
        context.large_screen.begin(present or bool(kiosk and kiosk.settings.large_screen))
        if not context.profile.shows_pointer:
            self.window.setCursor(Qt.CursorShape.BlankCursor)
        if kiosk:
            context.settings.change(full_screen=True)
        register_types()
        self.window.setProperty("app", self.app)
        self.second_screen = SecondScreen(self.app, self._guard, self.window)
        if kiosk and self.app.kiosk:
            self._begin_kiosk(self.app.kiosk, kiosk.home, clock)
        else:
            self.app.begin(session)

    def _stay_awake_if_needed(self) -> None:
        self.awake.hold(self.app.context.profile.stays_awake or self.app.navigator.shown.keeps_display_on)

    def _set_up_kiosk(self) -> None:
        from ..viewmodels.kiosk import setting_up

        context = self.app.context

        def restart_as_kiosk() -> None:
            self.becomes_kiosk = True
            context.quitWanted.emit()

        setting_up.begin(context, restart_as_kiosk)

    def _begin_kiosk(self, kiosk: "KioskView", log_folder: Path, clock: Clock) -> None:
        from .recovery import Recovery

        def begin(afresh: bool) -> None:
            kiosk.begin(self.app.context, afresh)

        self._recovery = Recovery(log_folder, begin, clock.now)
        self._guard.touched.connect(kiosk.note_touch)
        self._guard.keyed.connect(kiosk.note_touch)
        self._guard.operator_corner_held.connect(kiosk.offer_padlock)
        self.app.navigator.wasReset.connect(self._splash.release_memory)
        begin(os.environ.get(watchdog.WATCHED) == watchdog.AFRESH)

    def mute(self) -> None:
        """Ends all sound and speech for this run."""
        self._audio.close()

    def close(self, is_only_a_picture: bool = False) -> None:
        if self.app.kiosk:
            self.app.kiosk.visits.counter.flush()
        self.app.navigator.clear()
        if not is_only_a_picture:
            self.app.write_what_waits()
        self._audio.close()
        shiboken6.delete(self._audio)
        self.awake.hold(False)
        self.second_screen.close()
        shiboken6.delete(self.second_screen)
        if self._recovery:
            self._recovery.close()
        self._splash.close()
        shiboken6.delete(self.app)
