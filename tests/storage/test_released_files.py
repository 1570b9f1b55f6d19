"""fixtures/data-1 and data-2 are data folders as 0.1.0 and 0.2.0 wrote them.

The reports beside them are what those releases saw in their games.
"""

import json
import shutil
from dataclasses import asdict
from pathlib import Path
from zipfile import ZipFile

import pytest

from kleppesto_qt.bots.computers import Computers, Knowledge
from kleppesto_qt.bots.memory import Memory
from kleppesto_qt.engine.options import Options
from kleppesto_qt.session import report
from kleppesto_qt.session.session import Session
from kleppesto_qt.storage.editions import board_files, catalogue, edition_files, pictures
from kleppesto_qt.storage.kiosk.kiosk_files import KioskFiles
from kleppesto_qt.storage.kiosk.visits import Visits
from kleppesto_qt.storage.saves import saved_games
from kleppesto_qt.storage.settings import SettingsFile

FIXTURES = Path(__file__).parent.parent / "fixtures"
REPORTS = json.loads((FIXTURES / "data-1-reports.json").read_bytes())
# How version 1 played, though it had no names for it.
UNNAMED_RULES = {"double_rent_until_built": False, "jail_double_rolls_again": False, "last_lap": True}
UNNAMED_RULES |= {"free_pairs": False, "late_seat_bonus": False, "two_out_end": False, "round_limit": 0}


@pytest.fixture
def data_dir(tmp_path):
    return shutil.copytree(FIXTURES / "data-1", tmp_path / "data")


def stored(path):
    return json.loads(path.read_bytes())


