"""Standard output, which may lead into a pipe that its reader has closed, or onto a full disk."""

import contextlib
import errno
import io
import os
import sys
from typing import TextIO

from ..storage.errors import SetupError

# Windows gives the second.
_CLOSED_PIPE = errno.EPIPE, errno.EINVAL


class _Output(io.StringIO):
    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        self._stream = stream

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError as error:
            # What is still to come goes nowhere, and so does Python's last flush.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            if error.errno not in _CLOSED_PIPE:
                raise SetupError(f"The output could not be written: {error.strerror}") from None
        return len(text)


def guarded() -> contextlib.AbstractContextManager[object]:
    """Turns a failure to print into SetupError. A reader that has had enough, such as `head`, is no fault."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that lacks ø must not stop the command.
        sys.stdout.reconfigure(errors="backslashreplace")
        return contextlib.redirect_stdout(_Output(sys.stdout))
    return contextlib.nullcontext()
