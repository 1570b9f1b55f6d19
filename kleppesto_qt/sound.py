"""Plays the game's short sounds. With no audio device it stays silent, and says nothing."""

import sys
import threading
import wave
from array import array
from collections.abc import Generator
from functools import lru_cache
from pathlib import Path
from typing import Any

from .paths import shipped

RATE = 22050
_BUFFER_MS = 40


@lru_cache(maxsize=32)
def samples(name: str, volume: int) -> "array[int]":
    with wave.open(str(shipped("resources") / "sounds" / f"{name}.wav")) as file:
        full = array("h", file.readframes(file.getnframes()))
    # Loudness is heard on a curve.
    gain = (volume / 100) ** 2
    return array("h", [int(sample * gain) for sample in full])


class Speaker:
    """A new sound replaces the one that is playing."""

    def __init__(self) -> None:
        self._device: Any = None
        self._opener: threading.Thread | None = None
        self.wanted: tuple[str, int] | None = None

    def play(self, name: str, volume: int) -> None:
        self.wanted = name, volume
        if self._opener is None:
            # Finding the device can take a while.
            self._opener = threading.Thread(target=self._open, daemon=True)
            self._opener.start()

    def close(self) -> None:
        if self._opener:
            self._opener.join(2)
        if self._device:
            self._device.close()
            self._device = None

    def stream(self) -> Generator["array[int]", int, None]:
        """Is sent a number of frames, on the device's own thread, and gives that many."""
        playing = array("h")
        count = yield playing
        while True:
            wanted, self.wanted = self.wanted, None
            playing = samples(*wanted) if wanted else playing
            chunk, playing = playing[:count], playing[count:]
            count = yield chunk + array("h", bytes(2 * (count - len(chunk))))

    def _open(self) -> None:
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
        try:
            device = miniaudio.PlaybackDevice(
                nchannels=1, sample_rate=RATE, buffersize_msec=_BUFFER_MS, backends=backends, app_name="Kleppesto"
            )
            device.start(stream)
        except miniaudio.MiniaudioError:
            return
        self._device = device
