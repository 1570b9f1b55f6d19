"""Builds a self-contained bundle for this system into dist/, and checks that it works.

python3 tools/run.py --group bundle python tools/build_bundle.py
"""

import platform
import shutil
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from kleppesto_qt import __version__  # noqa: E402
from tools.bundle import check, icons, manual, notices  # noqa: E402

HERE = ROOT / "tools" / "bundle"
IS_WINDOWS = sys.platform == "win32"
MOST_MIB = 200


def freeze(work: Path) -> Path:
    try:
        from PyInstaller.__main__ import run
    except ImportError:
        sys.exit(f"PyInstaller is not installed.\n\n{__doc__}")
    places = ["--workpath", work / "work", "--distpath", work]
    run([*map(str, [HERE / "kleppesto.spec", *places]), "--log-level", "WARN"])
    return work / "kleppesto"


def furnish(folder: Path) -> None:
    (folder / "THIRD-PARTY-NOTICES.txt").write_text(notices.text(folder), "utf-8")
    shutil.copy(HERE / "README.txt", folder)
    manual.copy(ROOT, folder / "manual")
    if IS_WINDOWS:
        # A terminal prefers .com to .exe, so there `kleppesto` is the one that prints.
        (folder / "kleppesto-console.exe").rename(folder / "kleppesto.com")
    else:
        shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
        icons.write_png(folder / "kleppesto.png")


def pack(folder: Path) -> Path:
    name = f"kleppesto-{__version__}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if IS_WINDOWS else "gztar"
    return Path(shutil.make_archive(str(ROOT / "dist" / name), kind, folder.parent, folder.name))


def main() -> None:
    with tempfile.TemporaryDirectory() as work:
        folder = freeze(Path(work))
        furnish(folder)
        unpacked = sum(path.lstat().st_size for path in folder.rglob("*") if path.is_file()) / 2**20
        archive = pack(folder)
    print(f"{archive}: {archive.stat().st_size / 2**20:.0f} MiB, and {unpacked:.0f} MiB unpacked")
    if unpacked > MOST_MIB:
        sys.exit(f"That is more than {MOST_MIB} MiB.")
    check.check(archive)


if __name__ == "__main__":
    main()
