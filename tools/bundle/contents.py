"""What goes into a bundle. A library gets in only if it is named here, and something in the bundle links to it."""

import re
from pathlib import Path

# PyInstaller's: the place in the bundle, the source, and the kind.
Entry = tuple[str, str, str]

QML_MODULES = ["QtQml", "QtQml/Models", "QtQml/WorkerScript", "QtQuick", "QtQuick/Shapes"]
QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(windows|xcb|wayland|offscreen)\."
    r"|imageformats/(lib)?q(svg|jpeg|webp)\."
    r"|texttospeech/(lib)?qtexttospeech_(speechd|winrt|sapi|mock)\."
    r"|iconengines/|xcbglintegrations/|platforminputcontexts/libcompose"
    r"|wayland-shell-integration/libxdg-shell|wayland-decoration-client/|.*-client/libqt-plugin-wayland-egl"
)
# All of these are offered under the LGPL. Check that before adding one.
QT_LIBRARIES = {
    *("Core", "DBus", "Gui", "Network", "OpenGL", "Svg", "WaylandClient", "XcbQpa"),
    *("Qml", "QmlMeta", "QmlModels", "QmlWorkerScript", "Quick", "QuickShapes"),
    *("Concurrent", "Multimedia", "TextToSpeech"),
}
# Each has a notice in notices.py. The rest, such as libstdc++, glib and fontconfig, are on every desktop, and an older
# copy in the bundle would break its graphics driver or its fonts.
OTHER_LIBRARIES = re.compile(
    r"(lib)?(python3|pyside6|shiboken6|icu|ffi|crypto)|zlib|(vcruntime|msvcp)140"
    r"|libxkbcommon|libxcb-(cursor|icccm|image|keysyms|render-util|shape|util|xkb)\."
)
UNUSED_MODULES = [
    *("ssl", "_ssl", "bz2", "_bz2", "lzma", "_lzma", "readline", "curses", "sqlite3", "tkinter", "unittest", "pydoc"),
    *("cffi", "pycparser", "setuptools", "numpy", "mypy", "hypothesis", "pytest"),
    *("pygments", "_uuid", "pyexpat", "PySide6.QtWidgets"),
    *("PySide6.QtMultimedia", "PySide6.QtMultimediaWidgets"),
]


def needed(entries: list[Entry]) -> list[Entry]:
    from PyInstaller.depend.bindepend import get_imports

    libraries = [entry for entry in entries if entry[2] == "BINARY" and not _qt_folder(entry)]
    kept = [entry for entry in entries if entry not in libraries and entry[2] != "SYMLINK" and _is_used(entry)]
    kept += _take(libraries, {_name(entry) for entry in libraries if re.match(r"(lib)?python3", _name(entry))})
    # The list grows while it is walked.
    for _, source, kind in kept:
        if kind != "DATA":
            kept += _take(libraries, {Path(name).name.lower() for name, _ in get_imports(source)})
    names = {_name(entry) for entry in kept}
    return [*kept, *(entry for entry in entries if entry[2] == "SYMLINK" and _name(entry) in names)]


def _name(entry: Entry) -> str:
    return Path(entry[0]).name.lower()


def _qt_folder(entry: Entry) -> re.Match[str] | None:
    return re.match(r"PySide6/(?:Qt/)?(plugins|qml|translations)/(.*)", Path(entry[0]).as_posix())


def _is_used(entry: Entry) -> bool:
    if place := _qt_folder(entry):
        return place[1] == "qml" or (place[1] == "plugins" and bool(QT_PLUGINS.match(place[2])))
    return not entry[0].endswith(".ts")


def _take(libraries: list[Entry], names: set[str]) -> list[Entry]:
    """Takes those with the given names out of the list, and gives the ones that belong in the bundle."""
    found = [entry for entry in libraries if _name(entry) in names]
    libraries[:] = [entry for entry in libraries if entry not in found]
    return [entry for entry in found if belongs(Path(entry[0]).name)]


def belongs(library: str) -> bool:
    if qt := re.match(r"(?:lib)?Qt6(\w+)\.", library):
        if qt[1] not in QT_LIBRARIES:
            raise SystemExit(f"{library} is needed, but is not among the Qt libraries known to be under the LGPL.")
        return True
    return bool(OTHER_LIBRARIES.match(library.lower()))
