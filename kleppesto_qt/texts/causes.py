"""What is wrong with a file, in the language of the table."""

from PySide6.QtCore import QCoreApplication, QLocale

from ..causes import Cause
from ..storage.errors import BadFileError, BadInputError

_MOST_AT_ONCE = 4


def worded(cause: object) -> str:
    if not isinstance(cause, Cause):
        return str(cause)
    pattern = QCoreApplication.translate("", cause.pattern)
    values = {
        name: QLocale().toString(value) if isinstance(value, int) and f"{{{name}:,}}" in pattern else worded(value)
        for name, value in cause.values.items()
    }
    return pattern.replace(":,}", "}").format_map(values)


def explained(error: BadInputError) -> str:
    """The first few causes, without the file's name."""
    lines = [*map(worded, error.causes)] if isinstance(error, BadFileError) else [str(error)]
    return "\n".join(_sentence(line) for line in lines[:_MOST_AT_ONCE]) + "\n…" * (len(lines) > _MOST_AT_ONCE)


def _sentence(line: str) -> str:
    """A key or a file's name keeps its small letter."""
    return line if {*line.split()[0]} & {*":."} else line[:1].upper() + line[1:]
