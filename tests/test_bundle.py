"""The bundle's parts that can be checked without building it. tools/build_bundle.py checks the rest."""

import re
import shlex
import subprocess
import sys
import tomllib
import xml.etree.ElementTree as ET
from pathlib import Path
from urllib.parse import unquote

import pytest
from PySide6.QtGui import QImageReader, QTextDocument

from kleppesto_qt.storage.editions import board_files
from kleppesto_qt.storage.kiosk import autostart
from tools import build_bundle
from tools.bundle import contents, icons, manual, notices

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


def test_the_speech_engines_are_bundled_and_ffmpeg_is_not():
    wanted = ["texttospeech/libqtexttospeech_speechd.so", "texttospeech/qtexttospeech_winrt.dll"]
    unwanted = ["multimedia/libffmpegmediaplugin.so", "multimedia/ffmpegmediaplugin.dll"]
    assert [plugin for plugin in wanted + unwanted if contents.QT_PLUGINS.match(plugin)] == wanted
    libraries = ["libQt6TextToSpeech.so.6", "libavcodec.so.63", "avformat-63.dll", "libspeechd.so.2"]
    assert [*filter(contents.belongs, libraries)] == libraries[:1]


def test_every_dependency_has_a_notice(tmp_path):
    packages = {package["name"]: package for package in tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]}
    needed = ["kleppesto"]
    for name in needed:
        needed += [each["name"] for each in packages[name].get("dependencies", []) if "marker" not in each]
    # The parser is used only to build cffi modules, and is left out.
    qt = {"pyside6-addons", "pyside6-essentials", "shiboken6"}
    assert set(needed) - set(notices.PACKAGES) <= {"kleppesto", "pycparser", *qt}
    (tmp_path / "libxkbcommon.so.0").touch()
    titles = re.findall(r"^={100}\n(\S+).*\n={100}$", notices.text(tmp_path), re.MULTILINE)
    assert {"Python", "pydantic", "Nunito", "Lucide", "MuseScore_General", "libxkbcommon", "LGPL-3"} <= set(titles)
    assert "ICU" not in titles


def test_the_manual_names_the_glibc_that_qt_needs():
    tags = re.findall(
        r"pyside6_essentials-[^/]*manylinux_(\d+)_(\d+)_(\w+)\.whl", (ROOT / "uv.lock").read_text("utf-8")
    )
    stated = re.findall(
        r"^\| Linux, `(\w+)` \| glibc ([\d.]*\d)", (ROOT / "docs" / "bundles.md").read_text("utf-8"), re.M
    )
    assert dict(stated) == {processor: f"{major}.{minor}" for major, minor, processor in tags} != {}


def test_the_windows_icon_has_small_and_large_sizes(qapp, tmp_path):
    icons.write_ico(tmp_path / "game.ico")
    reader = QImageReader(str(tmp_path / "game.ico"))
    sides = [reader.read().width() for number in range(reader.imageCount()) if reader.jumpToImage(number)]
    assert sides == [16, 24, 32, 48, 64, 256]


def links_in(folder):
    """Where each link to a file leads, as Qt's reader of Markdown sees it."""
    for page in folder.rglob("*.md"):
        document = QTextDocument()
        document.setMarkdown(page.read_text("utf-8"))
        for link in re.findall(r'(?:href|src)="([^"#:]+)["#]', document.toHtml()):
            yield (page.parent / unquote(link)).resolve()


def test_the_bundled_manual_has_no_dead_link(qapp, tmp_path):
    (tmp_path / "kleppesto-console.exe").touch()
    build_bundle.furnish(tmp_path)
    targets = set(links_in(tmp_path / "manual"))
    assert len(targets) > 20
    assert [each for each in targets if not (each.exists() and each.is_relative_to(tmp_path.resolve()))] == []


def test_the_manual_takes_along_whatever_a_page_links_to(qapp, tmp_path):
    files = {
        "README.md": "[Page](docs/page.md#top), [the web](https://example.org/x), [here](#top)",
        "docs/page.md": '[a](../a.py "title") ![b](../b%20b.png) [c](<../c c.txt>) [d] [e](../e/) <img src="../f.png">'
        "\n\n[d]: ../notes/d.md",
        "notes/d.md": "[onward](g.json) and [back](../README.md)",
        **dict.fromkeys(["a.py", "b b.png", "c c.txt", "e/inner.txt", "f.png", "notes/g.json", "unlinked.py"], ""),
    }
    root, folder = tmp_path.resolve() / "source", tmp_path / "manual"
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    manual.copy(root, folder)
    copied = {path.relative_to(folder).as_posix() for path in folder.rglob("*.*")}
    assert copied == files.keys() - {"unlinked.py"}
    for link in ("gone.md", "../manual/a.py"):
        (root / "README.md").write_text(f"[dead]({link})")
        with pytest.raises(SystemExit, match=f"README.md links to {link}"):
            manual.copy(root, tmp_path / str(len(link)))


def test_the_installers_name_what_the_game_writes_and_opens():
    script = (build_bundle.HERE / "kleppesto.nsi").read_text("utf-8")
    assert f'DeleteRegValue HKCU "{autostart._RUN_KEY}" "{autostart._VALUE}"' in script
    assert f'Classes\\{board_files.ENDING}"' in script
    (kind,) = ET.parse(build_bundle.HERE / "linux" / "kleppesto.xml").getroot()
    assert kind.find("{*}glob").get("pattern") == f"*{board_files.ENDING}"
    assert f"MimeType={kind.get('type')};" in (build_bundle.HERE / "linux" / "kleppesto.desktop").read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="the unit is for systemd")
@pytest.mark.parametrize(("ending", "is_restarted"), [("exit 0", False), ("exit 1", True), ("kill -KILL $$", True)])
def test_the_kiosks_unit_fails_with_its_watcher_though_cage_always_ends_well(tmp_path, ending, is_restarted):
    unit = (build_bundle.HERE / "linux" / "kleppesto-kiosk@.service").read_text("utf-8")
    for name, script in (("cage", 'shift 2; "$@"; exit 0'), ("kleppesto", ending)):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    command = re.search("^ExecStart=(.*)", unit, re.MULTILINE)[1].replace("/usr/bin", str(tmp_path)).replace("$$", "$")
    assert "\nRestart=on-failure\n" in unit
    assert bool(subprocess.run(shlex.split(command), check=False).returncode) == is_restarted