def holds(now, then):
    """Later versions may add keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], part) for key, part in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize(("number", "name"), [*enumerate(["elvedal", "eventyr", "kleppesto"])])
def test_a_game_opens_whole_and_is_played_on_saved_and_reopened(data_dir, number, name):
    shutil.rmtree(data_dir / "editions")
    folder, expected = saved_games.saved_games(data_dir)[number], REPORTS[name]
    before = stored(folder.path / "save.json")["game"]
    session = Session.resume(folder)
    after = stored(folder.path / "save.json")["game"]
    # A save names only the options that differ from its edition's.
    after["options"] = after["edition"]["options"] | after["options"]
    assert holds(after, before | {"stamp": {"history_bytes": before["stamp"]["history_bytes"]}})
    assert (
        asdict(session.state.rules.options).items() <= (asdict(Options()) | UNNAMED_RULES | before["options"]).items()
    )
    assert holds(json.loads(json.dumps(report.of_state(session.state, session.seats))), expected["report"])
    assert (len(session.history.entries), session.undoer) == (expected["presses"], expected["undoer"])
    assert [*session.story().worths()[-1]] == expected["worths"]
    assert pictures.path_of(session.edition, session.edition.art.cover)

    session.undo()
    assert not any(session.state.mortgaged)
    computers = Computers(Knowledge(session.state.rules), ["easy"] * 3, {player: Memory() for player in range(3)})
    for _ in range(20):
        session.play(computers.next_command(session.state))
    session.close()
    again = Session.resume(saved_games.saved_games(data_dir)[0])
    again.close()
    assert (again.state, again.history.entries) == (session.state, session.history.entries)
    assert again.story().worths() == session.story().worths()
    assert not [*data_dir.rglob("*.damaged-*")]


@pytest.mark.parametrize(
    ("name", "read"), [("settings.json", SettingsFile), ("kiosk.json", KioskFiles)], ids=["table", "kiosk"]
)
def test_settings_open_whole_and_stay_whole_through_a_change(data_dir, name, read):
    before, file = stored(data_dir / name), read(data_dir)
    assert holds(file.settings.model_dump(), before)
    file.store(file.settings.model_copy(update={"volume": 90}))
    assert holds(read(data_dir).settings.model_dump(), before | {"volume": 90})


def test_the_kiosk_has_its_pin_and_its_editions(data_dir):
    files = KioskFiles(data_dir)
    assert [*files.offered] == ["eventyr", "elvedal"]
    assert (files.lock.try_pin("1111", 0), files.lock.try_pin("1111", 0), files.lock.wait(0)) == (False, False, 5)
    assert KioskFiles(data_dir).lock.try_pin("2468", 0)


def test_an_own_edition_keeps_its_picture_and_its_rules(data_dir):
    found, named = catalogue.read(data_dir), stored(data_dir / "editions" / "elvedal" / "elvedal.json")["options"]
    edition = found.editions["elvedal"]
    assert (found.unusable, [*edition.own_pictures]) == ([], ["torget.png"])
    options = asdict(edition_files.rules_of(edition).options)
    assert all(options.get(name, value) == value for name, value in (UNNAMED_RULES | named).items())


@pytest.fixture
def second_release(tmp_path):
    return shutil.copytree(FIXTURES / "data-2", tmp_path / "second")


@pytest.mark.parametrize(("name", "games"), [("family", "."), ("kiosk", "kiosk")])
def test_a_game_of_the_second_release_opens_whole(second_release, name, games):
    (folder,) = saved_games.saved_games(second_release / games)
    expected = stored(FIXTURES / "data-2-reports.json")[name]
    before = stored(folder.path / "save.json")["game"]
    session = Session.resume(folder)
    session.close()
    after = stored(folder.path / "save.json")["game"]
    after["options"] = after["edition"]["options"] | after["options"]
    assert holds(after, before | {"stamp": {}, "options": {key: on for key, on in before["options"].items() if on}})
    assert before["options"].items() <= asdict(session.state.rules.options).items()
    assert holds(json.loads(json.dumps(report.of_state(session.state, session.seats))), expected["report"])
    assert len(session.story().entries) == expected["presses"]


def test_the_settings_visits_and_board_file_of_the_second_release_open_whole(second_release):
    kiosk = KioskFiles(second_release)
    before = stored(second_release / "settings.json")
    family = before["last_game"]["options"]["kleppesto"]
    family["first_out_end"] = family.pop("two_out_end")
    assert holds(SettingsFile(second_release).settings.model_dump(), before)
    assert holds(Visits(second_release / "kiosk").settings.model_dump(), stored(second_release / "kiosk/visits.json"))
    assert (kiosk.settings.venue, kiosk.lock.try_pin("2468", 0)) == ("Biblioteket", True)
    assert board_files.read(second_release / "elvedal.kleppesto").edition.id == "elvedal"


def test_the_family_length_that_was_chosen_last_gets_todays_ending(second_release):
    named = SettingsFile(second_release).settings.last_game.options["kleppesto"].named()
    assert named == {"free_pairs": True, "late_seat_bonus": True, "first_out_end": True, "round_limit": 25}


def with_plain_texts(content):
    """Reads JSON. A text for any language may be written as a string, or under a star."""
    return json.loads(content, object_hook=lambda part: part["*"] if part.keys() == {"*"} else part)


def test_the_boards_of_both_releases_keep_every_key_and_get_no_stories(data_dir, second_release):
    first = data_dir / "editions" / "elvedal" / "elvedal.json"
    second = second_release / "elvedal.kleppesto"
    boards = [
        (catalogue.read(data_dir).editions["elvedal"], stored(first)),
        (board_files.read(second).edition, json.loads(ZipFile(second).read("edition.json"))),
    ]
    for edition, then in boards:
        then.pop("$schema", None)
        assert holds(with_plain_texts(edition.as_json()), with_plain_texts(json.dumps(then)))
        assert (edition.places, edition.made_by) == ([], None)


def test_a_kiosk_of_the_second_release_keeps_its_times(second_release):
    settings = KioskFiles(second_release).settings
    times = (settings.idle_seconds, settings.countdown_seconds, settings.start_idle_seconds, settings.paused_minutes)
    assert (times, settings.more_lengths) == ((120, 30, 60, 15), ["family"])
