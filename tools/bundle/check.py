"""Unpacks a bundle, starts it from another folder, and compares what it does with what the source does."""

import json
import os
import re
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from kleppesto_qt.app import companion
from tests.towns import STREETS, photo, town, write
from tests.workbooks import xlsx

ROOT = Path(__file__).resolve().parents[2]
IS_WINDOWS = sys.platform == "win32"
SOURCE = [sys.executable, "-m", "kleppesto_qt"]
_GUI_SUBSYSTEM = 2
_CONSOLE_SUBSYSTEM = 3
_SECONDS_TO_START = 15
# Of 255, in any colour of any pixel of the reduced picture.
_MOST_DIFFERENCE = 16


def expect(is_so: object, claim: str) -> None:
    if not is_so:
        raise SystemExit(f"NOT SO: {claim}")
    print(f"ok: {claim}")


class Trial:
    def __init__(self, archive: Path, home: Path) -> None:
        shutil.unpack_archive(archive, home / "Spel på Askøy")
        self.folder = home / "Spel på Askøy" / "kleppesto"
        self.elsewhere = home / "Bjørg si mappe"
        self.window = [self.folder / ("kleppesto.exe" if IS_WINDOWS else "kleppesto")]
        self.console = [self.folder / "kleppesto.com"] if IS_WINDOWS else self.window
        shutil.copytree(ROOT / "tests" / "fixtures" / "auction-1", self.elsewhere / "data")
        shutil.copytree(ROOT / "docs" / "examples", self.elsewhere, dirs_exist_ok=True)
        (self.elsewhere / "data" / "settings.json").write_text(json.dumps({"speed": "reduced", "tips": False}))

    def start(self, program: list, *arguments: object) -> subprocess.Popen:
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        if program is SOURCE:
            environment["PYTHONPATH"] = str(ROOT)
        else:
            # The bundle must find no Python but its own.
            ours = ("PYTHON", "VIRTUAL_ENV", "LD_LIBRARY_PATH", "QT_PLUGIN", "QML")
            environment = {name: value for name, value in environment.items() if not name.startswith(ours)}
            environment["PATH"] = ""
        place = [] if companion.FLAG in arguments else ["--data-dir", "data"]
        command = [*program, *place, *map(str, arguments)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, cwd=self.elsewhere, env=environment, text=True, **pipes)

    def run(self, program: list, *arguments: object, typed: str = "") -> str:
        process = self.start(program, *arguments)
        output, errors = process.communicate(typed, timeout=120)
        if process.returncode or errors:
            raise SystemExit(f"{process.args} ended with status {process.returncode}:\n{errors}")
        return output

    def picture(self, program: list, *arguments: str) -> bytes:
        path = self.elsewhere / "bilete.png"
        path.unlink(missing_ok=True)
        self.run(program, *arguments, "--size", "1280x800", "--screenshot", path.name)
        return reduced(path)

    def prints_as_the_source(self, *arguments: object) -> bool:
        return self.run(self.console, *arguments) == self.run(SOURCE, *arguments) != ""

    def saves_until_killed(self, *arguments: str) -> bool:
        """A game is saved when it is started, and again when it is resumed."""

        def saves() -> set[bytes]:
            return {path.read_bytes() for path in self.elsewhere.glob("data/games/*/save.json")}

        before = saves()
        process = self.start(self.window, *arguments)
        # Reading a save while it is replaced would disturb the game on Windows.
        time.sleep(_SECONDS_TO_START)
        is_running = process.poll() is None
        process.kill()
        return is_running and not process.communicate()[1] and len(saves() - before) == 1


def reduced(picture: Path) -> bytes:
    small = QImage(str(picture)).scaled(80, 50, mode=Qt.TransformationMode.SmoothTransformation)
    pixels = small.convertToFormat(QImage.Format.Format_RGB888)
    return bytes(pixels.constBits())


def alike(one: bytes, other: bytes) -> bool:
    return max(abs(a - b) for a, b in zip(one, other, strict=True)) <= _MOST_DIFFERENCE


def subsystem(program: Path) -> int:
    content = program.read_bytes()
    (header,) = struct.unpack_from("<I", content, 0x3C)
    return struct.unpack_from("<H", content, header + 92)[0]


