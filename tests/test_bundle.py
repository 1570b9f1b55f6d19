"""The bundle's parts that can be checked without building it. tools/build_bundle.py checks the rest."""

import re
import tomllib
from pathlib import Path

import pytest
from PySide6.QtGui import QImageReader

from tools.bundle import contents, icons, notices

ROOT = Path(__file__).parent.parent


def test_every_qml_module_in_use_is_bundled():
    sources = "\n".join(path.read_text("utf-8") for path in (ROOT / "qml").rglob("*.qml"))
    used = set(re.findall(r"^import (Qt[\w.]+)", sources, re.MULTILINE))
    assert "QtQuick" in used
    assert {module.replace(".", "/") for module in used} <= set(contents.QML_MODULES)


@pytest.mark.parametrize("library", ["libQt6QuickTimeline.so.6", "Qt6VirtualKeyboard.dll", "Qt6Lottie.dll"])
def test_a_gpl_only_library_stops_the_build(library):
    with pytest.raises(SystemExit, match="LGPL"):
        contents.belongs(library)


def test_every_dependency_has_a_notice(tmp_path):
    packages = {package["name"]: package for package in tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]}
    needed = ["kleppesto"]
    for name in needed:
        needed += [each["name"] for each in packages[name].get("dependencies", []) if "marker" not in each]
    # The parser is used only to build cffi modules, and is left out.
    assert set(needed) - set(notices.PACKAGES) <= {"kleppesto", "pyside6-essentials", "shiboken6", "pycparser"}
    (tmp_path / "libxkbcommon.so.0").touch()
    titles = re.findall(r"^={100}\n(\S+).*\n={100}$", notices.text(tmp_path), re.MULTILINE)
    assert {"Python", "pydantic", "Nunito", "Lucide", "libxkbcommon", "LGPL-3"} <= set(titles)
    assert "ICU" not in titles


def test_the_windows_icon_has_small_and_large_sizes(qapp, tmp_path):
    icons.write_ico(tmp_path / "game.ico")
    reader = QImageReader(str(tmp_path / "game.ico"))
    sides = [reader.read().width() for number in range(reader.imageCount()) if reader.jumpToImage(number)]
    assert sides == [16, 24, 32, 48, 64, 256]
