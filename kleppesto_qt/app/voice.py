"""Says lines aloud with the system's own voices. With no voice it stays silent."""

import sys

from PySide6.QtCore import QObject, Qt, Signal, Slot

from ..model.languages import Language
from .companion import Companion, Message

_CLOSING_SECONDS = 0.5


class Voice(QObject):
    """Tells the process in voice_process.py what to say, and hands its news on as signals on this object's thread.

    `engine` names one of Qt's speech engines. Without it, the system's own are used. Only `close` ever waits.
    """

    speakingChanged = Signal(bool)
    # A text has been handed to the engine.
    spoken = Signal(str)
    languagesChanged = Signal()
    _heard = Signal(object)

    def __init__(self, engine: str = "") -> None:
        super().__init__()
        self._engine = engine
        self._process: Companion | None = None
        self._languages: frozenset[Language] | None = None
        self._waiting: Message | None = None
        self._is_ready = False
        self._is_speaking = False
        self._is_closed = False
        self._heard.connect(self._hear, Qt.ConnectionType.QueuedConnection)

    @property
    def languages(self) -> frozenset[Language] | None:
        """The languages that have a voice, or None until that is known."""
        return self._languages

    def prepare(self) -> None:
        """Starts making the engine, unless that is done or has turned out to be of no use."""
        if not (self._process or self._is_closed or self._languages == frozenset()):
            self._process = Companion("voice_process", self._engine, hear=self._heard.emit)

    def say(self, text: str, language: Language, volume: int) -> None:
        """Cuts short what is being said, and says a plain text. Until the engine is ready, only the latest is kept."""
        self.prepare()
        self._waiting = {"text": text, "language": language, "volume": volume}
        self._hand_over()

    def stop(self) -> None:
        self._waiting = None
        if self._process and self._is_ready:
            self._process.send({"stop": True})

    def close(self) -> None:
        self._is_closed = True
        if self._process:
            # The system would finish a line by itself, so a ready engine gets a moment to stop it.
            self._process.close(_CLOSING_SECONDS if self._is_ready else 0)
            self._process = None
        self._set_speaking(False)

    def _hand_over(self) -> None:
        if self._process and self._is_ready and self._waiting:
            self._process.send(self._waiting)
            self._waiting = None

    @Slot(object)
    def _hear(self, message: Message | None) -> None:
        if self._is_closed:
            return
        match message:
            case {"languages": languages}:
                self._is_ready = True
                self._hand_over()
                self._set_languages(frozenset(languages))
            case {"spoken": text}:
                self.spoken.emit(text)
            case {"is_speaking": is_speaking}:
                self._set_speaking(is_speaking)
            case {"complaint": complaint}:
                print(complaint, file=sys.stderr)
            case None:
                self._forget_process()

    def _forget_process(self) -> None:
        """Lets the next line start a new process, if the one that ended had voices."""
        was_ready = self._is_ready
        self._process = None
        self._is_ready = False
        self._set_speaking(False)
        if not was_ready:
            self._set_languages(frozenset())

    def _set_languages(self, languages: frozenset[Language]) -> None:
        if languages != self._languages:
            self._languages = languages
            self.languagesChanged.emit()

    def _set_speaking(self, is_speaking: bool) -> None:
        if is_speaking != self._is_speaking:
            self._is_speaking = is_speaking
            self.speakingChanged.emit(is_speaking)
