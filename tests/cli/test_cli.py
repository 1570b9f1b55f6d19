import json
import os
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from kleppesto_qt import cli
from kleppesto_qt.app import preflight
from kleppesto_qt.cli.no_console import output_in_a_box
from kleppesto_qt.engine.commands import Buy
from kleppesto_qt.session.session import Session
from kleppesto_qt.storage.errors import SetupError
from kleppesto_qt.storage.paths import shipped
from kleppesto_qt.storage.saves import saved_games
from tests.positions import contents, do, owned, position, scenario_data


@pytest.fixture
def run_scenario(tmp_path, capsys):
    def run(content):
        path = tmp_path / "case.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return cli.main(["scenario", str(path)]), *capsys.readouterr()

    return run


def kleppesto(*arguments, script=None, stdout=subprocess.PIPE, **environment):
    """A `script` is run in place of the command, and calls it."""
    bare = {
        key: value for key, value in os.environ.items() if key not in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
    }
    command = [sys.executable, *(["-c", script] if script else ["-m", "kleppesto_qt"]), *map(str, arguments)]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True, env=bare | environment, timeout=60)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "line 1, column 1: the file is empty"),
        (b'{"edition": "kleppesto",\n}', "a comma before a closing bracket"),
        (b'{"turn": 0, "turn": 1}', 'the key "turn" stands twice'),
        (b"[" * 100_000, "nested too deeply"),
        (b"[]", "top level: should be an object"),
        ({"edition": "kleppesto"}, "players: this key is missing"),
        (scenario_data(edition="bergen"), "edition: bergen is neither"),
        (scenario_data({}, {}, {}, {}, {}), "players: this edition is for 2 to 4, not 5"),
        (scenario_data(colour="red"), "colour: unknown key"),
        (scenario_data(options={"auction": True}), "options.auction: unknown key"),
        (scenario_data({"cash": "9000"}), 'players.0.cash: should be a valid integer (found "9000")'),
        (scenario_data({"cash": None}), "players.0.cash: should be a valid integer (found null)"),
        (scenario_data({"name": "Ola\x00"}), "players.0.name: holds U+0000"),
        (scenario_data({"cash": True}), "players.0.cash"),
        (scenario_data({"cash": -1}), "players.0.cash"),
        (scenario_data({"jailed": True, "position": 3}), "players.0.position: a jailed player"),
        (scenario_data({"cards": ["luck.gain-a"]}), "players.0.cards: luck.gain-a is not a card that can be kept"),
        (scenario_data({"cards": ["luck.release"]}, cards=["luck.release"]), "cards.0: luck.release is held"),
        (scenario_data({"out": True}), "players: so many are out"),
        (scenario_data(dice=[[1, 7]]), "dice.0.1"),
        (scenario_data(turn=2), "turn: there is no player 2"),
        (scenario_data(deeds=owned(2, 1)), "deeds.1.owner: there is no player 2"),
        (scenario_data(deeds=owned(0, 40)), "deeds.40: there is no such square"),
        (scenario_data(deeds=owned(0, 4)), "deeds.4: square 4 cannot be owned"),
        (scenario_data(deeds=owned(0, 1, buildings=1)), "deeds.1: buildings need one owner"),
        (scenario_data(deeds=owned(0, 1, buildings=2) | owned(0, 3)), "deeds.1: the group's buildings are uneven"),
        (scenario_data(commands=[do(0, "dance")]), "commands.0.do: 'dance' is not one of"),
        (scenario_data(commands=[do(0, "build")]), "commands.0.square: this key is missing"),
        (scenario_data(commands=[do(0, "roll", 3)]), "commands.0.square: unknown key"),
        (scenario_data(commands=[do(0, "build", 40)]), "commands.0.square"),
        (scenario_data(commands=[do(-1, "roll")]), "commands.0.player: there is no player -1"),
        (scenario_data(commands=[do(0, "offer", to=5)]), "commands.0.to: there is no player 5"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_names_the_file_the_place_and_the_cause(run_scenario, content, message):
    status, out, err = run_scenario(content)
    assert (status, out) == (2, "")
    assert "case.json: " in err
    assert message in err


@pytest.mark.parametrize(
    ("encoding", "form"), [("utf-8-sig", "NFC"), ("utf-16", "NFC"), ("cp1252", "NFC"), ("utf-8", "NFD")]
)
def test_a_scenario_reads_the_same_however_it_was_saved(run_scenario, encoding, form):
    text = json.dumps(scenario_data({"name": "Åse"}), ensure_ascii=False, indent=1).replace("\n", "\r\n")
    _, out, _ = run_scenario(unicodedata.normalize(form, text).encode(encoding))
    assert json.loads(out)["players"][0]["name"] == "Åse"


def test_an_edition_file_is_found_beside_the_scenario(run_scenario, tmp_path):
    edition = (shipped("data") / "kleppesto.json").read_text("utf-8").replace('"start_cash": 15000', '"start_cash": 7')
    (tmp_path / "town.json").write_text(edition, "utf-8")
    assert json.loads(run_scenario(scenario_data(edition="town.json"))[1])["players"][0]["cash"] == 7


def test_status_reports_the_game_saved_last_even_while_it_is_played(tmp_path, capsys):
    assert cli.main(["status", "--data-dir", str(tmp_path)]) == 2
    assert "no game is saved" in capsys.readouterr().err
    scenario = position(dice=[[1, 2]], commands=[do(0, "roll")])
    older, newer = (Session.from_scenario(scenario, saved_games.new_folder(tmp_path)) for _ in range(2))
    older.play(Buy(0))
    assert cli.main(["--data-dir", str(tmp_path), "status"]) == 0
    assert json.loads(capsys.readouterr().out)["players"][0]["cash"] == 14400
    older.close()
    newer.close()


@pytest.fixture
def screenshot(tmp_path):
    def take(*flags, **options):
        picture = tmp_path / "picture.png"
        run = kleppesto("--data-dir", tmp_path / "data", *flags, "--screenshot", picture, **options)
        assert (run.returncode, run.stderr) == (0, "")
        return QImage(str(picture))

    return take


@pytest.fixture
def computers(tmp_path):
    """A game that would play on by itself."""
    (tmp_path / "computers.json").write_text(json.dumps(scenario_data({"bot": "easy"}, {"bot": "easy"})))
    return "--scenario", tmp_path / "computers.json"


@pytest.mark.parametrize(
    ("flags", "size"),
    [("--present --size 900x1280", (900, 1280)), ("--fullscreen --size 640x400", (640, 400)), ("", (800, 800))],
)
def test_a_screenshot_has_the_asked_size_and_saves_no_game(tmp_path, screenshot, computers, flags, size):
    assert screenshot(*computers, *flags.split()).size().toTuple() == size
    assert not (tmp_path / "data").exists()


# Stalls each turn of the event loop for a while, as a busy machine would.
UNDER_LOAD = """
import sys, time
from PySide6.QtCore import QTimer
from kleppesto_qt import cli
from kleppesto_qt.app import window

def stall(left):
    time.sleep(0.5)
    if left:
        QTimer.singleShot(1, lambda: stall(left - 1))

def build(*parts, build=window.GameWindow.__init__, **options):
    build(*parts, **options)
    QTimer.singleShot(1, lambda: stall(3))

window.GameWindow.__init__ = build
sys.exit(cli.main())
"""


def test_a_screenshot_is_the_same_on_a_busy_machine(screenshot, computers):
    flags = *computers, "--size", "1280x800"
    assert screenshot(*flags, script=UNDER_LOAD) == screenshot(*flags)


@pytest.mark.parametrize(
    "late",
    [
        'Timer { interval: 300; running: true; onTriggered: parent.color = "blue" }',
        'ColorAnimation on color { to: "blue"; duration: 300 }',
        'Image { anchors.fill: parent; asynchronous: true; source: "slow.svg" }',
    ],
    ids=lambda late: late.split()[0],
)
def test_a_screenshot_waits_for_whatever_is_under_way(qapp, tmp_path, monkeypatch, late):
    from PySide6.QtQml import QQmlApplicationEngine

    from kleppesto_qt.app.error_watch import ErrorWatch
    from kleppesto_qt.app.screenshot import save

    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    layers = '<circle cx="50" cy="50" r="80" fill="blue" fill-opacity="0.5"/>' * 20_000
    (tmp_path / "slow.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">{layers}</svg>')
    delegate = f'Rectangle {{ width: 99; height: 99; color: "red"; {late} }}'
    (tmp_path / "Late.qml").write_text(f"import QtQuick\nWindow {{ Repeater {{ model: 1; {delegate} }} }}")
    engine = QQmlApplicationEngine(str(tmp_path / "Late.qml"))
    save(engine.rootObjects()[0], tmp_path / "late.png", (99, 99), ErrorWatch())
    assert QImage(str(tmp_path / "late.png")).pixelColor(50, 50).blue() > 250


FAULTS_IN_THE_WINDOW = {
    "an error in QML": "home.HomeView.qml = 'audience/Cover.qml'",
    "an error in a view-model": "home.HomeView.enter = lambda view: QTimer.singleShot(0, lambda: 1 / 0)",
    "no types at all": "view.register_types = lambda: None",
}


@pytest.mark.parametrize("fault", FAULTS_IN_THE_WINDOW)
def test_an_error_in_the_window_fails_the_screenshot(tmp_path, fault):
    imports = "import sys; from PySide6.QtCore import QTimer; from kleppesto_qt import cli"
    imports += "; from kleppesto_qt.viewmodels import view; from kleppesto_qt.viewmodels.home import home"
    script = f"{imports}; {FAULTS_IN_THE_WINDOW[fault]}; sys.exit(cli.main())"
    run = kleppesto("--data-dir", tmp_path, "--screenshot", tmp_path / "picture.png", script=script)
    assert (run.returncode, (tmp_path / "picture.png").exists()) == (1, False), run.stderr
    assert run.stderr.splitlines()[-1].startswith(("No picture was saved", "The interface could not be loaded"))


def test_the_system_keyboard_is_kept_away_from_the_games_own(screenshot):
    script = """
from PySide6.QtCore import QCoreApplication, Qt
from kleppesto_qt import cli
cli.main()
assert QCoreApplication.testAttribute(Qt.ApplicationAttribute.AA_DisableNativeVirtualKeyboard)
"""
    assert not screenshot(script=script).isNull()


@pytest.mark.parametrize("arguments", [["simulate", "--games", "2"], ["edition", "schema"], ["--help"]], ids=" ".join)
def test_a_reader_that_has_had_enough_is_no_fault(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        run = kleppesto(*arguments, stdout=pipe, PYTHONUNBUFFERED="")
    assert (run.returncode, run.stderr) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has /dev/full")
def test_output_onto_a_full_disk_says_so():
    with Path("/dev/full").open("wb") as disk:
        run = kleppesto("edition", "schema", stdout=disk)
    assert (run.returncode, run.stderr) == (1, "The output could not be written: No space left on device\n")


def test_the_language_flag_changes_the_picture_and_not_the_settings(tmp_path):
    for language in ("nn", "en"):
        assert (
            kleppesto(
                "--data-dir", tmp_path, "--lang", language, "--screenshot", tmp_path / f"{language}.png"
            ).returncode
            == 0
        )
    assert (tmp_path / "nn.png").read_bytes() != (tmp_path / "en.png").read_bytes()
    assert not (tmp_path / "settings.json").exists()


def test_a_bad_size_is_bad_input(capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["--size", "big"])
    assert "1280x800" in capsys.readouterr().err


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="Only Linux can lack a display")
@pytest.mark.parametrize("environment", [{}, {"DISPLAY": "no-such-display"}])
def test_a_missing_display_says_what_to_install(tmp_path, environment):
    run = kleppesto("--data-dir", tmp_path, **environment)
    assert run.returncode == 1
    assert "apt install" in run.stderr
    assert "Traceback" not in run.stderr


def test_a_missing_library_is_named(monkeypatch):
    def missing(name):
        raise ImportError("libEGL.so.1: cannot open shared object file: No such file or directory")

    monkeypatch.setattr(preflight.importlib, "import_module", missing)
    with pytest.raises(SetupError, match=r"(?s)libEGL\.so\.1 is missing.*apt install libegl1"):
        preflight.check_libraries()


def test_a_picture_of_the_resumed_game_changes_no_file(tmp_path):
    Session.from_scenario(position(), saved_games.new_folder(tmp_path / "data")).close()
    before = contents(tmp_path / "data")
    for name, flags in (("start", []), ("table", ["--resume"])):
        run = kleppesto("--data-dir", tmp_path / "data", *flags, "--screenshot", tmp_path / f"{name}.png")
        assert (run.returncode, run.stderr) == (0, "")
    assert (tmp_path / "start.png").read_bytes() != (tmp_path / "table.png").read_bytes()
    assert contents(tmp_path / "data") == before


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--version"], 0, "kleppesto 0."),
        (["--kiosk"], 2, "the kiosk has no PIN"),
        (["kiosk", "set-pin"], 2, "in a terminal"),
        (["--size", "big"], 2, "1280x800"),
        (["simulate", "--games", "2"], 0, "of 2 games ended"),
    ],
)
def test_with_no_console_the_answer_comes_in_a_box(monkeypatch, tmp_path, arguments, status, words):
    boxes = []
    with monkeypatch.context() as patch:
        for stream in ("stdin", "stdout", "stderr"):
            patch.setattr(sys, stream, None)
        with pytest.raises(SystemExit) as end, output_in_a_box(boxes.append):
            sys.exit(cli.main(["--data-dir", str(tmp_path), *arguments]))
    (box,) = boxes
    assert (end.value.code, words in box) == (status, True)
