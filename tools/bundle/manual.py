"""The bundle's manual: the README and docs/, and all that they link to, laid out as in the source."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

# [words](target), [label]: target, and HTML's href and src.
_LINK = re.compile(r"""(?:\]\(|^ {0,3}\[[^]^]+\]:|\b(?:href|src)=["']) *(?:<([^>]+)>|([^\s)"']+))""", re.MULTILINE)


def copy(root: Path, folder: Path) -> None:
    wanted = [root / "README.md", root / "docs"]
    # The list grows while it is walked.
    for path in wanted:
        place = folder / path.relative_to(root)
        if path.is_dir():
            wanted += [each for each in path.iterdir() if each.name != "__pycache__"]
        elif not place.exists():
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, place)
            if path.suffix == ".md":
                wanted += _linked_from(path, root)


def _linked_from(page: Path, root: Path) -> Iterator[Path]:
    for bracketed, bare in _LINK.findall(page.read_text("utf-8")):
        link = urlsplit(bracketed or bare)
        if link.path and not (link.scheme or link.netloc):
            target = (page.parent / unquote(link.path)).resolve()
            if not (target.exists() and root in target.parents):
                raise SystemExit(f"{page} links to {link.path}, which is not in the project.")
            yield target
