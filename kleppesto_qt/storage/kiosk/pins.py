"""The operator's PIN, and the recovery code that stands in for it."""

import contextlib
import hashlib
import hmac
import re
import secrets
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field

from ...model.file_model import FileModel
from ..errors import BadInputError
from ..files import durable
from ..files.durable import MissingError, UnreadableError
from ..files.json_files import read_json
from ..files.validation import validated

# Too many to guess on a touch screen, so the code is never made to wait.
CODE_DIGITS = 12
_FREE_TRIES = 2
_FIRST_WAIT = 5
_LONGEST_WAIT = 900
# Seconds until one wrong try is forgotten, and how many are remembered at most.
_FADING = 600
_MOST_COUNTED = 11
_Hex = Annotated[str, Field(pattern=r"^([0-9a-f]{2})+$")]


class _Secret(FileModel):
    salt: _Hex
    scrypt: _Hex

    @classmethod
    def of(cls, digits: str) -> Self:
        salt = secrets.token_hex(16)
        return cls(salt=salt, scrypt=_digest(digits, salt))

    def is_met_by(self, digits: str) -> bool:
        return hmac.compare_digest(_digest(digits, self.salt), self.scrypt)


class _PinFile(_Secret):
    version: Literal[1] = 1
    wrong_tries: Annotated[int, Field(ge=0)] = 0
    # Seconds since 1970.
    last_wrong_at: Annotated[float, Field(allow_inf_nan=False)] = 0
    recovery: _Secret | None = None


def _digest(digits: str, salt: str) -> str:
    return hashlib.scrypt(digits.encode(), salt=bytes.fromhex(salt), n=2**14, r=8, p=1).hex()


def _path(data_dir: Path) -> Path:
    return data_dir / "kiosk-pin.json"


def _read(data_dir: Path) -> _PinFile:
    return validated(_PinFile, read_json(_path(data_dir)))


def _write(data_dir: Path, content: _PinFile) -> None:
    durable.write_whole(_path(data_dir), f"{content.model_dump_json(indent=2)}\n".encode())


def has_pin(data_dir: Path) -> bool:
    """Tells whether a PIN has been set. One that cannot be read just now counts, and a damaged one does not."""
    try:
        _read(data_dir)
    except BadInputError as error:
        return isinstance(error, UnreadableError)
    return True


def is_pin(digits: str) -> bool:
    return bool(re.fullmatch(r"[0-9]{4,10}", digits))


def new_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


def set_pin(data_dir: Path, pin: str, code: str = "") -> None:
    """Stores a new PIN. With no recovery code given, the old code still holds. Raises OSError."""
    if not is_pin(pin):
        raise BadInputError("the PIN must be 4 to 10 digits")
    recovery = _Secret.of(code) if code else None
    with contextlib.suppress(BadInputError):
        recovery = recovery or _read(data_dir).recovery
    _write(data_dir, _PinFile.of(pin).changed(recovery=recovery))


class PinLock:
    def __init__(self, data_dir: Path) -> None:
        self._data_dir = data_dir
        try:
            self._file = _read(data_dir)
        except MissingError:
            advice = "Use the game's settings, or: kleppesto kiosk set-pin"
            raise BadInputError(f"{data_dir}: the kiosk has no PIN. {advice}") from None

    def _since_wrong(self, now: float) -> float:
        """Gives the seconds since the last wrong PIN. A clock that has been set back must not lock anyone out."""
        return abs(now - self._file.last_wrong_at)

    def wait(self, now: float) -> float:
        """Gives the seconds to wait before the next try. A restart neither ends the wait nor begins it anew."""
        self._follow_file()
        extra = min(self._file.wrong_tries, _MOST_COUNTED) - _FREE_TRIES
        return max(min(_FIRST_WAIT << (extra - 1), _LONGEST_WAIT) - self._since_wrong(now), 0) if extra > 0 else 0

    def try_pin(self, pin: str, now: float) -> bool:
        may_write = self._follow_file()
        is_right = self._file.is_met_by(pin)
        remembered = max(min(self._file.wrong_tries, _MOST_COUNTED) - int(self._since_wrong(now) // _FADING), 0)
        self._file = self._file.changed(
            wrong_tries=0 if is_right else remembered + 1, last_wrong_at=0 if is_right else now
        )
        if may_write:
            with contextlib.suppress(OSError):
                _write(self._data_dir, self._file)
        return is_right

    def try_code(self, code: str) -> bool:
        self._follow_file()
        return bool(self._file.recovery and self._file.recovery.is_met_by(code))

    def _follow_file(self) -> bool:
        """Reads the file again, since the operator may have set a new PIN.

        Gives False if the file must not be written now.
        """
        try:
            stored = _read(self._data_dir)
        except BadInputError as error:
            return not isinstance(error, UnreadableError)
        self._file = self._file if stored.salt == self._file.salt else stored
        return True
