"""Names that are safe for a file on every system."""

import re
from itertools import count
from pathlib import Path, PureWindowsPath

_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f]')


def is_plain_name(name: str) -> bool:
    """Not a path, a hidden file, or one of Windows's devices."""
    return (
        bool(name) and name == name.strip(". ") and not (_FORBIDDEN.search(name) or PureWindowsPath(name).is_reserved())
    )


def unused(folder: Path, title: str, ending: str) -> Path:
    stem = " ".join(_FORBIDDEN.sub(" ", title[:60]).split()).strip(". ")
    paths = (
        folder / (f"{stem}{ending}" if copy == 1 else f"{stem[:50].replace('.', '')} {copy}{ending}".lstrip())
        for copy in count(1)
    )
    return next(path for path in paths if is_plain_name(path.name) and not path.exists())
