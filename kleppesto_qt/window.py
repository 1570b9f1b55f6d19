"""Builds the view-models, and puts the game into the frame."""

import time
from collections.abc import Callable
from pathlib import Path

import shiboken6

from .awake import Awake
from .frame import Frame
from .session import Session
from .sound import Speaker
from .storage.edition_format import Tongue
from .viewmodels.shell import ShellView
from .viewmodels.touch_guard import TouchGuard


class GameWindow:
    def __init__(
        self,
        frame: Frame,
        data_dir: Path,
        session: Session | None = None,
        full_screen: bool | None = None,
        language: Tongue | None = None,
        clock: Callable[[], float] = time.monotonic,
        speaker: Speaker | None = None,
    ) -> None:
        """`full_screen` and `language` override the settings for this run."""
        self._frame, self.window = frame, frame.window
        self._speaker, self.awake = speaker or Speaker(), Awake()
        self.shell = ShellView(data_dir, clock, full_screen, language)
        settings, table = self.shell.settings_view, self.shell.table_view
        settings.languageChanged.connect(frame.engine.retranslate)
        settings.volumeChanged.connect(lambda: self._sound("coins"))
        table.effects_view.sounded.connect(self._sound)
        table.changed.connect(lambda: self.awake.hold(table.shown.get("inPlay", False)))
        if session:
            self.shell.open(session)
        else:
            self.shell.showStart(False)
        self._guard = TouchGuard(clock)
        self.window.installEventFilter(self._guard)
        self.window.setProperty("parts", {"shell": self.shell, "guard": self._guard})

    def _sound(self, name: str) -> None:
        stored = self.shell.settings_view.stored
        if stored.sound:
            self._speaker.play(name, stored.volume)

    def close(self) -> None:
        self.shell.table_view.close()
        self._speaker.close()
        # The engine goes first, or its bindings would see the view-models vanish.
        self._frame.close()
        shiboken6.delete(self.shell)
