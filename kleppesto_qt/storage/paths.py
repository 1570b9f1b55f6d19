"""Where the shipped files and the player's own files are."""

from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: str) -> Path:
    """Gives the folder qml, resources or data.

    It lies inside the package when installed, and beside it in a checkout.
    """
    installed = _PACKAGE / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder


def default_data_dir() -> Path:
    return platformdirs.user_data_path("kleppesto", appauthor=False)
