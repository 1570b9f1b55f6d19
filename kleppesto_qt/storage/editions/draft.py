"""A board that is being worked on. Each change is checked, saved at once, and can be undone."""

import contextlib
import copy
import hashlib
import re
from collections import deque
from collections.abc import Callable
from pathlib import Path

from ..errors import BadFileError
from ..files import durable
from ..files.json_files import Document, read_json
from . import edition_files, new_edition, own_boards, pictures
from .board_files import Board
from .template import Data

_MOST_UNDONE = 200
_PHOTO = re.compile(r"photo-[0-9a-f]{12}\.jpg")


class Draft:
    """A board that is being edited.

    It holds the file's own data, so all that no change touches stays as it was written.
    """

    def __init__(self, data_dir: Path, source: Path | Data) -> None:
        """Opens a board for editing. A new board gets its file with its first change. Raises BadFileError."""
        self._data_dir = data_dir
        self.path = source if isinstance(source, Path) else None
        self._earlier: deque[Data] = deque(maxlen=_MOST_UNDONE)
        self._adopt(read_json(source) if isinstance(source, Path) else Document("", source))
        self._photos = self._photos_in_use()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def change(self, edit: Callable[[Data], object], photos: tuple[bytes, ...] = ()) -> None:
        """Makes a change, checks it and saves it. Raises BadFileError or OSError, and then nothing has changed."""
        self._follow_file()
        before = self.data
        data = copy.deepcopy(self.data)
        edit(data)
        if data != before or photos:
            self._store(data, {photo_name(content): content for content in photos})
            self._earlier.append(before)

    def undo(self) -> None:
        self._follow_file()
        if self._earlier:
            self._store(self._earlier[-1] | {"id": self.data["id"]}, {})
            self._earlier.pop()

    def saved(self) -> Path:
        if not self.path:
            self._store(self.data, {})
        assert self.path
        return self.path

    def close(self) -> None:
        """Deletes the photos that were replaced, which have been kept for undoing.

        One that another edition in the folder uses is kept.
        """
        if self.path and own_boards.has_own_folder(self._data_dir, self.path):
            with contextlib.suppress(OSError, BadFileError):
                self._follow_file()
                for name in self._photos - self._photos_in_use():
                    self.path.with_name(name).unlink(missing_ok=True)

    def _photos_in_use(self) -> set[str]:
        return {name for _, name in pictures.named(self.data) if _PHOTO.fullmatch(name)}

    def _follow_file(self) -> None:
        """Reads the file again if it has changed.

        It may be open in a text editor too, and undoing must not take back what was done there.
        """
        if self.path and (document := read_json(self.path)).data != self.data:
            self._adopt(document)
            self._earlier.clear()

    def _adopt(self, document: Document) -> None:
        self.edition = edition_files.parse(document)
        self.data: Data = document.data
        if self.path:
            pictures.attach(self.edition, self.path.parent)

    def _store(self, data: Data, photos: dict[str, bytes]) -> None:
        edition = edition_files.parse(Document("", data))
        if self.path:
            for name, content in photos.items():
                durable.write_whole(self.path.with_name(name), content)
            durable.write_whole(self.path, new_edition.laid_out(data).encode())
        else:
            self.path = own_boards.add(self._data_dir, Board(edition, data, photos))
        self._photos |= photos.keys()
        self._adopt(read_json(self.path))


def photo_name(content: bytes) -> str:
    return f"photo-{hashlib.sha256(content).hexdigest()[:12]}.jpg"
