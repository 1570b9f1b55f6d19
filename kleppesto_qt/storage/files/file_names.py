"""Names that are safe for a file on every system."""

import re
from itertools import count
from pathlib import Path

_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
# Windows takes these for devices, whatever follows the first dot.
_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[1-9¹²³]) *(\..*)?", re.IGNORECASE)


def is_plain_name(name: str) -> bool:
    """Tells whether a name is safe for a file: not a path, a hidden file, or one of Windows's devices."""
    if not name or name != name.strip(". "):
        return False
    return not (_FORBIDDEN.search(name) or _DEVICE.fullmatch(name))


def unused(folder: Path, title: str, ending: str) -> Path:
    stem = " ".join(_FORBIDDEN.sub(" ", title[:60]).split()).strip(". ")
    paths = (
        folder / (f"{stem}{ending}" if copy == 1 else f"{stem[:50].replace('.', '')} {copy}{ending}".lstrip())
        for copy in count(1)
    )
    return next(path for path in paths if is_plain_name(path.name) and not path.exists())
