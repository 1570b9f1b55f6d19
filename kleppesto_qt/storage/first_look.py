"""What the window needs for its first frame, read before the models and their checks have been loaded.

Nothing here has the last word. A moment later the settings and the saves are read properly, and what they say is shown.
So whatever is missing or odd is passed over in silence.

home.json holds what the home screen last showed: {"version": 1, "edition": {...}, "players": [...]}. It is only a copy,
and may be deleted at any time.
"""

import contextlib
import json
from pathlib import Path
from typing import Any

from .files import durable

VERSION = 1
_MAX_BYTES = 100_000


def settings(data_dir: Path) -> dict[str, Any] | None:
    """Gives the settings as they stand in their file, unchecked. Gives None on a first start, when there is no file."""
    return _object_in(data_dir / "settings.json")


def home_screen(data_dir: Path) -> dict[str, Any] | None:
    """Gives what the home screen last showed, or None if that is not known."""
    data = _object_in(data_dir / "home.json")
    return data if data and data.pop("version", None) == VERSION else None


def has_saved_games(data_dir: Path) -> bool:
    try:
        return any((data_dir / "games").iterdir())
    except OSError:
        return False


def keep_home_screen(data_dir: Path, data: dict[str, Any]) -> None:
    """Stores what the home screen shows, if that has changed and the disk allows it."""
    if home_screen(data_dir) != data:
        with contextlib.suppress(OSError):
            durable.write_whole(data_dir / "home.json", json.dumps({"version": VERSION} | data).encode())


def _object_in(path: Path) -> dict[str, Any] | None:
    try:
        content = durable.read(path, _MAX_BYTES)
        data = None if content is None else json.loads(content)
    except (durable.UnreadableError, ValueError, RecursionError):
        return {}
    return data if content is None or isinstance(data, dict) else {}
