"""Whatever has happened to a file, its reader either uses it or says what is wrong, and leaves it as it was.

DAMAGE_ROUNDS=5000 tries many more.
"""

import json
import os
import re
from pathlib import Path
from random import Random

import pytest

from kleppesto_qt import cli
from kleppesto_qt.beats import events
from kleppesto_qt.session.session import Session
from kleppesto_qt.storage.editions import catalogue
from kleppesto_qt.storage.saves import saved_games
from kleppesto_qt.storage.saves.save_format import DamagedSaveError, NewerSaveError
from kleppesto_qt.storage.settings import SettingsFile
from kleppesto_qt.texts.phrases import Phrases
from tests import damage, towns
from tests.positions import contents, do, owned, scenario_data
from tests.random_play import random_game

ROUNDS = int(os.environ.get("DAMAGE_ROUNDS", 150))
FIXTURES = Path(__file__).parent.parent / "fixtures"
A_PLACE = r"(line \d+|lines \d+ to \d+|top level|[\w$]+)(, column \d+)?: \S|the file is empty|there are more|not text"


def damaged(path, content, spoil=damage.of_json, rounds=ROUNDS):
    """Writes one spoilt copy after another, and checks after each that no file was changed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for seed in range(rounds):
        path.write_bytes(spoil(content, Random(seed)))
        before = contents(path.parent)
        yield seed
        assert contents(path.parent) == before, seed


def is_clear(message, path):
    lines = message.rstrip("\n").split("\n")
    return all(re.match(rf"{re.escape(str(path))}: ({A_PLACE})", line) and len(line) < 900 for line in lines)


@pytest.fixture
def accepts(capsys):
    def run(path, *arguments):
        status, message = cli.main([*map(str, arguments)]), capsys.readouterr().err
        assert status == 0 or (status == 2 and is_clear(message, path)), message
        return status == 0

    return run


def test_editions(tmp_path, accepts):
    path, outcomes = tmp_path / "editions" / "town.json", set()
    for _ in damaged(path, towns.write(path, towns.town()).read_bytes()):
        is_usable = accepts(path, "edition", "check", path)
        assert bool(catalogue.read(tmp_path).unusable) != is_usable
        if is_usable:
            assert accepts(path, "simulate", "--edition", path, "--bots", "easy,hard", "--games", 1, "--max-turns", 60)
        outcomes.add(is_usable)
    assert outcomes == {True, False}


def test_scenarios(tmp_path, accepts):
    commands = [do(0, "roll"), do(0, "offer", to=1, give={"deeds": [5], "cash": 9}), do(1, "accept"), do(0, "build", 1)]
    data = scenario_data(
        {"cash": 900, "cards": ["luck.release"]},
        {"jailed": True, "attempts": 1},
        deeds=owned(0, 1, 3, buildings=2) | owned(0, 5, mortgaged=True),
        options={"fairy": True, "salary": 5},
        dice=[[3, 4]],
        cards=["chance.back"],
        commands=commands,
        seed=3,
        fairy=5,
        turn=0,
    )
    path = tmp_path / "case.json"
    outcomes = {accepts(path, "scenario", path) for _ in damaged(path, json.dumps(data, indent=1).encode())}
    assert outcomes == {True, False}


def test_street_lists(tmp_path, accepts):
    path, out = tmp_path / "lists" / "gater.csv", tmp_path / "town.json"
    new = ("edition", "new", "--name", "Elvedal", "--streets", path, "--out", out)
    outcomes = set()
    for _ in damaged(path, towns.SPREADSHEET.decode("cp1252").encode(), damage.of_bytes):
        out.unlink(missing_ok=True)
        outcomes.add(is_made := accepts(path, *new))
        assert out.exists() == is_made
    assert outcomes == {True, False}


def test_settings(tmp_path):
    path, outcomes = tmp_path / "settings.json", set()
    for _ in damaged(path, (FIXTURES / "auction-1" / "settings.json").read_bytes()):
        file = SettingsFile(tmp_path)
        assert not file.fault or is_clear(str(file.fault), path), file.fault
        outcomes.add(not file.fault)
    assert outcomes == {True, False}


def can_be_looked_at(data_dir, capsys):
    status, message = cli.main(["status", "--data-dir", str(data_dir)]), capsys.readouterr().err
    try:
        session = Session.look_at(saved_games.saved_games(data_dir)[0])
    except (DamagedSaveError, NewerSaveError):
        assert status == 2
        assert re.search(r"games.*: (the save is damaged|saved by a newer version).*: \w", message), message
        return False
    assert status == 0
    phrases = Phrases(session.edition, session.seats)
    for entry in session.history.entries:
        events.lines(phrases, entry)
    if story := session.story():
        assert len(story.worths()[-1]) == len(session.seats)
    return not session.history.has_gaps


@pytest.mark.parametrize(
    ("name", "spoil"),
    [
        ("save.json", damage.of_json),
        ("save.json", damage.of_a_save_with_its_checksum_mended),
        ("history.jsonl", damage.of_a_history),
    ],
    ids=["save", "edited save", "history"],
)
def test_saves(qapp, tmp_path, capsys, name, spoil):
    outcomes = set()
    for seed in range(5):
        session = random_game(Random(seed), saved_games.new_folder(tmp_path / str(seed)), presses=40)
        path = saved_games.saved_games(tmp_path / str(seed))[0].path / name
        assert can_be_looked_at(tmp_path / str(seed), capsys), session.state
        path.with_name("save.previous.json").unlink()

        def spoil_anew(content, chance, seed=seed):
            return spoil(content, Random(chance.random() + seed))

        for _ in damaged(path, path.read_bytes(), spoil_anew, ROUNDS // 5):
            outcomes.add(can_be_looked_at(tmp_path / str(seed), capsys))
    assert False in outcomes
