"""Installs an earlier build, plays, upgrades to a newer one and removes it. Run it as root, on Linux.

Two .deb are tried in a clean Debian root, which debootstrap makes once in build/debian/. Two .exe are tried under the
wine that tools/wine.py has set up.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.positions import contents  # noqa: E402
from tools import wine  # noqa: E402
from tools.bundle.check import alike, expect, reduced  # noqa: E402

CLEAN_ROOT = ROOT / "build" / "debian"


def run(command: list, environment: dict, cwd: Path | None = None, may_fail: bool = False) -> str:
    done = subprocess.run([*map(str, command)], env=environment, cwd=cwd, input=b"", capture_output=True, timeout=900)
    output = done.stdout.decode(errors="replace")
    if done.returncode and not may_fail:
        sys.exit(f"{command} ended with status {done.returncode}:\n{output}{done.stderr.decode(errors='replace')}")
    return output


class Debian:
    def __init__(self, work: Path) -> None:
        if not (CLEAN_ROOT / "etc" / "debian_version").exists():
            subprocess.run(["debootstrap", "--variant=minbase", "bookworm", CLEAN_ROOT], check=True)
        self.root = work / "root"
        subprocess.run(["cp", "-a", CLEAN_ROOT, self.root], check=True)
        (self.root / "dev" / "shm").chmod(0o1777)
        self.inside("useradd", "--create-home", "kari")
        self.inside("apt-get", "update")
        self.home = self.root / "home" / "kari"
        self.program = self.root / "opt" / "kleppesto"
        self.data = self.home / ".local" / "share" / "kleppesto"

    def inside(self, *command: object, user: str = "root", may_fail: bool = False) -> str:
        home = "/root" if user == "root" else f"/home/{user}"
        environment = {
            "PATH": "/usr/sbin:/usr/bin",
            "HOME": home,
            "LANG": "C.UTF-8",
            "DEBIAN_FRONTEND": "noninteractive",
        }
        return run(
            ["chroot", f"--userspec={user}", self.root, "env", "-C", home, *command], environment, None, may_fail
        )

    def game(self, *arguments: object) -> str:
        return self.inside("kleppesto", *arguments, user="kari")

    def begin_a_game(self, *arguments: str) -> None:
        game = "env", "QT_QPA_PLATFORM=offscreen", "kleppesto", *arguments
        self.inside("timeout", 15, *game, user="kari", may_fail=True)

    def install(self, package: Path) -> None:
        shutil.copy(package, self.root / "tmp")
        self.inside("apt-get", "install", "--yes", "--no-install-recommends", f"/tmp/{package.name}")

    def check_desktop(self, board: str) -> None:
        own = "/opt/kleppesto/_internal"
        linked = self.inside("sh", "-c", f"find {own} -name '*.so*' | LD_LIBRARY_PATH={own} xargs ldd", may_fail=True)
        expect("libc.so.6" in linked and "not found" not in linked, "the package brings every library that it links to")
        tools = "desktop-file-utils", "shared-mime-info", "libglib2.0-bin"
        self.inside("apt-get", "install", "--yes", "--no-install-recommends", *tools)
        faults = self.inside("desktop-file-validate", "/usr/share/applications/kleppesto.desktop")
        expect(
            not faults and [*self.root.glob("usr/share/icons/*/*/apps/kleppesto.png")],
            "it has a menu entry and an icon",
        )
        kind = self.inside("gio", "info", "-a", "standard::content-type", board, user="kari").split()[-1]
        expect(self.inside("gio", "mime", kind).split("\n")[0].endswith("kleppesto.desktop"), "it opens board files")

    def check_kiosk(self) -> None:
        """With the unit's own command and environment."""
        self.inside("apt-get", "install", "--yes", "--no-install-recommends", "cage", "xwayland", "grim", "systemd")
        self.inside("systemctl", "enable", "kleppesto-kiosk@kari")
        self.inside("systemd-analyze", "verify", "--man=no", "kleppesto-kiosk@kari.service")
        self.inside("systemctl", "disable", "kleppesto-kiosk@kari")
        unit = (self.root / "lib" / "systemd" / "system" / "kleppesto-kiosk@.service").read_text("utf-8")
        cage, game = re.search(r"^ExecStart=(.* --) /bin/sh -c '(.*) \|\|", unit, re.MULTILINE).groups()
        self.inside("sh", "-c", "echo 2468 | kleppesto kiosk set-pin; mkdir -m 700 run", user="kari")
        self.game("--kiosk", "--size", "1280x720", "--screenshot", "bare.png")
        headless = "WLR_BACKENDS=headless WLR_RENDERER=pixman " + re.search("Environment=(.*)", unit)[1]
        # Unturned, cage hands the game's picture straight to the display, and grim sees black.
        turned = cage.replace(" --", " -rr --")
        session = f"{headless} XDG_RUNTIME_DIR=$HOME/run {turned} sh -c '{game} & sleep 20; grim cage.png; kill $!'"
        self.inside("sh", "-c", session, user="kari")
        shutil.copy(self.home / "cage.png", ROOT / "build")
        # The top of the first corner, where no token stands.
        corners = (reduced(self.home / name)[:24] for name in ("bare.png", "cage.png"))
        expect(alike(*corners), "under cage it fills the display, with no title bar: see build/cage.png")

    def remove(self) -> None:
        self.inside("apt-get", "purge", "--yes", "kleppesto")

    def leftovers(self) -> list:
        return [*self.root.glob("usr/**/*kleppesto*")]


