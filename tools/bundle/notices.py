"""The third-party notices of a bundle."""

import json
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from PySide6.QtCore import qVersion

from kleppesto_qt.storage.paths import shipped

LICENCES = Path(__file__).parent / "licences"
# The packages that bring their licence files along.
PACKAGES = [
    "annotated-types",
    "beautifulsoup4",
    "cffi",
    "filelock",
    "miniaudio",
    "platformdirs",
    "pydantic",
    "pydantic-core",
    "python-calamine",
    "soupsieve",
    "tqdm",
    "typing-extensions",
    "typing-inspection",
    "xlrd",
    *(["colorama"] if sys.platform == "win32" else []),
]
# By a part of the library's file name.
LIBRARIES = {"icu": "ICU", "ffi-": "libffi", "libffi": "libffi", "xcb-": "XCB", "xkb": "libxkbcommon"}
INSIDE_QT = ["double-conversion", "FreeType", "HarfBuzz", "libjpeg-turbo", "libpng", "libwebp", "TLSF", "zlib"]

_INTRODUCTION = """\
Kleppestø is built on the work of others. Their licences follow this introduction.

Qt and Qt for Python (PySide6, Shiboken) {qt} are Copyright (C) The Qt Company Ltd. and other contributors, and are used
unchanged under the GNU Lesser General Public License, version 3. They are separate files under _internal, and you may
replace them with your own builds. Their source is at https://download.qt.io/official_releases/qt/ and
https://download.qt.io/official_releases/QtForPython/. Qt holds code by others, all of which is listed at
https://doc.qt.io/qt-6/licenses-used-in-qt.html. This software is based in part on the work of the FreeType Team and of
the Independent JPEG Group.

OpenSSL is Copyright The OpenSSL Project Authors, under the Apache License 2.0.
The source of tqdm, which is partly under the Mozilla Public License 2.0, is at https://github.com/tqdm/tqdm.
The program's starter comes from PyInstaller, whose licence lets it be given away with any program.
Kleppestø's street names are from the address register in Matrikkelen, © Kartverket, under CC BY 4.0.
"""
_MICROSOFT = "The files vcruntime140*.dll and msvcp140*.dll are Microsoft's redistributable Visual C++ runtime.\n"


def text(bundle: Path) -> str:
    introduction = _INTRODUCTION.format(qt=qVersion()) + _MICROSOFT * (sys.platform == "win32")
    rule = "=" * 100
    return introduction + "".join(f"\n{rule}\n{title}\n{rule}\n\n{body.strip()}\n" for title, body in _parts(bundle))


def _parts(bundle: Path) -> Iterator[tuple[str, str]]:
    yield f"Python {sys.version.split()[0]}", _python_licence().read_text("utf-8")
    for package in map(distribution, PACKAGES):
        yield f"{package.name} {package.version}", _package_licence(package)
    for path in sorted([*shipped("resources").rglob("*-OFL.txt"), *shipped("resources").rglob("*-LICENSE.txt")]):
        yield path.stem.split("-")[0], path.read_text("utf-8")
    files = " ".join(path.name for path in bundle.rglob("*") if {".so", ".dll", ".pyd"} & set(path.suffixes))
    present = {name for part, name in LIBRARIES.items() if part in files}
    for name in [*sorted(present), *INSIDE_QT, "Apache-2.0", "LGPL-3", "GPL-3"]:
        yield name, (LICENCES / f"{name}.txt").read_text("utf-8")


def _python_licence() -> Path:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for path in (path for folder in folders for path in folder.glob("LICENSE*.txt")):
        return path
    raise SystemExit("This Python has no LICENSE.txt. Build with one from python.org, pyenv or uv.")


def _package_licence(package: Distribution) -> str:
    files = [file for file in package.files or () if file.parts[0].endswith(".dist-info")]
    texts = [file.read_text("utf-8") for file in files if file.name.upper().startswith(("LICEN", "COPYING"))]
    if not texts:
        raise SystemExit(f"{package.name} has no licence file.")
    for file in files:
        if file.name.endswith(".cyclonedx.json"):
            parts = json.loads(file.read_text("utf-8"))["components"]
            texts += ["It is built with:", *(_component(part) for part in parts if part.get("scope") != "excluded")]
    return "\n".join(texts)


def _component(part: dict) -> str:
    licences = ", ".join(licence.get("expression", "") for licence in part.get("licenses", ()))
    return f"  {part['name']} {part['version']} ({licences}) {part.get('author', '')}".rstrip()
