"""Picks a file or a folder, with targets that a finger can hit. The system's dialogs are made for a mouse."""

import os
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, QStorageInfo, Signal

from ...texts.words import tr
from ..view import View, slot

_MOST_READ = 20_000
_MOST_SHOWN = 2000


@dataclass(frozen=True, slots=True)
class FileRow:
    name: str = ""
    path: str = ""
    is_folder: bool = False


@dataclass(frozen=True, slots=True)
class FilesShown:
    places: tuple[FileRow, ...] = ()
    folder: str = ""
    # Empty at the top.
    above: str = ""
    entries: tuple[FileRow, ...] = ()
    remark: str = ""
    wants_folder: bool = False


def places() -> dict[str, Path]:
    """Lists the places to look for a file in: the usual folders, and memory sticks."""
    kinds = QStandardPaths.StandardLocation
    usual = {
        tr("Documents"): kinds.DocumentsLocation,
        tr("Downloads"): kinds.DownloadLocation,
        tr("Pictures"): kinds.PicturesLocation,
        tr("Desktop"): kinds.DesktopLocation,
        tr("Home"): kinds.HomeLocation,
    }
    found = {name: Path(QStandardPaths.writableLocation(kind)) for name, kind in usual.items()}
    for volume in QStorageInfo.mountedVolumes():
        root = volume.rootPath()
        if volume.isReady() and (root.startswith(("/media/", "/run/media/")) or root.endswith(":/")):
            found[f"{root[:2]} {volume.name()}" if root.endswith(":/") else volume.name() or root] = Path(root)
    return {name: path for name, path in found.items() if os.path.isdir(path)}  # noqa: PTH112 (Path.is_dir may raise)


class FilesView(View[FilesShown]):
    picked = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._endings: tuple[str, ...] = ()
        self._places: tuple[FileRow, ...] = ()

    def open(self, endings: tuple[str, ...]) -> None:
        self._endings = endings
        self._places = tuple(FileRow(name, str(path), True) for name, path in places().items())
        folders = [self.shown.folder, *(place.path for place in self._places)]
        self.enter(next(filter(os.path.isdir, folders), str(Path.cwd())))

    @slot
    def enter(self, folder: str) -> None:
        remark = ""
        try:
            listed = self._listed(folder)
        except OSError:
            listed = []
            remark = tr("This folder cannot be opened.")
        rows = [row for row in listed if self._is_offered(row)]
        left_out = [row for row in listed if not self._is_offered(row)]
        if self._endings and left_out:
            remark = tr("Files of other kinds, such as {name}, cannot be used here.", name=left_out[0].name[:40])
        elif self._endings and not (rows or remark):
            remark = tr("This folder is empty.")
        if rows[_MOST_SHOWN:]:
            remark = tr("Only the first {count} are shown.", count=_MOST_SHOWN)
        above = "" if Path(folder).parent == Path(folder) else str(Path(folder).parent)
        self.show(FilesShown(self._places, folder, above, tuple(rows[:_MOST_SHOWN]), remark, not self._endings))

    def _is_offered(self, row: FileRow) -> bool:
        return row.is_folder or row.name.lower().endswith(self._endings)

    def _listed(self, folder: str) -> list[FileRow]:
        with os.scandir(folder) as entries:
            rows = [
                FileRow(entry.name, entry.path, entry.is_dir())
                for entry in islice(entries, _MOST_READ)
                if entry.name[0] not in ".~$" and (entry.is_dir() or entry.is_file())
            ]
        return sorted(rows, key=lambda row: (not row.is_folder, row.name.casefold()))

    @slot
    def pick(self, path: str) -> None:
        self.picked.emit(path)
