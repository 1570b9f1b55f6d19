"""Gathers the interface's texts into resources/translations/*.ts, and compiles them to .qm."""

import subprocess
from pathlib import Path

import PySide6

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"
QT_TOOLS = Path(PySide6.__file__).parent


def update(catalogue: Path) -> None:
    files = [*(ROOT / "qml").rglob("*.qml"), *(ROOT / "kleppesto_qt").rglob("*.py")]
    # Relative, since Windows limits the length of a command.
    sources = sorted(path.relative_to(ROOT).parts for path in files)
    options = ["-silent", "-no-obsolete", "-locations", "none", "-source-language", "en"]
    options += ["-tr-function-alias", "tr+=because"]
    subprocess.run([QT_TOOLS / "lupdate", *options, *map("/".join, sources), "-ts", catalogue], check=True, cwd=ROOT)
    subprocess.run([QT_TOOLS / "lrelease", "-silent", catalogue, "-qm", catalogue.with_suffix(".qm")], check=True)


if __name__ == "__main__":
    for path in FOLDER.glob("*.ts"):
        update(path)
