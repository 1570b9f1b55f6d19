import json
import os
import subprocess
import sys
import unicodedata

import pytest

from kleppesto_qt import cli, preflight
from kleppesto_qt.engine.commands import Buy
from kleppesto_qt.errors import SetupError
from kleppesto_qt.no_console import output_in_a_box
from kleppesto_qt.paths import shipped
from kleppesto_qt.session import Session
from kleppesto_qt.storage import library
from tests.positions import contents, do, owned, position, scenario_data


@pytest.fixture
def run_scenario(tmp_path, capsys):
    def run(content):
        path = tmp_path / "case.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return cli.main(["scenario", str(path)]), *capsys.readouterr()

    return run


def kleppesto(*arguments, **environment):
    bare = {
        key: value for key, value in os.environ.items() if key not in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
    }
    command = [sys.executable, "-m", "kleppesto_qt", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=bare | environment, timeout=60)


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
    older, newer = (Session.from_scenario(scenario, library.new_folder(tmp_path)) for _ in range(2))
    older.play(Buy(0))
    assert cli.main(["--data-dir", str(tmp_path), "status"]) == 0
    assert json.loads(capsys.readouterr().out)["players"][0]["cash"] == 14400
    older.close()
    newer.close()


def test_a_screenshot_has_the_asked_size_and_saves_no_game(tmp_path):
    from PySide6.QtGui import QImage

    scenario, picture = tmp_path / "s.json", tmp_path / "table.png"
    scenario.write_text(json.dumps(scenario_data()))
    run = kleppesto(
        "--data-dir", tmp_path / "data", "--scenario", scenario, "--size", "800x1280", "--screenshot", picture
    )
    assert (run.returncode, run.stderr) == (0, "")
    assert QImage(str(picture)).size().toTuple() == (800, 1280)
    assert not (tmp_path / "data").exists()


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
    Session.from_scenario(position(), library.new_folder(tmp_path / "data")).close()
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
