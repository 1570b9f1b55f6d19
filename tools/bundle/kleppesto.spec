# PyInstaller runs this as Python. Start it through tools/build_bundle.py.
import sys
from pathlib import Path

from tools.bundle import contents, icons

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]

found = Analysis(
    [str(HERE / "launch.py")],
    pathex=[str(ROOT)],
    datas=[
        *((str(ROOT / name), f"kleppesto_qt/{name}") for name in ("qml", "resources", "data")),
        (str(ROOT / "kleppesto_qt" / "bots" / "weights.json"), "kleppesto_qt/bots"),
    ],
    hiddenimports=["_cffi_backend"],
    hookspath=[str(HERE / "hooks")],
    excludes=contents.UNUSED_MODULES,
)
files = contents.needed([*found.binaries, *found.datas])
modules = PYZ(found.pure)


def program(name, **options):
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    icon = Path(workpath, "kleppesto.ico")
    icons.write_ico(icon)
    programs = [program("kleppesto", console=False, icon=str(icon)), program("kleppesto-console", icon=str(icon))]
else:
    programs = [program("kleppesto")]
COLLECT(*programs, files, name="kleppesto", upx=False)
