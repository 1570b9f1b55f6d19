"""Writing files so that a kill or a power cut leaves either the old content or the new."""

import os
import sys
import time
from itertools import count
from pathlib import Path

_REPLACE_TRIES = 5


def write_synced(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def write_from(path: Path, offset: int, content: bytes) -> None:
    """Replaces all that stands from the offset on, such as the remains of a write that was cut short."""
    with path.open("ab") as file:
        file.truncate(offset)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def replace(source: Path, target: Path) -> None:
    for tries_left in reversed(range(_REPLACE_TRIES)):
        try:
            source.replace(target)
        except PermissionError:
            # Windows refuses while a virus scanner or another reader has the file open.
            if not tries_left:
                raise
            time.sleep(0.02)
        else:
            return


def sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and NTFS journals a rename by itself.
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def aside_name(path: Path) -> Path:
    """A free name to keep a damaged file under."""
    names = (path.with_name(f"{path.stem}.damaged-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())


def write_whole(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    incoming = path.with_name(f"{path.stem}.{os.getpid()}.tmp")
    try:
        write_synced(incoming, content)
        replace(incoming, path)
    finally:
        incoming.unlink(missing_ok=True)
