"""Plays the game's effects and music. With no audio device it stays silent, and says nothing."""

import math
import time

from .companion import Companion, Message

IDLE_SECONDS = 30.0
_RESTART_SECONDS = 5
_CLOSING_SECONDS = 0.5


class Speaker:
    """Tells the process in sound_process.py what to play, and starts it for the first sound.

    Volumes go from 0 to 100. Only `close` ever waits.
    """

    def __init__(self) -> None:
        self._process: Companion | None = None
        self._may_start_at = -math.inf
        self._music = "", 0
        self._is_ducked = False

    def play(self, name: str, volume: int) -> None:
        """Plays a file in resources/sounds, on top of whatever is playing."""
        self._send({"effect": (name, volume)}, is_audible=volume > 0)

    def set_music(self, tune: str, volume: int) -> None:
        """Loops a file in resources/music, or fades it out for "". The same tune again only changes the volume."""
        self._music = tune, volume
        self._send({}, is_audible=bool(tune) and volume > 0)

    def duck(self, is_ducked: bool) -> None:
        """Lowers the music under the voice, or lets it rise again."""
        self._is_ducked = is_ducked
        self._send({}, is_audible=False)

    def close(self) -> None:
        self._may_start_at = math.inf
        if self._process:
            self._process.close(_CLOSING_SECONDS)
            self._process = None

    def _send(self, message: Message, is_audible: bool) -> None:
        if self._process and self._process.has_ended:
            self._process = None
        if not self._process and is_audible and time.monotonic() >= self._may_start_at:
            self._may_start_at = time.monotonic() + _RESTART_SECONDS
            self._process = Companion("sound_process", str(IDLE_SECONDS))
        if self._process:
            # Every message says all that lasts, so a new process takes up where a dead one left off.
            self._process.send(message | {"music": self._music, "is_ducked": self._is_ducked})
