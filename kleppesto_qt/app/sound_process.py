"""The process that holds the audio device, and feeds it the mix. `Speaker` starts it and tells it what to play."""

import contextlib
import math
import sys
import threading
import time
from array import array
from collections import deque
from collections.abc import Generator
from pathlib import Path

import miniaudio

from .companion import requests
from .levels import RATE
from .mixer import MOST_EFFECTS, Mixer, Music

_BUFFER_MS = 60
# A device that has stopped asking for samples is gone. miniaudio does not always say so.
_STALL_SECONDS = 0.5
# A device that is waking up may be slow to ask for its first samples.
_WAKING_SECONDS = 10
_RETRY_SECONDS = 2
# An effect that has waited longer for a device no longer belongs to anything on the screen.
_STALE_SECONDS = 2


class Player:
    """Opens the device when there is something to play, and lets it go when it is idle or gone."""

    def __init__(self, idle_seconds: float) -> None:
        self._idle_seconds = idle_seconds
        self._music = Music()
        # When each was asked for, its name and its volume.
        self._effects: deque[tuple[float, str, int]] = deque(maxlen=MOST_EFFECTS)
        self._asked = threading.Event()
        self._closed = threading.Event()
        self._idle_at = math.inf
        self._stalled_at = math.inf

    def listen(self) -> None:
        """Takes the game's messages until it has gone."""
        try:
            for message in requests():
                self._music.wanted = tuple(message["music"])
                self._music.is_ducked = message["is_ducked"]
                if "effect" in message:
                    name, volume = message["effect"]
                    self._effects.append((time.monotonic(), name, volume))
                self._asked.set()
        finally:
            self._closed.set()
            self._asked.set()

    def run(self) -> None:
        while not self._closed.is_set():
            self._asked.wait(_RETRY_SECONDS if self._music.is_wanted else None)
            self._asked.clear()
            if (self._effects or self._music.is_wanted) and not self._closed.is_set():
                self._hold_device()

    def _hold_device(self) -> None:
        stream = self._stream()
        next(stream)
        self._idle_at = math.inf
        self._stalled_at = time.monotonic() + _WAKING_SECONDS
        with contextlib.suppress(miniaudio.MiniaudioError), _open_device() as device:
            device.start(stream)
            while time.monotonic() < min(self._idle_at, self._stalled_at) and not self._closed.is_set():
                self._closed.wait(_STALL_SECONDS / 5)

    def _stream(self) -> Generator["array[float]", int, None]:
        """Feeds the device. It is sent a number of frames, on the device's own thread, and yields that many."""
        mixer = Mixer(self._music)
        frames = yield array("f")
        self._idle_at = time.monotonic() + self._idle_seconds
        while True:
            now = time.monotonic()
            self._stalled_at = now + _STALL_SECONDS
            if self._effects or self._music.is_wanted:
                self._idle_at = now + self._idle_seconds
            while self._effects:
                asked_at, name, volume = self._effects.popleft()
                if now - asked_at < _STALE_SECONDS:
                    mixer.play(name, volume)
            frames = yield mixer.read(frames)


def _open_device() -> miniaudio.PlaybackDevice:
    backends = None
    if sys.platform.startswith("linux"):
        has_card = any(Path("/dev/snd").glob("pcm*p"))
        backends = [miniaudio.Backend.PULSEAUDIO, *([miniaudio.Backend.ALSA] if has_card else [])]
    return miniaudio.PlaybackDevice(
        miniaudio.SampleFormat.FLOAT32,
        nchannels=1,
        sample_rate=RATE,
        buffersize_msec=_BUFFER_MS,
        callback_periods=2,
        backends=backends,
        app_name="Kleppesto",
    )


def main(idle_seconds: str) -> None:
    player = Player(float(idle_seconds))
    threading.Thread(target=player.listen, daemon=True).start()
    player.run()


if __name__ == "__main__":
    main(*sys.argv[1:])
