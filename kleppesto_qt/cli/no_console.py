"""On Windows, a program with no console has nowhere to print. What it has to say is then shown in a box."""

import contextlib
import ctypes
import io
import sys
from collections.abc import Callable, Iterator

_MOST_CHARACTERS = 3000


class _Beginning(io.StringIO):
    """An output stream that keeps only as much as a message box can show, however long a kiosk runs."""

    def write(self, text: str) -> int:
        super().write(text[: _MOST_CHARACTERS - self.tell()])
        return len(text)


def _show_box(text: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, "Kleppestø", 0)


@contextlib.contextmanager
def output_in_a_box(show: Callable[[str], None] = _show_box) -> Iterator[None]:
    output = _Beginning()
    errors = _Beginning()
    has_failed = False
    with contextlib.redirect_stdout(sys.stdout or output), contextlib.redirect_stderr(sys.stderr or errors):
        try:
            yield
        except SystemExit as end:
            has_failed = bool(end.code)
            raise
        finally:
            if text := (errors if has_failed else output).getvalue().strip():
                show(text)
