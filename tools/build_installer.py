"""Makes an installer beside each bundle: for Windows from a .zip, and a Debian package from a .tar.gz.

It runs on Linux, and needs Debian's packages nsis and dpkg-dev, and the libraries that the game needs.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from kleppesto_qt.app.preflight import DEBIAN_PACKAGES  # noqa: E402
from tools.bundle import icons  # noqa: E402

HERE = ROOT / "tools" / "bundle"
PLACES = {
    "kleppesto.desktop": "usr/share/applications",
    "kleppesto.xml": "usr/share/mime/packages",
    "kleppesto-kiosk@.service": "lib/systemd/system",
}
CONTROL = """\
Package: kleppesto
Version: {version}
Architecture: {architecture}
Maintainer: The Kleppestø developers
Section: games
Priority: optional
Installed-Size: {kib}
Depends: {depends}
Recommends: libasound2
Suggests: cage, xwayland, libpam-systemd
Description: property-trading board game for people around one touch screen
 It is set in the streets of Kleppestø on Askøy, and is played in Nynorsk,
 Bokmål or English, on a tablet or as an unattended kiosk.
"""


def run(*command: object, cwd: Path | None = None) -> str:
    if not shutil.which(str(command[0])):
        sys.exit(f"{command[0]} is not installed.\n\n{__doc__}")
    done = subprocess.run([*map(str, command)], cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def for_windows(archive: Path, version: str, work: Path) -> Path:
    shutil.unpack_archive(archive, work)
    icons.write_ico(work / "kleppesto.ico")
    installer = archive.with_name(f"kleppesto-{version}-setup.exe")
    defines = {"OUT": installer, "VERSION": version, "BUNDLE": work / "kleppesto", "ICON": work / "kleppesto.ico"}
    flags = (f"-D{name}={value}" for name, value in defines.items())
    run("makensis", "-WX", "-INPUTCHARSET", "UTF8", *flags, HERE / "kleppesto.nsi")
    return installer


def for_debian(archive: Path, version: str, work: Path) -> Path:
    root = work / "debian" / "kleppesto"
    architecture = run("dpkg", "--print-architecture").strip()
    shutil.unpack_archive(archive, root / "opt")
    bundle = root / "opt" / "kleppesto"

    def place(path: str) -> Path:
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        return root / path

    for name, folder in PLACES.items():
        shutil.copy(HERE / "linux" / name, place(f"{folder}/{name}"))
    # They are for someone who unpacks the bundle by hand.
    for name in (*PLACES, "install.sh", "README.txt", "kleppesto.png"):
        (bundle / name).unlink(missing_ok=True)
    icons.write_png(place("usr/share/icons/hicolor/256x256/apps/kleppesto.png"))
    place("usr/bin/kleppesto").symlink_to("/opt/kleppesto/kleppesto")
    place("usr/share/doc/kleppesto/manual").symlink_to("/opt/kleppesto/manual")
    shutil.copy(bundle / "THIRD-PARTY-NOTICES.txt", place("usr/share/doc/kleppesto/copyright"))
    kib = sum(path.lstat().st_size for path in root.rglob("*")) // 1024
    control = place("DEBIAN/control")
    depends = ", ".join(system_libraries(bundle, work))
    control.write_text(CONTROL.format(version=version, architecture=architecture, kib=kib, depends=depends), "utf-8")
    run("chmod", "-R", "u=rwX,go=rX", root)
    package = archive.with_name(f"kleppesto_{version}_{architecture}.deb")
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package)
    return package


def system_libraries(bundle: Path, work: Path) -> list[str]:
    """What the bundle links to, what Qt opens as it runs, and the voices."""
    (work / "debian" / "control").touch()
    programs = [bundle / "kleppesto", *(path for path in bundle.rglob("*.so*") if not path.is_symlink())]
    own = (f"-l{folder}" for folder in sorted({path.parent for path in programs}))
    found = run("dpkg-shlibdeps", "-O", "--ignore-missing-info", *own, *programs, cwd=work)
    linked = {each.split()[0]: each for each in found.strip().partition("=")[2].split(", ")}
    return sorted(({name: name for name in DEBIAN_PACKAGES.split()} | linked).values())


def build(archive: Path) -> Path:
    make = for_windows if archive.suffix == ".zip" else for_debian
    with tempfile.TemporaryDirectory() as work:
        return make(archive.resolve(), archive.name.split("-")[1], Path(work))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundles", nargs="+", type=Path, help="as tools/build_bundle.py names them")
    for installer in map(build, parser.parse_args().bundles):
        print(f"{installer}: {installer.stat().st_size / 2**20:.0f} MiB")
