"""The operator's settings, and the kiosk's other files."""

import hashlib
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from ...model.edition import Edition, Id
from ...model.file_model import FileModel
from ...model.languages import Language
from ...model.lengths import Length
from ..editions import edition_files
from ..editions.catalogue import MAX_FILES, Catalogue, CatalogueReader
from ..files import durable
from ..files.durable import UnreadableError
from ..files.json_files import read_json
from ..files.preferences import Preferences, read_what_is_good
from ..files.validation import validated
from .hours import PATTERN
from .pins import PinLock
from .visits import Visits

LONGEST_VENUE = 50
LONGEST_MESSAGE = 140
_Length = Annotated[Length, Field(strict=False)]
_Week = Annotated[list[Annotated[str, Field(pattern=PATTERN)]], Field(min_length=7, max_length=7)]


class KioskSettings(FileModel):
    version: Literal[1] = 1
    editions: Annotated[list[Id], Field(min_length=1)] = Field(default_factory=edition_files.built_in_names)
    length: _Length = Length.TIMED
    more_lengths: Annotated[list[_Length], Field(max_length=len(Length))] = Field(default_factory=list)
    minutes: Annotated[int, Field(ge=1, le=600)] = 20
    language: Language = "nn"
    # Also the most that a visitor can choose.
    volume: Annotated[int, Field(ge=0, le=100)] = 40
    demonstration_sound: bool = False
    music: bool = False
    turn_to_player: bool = False
    large_screen: bool = False
    typed_names: bool = False
    venue: Annotated[str, Field(max_length=LONGEST_VENUE)] = ""
    message: Annotated[str, Field(max_length=LONGEST_MESSAGE)] = ""
    # A file in the kiosk's folder.
    logo: Annotated[str, Field(pattern=r"^([\w-]{1,60}\.(png|jpg))?$")] = ""
    hours: _Week | None = None
    paused_minutes: Annotated[int, Field(ge=1, le=600)] = 15
    # Without a touch: until a game is asked about, until it is then reset, and until the welcome is left.
    idle_seconds: Annotated[int, Field(ge=10, le=3600)] = 120
    countdown_seconds: Annotated[int, Field(ge=5, le=600)] = 30
    start_idle_seconds: Annotated[int, Field(ge=10, le=3600)] = 60

    @property
    def lengths(self) -> list[Length]:
        return [each for each in Length if each in (self.length, *self.more_lengths)]


def range_of(name: str) -> range:
    """Gives the values that a numeric setting allows."""
    least, most = KioskSettings.model_fields[name].metadata
    return range(least.ge, most.le + 1)


def _settings_path(data_dir: Path) -> Path:
    return data_dir / "kiosk.json"


def _read_settings(path: Path) -> KioskSettings:
    return validated(KioskSettings, read_json(path))


class KioskFiles(Preferences[KioskSettings]):
    def __init__(self, data_dir: Path) -> None:
        """Reads the kiosk's files. Only a PIN that is missing or bad raises BadInputError, since nobody could get out.

        Any other fault is passed over, and kept in `faults`, since a kiosk must start with nobody there.
        """
        self.data_dir = data_dir
        self.home = data_dir / "kiosk"
        self.lock = PinLock(data_dir)
        self.visits = Visits(self.home)
        path = _settings_path(data_dir)
        settings, fault = read_what_is_good(KioskSettings, path)
        super().__init__(path, _read_settings, settings)
        self.reader = CatalogueReader(data_dir)
        for name in settings.editions:
            self.reader.find(name)
        self._known = self.reader.catalogue().editions
        self.faults = [f"{fault}\nThe default is used for what could not be read."] if fault else []
        for name in settings.editions:
            if name not in self._known:
                self.faults.append(f"{path}: editions: {name} is gone or has a fault, and is passed over")

    @cached_property
    def catalogue(self) -> Catalogue:
        self.reader.check_next(MAX_FILES)
        whole = self.reader.catalogue()
        self._known = whole.editions
        return whole

    @property
    def offered(self) -> dict[str, Edition]:
        names = [name for name in self.settings.editions if name in self._known] or edition_files.built_in_names()
        return {name: self._known[name] for name in names}

    def offer_board(self, path: Path) -> None:
        """Lists the boards anew, and puts the one in that file on offer, first of all. Raises OSError."""
        self.reader = CatalogueReader(self.data_dir)
        vars(self).pop("catalogue", None)
        added = [key for key, each in self.catalogue.paths.items() if each == path]
        self.store(self.settings.changed(editions=[*dict.fromkeys([*added, *self.offered])]))

    def set_logo(self, png: bytes) -> None:
        """Stores the venue's logo, or removes it if the content is empty.

        The file's name changes with its content, since Qt remembers a picture by its name. Raises OSError.
        """
        name = f"logo-{hashlib.sha256(png).hexdigest()[:12]}.png" if png else ""
        if png:
            durable.write_whole(self.home / name, png)
        self.store(self.settings.changed(logo=name))
        for old in self.home.glob("logo-*.png"):
            if old.name != name:
                old.unlink()


def set_up(data_dir: Path, lies_flat: bool, language: Language) -> None:
    """Stores the answers of the set-up. All other settings that are there are kept. Raises OSError."""
    path = _settings_path(data_dir)
    settings, fault = read_what_is_good(KioskSettings, path)
    if isinstance(fault, UnreadableError):
        raise fault.cause
    if fault:
        durable.keep_aside(path)
    elif not path.exists():
        # One time-out serves for a game and for all other screens.
        time_out = settings.idle_seconds
        settings = KioskSettings(more_lengths=[Length.FAMILY], language=language, start_idle_seconds=time_out)
    durable.write_whole(path, f"{settings.changed(turn_to_player=lies_flat).model_dump_json(indent=2)}\n".encode())
