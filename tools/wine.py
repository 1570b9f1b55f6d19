"""Runs a Windows Python under wine, with the locked dependencies. It needs micromamba and Debian's packages
wine, wine64 and binutils-mingw-w64-x86-64.

    python3 tools/run.py python tools/wine.py                 the tests, then the Windows bundle and its check
    python3 tools/run.py python tools/wine.py -- ARGUMENTS    python.exe ARGUMENTS

All is set up in build/wine/ on the first run. Delete that folder to begin again.

Wine 8 lacks icuuc.dll and bcryptprimitives.dll, so stand-ins are made. Neither goes into the bundle. Tests of a missing
display and of symbolic links are skipped there. With Direct3D the window stays black: use QT_QUICK_BACKEND=software,
and an empty stand-in for mscms.dll.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / "build" / "wine"
PYTHON, PREFIX, ICU = HOME / "python", HOME / "prefix", HOME / "icu"
PACKAGES = PYTHON / "Lib" / "site-packages"
PYTHON_VERSION = "3.11"
LINKER, OBJDUMP = "x86_64-w64-mingw32-ld", "x86_64-w64-mingw32-objdump"
# `uv run` says where uv is.
UV = os.environ.get("UV") or "uv"
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "VIRTUAL_ENV"))} | {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winealsa.drv=",
    "WINEPATH": f"Z:{PYTHON / 'Library' / 'bin'}",
    # Without a UTF-8 locale, wine cannot name a file with an ø.
    "LC_ALL": "C.UTF-8",
}


def run(*command: object) -> str:
    done = subprocess.run([*map(str, command)], env=ENVIRONMENT, cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def fetch(folder: Path, package: str) -> None:
    if not folder.exists():
        run("micromamba", "create", "--yes", "--platform", "win-64", "-c", "conda-forge", "-p", folder, package)


def install_dependencies() -> None:
    requirements = HOME / "requirements.txt"
    run(UV, "export", "--frozen", "--group=bundle", "--no-emit-project", "--output-file", requirements)
    windows = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON_VERSION]
    run(UV, "pip", "install", *windows, "--only-binary", ":all:", "--target", PACKAGES, "-r", requirements)


def forward(library: Path, targets: dict[str, str]) -> None:
    """Makes a DLL that only points at the functions of others."""
    definition = HOME / f"{library.stem}.def"
    definition.write_text("EXPORTS\n" + "".join(f"{name} = {target}\n" for name, target in targets.items()))
    run(LINKER, "--shared", "-e", "0", "-o", library, definition)


def supply_icu(system: Path) -> None:
    """Windows has an icuuc.dll, which Qt needs and wine lacks. ICU's own has the version in every name."""
    fetch(ICU, "icu")
    libraries = ICU / "Library" / "bin"
    version = next(libraries.glob("icuuc[0-9]*.dll")).stem.removeprefix("icuuc")
    for part in ("uc", "dt"):
        shutil.copy(libraries / f"icu{part}{version}.dll", system)
    imports = run(OBJDUMP, "-p", PACKAGES / "PySide6" / "Qt6Core.dll").split("DLL Name: icuuc.dll")[1].split("\n\n")[0]
    names = re.findall(r"^\s+[0-9a-f]+\s+\d+\s+(\w+)$", imports, re.MULTILINE)
    forward(system / "icuuc.dll", {name: f"icuuc{version}.{name}_{version}" for name in names})


def set_up() -> None:
    if missing := [name for name in ("wine", "micromamba", LINKER) if not shutil.which(name)]:
        sys.exit(f"Not installed: {', '.join(missing)}.\n\n{__doc__}")
    HOME.mkdir(parents=True, exist_ok=True)
    fetch(PYTHON, f"python={PYTHON_VERSION}")
    install_dependencies()
    system = PREFIX / "drive_c" / "windows" / "system32"
    if not (system / "icuuc.dll").exists():
        run("wine", "winecfg", "-v", "win10")
        supply_icu(system)
    if not (system / "bcryptprimitives.dll").exists():
        # Pydantic takes its random numbers from here, and wine 8 has only the older source.
        forward(system / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})


def python(*arguments: str) -> int:
    """Through pipes, since Python under wine cannot write to a file that Linux opened."""
    command = ["wine", str(PYTHON / "python.exe"), "-u", *arguments]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, env=ENVIRONMENT, cwd=ROOT, **pipes) as process:
        process.stdin.close()
        while chunk := process.stdout.read1():
            print(chunk.decode("cp1252", "replace"), end="", flush=True)
    return process.returncode


if __name__ == "__main__":
    if sys.argv[1:2] not in ([], ["--"]):
        sys.exit(__doc__)
    set_up()
    sys.exit(python(*sys.argv[2:]) if sys.argv[1:] else python("-m", "pytest") or python("tools/build_bundle.py"))
