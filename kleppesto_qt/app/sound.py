"""Plays the game's short sounds. With no audio device it stays silent, and says nothing.

It uses miniaudio, which is far smaller than Qt Multimedia and needs no system library. tools/make_sounds.py makes them.
"""

import contextlib
import math
import sys
import threading
import time
import wave
from array import array
from collections.abc import Generator
from functools import lru_cache
from pathlib import Path

from ..storage.paths import shipped

RATE = 22050
IDLE_SECONDS = 30
_BUFFER_MS = 40
# A device that has stopped asking for samples is gone. miniaudio does not always say so.
_STALL_SECONDS = 0.5


@lru_cache(maxsize=32)
def samples(name: str, volume: int) -> "array[int]":
    with wave.open(str(shipped("resources") / "sounds" / f"{name}.wav")) as file:
        full = array("h", file.readframes(file.getnframes()))
    # Loudness is heard on a curve.
    gain = (volume / 100) ** 2
    return array("h", [int(sample * gain) for sample in full])


class Speaker:
    """Plays the game's sounds.

    A new sound replaces the one that is playing. The device is opened for a sound, and let go when idle or gone.
    """

    def __init__(self) -> None:
        self.wanted: tuple[str, int] | None = None
        self._asked = threading.Event()
        self._closed = threading.Event()
        self._idle_at = self._stalled_at = math.inf
        # Finding the device can take a while.
        self._keeper = threading.Thread(target=self._keep, daemon=True)

    def play(self, name: str, volume: int) -> None:
        self.wanted = name, volume
        self._asked.set()
        if self._keeper.ident is None:
            self._keeper.start()

    def close(self) -> None:
        self._closed.set()
        self._asked.set()
        if self._keeper.is_alive():
            self._keeper.join(2)

    def stream(self) -> Generator["array[int]", int, None]:
        """Feeds the sound device.

        The generator is sent a number of frames, on the device's own thread, and yields that many.
        """
        playing = array("h")
        count = yield playing
        while True:
            self._stalled_at = time.monotonic() + _STALL_SECONDS
            wanted = self.wanted
            self.wanted = None
            if wanted:
                playing = samples(*wanted)
                self._idle_at = time.monotonic() + IDLE_SECONDS
            chunk = playing[:count]
            playing = playing[count:]
            count = yield chunk + array("h", bytes(2 * (count - len(chunk))))

    def _keep(self) -> None:
        while not self._closed.is_set():
            self._asked.wait()
            self._asked.clear()
            if self.wanted and not self._closed.is_set():
                self._hold_device()

    def _hold_device(self) -> None:
        try:
            import miniaudio
        except ImportError:
            return
        backends = None
        if sys.platform.startswith("linux"):
            # With no sound card, ALSA fills the terminal with complaints.
            has_card = any(Path("/dev/snd").glob("pcm*p"))
            backends = [miniaudio.Backend.PULSEAUDIO, *([miniaudio.Backend.ALSA] if has_card else [])]
        stream = self.stream()
        next(stream)
        # A device that is waking up may be slow to ask for its first samples.
        self._idle_at = time.monotonic() + IDLE_SECONDS
        self._stalled_at = math.inf
        with (
            contextlib.suppress(miniaudio.MiniaudioError),
            miniaudio.PlaybackDevice(
                nchannels=1, sample_rate=RATE, buffersize_msec=_BUFFER_MS, backends=backends, app_name="Kleppesto"
            ) as device,
        ):
            device.start(stream)
            while time.monotonic() < min(self._idle_at, self._stalled_at) and not self._closed.is_set():
                self._closed.wait(_STALL_SECONDS / 5)
