"""The table's preferences."""

import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from ..bots.memory import Level
from ..model.edition import MAX_PLAYERS, Id, Line, NamedOptions
from ..model.file_model import FileModel
from ..model.languages import Language
from ..model.seats import Help, Side
from . import migrations
from .files.json_files import read_json
from .files.preferences import Preferences, read_what_is_good
from .files.validation import validated

MOST_NAMES_WITH_TIPS = 100
MOST_KNOWN_PLAYERS = 40
_Volume = Annotated[int, Field(ge=0, le=100)]


class Speed(StrEnum):
    NORMAL = "normal"
    QUICK = "quick"
    REDUCED = "reduced"


class LastPlayer(FileModel):
    # None is a player who was called after the token.
    name: Line | None = None
    token: Id
    side: Side
    bot: Level | None = None
    help: Annotated[Help, Field(strict=False)] = Help.NONE
    is_child: bool = False
    is_team: bool = False


class KnownPlayer(FileModel):
    """Someone who has played before."""

    name: Line
    token: Id
    is_child: bool = False
    help: Annotated[Help, Field(strict=False)] = Help.NONE


class LastGame(FileModel):
    """The choices that the last game was set up with."""

    edition: Id
    # By edition, where they differ from its own.
    options: dict[Id, NamedOptions] = Field(default_factory=dict)
    players: Annotated[list[LastPlayer], Field(min_length=2, max_length=MAX_PLAYERS)]


class Settings(FileModel):
    version: Literal[1] = 1
    speed: Annotated[Speed, Field(strict=False)] = Speed.NORMAL
    turn_to_player: bool = True
    full_screen: bool = False
    auto_pay: bool = False
    language: Language = "nn"
    large_text: bool = False
    sound: bool = True
    # Of the effects, the music and the voice. The switch `sound` silences all three.
    volume: _Volume = 70
    music_volume: _Volume = 50
    voice_volume: _Volume = 80
    # The voice speaks for every seat, and not only for a child's.
    voice_for_all: bool = False
    large_screen: bool = False
    audience_window: bool = False
    audience_display: str = ""
    # How long a team has for a decision. With 0, no time is shown.
    thinking_seconds: Annotated[int, Field(ge=0, le=3600)] = 0
    tips: bool = True
    # From before tips were kept for each player. These count as seen by all who have no helping hand.
    seen_tips: list[Id] = Field(default_factory=list)
    # By the player's name, the most recent player last.
    tips_seen_by: dict[str, list[Id]] = Field(default_factory=dict)
    auction_countdown: bool = False
    last_game: LastGame | None = None
    # The most recent comes first.
    known_players: Annotated[list[KnownPlayer], Field(max_length=MOST_KNOWN_PLAYERS)] = Field(default_factory=list)


def _read(path: Path) -> Settings:
    return validated(Settings, read_json(path))


class SettingsFile(Preferences[Settings]):
    def __init__(self, data_dir: Path | None, first_language: Language = "nn") -> None:
        """Reads the settings. `first_language` is for a first start, when there is no file yet."""
        path = data_dir and data_dir / "settings.json"
        # The fault says why the file, or a part of it, could not be used.
        settings, self.fault = read_what_is_good(Settings, path) if path else (Settings(), None)
        if path and not os.path.lexists(path):
            settings = settings.changed(language=first_language)
        super().__init__(path, _read, settings)
        # Only a file from 0.2.0 or before lacks this key. The new choice is written with the next change.
        if (last := settings.last_game) and "known_players" not in settings.model_fields_set:
            options = {edition: migrations.last_options(named) for edition, named in last.options.items()}
            self.settings = settings.changed(last_game=last.changed(options=options))

    def _merged(self, stored: Settings, changes: dict[str, Any]) -> Settings:
        """Adds this window's changes to the file's settings. Names that only another window knows of are kept."""
        if (known := changes.get("known_players")) is not None:
            ours = {each.name.casefold() for each in (*known, *self._written.known_players)}
            theirs = [each for each in stored.known_players if each.name.casefold() not in ours]
            changes["known_players"] = [*known, *theirs][:MOST_KNOWN_PLAYERS]
        if seen := changes.get("tips_seen_by"):
            others = [each for each in stored.tips_seen_by.items() if each[0] not in seen | self._written.tips_seen_by]
            changes["tips_seen_by"] = dict([*others, *seen.items()][-MOST_NAMES_WITH_TIPS:])
        return super()._merged(stored, changes)
