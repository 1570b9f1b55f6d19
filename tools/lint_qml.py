"""Runs qmllint on every QML file, with the view-models' types, and allows no warning."""

import subprocess
import sys
import tempfile
from pathlib import Path

import PySide6

ROOT = Path(__file__).resolve().parent.parent


def main() -> int:
    # A base class must be read before the classes that derive from it.
    sources = sorted(
        (ROOT / "kleppesto_qt" / "viewmodels").glob("*.py"), key=lambda path: path.stem not in ("view", "row_model")
    )
    foreign = ",".join(str(path) for path in Path(PySide6.__file__).parent.rglob("qt6core_*metatypes.json"))
    with tempfile.TemporaryDirectory() as folder:
        module = Path(folder, "Kleppesto")
        module.mkdir()
        (module / "qmldir").write_text("module Kleppesto\ntypeinfo types.qmltypes\n")
        types = subprocess.run(["pyside6-metaobjectdump", *sources], check=True, stdout=subprocess.PIPE).stdout
        # The dump leaves Python's names for these, which qmllint does not know.
        for python, cpp in (
            (b'"list"', b'"QList<QVariant>"'),
            (b'"float"', b'"double"'),
            (b'"object"\n', b'"QVariant"\n'),
        ):
            types = types.replace(b'"type": ' + python, b'"type": ' + cpp)
        (module / "types.json").write_bytes(types)
        subprocess.run(
            [
                "pyside6-qmltyperegistrar",
                *("--generate-qmltypes", module / "types.qmltypes", "-o", module / "unused.cpp"),
                *("--import-name", "Kleppesto", "--major-version", "1", "--minor-version", "0"),
                f"--foreign-types={foreign}",
                module / "types.json",
            ],
            check=True,
        )
        files = sorted((ROOT / "qml").rglob("*.qml"))
        status = subprocess.run(["pyside6-qmllint", "--max-warnings", "0", "-I", folder, *files], check=False)
    print(f"qmllint: {len(files)} files, {'warnings found' if status.returncode else 'no warnings'}")
    return status.returncode


if __name__ == "__main__":
    sys.exit(main())
