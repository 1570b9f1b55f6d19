"""The table's preferences."""

import contextlib
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, PlainSerializer

from ..bots.memory import Level
from ..errors import BadInputError
from . import durable
from .edition_format import MAX_PLAYERS, Id, Line, OptionChanges, Tongue
from .json_files import read_json
from .reading import FileModel, validated
from .seats import Side

Changes = Annotated[OptionChanges, PlainSerializer(lambda changes: changes.model_dump(exclude_unset=True))]


class LastPlayer(FileModel):
    # None is a player who was called after the token.
    name: Line | None = None
    token: Id
    side: Side
    bot: Level | None = None


class LastGame(FileModel):
    """The choices on the new-game screen."""

    edition: Id
    # By edition, where they differ from its own.
    options: dict[Id, Changes] = Field(default_factory=dict)
    players: Annotated[list[LastPlayer], Field(min_length=2, max_length=MAX_PLAYERS)]


class Settings(FileModel):
    version: Literal[1] = 1
    speed: Literal["normal", "quick", "reduced"] = "normal"
    turn_to_player: bool = True
    full_screen: bool = False
    auto_pay: bool = False
    language: Tongue = "nn"
    large_text: bool = False
    sound: bool = True
    volume: Annotated[int, Field(ge=0, le=100)] = 70
    audience_display: str = ""
    tips: bool = True
    seen_tips: list[Id] = Field(default_factory=list)
    last_game: LastGame | None = None


class SettingsFile:
    def __init__(self, data_dir: Path | None) -> None:
        """Without a folder, the settings last only while the program runs."""
        self._path = data_dir and data_dir / "settings.json"
        self.settings = Settings()
        # Why the file could not be used. It is left as it is until a setting is changed, and is then kept aside.
        self.fault = ""
        with contextlib.suppress(OSError):
            if self._path and self._path.exists():
                self._load(self._path)

    def _load(self, path: Path) -> None:
        try:
            self.settings = validated(Settings, read_json(path))
        except BadInputError as error:
            self.fault = str(error)

    def store(self, settings: Settings) -> None:
        """The settings hold for this run even if the disk raises OSError."""
        self.settings = settings
        if self._path:
            if self.fault and self._path.exists():
                durable.replace(self._path, durable.aside_name(self._path))
            self.fault = ""
            durable.write_whole(self._path, f"{settings.model_dump_json(indent=2)}\n".encode())