class Windows:
    RUN = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Run"

    def __init__(self, work: Path) -> None:
        self.prefix = work / "prefix"
        self.home = work / "home"
        subprocess.run(["cp", "-a", wine.PREFIX, self.prefix], check=True)
        self.home.mkdir()
        self.environment = wine.ENVIRONMENT | {
            "WINEPREFIX": str(self.prefix),
            "WINEPATH": "",
            "QT_QPA_PLATFORM": "offscreen",
        }
        local = next(self.prefix.glob("drive_c/users/*/AppData/Local"))
        self.program = local / "Programs" / "Kleppesto"
        self.data = local / "kleppesto"

    def inside(self, *command: object, may_fail: bool = False) -> str:
        return run(wine.in_debian("wine", *command), self.environment, self.home, may_fail)

    def game(self, *arguments: object) -> str:
        return self.inside(self.program / "kleppesto.com", *arguments)

    def begin_a_game(self, *arguments: str) -> None:
        command = wine.in_debian("wine", self.program / "kleppesto.exe", *arguments)
        with subprocess.Popen(
            command, env=self.environment, cwd=self.home, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        ):
            time.sleep(20)
            before = contents(self.program)
            self.inside(self.installer, "/S", may_fail=True)
            expect(contents(self.program) == before != {}, "a game that is open is not installed over")
            run(wine.in_debian("wineserver", "--kill"), self.environment)

    def install(self, installer: Path) -> None:
        self.installer = installer
        self.inside(installer, "/S")

    def check_desktop(self, board: str) -> None:
        expect([*self.prefix.glob("drive_c/users/*/**/Start Menu/Programs/Kleppestø.lnk")], "it has a menu entry")
        kind = self.inside("reg", "query", rf"HKCU\Software\Classes\{Path(board).suffix}").split()[-1]
        command = self.inside("reg", "query", rf"HKCU\Software\Classes\{kind}\shell\open\command")
        expect('\\Kleppesto\\kleppesto.exe" "%1"' in command, "it opens board files")
        self.inside("reg", "add", self.RUN, "/v", "Kleppesto kiosk", "/d", "kleppesto.exe --kiosk")

    def remove(self) -> None:
        self.inside(self.program / "uninstall.exe", "/S")
        run(wine.in_debian("wineserver", "--wait"), self.environment)

    def leftovers(self) -> list:
        keys = re.findall(r"(?i)^[\[\"].*kleppesto[^=]*", (self.prefix / "user.reg").read_text(), re.MULTILINE)
        return [*keys, *self.prefix.glob("drive_c/users/*/**/Kleppestø.lnk")]


def check(system: Debian | Windows, earlier: Path, newer: Path) -> None:
    def picture(*arguments: str) -> bytes:
        system.game(*arguments, "--size", "1280x800", "--screenshot", "picture.png")
        return reduced(system.home / "picture.png")

    shutil.copytree(ROOT / "docs" / "examples", system.home, dirs_exist_ok=True, copy_function=shutil.copyfile)
    system.home.chmod(0o777)
    system.install(earlier)
    system.begin_a_game("--scenario", "late-game.json")
    system.game("edition", "new", "--name", "Voss", "--streets", "streets.txt")
    version = system.game("--version")
    status = system.game("status")
    stale = system.program / "_internal" / "stale"
    expect('"deeds"' in status, f"{version.strip()} is installed, and saves a game and a board")
    # dpkg removes only the files that it knows.
    if isinstance(system, Windows):
        stale.touch()

    system.install(newer)
    expect(system.game("--version") != version and not stale.exists(), "it is upgraded in place")
    expect(system.game("status") == status, "the game is as it was")
    start = picture()
    expect(not alike(picture("--resume"), start), "it draws the resumed game")
    shutil.copy(system.data / "editions" / "voss.json", system.home)
    system.game("edition", "pack", "voss.json")
    expect(not alike(picture("Voss.kleppesto"), start), "it answers a board file")
    system.check_desktop("Voss.kleppesto")
    if isinstance(system, Debian):
        system.check_kiosk()

    kept = contents(system.data)
    system.remove()
    expect(not system.program.exists() and not system.leftovers(), "nothing of it is left after removal")
    expect(contents(system.data) == kept != {}, "saves and boards are left alone")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earlier", type=Path)
    parser.add_argument("newer", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        system = (Debian if arguments.newer.suffix == ".deb" else Windows)(Path(work))
        check(system, arguments.earlier.resolve(), arguments.newer.resolve())
