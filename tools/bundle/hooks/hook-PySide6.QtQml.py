"""Replaces PyInstaller's own hook, which takes every QML module, the GPL-only ones too."""

from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies, pyside6_library_info

from tools.bundle.contents import QML_MODULES

hiddenimports, binaries, datas = add_qt6_dependencies(__file__)
for module in QML_MODULES:
    source = Path(pyside6_library_info.location["QmlImportsPath"], module)
    target = str(Path(pyside6_library_info.qt_rel_dir, "qml", module))
    datas.append((str(source / "qmldir"), target))
    binaries += [(str(plugin), target) for plugin in source.iterdir() if plugin.suffix in (".so", ".dll")]
