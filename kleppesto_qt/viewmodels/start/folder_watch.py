"""Notices when editions come into their folder, change or go."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject

from ..timing import Clock

# A file that is being copied in is whole by then.
_SETTLED_MS = 500


class FolderWatch(QObject):
    def __init__(self, folder: Path, on_change: Callable[[], None], clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = folder
        self._on_change = on_change
        self._watcher = QFileSystemWatcher(self)
        self._settling = clock.timer(self._settled, self)
        self._watcher.directoryChanged.connect(lambda: self._settling.start(_SETTLED_MS))
        self._watch()

    def _watch(self) -> None:
        """Watches the folder, or the one above it until it is there.

        The folders inside it are never watched, since Windows could then not rename them.
        """
        wanted: list[Path] = []
        with contextlib.suppress(OSError):
            wanted = [*filter(Path.is_dir, (self._folder, self._folder.parent))][:1]
        if before := self._watcher.directories():
            self._watcher.removePaths(before)
        if wanted:
            self._watcher.addPaths([*map(str, wanted)])

    def _settled(self) -> None:
        self._watch()
        self._on_change()
