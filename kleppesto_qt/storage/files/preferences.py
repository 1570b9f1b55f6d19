"""A file of settings, which another window or a person with an editor may change while this program runs.

A change writes only its own key into the file as it then stands. While the file cannot be read, changes hold for this
run, and are written with the first change after it can.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

from ...model.file_model import FileModel
from ..errors import BadInputError
from . import durable
from .durable import MissingError, UnreadableError
from .json_files import read_json
from .validation import salvaged

_Model = TypeVar("_Model", bound=FileModel)


def read_what_is_good(model: type[_Model], path: Path) -> tuple[_Model, BadInputError | None]:
    """Reads a file of settings, with the default for each that is bad. Gives them, and what was wrong."""
    try:
        return salvaged(model, read_json(path))
    except MissingError:
        return model(), None
    except BadInputError as error:
        return model(), error


class Preferences(Generic[_Model]):
    def __init__(self, path: Path | None, read: Callable[[Path], _Model], settings: _Model) -> None:
        """Reads the settings. Without a path, they last only while the program runs."""
        self._path = path
        self._read = read
        # What differs between the two has yet to be written.
        self.settings = self._written = settings

    def store(self, settings: _Model) -> None:
        """Changes in the file only what was changed here. The settings hold for this run even if it raises OSError."""
        self.settings = settings
        if self._path is None:
            return
        try:
            stored = self._read(self._path)
        except MissingError:
            stored = settings
        except UnreadableError as error:
            raise error.cause from None
        except BadInputError:
            durable.keep_aside(self._path)
            stored = settings
        before = self._written.model_dump()
        changes = {name: getattr(settings, name) for name, now in settings.model_dump().items() if now != before[name]}
        durable.write_whole(self._path, f"{self._merged(stored, changes).model_dump_json(indent=2)}\n".encode())
        self._written = settings

    def _merged(self, stored: _Model, changes: dict[str, Any]) -> _Model:
        return stored.model_copy(update=changes)
