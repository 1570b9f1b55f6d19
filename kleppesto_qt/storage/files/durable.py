"""Reading and writing files, so that a kill, a power cut or a refusal leaves either the old content or the new.

A file is damaged only if it was read and its content is wrong. A refusal, such as Windows gives while a virus scanner
has the file open, is tried five times in a tenth of a second. After that, or any other error, nothing is changed.
"""

import contextlib
import os
import sys
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import TypeVar

from ...causes import because
from ..errors import BadFileError

ABSENT = (FileNotFoundError, NotADirectoryError)
_TRIES = 5
_Result = TypeVar("_Result")


class UnreadableError(BadFileError):
    """The system would not give the file. That says nothing of its content, so it is never damage."""

    def __init__(self, path: Path, cause: OSError) -> None:
        super().__init__(path, because("cannot be read: {reason}", reason=str(cause.strerror or cause)))
        self.cause = cause


class MissingError(BadFileError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, because("cannot be read: No such file or directory"))


def retry_if_locked(act: Callable[[], _Result]) -> _Result:
    """Does a file operation, and tries again for a moment if it is refused.

    Windows refuses while a virus scanner or another reader has the file open.
    """
    for _ in range(_TRIES - 1):
        with contextlib.suppress(PermissionError):
            return act()
        time.sleep(0.02)
    return act()


def fetch(path: Path, act: Callable[[], _Result]) -> _Result | None:
    """Gets something from a path, or gives None if the path is not there. Raises UnreadableError."""
    try:
        return retry_if_locked(act)
    except ABSENT:
        return None
    except OSError as error:
        raise UnreadableError(path, error) from None


def read(path: Path, most: int) -> bytes | None:
    """Reads a file, or gives None if it is not there. Raises UnreadableError."""

    def beginning() -> bytes:
        with path.open("rb") as file:
            return file.read(most)

    return fetch(path, beginning)


def size(path: Path) -> int | None:
    """Gives a file's size, or None if it is not there. Raises OSError."""
    try:
        return retry_if_locked(path.stat).st_size
    except ABSENT:
        return None


def write_synced(path: Path, content: bytes) -> None:
    with retry_if_locked(lambda: path.open("wb")) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


@contextlib.contextmanager
def writing_from(path: Path, offset: int, content: bytes) -> Iterator[None]:
    """Replaces all that stands from the offset on, such as the remains of a write that was cut short.

    The file is synced while the block runs, so that two syncs take the time of one. It is durable when the block ends.
    """
    with retry_if_locked(lambda: path.open("ab")) as file:
        file.truncate(offset)
        file.write(content)
        file.flush()
        # Only here, since the home screen imports this module before its first frame.
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(1) as syncing:
            synced = syncing.submit(os.fsync, file.fileno())
            yield
            synced.result()


def replace(source: Path, target: Path) -> None:
    retry_if_locked(lambda: source.replace(target))


def sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and NTFS journals a rename by itself.
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def keep_aside(path: Path) -> None:
    """Gives a damaged file a free name, if it is there."""
    names = (path.with_name(f"{path.stem}.damaged-{number}{path.suffix}") for number in count(1))
    with contextlib.suppress(FileNotFoundError):
        replace(path, next(name for name in names if size(name) is None))


def write_whole(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    incoming = path.with_name(f"{path.stem}.{os.getpid()}.tmp")
    try:
        write_synced(incoming, content)
        replace(incoming, path)
    finally:
        incoming.unlink(missing_ok=True)
