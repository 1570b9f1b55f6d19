"""Runs a module of this package as a process of its own, and exchanges lines of JSON with it.

Sound and speech each run in one. In a thread they would share Python's lock with the window, and Qt holds that lock
through long calls: the window would then tear holes in the music, and a speech engine would freeze the window.
"""

import contextlib
import json
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from queue import SimpleQueue
from typing import Any

Message = dict[str, Any]
# A bundle has no Python to start, so it starts itself with this flag.
FLAG = "--companion"
# Windows would otherwise show a busy pointer until the process opened a window.
_STARTF_FORCEOFFFEEDBACK = 0x80


class Companion:
    """The game's end of one such process. Only `close` ever waits for it.

    `hear` is called on another thread with each message from the process, and with None when it has ended.
    """

    def __init__(self, module: str, *arguments: str, hear: Callable[[Message | None], None] = lambda _: None) -> None:
        self._hear = hear
        self._outbox: SimpleQueue[Message | None] = SimpleQueue()
        self._process: subprocess.Popen[bytes] | None = None
        self._ended = threading.Event()
        threading.Thread(target=self._run, args=(module, arguments), daemon=True).start()

    @property
    def has_ended(self) -> bool:
        return self._ended.is_set()

    def send(self, message: Message) -> None:
        self._outbox.put(message)

    def close(self, patience: float) -> None:
        """Asks the process to end, and kills it if it has not done so in that many seconds."""
        self._hear = lambda _: None
        self._outbox.put(None)
        if not self._ended.wait(patience) and self._process:
            self._process.kill()

    def _run(self, module: str, arguments: tuple[str, ...]) -> None:
        with contextlib.suppress(OSError), _start(module, arguments) as process:
            self._process = process
            threading.Thread(target=self._write, args=(process,), daemon=True).start()
            for line in process.stdout or ():
                # A system library may print here too, and a process that dies may leave half a line.
                if line.startswith(b'{"') and line.endswith(b"\n"):
                    self._hear(json.loads(line))
        self._outbox.put(None)
        self._ended.set()
        self._hear(None)

    def _write(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdin
        # The pipe is broken or closed if the process has ended.
        with contextlib.suppress(OSError, ValueError), process.stdin as pipe:
            for message in iter(self._outbox.get, None):
                pipe.write(json.dumps(message).encode() + b"\n")
                pipe.flush()


def _start(module: str, arguments: tuple[str, ...]) -> "subprocess.Popen[bytes]":
    entry = [FLAG, module] if getattr(sys, "frozen", False) else ["-m", f"{__package__}.{module}"]
    hidden: dict[str, Any] = {}
    if sys.platform == "win32":
        hidden["creationflags"] = subprocess.CREATE_NO_WINDOW
        hidden["startupinfo"] = subprocess.STARTUPINFO(dwFlags=_STARTF_FORCEOFFFEEDBACK)
    return subprocess.Popen(
        [sys.executable, *entry, *arguments],
        # Python looks there first, so it finds this copy of the game and nothing from the player's folder.
        cwd=Path(__file__).resolve().parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # Sound libraries complain at length about a missing device.
        stderr=subprocess.DEVNULL,
        **hidden,
    )


def requests() -> Iterator[Message]:
    """In the process: gives the game's messages, until the game closes or dies."""
    # Python aborts at its exit if a thread is still reading sys.stdin itself.
    with open(sys.stdin.fileno(), "rb", closefd=False) as pipe:
        yield from map(json.loads, pipe)


def reply(**message: object) -> None:
    """In the process: sends the game a message."""
    with contextlib.suppress(OSError):
        print(json.dumps(message), flush=True)
