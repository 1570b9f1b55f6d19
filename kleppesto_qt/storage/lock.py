"""A lock that the system frees when its process ends, however it ends.

The filelock package does the same, but loading it takes a tenth of the time that the whole start may.
"""

import errno
import sys
from pathlib import Path
from typing import BinaryIO

from . import durable

if sys.platform == "win32":
    import ctypes
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        # Not msvcrt.locking, which under wine does not say why it failed.
        lock_file = ctypes.WinDLL("kernel32", use_last_error=True).LockFile
        if not lock_file(ctypes.c_void_p(msvcrt.get_osfhandle(file.fileno())), 0, 0, 1, 0):
            raise ctypes.WinError(ctypes.get_last_error())
else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


class GameInUseError(Exception):
    pass


def take(path: Path) -> BinaryIO:
    """Closing the file frees the lock."""
    file = durable.patiently(lambda: path.open("ab"))
    try:
        _lock(file)
    except OSError as error:
        file.close()
        if error.errno in (errno.EACCES, errno.EAGAIN):
            raise GameInUseError from None
        raise
    return file
