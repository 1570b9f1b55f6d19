"""A lock that the system frees when its process ends, however it ends."""

from pathlib import Path
from typing import TYPE_CHECKING

from . import durable

if TYPE_CHECKING:
    from filelock import BaseFileLock


class GameInUseError(Exception):
    pass


def take(path: Path) -> "BaseFileLock":
    """Takes a folder's lock. Raises FileNotFoundError if the folder is gone, which filelock would make anew."""
    # Only here, since the home screen needs no lock.
    import filelock

    path.parent.stat()
    lock = filelock.FileLock(path, blocking=False)
    try:
        durable.retry_if_locked(lock.acquire)
    except filelock.Timeout:
        raise GameInUseError from None
    return lock
