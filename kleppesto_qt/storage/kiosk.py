"""The kiosk's own files: the operator's settings, and the PIN."""

import contextlib
import hashlib
import hmac
import re
import secrets
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from .editions import edition_files
from .editions.catalogue import MAX_FILES, Catalogue, CatalogueReader
from .editions.edition_format import Edition, Id
from .errors import BadInputError
from .files import durable
from .files.durable import MissingError, UnreadableError
from .files.json_files import Document, read_json
from .files.preferences import Preferences
from .files.validation import FileModel, validated
from .languages import Language
from .lengths import Length

_FREE_TRIES = 2
_FIRST_WAIT, _LONGEST_WAIT = 5, 900
_Hex = Annotated[str, Field(pattern=r"^([0-9a-f]{2})+$")]


class KioskSettings(FileModel):
    version: Literal[1] = 1
    editions: Annotated[list[Id], Field(min_length=1)] = Field(default_factory=edition_files.built_in_names)
    length: Annotated[Length, Field(strict=False)] = Length.TIMED
    minutes: Annotated[int, Field(ge=1, le=600)] = 20
    language: Language = "nn"
    volume: Annotated[int, Field(ge=0, le=100)] = 40
    demonstration_sound: bool = False
    turn_to_player: bool = False
    # Without a touch: until a game is asked about, until it is then reset, and until the start screen is left.
    idle_seconds: Annotated[int, Field(ge=10, le=3600)] = 120
    countdown_seconds: Annotated[int, Field(ge=5, le=600)] = 30
    start_idle_seconds: Annotated[int, Field(ge=10, le=3600)] = 60


class _PinFile(FileModel):
    version: Literal[1] = 1
    salt: _Hex
    scrypt: _Hex
    wrong_tries: Annotated[int, Field(ge=0)] = 0


def _digest(pin: str, salt: str) -> str:
    return hashlib.scrypt(pin.encode(), salt=bytes.fromhex(salt), n=2**14, r=8, p=1).hex()


def _store(path: Path, content: _PinFile) -> None:
    durable.write_whole(path, f"{content.model_dump_json(indent=2)}\n".encode())


def set_pin(data_dir: Path, pin: str) -> None:
    if not re.fullmatch(r"[0-9]{4,10}", pin):
        raise BadInputError("the PIN must be 4 to 10 digits")
    salt = secrets.token_hex(16)
    try:
        _store(data_dir / "kiosk-pin.json", _PinFile(salt=salt, scrypt=_digest(pin, salt)))
    except OSError as error:
        raise BadInputError(f"{data_dir}: the PIN cannot be saved there: {error.strerror}") from None


def _read_settings(path: Path) -> KioskSettings:
    return validated(KioskSettings, read_json(path))


class KioskFiles(Preferences[KioskSettings]):
    def __init__(self, data_dir: Path) -> None:
        """Raises BadInputError if there is no PIN, or a file is bad or cannot be read."""
        self.home = data_dir / "kiosk"
        self._pin_path, path = data_dir / "kiosk-pin.json", data_dir / "kiosk.json"
        try:
            self._pin = validated(_PinFile, read_json(self._pin_path))
        except MissingError:
            raise BadInputError(f"{data_dir}: the kiosk has no PIN. Set one with: kleppesto kiosk set-pin") from None
        try:
            document = read_json(path)
        except MissingError:
            document = Document(path, {})
        super().__init__(path, _read_settings, validated(KioskSettings, document))
        self.reader = CatalogueReader(data_dir)
        for name in self.settings.editions:
            self.reader.find(name)
        self._known = self.reader.catalogue().editions
        # A name may be that of an edition with a fault, which must not stop the kiosk.
        unknown = [name for name in self.settings.editions if name not in self._known and not self.catalogue.unusable]
        document.refuse(("editions", f"{name} is not one of {', '.join(self._known)}") for name in unknown)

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

    @property
    def wait(self) -> int:
        """The seconds before the next try. The count of wrong ones is saved, so pulling the plug does not help."""
        extra = min(self._pin.wrong_tries - _FREE_TRIES, 10)
        return min(_FIRST_WAIT << (extra - 1), _LONGEST_WAIT) if extra > 0 else 0

    def try_pin(self, pin: str) -> bool:
        may_write = True
        try:
            # The operator may have set a new one meanwhile.
            stored = validated(_PinFile, read_json(self._pin_path))
            self._pin = self._pin if stored.salt == self._pin.salt else stored
        except BadInputError as error:
            may_write = not isinstance(error, UnreadableError)
        is_right = hmac.compare_digest(_digest(pin, self._pin.salt), self._pin.scrypt)
        self._pin = self._pin.model_copy(update={"wrong_tries": 0 if is_right else self._pin.wrong_tries + 1})
        if may_write:
            with contextlib.suppress(OSError):
                _store(self._pin_path, self._pin)
        return is_right
