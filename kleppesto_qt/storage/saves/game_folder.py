"""One game's folder: its save, the save before it, its history and its lock.

A press appends to history.jsonl, writes and syncs save.new.json, renames save.json to save.previous.json, and renames
the new one into place. A stop at any point leaves a whole save. Own pictures are copied whole or not at all, and tried
again at each save. A game moves to a new folder, with all its history, if its own is taken away during play, or if it
was opened on a read-only disk and so could not take its lock.
"""

import contextlib
import secrets
import shutil
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Self

from ..editions import pictures
from ..files import durable, lock
from ..files.durable import MissingError, UnreadableError
from . import save_format, save_order
from .history import MAX_BYTES as LONGEST_HISTORY
from .history import History
from .save_format import CURRENT, INCOMING, PREVIOUS, DamagedSaveError, NewerSaveError, SavedGame, Stamp

if TYPE_CHECKING:
    from filelock import BaseFileLock

HISTORY = "history.jsonl"
PICTURES = "pictures"
LOCK = "lock"
# What reading or opening a game may raise.
READ_FAULTS = (DamagedSaveError, NewerSaveError, UnreadableError, MissingError)


@dataclass(slots=True)
class LoadedSave:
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
        self._lock: BaseFileLock | None = None
        self._history_bytes = 0
        # Set when the game was opened without its lock, on a disk that took no writes.
        self._is_unguarded = False
        self._lacks_pictures = self._was_put_first = False

    @classmethod
    def for_new_game(cls, games: Path) -> Self:
        return cls(games / _new_name())

    def read(self) -> LoadedSave:
        """Reads the newest whole save. It changes nothing, so it is safe while another program plays the game."""
        causes: list[str] = []
        for source, content in self._saves():
            try:
                game, stamp = save_format.decode(content or b"")
            except DamagedSaveError as error:
                causes.append("" if content is None else str(error))
            else:
                pictures.attach(game.edition, self.path / PICTURES)
                return LoadedSave(game, stamp, source, fell_back=bool(causes))
        if not any(causes):
            raise MissingError(self.path / CURRENT)
        raise DamagedSaveError(causes[0] or "it is missing")

    def _saves(self) -> Iterator[tuple[Path, bytes | None]]:
        """Gives the newest save, and the one before it. With no current save, a whole incoming one is the newest."""
        current, incoming, previous = (self.path / name for name in (CURRENT, INCOMING, PREVIOUS))
        # The current one is tried twice, since another program may be between its two renames.
        for source in (current, incoming, current):
            if (content := save_format.read(source)) is not None:
                break
        yield source, content
        yield previous, save_format.read(previous)

    def open(self) -> tuple[LoadedSave, History]:
        """Takes the game for playing. What is damaged is kept aside."""
        with contextlib.suppress(OSError):
            self._take_lock()
        try:
            loaded, history = self.look()
        except BaseException:
            self.close()
            raise
        self._history_bytes = loaded.stamp.history_bytes
        if history.has_gaps:
            self._start_history_anew(history)
        self._is_unguarded = not (self._lock and self._mended(loaded, history))
        return loaded, history

    def look(self) -> tuple[LoadedSave, History]:
        """Reads the game and its history without changing anything or taking the lock."""
        loaded = self.read()
        length = loaded.stamp.history_bytes
        if length > LONGEST_HISTORY:
            return loaded, History(has_gaps=True, was_too_long=True)
        content = durable.read(self.path / HISTORY, length) or b""
        history = History.decode(content, loaded.game)
        if history.has_gaps or len(content) < length:
            history.has_gaps = True
            history.start = None
        return loaded, history

    def delete(self) -> None:
        """Deletes the game. Raises GameInUseError or OSError. A game that is gone already is no fault."""
        with contextlib.suppress(FileNotFoundError):
            self._take_lock()
            self.close()
            durable.retry_if_locked(lambda: shutil.rmtree(self.path))

    def _mended(self, loaded: LoadedSave, history: History) -> bool:
        try:
            for name, is_damaged in ((CURRENT, loaded.fell_back), (HISTORY, history.has_gaps)):
                if is_damaged:
                    durable.keep_aside(self.path / name)
            if loaded.source.name == INCOMING:
                durable.replace(loaded.source, self.path / CURRENT)
        except OSError:
            return False
        return True

    def save(self, game: SavedGame, history: History) -> None:
        """Saves the game and its new presses.

        Raises OSError if the disk refuses. The last save then stands, and the next try catches up.
        """
        self._hold_a_folder()
        if self._lacks_pictures:
            # A game can be played without them, so they only wait for the next save.
            with contextlib.suppress(OSError):
                pictures.copy(game.edition, self.path / PICTURES)
                self._lacks_pictures = False
        self._write_history_and_save(game, history)
        with contextlib.suppress(FileNotFoundError):
            durable.replace(self.path / CURRENT, self.path / PREVIOUS)
        durable.replace(self.path / INCOMING, self.path / CURRENT)
        durable.sync_folder(self.path)
        with contextlib.suppress(OSError, UnreadableError):
            if not (self._was_put_first and save_order.is_first(self.path)):
                save_order.put_first(self.path)
                self._was_put_first = True

    def _hold_a_folder(self) -> None:
        if self._is_unguarded or (self._lock and durable.size(self.path / LOCK) is None):
            # The folder has been taken away, or another program may have played on in it. This game moves to a new one.
            self.close()
            self.path = self.path.with_name(_new_name())
            self._is_unguarded = False
        if not self._lock:
            self.path.mkdir(parents=True, exist_ok=True)
            durable.sync_folder(self.path.parent)
            self._take_lock()
            self._lacks_pictures = True

    def _write_history_and_save(self, game: SavedGame, history: History) -> None:
        if (durable.size(self.path / HISTORY) or 0) < self._history_bytes:
            self._start_history_anew(history)
        lines = b"".join(history.unwritten)
        stamp = Stamp(time.time(), self._history_bytes + len(lines))
        with contextlib.ExitStack() as history_sync:
            if lines:
                history_sync.enter_context(durable.writing_from(self.path / HISTORY, self._history_bytes, lines))
            if not self._history_bytes:
                # A game's first save counts as soon as it is whole, so its history must be durable before it.
                history_sync.close()
            durable.write_synced(self.path / INCOMING, save_format.encode(game, stamp))
        self._history_bytes = stamp.history_bytes
        history.unwritten.clear()

    def _start_history_anew(self, history: History) -> None:
        history.write_anew()
        self._history_bytes = 0

    def _take_lock(self) -> None:
        self._lock = lock.take(self.path / LOCK)

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None
