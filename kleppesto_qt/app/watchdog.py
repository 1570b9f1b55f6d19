"""Runs the kiosk as a second process, and starts it again after a crash or a hang. This one loads no Qt.

The kiosk writes a byte to its standard output every few seconds, from its event loop.
"""

import contextlib
import ctypes
import os
import sys
import threading
import time
from collections.abc import Callable
from typing import IO, TYPE_CHECKING

if TYPE_CHECKING:
    from queue import SimpleQueue

# Set for the kiosk's process. With the second value it gives up its saved game, which may be what it crashes on.
WATCHED = "KLEPPESTO_WATCHED"
AFRESH = "afresh"
# The status with which it asks for the software renderer.
WANTS_SOFTWARE = 75
BEAT_MS = 2000
_HUNG_AFTER = 60
_PAUSE = 2
_SHORT_LIFE = 30
_SHORT_LIVES = 3
# As many starts in a row that never came to a window mean that the display is gone.
_MOST_FAILED_STARTS = 10
_NO_ERROR_BOXES = 0x8003


def is_watched() -> bool:
    return WATCHED in os.environ


def beat() -> None:
    """Tells the watchdog that the kiosk is alive.

    A kiosk does not outlive its watchdog, so stopping the one stops both.
    """
    try:
        os.write(1, b".")
    except OSError:
        os._exit(1)


def keep_running(
    command: list[str], log: Callable[[str], None], hung_after: int = _HUNG_AFTER, pause: float = _PAUSE
) -> int:
    """Runs the kiosk, and starts it again whenever it fails.

    Returns its status when the operator ends it, or when it cannot start at all.
    """
    if sys.platform == "win32":
        # The kiosk's process inherits this.
        ctypes.windll.kernel32.SetErrorMode(_NO_ERROR_BOXES)
    environment = os.environ | {"PYINSTALLER_RESET_ENVIRONMENT": "1"}
    short_lives = 0
    failed_starts = 0
    has_run = False
    while True:
        began = time.monotonic()
        environment[WATCHED] = AFRESH if short_lives >= _SHORT_LIVES else "1"
        status, sent_heartbeat = _run(command, environment, hung_after)
        has_run = has_run or sent_heartbeat
        failed_starts = 0 if sent_heartbeat else failed_starts + 1
        if status == 0 or (status in (1, 2) and not has_run) or failed_starts == _MOST_FAILED_STARTS:
            return 1 if status is None or status < 0 else status
        if status == WANTS_SOFTWARE:
            environment["QT_QUICK_BACKEND"] = "software"
            environment.pop("QSG_RENDER_LOOP", None)
        short_lives = short_lives + 1 if time.monotonic() - began < _SHORT_LIFE else 0
        log(
            "the kiosk hung, and is started again"
            if status is None
            else f"the kiosk ended with status {status}, and is started again"
        )
        time.sleep(pause)


def _run(command: list[str], environment: dict[str, str], hung_after: int) -> tuple[int | None, bool]:
    """Runs the kiosk once.

    Returns its status, which is None if it hung, and whether it got as far as showing its window.
    """
    # With nowhere to print, a bundle on Windows would show its message in a box.
    # Only here, since every window imports this module before its first frame.
    import queue
    import subprocess

    errors = None if sys.__stderr__ else subprocess.DEVNULL
    process = subprocess.Popen(
        command, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=errors, bufsize=0
    )
    beats: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(process.stdout, beats), daemon=True).start()
    silent = 0
    sent_heartbeat = False
    try:
        # Seconds are counted, and not read from a clock, so that a machine's sleep is no hang.
        while silent < hung_after and process.poll() is None:
            try:
                sent_heartbeat = bool(beats.get(timeout=1)) or sent_heartbeat
                silent = 0
            except queue.Empty:
                silent += 1
        return process.poll(), sent_heartbeat or (not beats.empty() and bool(beats.get()))
    finally:
        process.kill()
        process.wait()


def _listen(pipe: IO[bytes], beats: "SimpleQueue[bytes]") -> None:
    with pipe, contextlib.suppress(OSError):
        while heard := pipe.read(100):
            beats.put(heard)
    beats.put(b"")