def check(archive: Path) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        trial = Trial(archive, Path(home))
        expect(trial.prints_as_the_source("status"), "it reads an earlier version's save, taken in an auction")
        late_game = ("--scenario", "late-game.json")
        table = trial.picture(SOURCE, *late_game)
        expect(not alike(trial.picture(trial.window), table), "it opens on another screen than the table")
        expect(alike(trial.picture(trial.window, *late_game), table), "it draws the table")
        expect(trial.saves_until_killed(*late_game), "it saves a game")
        status = trial.run(trial.console, "status")
        expect(trial.saves_until_killed("--resume"), "it resumes that game after a kill")
        expect(trial.run(trial.console, "status") == status, "the game is as it was")
        expect(alike(trial.picture(trial.window, "--resume"), table), "it draws the resumed table")
        expect(trial.prints_as_the_source("scenario", "late-game.json"), "it plays a scenario")
        expect(trial.prints_as_the_source("simulate", "--games", 120, "--jobs", 2), "it simulates in two processes")
        trial.run(trial.console, "edition", "new", "--name", "Ålvik", "--streets", "streets.txt")
        expect(
            "Ålvik" in trial.run(trial.console, "edition", "check", "data/editions/alvik.json"), "it makes an edition"
        )
        _check_sharing(trial)
        _check_sound(trial)
        expect(trial.run(trial.console, "kiosk", "set-pin", typed="2468\n"), "it sets a PIN")
        if IS_WINDOWS:
            kinds = subsystem(trial.window[0]), subsystem(trial.console[0])
            expect(kinds == (_GUI_SUBSYSTEM, _CONSOLE_SUBSYSTEM), "only kleppesto.com has a console")
        else:
            _check_install(trial, Path(home) / "home")


def _check_sharing(trial: Trial) -> None:
    (trial.elsewhere / "gater.xlsx").write_bytes(xlsx([[name] for name in STREETS]))
    expect(
        trial.run(trial.console, "edition", "new", "--name", "Voss", "--streets", "gater.xlsx"),
        "it reads a spreadsheet",
    )
    photo(trial.elsewhere / "torget.webp", 3000, 2000)
    write(trial.elsewhere / "odda.json", town("Odda") | {"art": town()["art"] | {"cover": "torget.webp"}})
    trial.run(trial.console, "edition", "pack", "odda.json")
    added = trial.run(trial.console, "edition", "add", "Odda.kleppesto").splitlines()[-1]
    trial.run(trial.console, "edition", "print", added)
    expect((trial.elsewhere / "Odda.pdf").stat().st_size > 100_000, "it packs, adds and prints a board with a photo")


def _check_sound(trial: Trial) -> None:
    names = " ".join(path.name for path in trial.folder.rglob("*"))
    expect(not re.search(r"(?i)ffmpeg|avcodec|avformat|avutil|swresample|swscale", names), "it has no FFmpeg")
    engines = ("winrt", "sapi") if IS_WINDOWS else ("speechd",)
    expect(all(f"qtexttospeech_{engine}." in names for engine in engines), "it has the system's speech engines")
    line = json.dumps({"text": "Kleppestø", "language": "nn", "volume": 100})
    answers = trial.run(trial.window, companion.FLAG, "voice_process", "mock", typed=f"{line}\n")
    expect({"spoken": "Kleppestø"} in map(json.loads, answers.splitlines()), "it speaks with Qt's mock engine")
    silence = json.dumps({"music": ["", 0], "is_ducked": False})
    expect(not trial.run(trial.window, companion.FLAG, "sound_process", 1, typed=f"{silence}\n"), "its mixer starts")


def _check_install(trial: Trial, home: Path) -> None:
    subprocess.run([trial.folder / "install.sh"], env={"HOME": str(home), "PATH": os.defpath}, check=True)
    entry = (home / ".local" / "share" / "applications" / "kleppesto.desktop").read_text("utf-8")
    expect(f'Exec="{trial.window[0]}" %f\n' in entry, "its desktop entry starts it")
    expect(trial.run([home / ".local" / "bin" / "kleppesto"], "status"), "it runs through the installed link")
