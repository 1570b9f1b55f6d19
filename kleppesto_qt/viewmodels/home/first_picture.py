"""What the home screen shows while the program loads: a copy of what it showed last, or else the main edition."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QColor

from ...model.languages import LANGUAGES
from ...storage import first_look
from ...storage.paths import shipped
from ...texts import language
from ..edition import EditionShown
from .home import HomePlayerRow, HomeShown

_WORDS = ("name", "tagline")
_COLOURS = ("night", "deep", "mist", "title")
_PICTURES = ("cover", "centre_tall")
_MOST_PLAYERS = 6


def language_name() -> str:
    return language.names()[LANGUAGES.index(language.current())]


def read(data_dir: Path) -> tuple[EditionShown, HomeShown]:
    """Gives the board's look and the screen's content."""
    try:
        return _from_copy(first_look.home_screen(data_dir) or {}, data_dir)
    except (KeyError, TypeError, ValueError, OSError):
        has_game = first_look.has_saved_games(data_dir)
        return _main_edition(), HomeShown(language_name(), has_game)


def keep(data_dir: Path, edition: EditionShown, home: HomeShown) -> None:
    """Stores a copy for the next start. Whose turn it is stays out, since a kill would leave that wrong."""
    look = {
        key: value for key, value in asdict(edition).items() if key in (*_WORDS, *_COLOURS, *_PICTURES, "has_photo")
    }
    players = [{"name": player.name, "token": player.token} for player in home.players]
    first_look.keep_home_screen(data_dir, {"edition": look, "players": players})


def _from_copy(copy: dict[str, Any], data_dir: Path) -> tuple[EditionShown, HomeShown]:
    def picture(url: str) -> str:
        path = Path(QUrl(url).toLocalFile())
        is_ours = ".." not in path.parts and any(map(path.is_relative_to, (shipped("resources"), data_dir.absolute())))
        if not (is_ours and path.is_file()):
            raise ValueError(url)
        return url

    look = copy["edition"]
    if not all(QColor.isValidColorName(look[key]) for key in _COLOURS):
        raise ValueError(look)
    values: dict[str, Any] = {key: str(look[key]) for key in (*_WORDS, *_COLOURS)}
    values |= {key: picture(look[key]) for key in _PICTURES}
    players = tuple(HomePlayerRow(str(row["name"]), picture(row["token"])) for row in copy["players"][:_MOST_PLAYERS])
    return EditionShown(has_photo=bool(look["has_photo"]), **values), HomeShown(language_name(), bool(players), players)


def _main_edition() -> EditionShown:
    data = json.loads((shipped("data") / "kleppesto.json").read_bytes())
    values = {key: data[key] if isinstance(data[key], str) else data[key][language.current()] for key in _WORDS}
    values |= {key: QUrl.fromLocalFile(shipped("resources") / "art" / data["art"][key]).toString() for key in _PICTURES}
    return EditionShown(**values, **data["colours"])
