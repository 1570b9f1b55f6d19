"""The entry that starts the kiosk when this user logs in."""

import contextlib
import re
import subprocess
import sys
from pathlib import Path

import platformdirs

from ..files import durable

# The Windows installer removes this value.
_RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"
_VALUE = "Kleppesto kiosk"


def command(data_dir: Path) -> list[str]:
    """Gives the command that starts this program as a kiosk, with no console."""
    program = Path(sys.executable)
    is_bundle = hasattr(sys, "frozen")
    if sys.platform == "win32":
        program = program.with_name("kleppesto.exe" if is_bundle else "pythonw.exe")
    return [
        str(program),
        *([] if is_bundle else ["-m", "kleppesto_qt"]),
        "--kiosk",
        "--data-dir",
        str(data_dir.absolute()),
    ]


def _entry() -> Path:
    return platformdirs.user_config_path() / "autostart" / "kleppesto-kiosk.desktop"


def is_on() -> bool:
    if sys.platform == "win32":
        import winreg

        with contextlib.suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
            return bool(winreg.QueryValueEx(key, _VALUE))
    with contextlib.suppress(OSError):
        return _entry().is_file()
    return False


def switch(on: bool, data_dir: Path) -> None:
    """Turns on or off the kiosk's start at login. Raises OSError."""
    words = command(data_dir)
    if sys.platform == "win32":
        import winreg

        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
            if on:
                winreg.SetValueEx(key, _VALUE, 0, winreg.REG_SZ, subprocess.list2cmdline(words))
            elif is_on():
                winreg.DeleteValue(key, _VALUE)
    elif on:
        # With TryExec, the desktop passes over the entry once the game has been removed.
        lines = "Type=Application", "Name=Kleppestø kiosk", f"TryExec={_escaped(words[0])}", f"Exec={_line(words)}"
        durable.write_whole(_entry(), "\n".join(["[Desktop Entry]", *lines, ""]).encode(errors="surrogateescape"))
    else:
        _entry().unlink(missing_ok=True)


def _line(words: list[str]) -> str:
    """Writes a command as a desktop entry wants it, which is escaped once for the quotes, and once more for the entry's
    own strings.
    """
    quoted = (re.sub(r'["`$\\]', r"\\\g<0>", word) for word in words)
    return _escaped(" ".join(f'"{word}"' for word in quoted)).replace("%", "%%")


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace("\n", "\\n")
