"""What is wrong with a file, in the language of the table."""

from PySide6.QtCore import QLocale

from ..causes import Cause
from ..storage.errors import BadFileError, BadInputError
from . import language

_MOST_AT_ONCE = 4


def worded(cause: object) -> str:
    if not isinstance(cause, Cause):
        return str(cause)
    pattern = language.look_up("", cause.pattern)
    values = {
        name: QLocale().toString(value) if isinstance(value, int) and f"{{{name}:,}}" in pattern else worded(value)
        for name, value in cause.values.items()
    }
    return pattern.replace(":,}", "}").format_map(values)


def explained(error: BadInputError) -> str:
    """Words the first few causes of an error, without the file's name."""
    lines = [*map(worded, error.causes)] if isinstance(error, BadFileError) else [str(error)]
    sentences = [_sentence(line) for line in lines[:_MOST_AT_ONCE]]
    if len(lines) > _MOST_AT_ONCE:
        sentences.append("…")
    return "\n".join(sentences)


def _sentence(line: str) -> str:
    """Makes a line into a sentence. A key or a file's name at its start keeps its small letter."""
    return line if {*line.split()[0]} & {*":."} else line[:1].upper() + line[1:]
