"""Checks that a window can open, and names the system libraries that are missing, since Qt does not."""

import ctypes
import importlib
import os
import re
import sys
from pathlib import Path

from ..storage.errors import SetupError

# Without these the game runs, but with no voice, and without the first it may have no sound at all.
SOUND_PACKAGES = "libpulse0 libva2 libva-drm2 libspeechd2 speech-dispatcher speech-dispatcher-espeak-ng espeak-ng"
DEBIAN_PACKAGES = (
    "libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libgssapi-krb5-2 libxkbcommon-x11-0 libxcb-cursor0 "
    f"libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 {SOUND_PACKAGES}"
)
_INSTALL = f"On Debian or Ubuntu, this installs all that the game needs:\n  sudo apt install {DEBIAN_PACKAGES}"
NO_DISPLAY = (
    "Start the game from a desktop, or set DISPLAY or WAYLAND_DISPLAY to a running display.\n"
    "For a virtual screen: sudo apt install xvfb xauth, then xvfb-run kleppesto"
)


def check_libraries() -> None:
    try:
        importlib.import_module("PySide6.QtQuick")
        importlib.import_module("PySide6.QtGui")
    except ImportError as error:
        raise SetupError(_missing(error)) from None
    # PySide reads the source of every module that is imported after it, to look for its optional naming styles. We use
    # none of those, and the reading costs a tenth of the start and 9 MiB.
    vars(sys.modules["shibokensupport.feature"])["_mod_uses_pyside"] = lambda _: False


def check_window(picture_only: bool) -> None:
    check_libraries()
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if not sys.platform.startswith("linux"):
        # Windows would shrink a real window to fit the display.
        if platform == "offscreen" or (picture_only and not platform):
            go_offscreen()
        return
    has_x11 = os.environ.get("DISPLAY")
    has_wayland = os.environ.get("WAYLAND_DISPLAY")
    if not (platform or has_x11 or has_wayland):
        if not picture_only:
            raise SetupError(f"There is no display to open the window on.\n{NO_DISPLAY}")
        go_offscreen()
    elif platform == "xcb" or not (platform or has_wayland):
        _check_x11_plugin()


def go_offscreen() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if sys.platform == "win32":
        # Only here, since .ci/run loads this module before any dependency is installed.
        from ..storage.paths import shipped

        # Offscreen, Qt does not know where Windows keeps its fonts, and complains.
        os.environ.setdefault("QT_QPA_FONTDIR", str(shipped("resources") / "fonts"))


def _check_x11_plugin() -> None:
    from PySide6.QtCore import QLibraryInfo

    plugin = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms", "libqxcb.so")
    try:
        ctypes.CDLL(str(plugin))
    except OSError as error:
        raise SetupError(_missing(error)) from None


def why_no_voice(error: Exception) -> str:
    """Gives one line about a library that speech needs and could not load."""
    if library := re.search(r"(lib[\w.+-]+): ", str(error)):
        return (
            f"There is no voice, since the system library {library[1]} could not be loaded. "
            f"On Debian or Ubuntu: sudo apt install {SOUND_PACKAGES}"
        )
    return f"There is no voice, since Qt's speech could not be loaded: {' '.join(str(error).split())}"


def _missing(error: Exception) -> str:
    if library := re.search(r"(lib[\w.+-]+): cannot open shared object", str(error)):
        return f"The system library {library[1]} is missing.\n{_INSTALL}"
    advice = "Install the Microsoft Visual C++ Redistributable." if sys.platform == "win32" else _INSTALL
    return f"Qt could not be loaded: {error}\n{advice}"
