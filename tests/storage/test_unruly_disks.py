"""Refused reads, moved folders, wrong clocks and second windows lose nothing."""

import errno
import json
import os
import re
import shutil
import time
import tracemalloc
from pathlib import Path
from random import Random

import pytest

from kleppesto_qt import cli
from kleppesto_qt.engine import commands as c
from kleppesto_qt.session.session import Session
from kleppesto_qt.storage.editions import pictures
from kleppesto_qt.storage.errors import BadInputError
from kleppesto_qt.storage.files import durable
from kleppesto_qt.storage.kiosk import pins
from kleppesto_qt.storage.kiosk.kiosk_files import KioskFiles
from kleppesto_qt.storage.saves import game_folder, saved_games
from kleppesto_qt.storage.settings import SettingsFile, Speed
from tests.disks import refusing, start
from tests.positions import contents
from tests.random_play import random_game

STORED = Path(__file__).parent.parent / "fixtures" / "data-1"


def latest(data_dir):
    return saved_games.saved_games(data_dir)[0]


def assert_reopens_whole(data_dir, session):
    session.close()
    again = Session.resume(latest(data_dir))
    again.close()
    assert (session.save_error, again.fell_back, again.history.has_gaps) == (None, False, False)
    assert (again.state, again.history.entries) == (session.state, session.history.entries)
    assert again.story().worths() == session.story().worths()


def change(file, **values):
    file.store(file.settings.model_copy(update=values))


@pytest.fixture
def bought(tmp_path):
    session = start(tmp_path)
    session.play(c.Buy(0))
    session.close()
    return session


@pytest.mark.parametrize("name", ["save.json", "history.jsonl"])
@pytest.mark.parametrize("code", [errno.EACCES, errno.EIO])
def test_a_game_that_cannot_be_read_is_left_as_it_is(tmp_path, bought, name, code):
    folder, before = latest(tmp_path), contents(tmp_path)
    with refusing(name, code=code), pytest.raises(BadInputError, match=f"{name}: cannot be read: {os.strerror(code)}"):
        Session.resume(folder)
    assert contents(tmp_path) == before
    with refusing(name, times=2):
        assert_reopens_whole(tmp_path, bought)


def test_status_does_not_pass_off_an_older_save_for_one_that_it_cannot_read(tmp_path, bought, capsys):
    with refusing("save.json"):
        assert cli.main(["status", "--data-dir", str(tmp_path)]) == 2
    assert "save.json: cannot be read" in capsys.readouterr().err


def test_settings_that_cannot_be_read_are_kept_and_changed_later(tmp_path):
    change(SettingsFile(tmp_path), language="nb")
    with refusing("settings.json"):
        file = SettingsFile(tmp_path)
        assert "cannot be read" in str(file.fault)
        with pytest.raises(PermissionError):
            change(file, volume=10)
    change(file, speed=Speed.QUICK)
    with refusing("settings.json", times=2):
        stored = SettingsFile(tmp_path).settings
    assert (stored.language, stored.volume, stored.speed, len(contents(tmp_path))) == ("nb", 10, "quick", 1)


def test_a_new_pin_that_cannot_be_read_is_not_overwritten_by_the_old(tmp_path):
    pins.set_pin(tmp_path, "1111")
    files = KioskFiles(tmp_path)
    pins.set_pin(tmp_path, "2222")
    with refusing("kiosk-pin.json"):
        files.lock.try_pin("0000", 0)
    with refusing("kiosk-pin.json", times=2):
        assert KioskFiles(tmp_path).lock.try_pin("2222", 0)


def test_two_windows_keep_each_others_settings(tmp_path):
    one, other = SettingsFile(tmp_path), SettingsFile(tmp_path)
    change(one, language="en", tips_seen_by={"Kari": ["buy"]})
    change(other, volume=10, tips_seen_by={"Ola": ["throw"]})
    change(one, speed=Speed.QUICK)
    stored = SettingsFile(tmp_path).settings
    assert (stored.language, stored.volume, stored.speed, [*stored.tips_seen_by]) == (
        "en",
        10,
        "quick",
        ["Kari", "Ola"],
    )


def test_a_kiosk_keeps_what_was_written_in_its_file_while_it_ran(tmp_path):
    pins.set_pin(tmp_path, "1111")
    files = KioskFiles(tmp_path)
    (tmp_path / "kiosk.json").write_text('{"minutes": 45}')
    change(files, volume=10)
    stored = KioskFiles(tmp_path).settings
    assert (stored.minutes, stored.volume) == (45, 10)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot move a folder with an open file")
@pytest.mark.parametrize("taken", ["games", "games/*", "games/*/history.jsonl", "."])
def test_saving_goes_on_when_its_files_are_taken_away(tmp_path, taken):
    data_dir = tmp_path / "data"
    session = start(data_dir)
    (data_dir if taken == "." else next(data_dir.glob(taken))).rename(tmp_path / "away")
    session.play(c.Buy(0))
    assert_reopens_whole(data_dir, session)


def test_pictures_that_met_a_full_disk_are_copied_when_there_is_room(tmp_path, monkeypatch):
    def full(path):
        Path(path).write_bytes(b"")
        raise OSError(errno.ENOSPC, "No space left on device")

    town = STORED / "editions" / "elvedal"
    with monkeypatch.context() as patch:
        patch.setattr(durable, "write_synced", lambda path, content: full(path))
        patch.setattr(shutil, "copyfile", lambda source, path: full(path))
        session = start(tmp_path, edition=str(town / "elvedal.json"))
    assert session.save_error
    session.save()
    session.close()
    copy = pictures.path_of(latest(tmp_path).read().game.edition, "torget.png")
    assert copy
    assert (copy.is_relative_to(tmp_path), copy.read_bytes()) == (True, (town / "torget.png").read_bytes())


