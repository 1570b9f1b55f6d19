"""One game's folder: its save, the save before it, its history and its lock."""

import contextlib
import secrets
import shutil
import time
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, Self

from . import durable, lock, pictures, save_format
from .history import History
from .save_format import DamagedSaveError, SavedGame, Stamp

CURRENT, INCOMING, PREVIOUS = "save.json", "save.new.json", "save.previous.json"
HISTORY, PICTURES = "history.jsonl", "pictures"


@dataclass(slots=True)
class Reading:
    game: SavedGame
    stamp: Stamp
    source: Path
    # The newest save was damaged or gone, and this is the one before it.
    fell_back: bool


def _new_name() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}"


class GameFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock: BinaryIO | None = None
        self._history_bytes = 0
        self._saved_at = 0.0
        # Set when the game was opened without its lock, on a disk that took no writes.
        self._unguarded_history: bytes | None = None

    @classmethod
    def fresh(cls, games: Path) -> Self:
        return cls(games / _new_name())

    def read(self) -> Reading:
        """The newest whole save. Changes nothing, so it is safe while another program plays the game."""
        # With no current save, a whole incoming one means a stop between the two renames.
        current = self.path / CURRENT
        causes: list[str] = []
        for source in (current if current.exists() else self.path / INCOMING, self.path / PREVIOUS):
            try:
                game, stamp = save_format.decode(save_format.read(source))
            except OSError as error:
                causes.append(error.strerror or str(error))
            except DamagedSaveError as error:
                causes.append(str(error))
            else:
                pictures.attach(game.edition, self.path / PICTURES)
                return Reading(game, stamp, source, fell_back=bool(causes))
        raise DamagedSaveError(causes[0])

    def open(self) -> tuple[Reading, History]:
        """Takes the game for playing. What is damaged is kept aside."""
        with contextlib.suppress(OSError):
            self._take_lock()
        try:
            reading = self.read()
        except Exception:
            self.close()
            raise
        self._saved_at = reading.stamp.saved_at
        content, history = self._read_history(reading)
        self._history_bytes = len(content)
        if not self._lock:
            self._unguarded_history = content
            return reading, history
        try:
            self._mend(reading, history)
        except OSError:
            self._unguarded_history = content
        return reading, history

    def look(self) -> tuple[Reading, History]:
        """Changes nothing, and takes no lock."""
        reading = self.read()
        return reading, self._read_history(reading)[1]

    def delete(self) -> None:
        """Raises GameInUseError or OSError."""
        self._take_lock()
        self.close()
        shutil.rmtree(self.path)

    def _read_history(self, reading: Reading) -> tuple[bytes, History]:
        length = reading.stamp.history_bytes
        try:
            content = (self.path / HISTORY).read_bytes()[:length]
        except OSError:
            content = b""
        history = History.decode(content, reading.game.bounds)
        history.has_gaps |= len(content) < length
        if history.has_gaps:
            # The next save starts the file again from what could be read.
            readable = History(has_gaps=True)
            for events in history.entries:
                readable.add(events)
            return b"", readable
        return content, history

    def _mend(self, reading: Reading, history: History) -> None:
        for name, damaged in ((CURRENT, reading.fell_back), (HISTORY, history.has_gaps)):
            if damaged and (self.path / name).exists():
                durable.replace(self.path / name, durable.aside_name(self.path / name))
        if reading.source.name == INCOMING:
            durable.replace(reading.source, self.path / CURRENT)

    def save(self, game: SavedGame, history: History) -> None:
        """Raises OSError if the disk refuses. The last save then stands, and the next try catches up."""
        if self._unguarded_history is not None:
            # Another program may have played on in this folder meanwhile, so this game moves to one of its own.
            self.close()
            history.unwritten.insert(0, self._unguarded_history)
            self.path, self._history_bytes, self._unguarded_history = self.path.with_name(_new_name()), 0, None
        if not self._lock:
            self.path.mkdir(parents=True, exist_ok=True)
            durable.sync_folder(self.path.parent)
            self._take_lock()
            pictures.copy(game.edition, self.path / PICTURES)
        lines = b"".join(history.unwritten)
        if lines:
            durable.write_from(self.path / HISTORY, self._history_bytes, lines)
            self._history_bytes += len(lines)
            history.unwritten.clear()
        # A clock that was set back must not make this save look older than the last.
        self._saved_at = max(time.time(), self._saved_at + 1e-6)
        durable.write_synced(self.path / INCOMING, save_format.encode(game, Stamp(self._saved_at, self._history_bytes)))
        if (self.path / CURRENT).exists():
            durable.replace(self.path / CURRENT, self.path / PREVIOUS)
        durable.replace(self.path / INCOMING, self.path / CURRENT)
        durable.sync_folder(self.path)

    def _take_lock(self) -> None:
        self._lock = lock.take(self.path / "lock")

    def close(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None
