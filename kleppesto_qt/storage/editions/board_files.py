"""The board file: a zip of an edition and its pictures. It comes from strangers, so all is checked in memory first."""

import io
import stat
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Literal, TypeVar

from ...causes import because, joined, shown
from ...model.edition import Edition
from ...model.file_model import FileModel
from ..errors import BadFileError
from ..files import json_files, text_files
from ..files.file_names import is_plain_name
from ..files.spreadsheets import ZIP_FAULTS
from ..files.validation import validated
from . import edition_files, new_edition, pictures
from .template import Data

ENDING = ".kleppesto"
MAX_BYTES = 100_000_000
MAX_ENTRIES = 300
EDITION = "edition.json"
_MANIFEST = "manifest.json"
_DEEPEST = 6
_NAME_IS_UTF_8 = 0x800
_Result = TypeVar("_Result")


class _Manifest(FileModel):
    format: Literal["kleppesto-board"]
    version: Literal[1]


@dataclass(frozen=True, slots=True)
class Board:
    edition: Edition
    data: Data
    # By their names in the edition.
    pictures: dict[str, bytes]


def from_edition(path: Path) -> Board:
    document = json_files.read_json(path)
    edition = edition_files.checked(document, path.parent)
    own = {name: pictures.content_of(file) for name, file in edition.own_pictures.items()}
    return Board(edition, document.data, own)


def packed(board: Board, source: object) -> bytes:
    """Packs a board into the bytes of a board file.

    The same board always gives the same bytes. A board that could not be opened again is refused.
    """
    manifest = _Manifest(format="kleppesto-board", version=1).model_dump_json()
    entries = {_MANIFEST: manifest.encode(), EDITION: new_edition.laid_out(board.data).encode()}
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, entry in (entries | dict(sorted(board.pictures.items()))).items():
            archive.writestr(zipfile.ZipInfo(name), entry, zipfile.ZIP_DEFLATED)
    unpacked(content.getvalue(), source)
    return content.getvalue()


def read(path: Path) -> Board:
    return unpacked(text_files.read_bytes(path, MAX_BYTES), path)


def unpacked(content: bytes, source: object) -> Board:
    if not content.startswith(b"PK"):
        raise BadFileError(source, because("this is not a board file") if content else because("the file is empty"))
    # The directory of a zip is read whole, so its entries are counted first.
    if content.count(b"PK\x01\x02") > 2 * MAX_ENTRIES:
        raise BadFileError(source, _too_many())
    try:
        return _Archive(zipfile.ZipFile(io.BytesIO(content)), source).board()
    except (*ZIP_FAULTS, OSError):
        raise BadFileError(source, because("the file is damaged or cut short; ask for a new copy")) from None


def _too_many() -> str:
    return because("holds more than the limit of {most} files", most=MAX_ENTRIES)


class _Archive:
    def __init__(self, archive: zipfile.ZipFile, source: object) -> None:
        self._archive = archive
        self._source = source
        if cause := next(self._faults(), None):
            raise BadFileError(source, cause)
        self._entries = {_name(each): each for each in archive.infolist() if not each.is_dir()}

    def _faults(self) -> Iterator[str]:
        entries = self._archive.infolist()
        seen = set()
        if len(entries) > MAX_ENTRIES:
            yield _too_many()
        if sum(each.file_size for each in entries) > MAX_BYTES:
            yield because("unpacks to more than the limit of {most:,} bytes", most=MAX_BYTES)
        for entry, name in zip(entries, map(_name, entries), strict=True):
            if (
                name.startswith("/")
                or ":" in name
                or ".." in name.split("/")
                or stat.S_ISLNK(entry.external_attr >> 16)
            ):
                yield because("{name} leads out of the board’s own folder", name=name)
            if entry.flag_bits & 1:
                yield because("the file is locked with a password")
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                yield because("{name} is packed in an unusual way; use plain zip", name=name)
            if name.casefold() in seen:
                yield because("{name} is in the file twice", name=name)
            seen.add(name.casefold())

    def board(self) -> Board:
        # Someone may have unpacked it, and zipped the folder again.
        texts = [path for path in map(PurePosixPath, self._entries) if path.suffix == ".json" and path.name[0] != "."]
        for manifest in (path for path in texts if path.name == _MANIFEST):
            self._checked(manifest, lambda document: validated(_Manifest, document))
        editions = [path for path in texts if path.name != _MANIFEST]
        if len(editions) != 1:
            raise BadFileError(self._source, because("should hold one edition, not {count}", count=len(editions)))
        edition, data = self._checked(editions[0], lambda document: (edition_files.parse(document), document.data))
        names = {name for _, name in pictures.named(data)}
        if len({*map(str.casefold, names)}) < len(names):
            raise BadFileError(self._source, because("two pictures have the same name"))
        own = {name: self._picture(editions[0].parent, name) for name in sorted(names) if pictures.is_own(name)}
        return Board(edition, data, own)

    def _content(self, path: PurePosixPath, most: int) -> bytes:
        entry = self._entries.get(str(path))
        if not entry:
            raise BadFileError(self._source, because("{name} is missing from the file", name=str(path)))
        if entry.file_size > most:
            raise BadFileError(self._source, joined(str(path), text_files.too_large(most)))
        # With no size, `read` would unpack all that an entry holds, whatever it claims.
        with self._archive.open(entry) as file:
            return file.read(entry.file_size + 1)

    def _checked(self, path: PurePosixPath, check: Callable[[json_files.Document], _Result]) -> _Result:
        content = self._content(path, text_files.MAX_BYTES)
        try:
            return check(json_files.parse_json(text_files.decoded(content, path), str(path)))
        except BadFileError as error:
            raise BadFileError(self._source, *(joined(shown(path.name), cause) for cause in error.causes)) from None

    def _picture(self, folder: PurePosixPath, name: str) -> bytes:
        steps = name.split("/")
        if len(steps) > _DEEPEST or not all(map(is_plain_name, steps)) or steps[0].casefold() == EDITION:
            raise BadFileError(self._source, because("{name} cannot be the name of a file", name=name))
        content = self._content(folder / name, pictures.MAX_BYTES)
        if fault := pictures.content_fault(io.BytesIO(content)):
            raise BadFileError(self._source, joined(name, fault, by=" "))
        return content


def _name(entry: zipfile.ZipInfo) -> str:
    name = entry.orig_filename
    if not entry.flag_bits & _NAME_IS_UTF_8:
        # zipfile has read the bytes as code page 437. Linux and macOS write UTF-8 there, and Windows code page 850.
        name = text_files.as_text(name.encode("cp437"), ["utf-8", "cp850"])
    return text_files.composed(name).replace("\\", "/")
