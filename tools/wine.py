"""Runs a Windows Python under wine 10, with the locked dependencies.

    python3 tools/run.py python tools/wine.py                 the tests, then the Windows bundle and its check
    python3 tools/run.py python tools/wine.py -- ARGUMENTS    python.exe ARGUMENTS

Run it as root. It needs micromamba, and Debian's debootstrap and gcc-mingw-w64-x86-64-win32. Wine comes from Debian 13,
and lives in a root folder of its own, which sees only this project and /tmp of the machine's files. All is set up in
build/wine/ on the first run. Delete that folder to begin again.

Wine needs stand-ins for icuuc.dll and mscms.dll. Neither goes into the bundle. Tests of a missing display and of
symbolic links are skipped there. With DISPLAY set, a window draws with Direct3D 11: see play_from_outside.py.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / "build" / "wine"
DEBIAN = HOME / "root"
PYTHON = HOME / "python"
PREFIX = HOME / "prefix"
ICU = HOME / "icu"
PACKAGES = PYTHON / "Lib" / "site-packages"
PYTHON_VERSION = "3.11"
COMPILER = "x86_64-w64-mingw32-gcc"
LINKER = "x86_64-w64-mingw32-ld"
OBJDUMP = "x86_64-w64-mingw32-objdump"
DEBIAN_PACKAGES = (
    "wine wine64 libgl1 libgl1-mesa-dri libglx-mesa0 libfreetype6 libfontconfig1 fonts-dejavu-core "
    "libxcomposite1 libxcursor1 libxfixes3 libxi6 libxinerama1 libxrandr2 libxrender1 libxxf86vm1"
)
# `uv run` says where uv is.
UV = os.environ.get("UV") or "uv"
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "VIRTUAL_ENV"))} | {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winealsa.drv=;mscms=n",
    "WINEPATH": f"Z:{PYTHON / 'Library' / 'bin'}",
    # Wine hands these on without WINE. Without them, any Qt Quick window stops at its first frame.
    "WINEQT_D3D_MAX_FRAME_LATENCY": "0",
    "WINEQT_D3D_NO_VBLANK_THREAD": "1",
    # Without a UTF-8 locale, wine cannot name a file with an ø.
    "LC_ALL": "C.UTF-8",
}
# Its arguments are the root folder, the project and the command. The mounts last only as long as the command.
_ENTER = """
set -e
root=$1 project=$2
shift 2
for folder in /proc /dev /tmp "$project"; do
  mkdir -p "$root$folder"
  mount --bind "$folder" "$root$folder"
done
exec chroot "$root" env -C "$PWD" PATH=/usr/sbin:/usr/bin "$@"
"""
_COLOUR_PROFILE_FUNCTIONS = "OpenColorProfileW", "WcsCreateIccProfile", "GetColorProfileFromHandle", "CloseColorProfile"


def in_debian(*command: object) -> list[str]:
    """Gives the words that run a command in wine's root folder."""
    return ["unshare", "--mount", "sh", "-c", _ENTER, "sh", *map(str, (DEBIAN, ROOT, *command))]


def run(*command: object) -> str:
    done = subprocess.run([*map(str, command)], env=ENVIRONMENT, cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def install_wine() -> None:
    if not (DEBIAN / "etc" / "debian_version").exists():
        run("debootstrap", "--variant=minbase", "trixie", DEBIAN)
    if not (DEBIAN / "usr" / "bin" / "wine-stable").exists():
        apt = in_debian("env", "DEBIAN_FRONTEND=noninteractive", "apt-get")
        run(*apt, "update")
        run(*apt, "install", "--yes", "--no-install-recommends", *DEBIAN_PACKAGES.split())


def fetch(folder: Path, package: str) -> None:
    if not folder.exists():
        run("micromamba", "create", "--yes", "--platform", "win-64", "-c", "conda-forge", "-p", folder, package)


def install_dependencies() -> None:
    requirements = HOME / "requirements.txt"
    run(UV, "export", "--frozen", "--group=bundle", "--no-emit-project", "--output-file", requirements)
    windows = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON_VERSION]
    run(UV, "pip", "install", *windows, "--only-binary", ":all:", "--target", PACKAGES, "-r", requirements)


def supply_icu(system: Path) -> None:
    """Makes the icuuc.dll that Qt needs and wine lacks. It points at ICU's own, which has the version in every name."""
    fetch(ICU, "icu")
    libraries = ICU / "Library" / "bin"
    version = next(libraries.glob("icuuc[0-9]*.dll")).stem.removeprefix("icuuc")
    for part in ("uc", "dt"):
        shutil.copy(libraries / f"icu{part}{version}.dll", system)
    imports = run(OBJDUMP, "-p", PACKAGES / "PySide6" / "Qt6Core.dll").split("DLL Name: icuuc.dll")[1].split("\n\n")[0]
    names = re.findall(r"^\s+[0-9a-f]+\s+\d+\s+(\w+)$", imports, re.MULTILINE)
    definition = HOME / "icuuc.def"
    definition.write_text("EXPORTS\n" + "".join(f"{name} = icuuc{version}.{name}_{version}\n" for name in names))
    run(LINKER, "--shared", "-e", "0", "-o", system / "icuuc.dll", definition)


def supply_colour_profiles(system: Path) -> None:
    """Makes an mscms.dll that finds no colour profile. Wine's own lacks a function that Qt calls for a real window."""
    source = HOME / "mscms.c"
    functions = (f"__declspec(dllexport) void *{name}(void) {{ return 0; }}\n" for name in _COLOUR_PROFILE_FUNCTIONS)
    source.write_text("".join(functions))
    run(COMPILER, "-shared", "-o", system / "mscms.dll", source)


def set_up() -> None:
    if missing := [name for name in ("debootstrap", "micromamba", COMPILER) if not shutil.which(name)]:
        sys.exit(f"Not installed: {', '.join(missing)}.\n\n{__doc__}")
    HOME.mkdir(parents=True, exist_ok=True)
    install_wine()
    fetch(PYTHON, f"python={PYTHON_VERSION}")
    install_dependencies()
    system = PREFIX / "drive_c" / "windows" / "system32"
    if not (system / "icuuc.dll").exists():
        run(*in_debian("wine", "winecfg", "-v", "win10"))
        supply_colour_profiles(system)
        supply_icu(system)


def python(*arguments: str) -> int:
    """Runs python.exe, and gives its status. Under wine it can write to a pipe, but to no file that Linux opened."""
    command = in_debian("wine", PYTHON / "python.exe", "-u", *arguments)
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
