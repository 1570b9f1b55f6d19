"""Gathers the interface's texts into resources/translations/*.ts, and compiles them to .qm."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"


def update(catalogue: Path) -> None:
    sources = sorted([*(ROOT / "qml").rglob("*.qml"), *(ROOT / "kleppesto_qt").rglob("*.py")])
    options = ["-silent", "-no-obsolete", "-locations", "none", "-source-language", "en"]
    subprocess.run(["pyside6-lupdate", *options, *sources, "-ts", catalogue], check=True)
    subprocess.run(["pyside6-lrelease", "-silent", catalogue, "-qm", catalogue.with_suffix(".qm")], check=True)


if __name__ == "__main__":
    for path in FOLDER.glob("*.ts"):
        update(path)
