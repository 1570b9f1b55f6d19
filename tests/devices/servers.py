"""Starts private display and sound servers, and programs against them. All is stopped when the test ends."""

import contextlib
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]
PATIENCE = 60
# Nothing may lead a program to the desktop that the tests were started from.
_DESKTOP = ("DISPLAY", "WAYLAND_", "XAUTHORITY", "XDG_", "DBUS_", "PULSE_", "PIPEWIRE_", "QT_", "QSG_", "LIBGL_")
_DESKTOP += ("SPEECHD_",)
_SPEECH_SETTINGS = """\
AudioOutputMethod "pulse"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
"""


class Bench(contextlib.ExitStack):
    def __init__(self, home, needs):
        super().__init__()
        self.home, self._needs, self._logs = home, needs, {}
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(_DESKTOP)} | {
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "PULSE_SERVER": f"unix:{home / 'sound'}",
            "SPEECHD_ADDRESS": f"unix_socket:{home / 'speech'}",
            # Otherwise a program that finds no speech server starts one, which outlives the test.
            "SPEECHD_CMD": shutil.which("false") or "",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "LC_ALL": "C.UTF-8",
        }

    def needs(self, **packages):
        """Programs, each with the Debian package that has it."""
        for program, package in packages.items():
            self._needs(bool(shutil.which(program)), f"{program} is not installed (Debian: {package})")

    def start(self, *command, **environment):
        log = self.home / f"{len(self._logs)}-{Path(command[0]).name}.log"
        with log.open("wb") as file:
            pipes = {"stdin": subprocess.PIPE, "stdout": file, "stderr": subprocess.STDOUT}
            process = subprocess.Popen([*map(str, command)], cwd=ROOT, env=self.environment | environment, **pipes)
        self._logs[process] = log
        self.callback(stop, process)
        return process

    def said(self, process):
        return self._logs[process].read_text("utf-8", "replace")

    def ask(self, *command):
        """What a program prints, or nothing if it fails."""
        done = subprocess.run(
            [*map(str, command)], env=self.environment, cwd=self.home, capture_output=True, timeout=PATIENCE
        )
        return "" if done.returncode else done.stdout.decode()

    def until(self, condition, what, process):
        """Gives the condition's first true value. Fails if the process ends before that."""
        deadline = time.monotonic() + PATIENCE
        while True:
            is_too_late = process.poll() is not None or time.monotonic() > deadline
            if value := condition():
                return value
            assert not is_too_late, f"never: {what}. Status {process.poll()}, after:\n{self.said(process)[-3000:]}"
            time.sleep(0.05)

    def game(self, *arguments, **environment):
        command = [sys.executable, "-m", "kleppesto_qt", "--data-dir", self.home / "data", *arguments]
        return self.start(*command, **environment)

    def x_server(self, size="1280x800"):
        self.needs(Xvfb="xvfb")
        self.use_display_of(
            self.start("Xvfb", "-displayfd", 1, "-screen", 0, f"{size}x24", "-nolisten", "tcp", "-noreset")
        )

    def use_display_of(self, server):
        """It picks a free display, and prints its number once it is ready."""
        lines = self.until(lambda: [*filter(str.isdigit, self.said(server).split("\n")[:-1])], "X is up", server)
        self.environment["DISPLAY"] = f":{lines[0]}"

    def window_manager(self):
        self.needs(openbox="openbox")
        ready = self.home / "managed"
        manager = self.start("openbox", "--sm-disable", "--startup", f"touch {ready}")
        self.until(ready.exists, "openbox is up", manager)

    def wayland_server(self):
        self.needs(weston="weston")
        # Only with --debug does it give screenshots.
        options = ["--use-pixman", "--width=1280", "--height=800", "--no-config", "--debug"]
        server = self.start("weston", "--backend=headless-backend.so", "--socket=screen", "--idle-time=0", *options)
        self.until((self.home / "screen").exists, "weston is up", server)
        self.environment["WAYLAND_DISPLAY"] = "screen"

    def sound_server(self):
        self.needs(pulseaudio="pulseaudio", pactl="pulseaudio-utils", parec="pulseaudio-utils")
        modules = [f"module-native-protocol-unix socket={self.home / 'sound'}", "module-null-sink norewinds=1"]
        options = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
        server = self.start("pulseaudio", *options, *(f"--load={module}" for module in modules))
        self.until(lambda: self.ask("pactl", "list", "short", "sinks"), "pulseaudio is up", server)
        return server

    def speech_server(self):
        """Starts Speech Dispatcher with eSpeak NG alone. It speaks to the sound server, which must be up."""
        self.needs(**{"speech-dispatcher": "speech-dispatcher", "espeak-ng": "espeak-ng speech-dispatcher-espeak-ng"})
        settings = self.home / "speech-settings"
        (settings / "modules").mkdir(parents=True, exist_ok=True)
        (settings / "modules" / "espeak-ng.conf").write_text("Debug 0\n")
        (settings / "speechd.conf").write_text(_SPEECH_SETTINGS)
        socket = self.home / "speech"
        socket.unlink(missing_ok=True)
        places = ["-S", socket, "-C", settings, "-L", settings, "-P", settings / "pid"]
        server = self.start("speech-dispatcher", "--run-single", "--timeout=0", "-c", "unix_socket", *places)
        self.until(socket.exists, "speech-dispatcher is up", server)
        return server


def stop(process):
    # Asked first, so that a server takes its sockets and locks away.
    process.terminate()
    try:
        process.wait(5)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
    process.stdin.close()
