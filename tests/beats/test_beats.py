"""Every event has its beats, and each is told at its own moment."""

import subprocess
import sys
from pathlib import Path

from kleppesto_qt.beats.events import beats_of
from kleppesto_qt.engine import events as e
from kleppesto_qt.texts import language
from kleppesto_qt.texts.phrases import Phrases
from tests.positions import position

ROOT = Path(__file__).parents[2]


def test_the_type_checker_fails_when_an_event_has_no_beat(tmp_path):
    events = Path("kleppesto_qt", "engine", "events.py")
    source = (ROOT / events).read_text("utf-8")
    (tmp_path / "events.py").write_text(source.replace("Event = (", "class Sneezed: ...\nEvent = (Sneezed |"), "utf-8")
    options = ["--shadow-file", events, tmp_path / "events.py", "--cache-dir", tmp_path / "cache"]
    command = [sys.executable, "-m", "mypy", *options, "kleppesto_qt/beats/events.py", "kleppesto_qt/engine/replay.py"]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout.replace("\\", "/")
    complaints = {line.split(":")[0] for line in said.splitlines() if "assert_never" in line and "Sneezed" in line}
    assert complaints == {"kleppesto_qt/beats/events.py", "kleppesto_qt/engine/replay.py"}, said


def test_a_walk_is_a_beat_for_each_step_and_is_told_when_it_ends(qapp):
    scenario = position()
    with language.speaking("en"):
        *steps, landing = beats_of(Phrases(scenario.edition, scenario.seats), e.Moved(0, 2, 39, -3))
    assert [(beat.event.square, beat.line, beat.sound) for beat in steps] == [(s, None, "step") for s in (1, 0, 39)]
    assert landing.line.text == "Kari landed on Gamle Kleppestøvegen"
