"""Connects the view-models to the speaker and the voice, at the volumes that the settings give."""

from PySide6.QtCore import QObject, Slot

from ..beats.beat import Sound
from ..texts.words import tr
from ..viewmodels.context import AppContext
from ..viewmodels.input.touch_guard import TouchGuard
from ..viewmodels.settings import Channel
from .sound import Speaker
from .voice import Voice


class Audio(QObject):
    def __init__(self, context: AppContext, guard: TouchGuard, speaker: Speaker, voice: Voice) -> None:
        super().__init__()
        self._context = context
        self._speaker = speaker
        self._voice = voice
        self._music = "", 0
        context.sounded.connect(self._play)
        context.spoke.connect(self._say)
        context.voiceWanted.connect(voice.prepare)
        context.navigator.changed.connect(self._follow_music)
        context.settings.changed.connect(self._follow_music)
        context.settings.volumeStepped.connect(self._give_sample)
        guard.touched.connect(voice.stop)
        voice.speakingChanged.connect(self._duck)
        voice.languagesChanged.connect(self._note_voices)

    @Slot(str)
    def _play(self, name: str) -> None:
        stored = self._context.settings.stored
        if stored.sound:
            self._speaker.play(name, stored.volume)

    @Slot(str)
    def _say(self, text: str) -> None:
        stored = self._context.settings.stored
        if stored.sound:
            self._voice.say(text, stored.language, stored.voice_volume)

    @Slot()
    def _follow_music(self) -> None:
        settings = self._context.settings
        tune = self._context.navigator.shown.tune if settings.stored.sound and settings.has_music else ""
        music = (tune, settings.stored.music_volume) if tune else ("", 0)
        if music != self._music:
            self._music = music
            self._speaker.set_music(*music)

    @Slot(str)
    def _give_sample(self, channel: str) -> None:
        """Lets the new volume be heard. The music is its own sample."""
        if channel == Channel.EFFECTS:
            self._play(Sound.COINS)
        elif channel == Channel.VOICE:
            self._say(tr("This is how loud I speak."))

    @Slot(bool)
    def _duck(self, is_speaking: bool) -> None:
        self._speaker.duck(is_speaking)

    @Slot()
    def _note_voices(self) -> None:
        self._context.settings.note_voices(self._voice.languages)

    def close(self) -> None:
        self._voice.close()
        self._speaker.close()
