"""The kiosk's own files: the operator's settings, and the PIN."""

import contextlib
import hashlib
import hmac
import re
import secrets
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from ..errors import BadInputError
from . import durable, editions, shelf
from .edition_format import Edition, Id, Tongue
from .json_files import Document, read_json
from .reading import FileModel, validated

_FREE_TRIES = 2
_FIRST_WAIT, _LONGEST_WAIT = 5, 900
_Hex = Annotated[str, Field(pattern=r"^([0-9a-f]{2})+$")]


class KioskSettings(FileModel):
    version: Literal[1] = 1
    editions: Annotated[list[Id], Field(min_length=1)] = Field(default_factory=editions.built_in_names)
    length: Literal["standard", "short", "timed"] = "timed"
    minutes: Annotated[int, Field(ge=1, le=600)] = 20
    language: Tongue = "nn"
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


def _store(path: Path, content: FileModel) -> None:
    durable.write_whole(path, f"{content.model_dump_json(indent=2)}\n".encode())


def set_pin(data_dir: Path, pin: str) -> None:
    if not re.fullmatch(r"[0-9]{4,10}", pin):
        raise BadInputError("the PIN must be 4 to 10 digits")
    salt = secrets.token_hex(16)
    try:
        _store(data_dir / "kiosk-pin.json", _PinFile(salt=salt, scrypt=_digest(pin, salt)))
    except OSError as error:
        raise BadInputError(f"{data_dir}: the PIN cannot be saved there: {error.strerror}") from None


class KioskFiles:
    def __init__(self, data_dir: Path) -> None:
        """Raises BadInputError if there is no PIN, or a file is bad."""
        self.home = data_dir / "kiosk"
        self._pin_path, self._settings_path = data_dir / "kiosk-pin.json", data_dir / "kiosk.json"
        if not self._pin_path.exists():
            raise BadInputError(f"{data_dir}: the kiosk has no PIN. Set one with: kleppesto kiosk set-pin")
        self._pin = validated(_PinFile, read_json(self._pin_path))
        path = self._settings_path
        document = read_json(path) if path.exists() else Document(path, {})
        self.settings = validated(KioskSettings, document)
        self.shelf = shelf.read(data_dir)
        # A name may be that of an edition with a fault, which must not stop the kiosk.
        known = self.shelf.editions
        unknown = (name for name in self.settings.editions if name not in known and not self.shelf.unusable)
        document.refuse(("editions", f"{name} is not one of {', '.join(known)}") for name in unknown)

    @property
    def offered(self) -> dict[str, Edition]:
        known = self.shelf.editions
        names = [name for name in self.settings.editions if name in known] or editions.built_in_names()
        return {name: known[name] for name in names}

    def store(self, settings: KioskSettings) -> None:
        """The settings hold for this run even if the disk raises OSError."""
        self.settings = settings
        _store(self._settings_path, settings)

    @property
    def wait(self) -> int:
        """The seconds before the next try. The count of wrong ones is saved, so pulling the plug does not help."""
        extra = min(self._pin.wrong_tries - _FREE_TRIES, 10)
        return min(_FIRST_WAIT << (extra - 1), _LONGEST_WAIT) if extra > 0 else 0

    def try_pin(self, pin: str) -> bool:
        with contextlib.suppress(BadInputError):
            # The operator may have set a new one meanwhile.
            stored = validated(_PinFile, read_json(self._pin_path))
            self._pin = self._pin if stored.salt == self._pin.salt else stored
        is_right = hmac.compare_digest(_digest(pin, self._pin.salt), self._pin.scrypt)
        self._pin = self._pin.model_copy(update={"wrong_tries": 0 if is_right else self._pin.wrong_tries + 1})
        with contextlib.suppress(OSError):
            _store(self._pin_path, self._pin)
        return is_right