def test_only_a_saves_own_part_of_the_history_is_read(tmp_path, bought):
    os.truncate(latest(tmp_path).path / "history.jsonl", 60_000_000)
    tracemalloc.start()
    try:
        assert_reopens_whole(tmp_path, bought)
        assert tracemalloc.get_traced_memory()[1] < 30_000_000
    finally:
        tracemalloc.stop()


def test_a_history_past_the_limit_is_kept_aside_and_the_game_goes_on(tmp_path, bought, monkeypatch):
    path = latest(tmp_path).path / "history.jsonl"
    content = path.read_bytes()
    monkeypatch.setattr(game_folder, "LONGEST_HISTORY", len(content) - 1)
    session = Session.resume(latest(tmp_path))
    session.close()
    assert (session.state, session.history.was_too_long) == (bought.state, True)
    assert path.with_name("history.damaged-1.jsonl").read_bytes() == content


def test_an_opening_that_fails_frees_the_game(tmp_path, bought, monkeypatch):
    def exhausted(*arguments):
        raise MemoryError

    folder = latest(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(game_folder.History, "decode", exhausted)
        with pytest.raises(MemoryError):
            Session.resume(folder)
    assert_reopens_whole(tmp_path, bought)


def test_the_game_saved_last_comes_first_whatever_the_clock_said(tmp_path, monkeypatch):
    def names():
        return "".join(folder.read().game.seats[0].name for folder in saved_games.saved_games(tmp_path))

    now = time.time()
    for name, days in zip("ABCD", (0, 1, 0, -400), strict=True):
        monkeypatch.setattr(time, "time", lambda days=days: now + days * 86400)
        start(tmp_path, name).close()
    assert names() == "DCBA"
    monkeypatch.undo()
    b, a = map(Session.resume, saved_games.saved_games(tmp_path)[2:])
    assert names() == "ABDC"
    b.play(c.Buy(0))
    a.close()
    b.close()
    assert names() == "BADC"
    assert latest(tmp_path).read().stamp.saved_at <= time.time()


@pytest.mark.parametrize(
    "content", ["", "[]", "{}", '{"version": 1, "games": {"x": "y"}}', '{"version": 1, "games": 3}']
)
def test_without_a_good_order_the_saves_own_times_decide(tmp_path, content):
    for name in "AB":
        start(tmp_path, name).close()
    (tmp_path / "games.json").write_text(content)
    assert [folder.read().game.seats[0].name for folder in saved_games.saved_games(tmp_path)] == ["B", "A"]


def with_one_digit_changed(folder, rounds):
    path, chance = folder.path / "history.jsonl", Random(1)
    content = path.read_bytes()
    for digit in chance.sample([*re.finditer(rb"\d", content)], rounds):
        other = (int(digit[0]) + chance.randint(1, 9)) % 10
        path.write_bytes(b"%s%d%s" % (content[: digit.start()], other, content[digit.end() :]))
        yield Session.look_at(folder)


def test_any_changed_digit_in_a_history_is_found_and_its_line_left_out(tmp_path):
    played = random_game(Random(1), saved_games.new_folder(tmp_path), presses=30)
    for session in with_one_digit_changed(latest(tmp_path), 60):
        assert (session.history.has_gaps, session.story()) == (True, None)
        assert all(entry in played.history.entries for entry in session.history.entries)


def test_a_history_of_version_1_never_tells_a_story_that_ends_with_the_wrong_cash(tmp_path):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    told = [(each.story(), each.state) for each in with_one_digit_changed(latest(tmp_path), 80)]
    ends = [(story.at(len(story.entries)), state) for story, state in told if story]
    assert 0 < len(ends) < len(told)
    assert all([p.cash for p in end.players] == [p.cash for p in state.players] for end, state in ends)


def test_a_save_and_its_history_carry_their_versions(tmp_path, bought):
    for name, version in (("save.json", 3), ("history.jsonl", 2)):
        assert json.loads((latest(tmp_path).path / name).read_bytes().splitlines()[0])["version"] == version


@pytest.mark.parametrize("trouble", ["written", "read"])
def test_a_game_is_saved_although_the_order_cannot_be(tmp_path, bought, monkeypatch, trouble):
    if trouble == "written":
        monkeypatch.setattr(durable, "write_whole", lambda *_: os.close(-1))
    with refusing("games.json", times=10**6 * (trouble == "read")):
        session = start(tmp_path, "Siv")
    assert_reopens_whole(tmp_path, session)


def test_the_remains_of_a_history_line_that_no_save_owns_are_written_over(tmp_path, bought):
    with (latest(tmp_path).path / "history.jsonl").open("ab") as history:
        history.write(b'{"events":[{"event":"Pa')
    session = Session.resume(latest(tmp_path))
    session.play(c.EndTurn(0))
    assert_reopens_whole(tmp_path, session)


def test_a_damaged_save_that_cannot_be_kept_aside_stays_and_the_game_moves_once(tmp_path, bought, monkeypatch):
    damaged = latest(tmp_path).path / "save.json"
    damaged.write_text("?")
    monkeypatch.setattr(durable, "keep_aside", lambda _: os.close(-1))
    session = Session.resume(game_folder.GameFolder(damaged.parent))
    session.play(c.Buy(0))
    assert (damaged.read_text(), len(saved_games.names(tmp_path))) == ("?", 2)
    assert_reopens_whole(tmp_path, session)


def test_a_whole_incoming_save_is_put_in_place_before_the_next_can_overwrite_it(tmp_path, bought):
    folder = latest(tmp_path)
    content = (folder.path / "save.json").rename(folder.path / "save.new.json").read_bytes()
    folder.open()
    folder.close()
    assert (folder.path / "save.json").read_bytes() == content
