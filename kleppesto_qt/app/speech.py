"""Drives Qt's speech engines. Their calls can block for seconds, so only voice_process.py imports this."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLocale, QObject, Qt, QTimer, Signal, Slot
from PySide6.QtTextToSpeech import QTextToSpeech, QVoice

from ..model.languages import LANGUAGES, Language
from .companion import Message, reply, requests
from .levels import SPEECHD_VOLUME, VOICE_VOLUME

# The best locale for each language that is not its own. No system has a Nynorsk voice.
_LOCALES = {"nn": "nb_NO", "en": "en_GB"}
_AND = {"nn": "og", "nb": "og", "en": "and"}
# A line that has not begun by then never will.
_BEGINNING_MS = 3000
# An engine is at rest for a moment between a line and the one that cuts it short.
_RESTING_MS = 150


def plain(text: str, language: Language) -> str:
    """Takes out the signs that an engine could read as markup, phonemes or commands."""
    words = text.replace("&", f" {_AND.get(language, '')} ")
    return " ".join(re.sub(r"[<>\[\]\x00-\x1f]", " ", words).split())


def locale_for(language: Language, offered: Iterable[QLocale]) -> QLocale | None:
    """Picks the locale that speaks a language, and never one of another language."""
    best = QLocale(_LOCALES.get(language, language))
    fitting = [locale for locale in offered if locale.language() == best.language()]
    return min(fitting, key=lambda locale: locale.territory() != best.territory(), default=None)


def _voice_for(language: Language, engine: QTextToSpeech) -> QVoice | None:
    locale = locale_for(language, engine.availableLocales())
    if locale is None:
        return None
    engine.setLocale(locale)
    voices = [voice for voice in engine.availableVoices() if voice.language() == locale.language()]
    # eSpeak offers each voice in a hundred disguises, such as "+whisper".
    return min(voices, key=lambda voice: "+" in voice.name(), default=None)


class Speech(QObject):
    """Says each language with the first of the engines that has a voice for it, and tells the game how it goes."""

    _asked = Signal(object)

    def __init__(self, engines: list[str]) -> None:
        super().__init__()
        self._voices: dict[Language, tuple[QTextToSpeech, QVoice]] = {}
        self._engine: QTextToSpeech | None = None
        self._is_busy = False
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._end_line)
        self._asked.connect(self._obey, Qt.ConnectionType.QueuedConnection)
        for name in engines:
            if len(self._voices) < len(LANGUAGES):
                self._take_voices(QTextToSpeech(name, self))

    @property
    def languages(self) -> list[Language]:
        return [*self._voices]

    def listen(self) -> None:
        """Passes the game's messages to this object's thread, and None when the game has gone."""
        try:
            for message in requests():
                self._asked.emit(message)
        finally:
            self._asked.emit(None)

    def _take_voices(self, engine: QTextToSpeech) -> None:
        if engine.state() == QTextToSpeech.State.Error:
            return
        for language in LANGUAGES:
            if language not in self._voices and (voice := _voice_for(language, engine)) is not None:
                self._voices[language] = engine, voice
        engine.stateChanged.connect(self._follow)

    @Slot(object)
    def _obey(self, message: Message | None) -> None:
        # Only when it is busy, since stopping Speech Dispatcher also cuts a screen reader short.
        if self._engine and self._is_busy:
            self._engine.stop(QTextToSpeech.BoundaryHint.Immediate)
            self._rest.start(_RESTING_MS)
        if message is None:
            QCoreApplication.exit()
        elif "text" in message:
            self._say(message["text"], message["language"], message["volume"])

    def _say(self, text: str, language: Language, volume: int) -> None:
        words = plain(text, language)
        if not (words and volume > 0 and language in self._voices):
            return
        engine, voice = self._voices[language]
        self._engine = engine
        self._is_busy = True
        # At once, so that the music is on its way down before the first word.
        reply(is_speaking=True)
        engine.setVoice(voice)
        loudest = SPEECHD_VOLUME if engine.engine() == "speechd" else VOICE_VOLUME
        engine.setVolume(loudest * min(volume, 100) / 100)
        self._rest.start(_BEGINNING_MS)
        engine.say(words)
        reply(spoken=text)

    @Slot(QTextToSpeech.State)
    def _follow(self, state: QTextToSpeech.State) -> None:
        if state == QTextToSpeech.State.Error:
            # An engine does not recover from losing its server or its device. The next line gets a new process.
            QCoreApplication.exit()
        elif state == QTextToSpeech.State.Speaking:
            self._is_busy = True
            reply(is_speaking=True)
        elif state == QTextToSpeech.State.Ready:
            self._rest.start(_RESTING_MS)

    @Slot()
    def _end_line(self) -> None:
        if self._engine and self._engine.state() != QTextToSpeech.State.Speaking:
            reply(is_speaking=False)
            self._is_busy = False
