"""The file that says which game was saved last."""

import errno
import json
import os
import time

import pytest

from kleppesto_qt.storage.saves import save_order, saved_games
from tests.disks import fill_with_games, refusing, start


@pytest.fixture
def games(tmp_path):
    (tmp_path / "games").mkdir()
    return tmp_path / "games"


def copy_in(games, name, saved_at, file="save.json"):
    (games / name).mkdir(exist_ok=True)
    (games / name / file).write_text(json.dumps({"stamp": {"saved_at": saved_at}}))


def store_order(games, version=1, **moments):
    save_order.file(games).write_text(json.dumps({"version": version, "games": moments}, separators=(",", ":")))


def stored_order(games):
    return json.loads(save_order.file(games).read_bytes())


def test_a_game_that_is_copied_in_takes_its_place_by_the_time_in_its_save(games):
    for name, saved_at in {"a": 1, "b": 2, "c": 15.5, "d": 15.25}.items():
        copy_in(games, name, saved_at)
    store_order(games, a=20, b=10, gone=30)
    assert save_order.latest_first(games) == ["a", "c", "d", "b"]


def test_the_latest_game_stays_ahead_of_a_copy_when_it_has_been_played_on(games):
    copy_in(games, "latest", 30)
    copy_in(games, "copy", 20)
    store_order(games, latest=10)
    assert save_order.latest_first(games) == ["latest", "copy"]


@pytest.mark.parametrize(
    ("order", "is_believed"),
    [({"b": 0}, True), ({"b": -1}, False), ({"b": 10**11}, False), ({"b": 0, "version": 2}, False)],
)
def test_an_impossible_moment_or_an_unknown_version_leaves_it_to_the_saves(games, order, is_believed):
    for name, saved_at in {"a": 5, "b": 4, "c": 3}.items():
        copy_in(games, name, saved_at)
    store_order(games, a=5, **order)
    assert save_order.latest_first(games) == (["a", "c", "b"] if is_believed else ["a", "b", "c"])


def test_games_with_the_same_moment_are_ordered_by_name(games):
    for name in "bca":
        copy_in(games, name, 7)
    assert save_order.latest_first(games) == ["c", "b", "a"]


def test_an_order_that_cannot_be_read_is_left_as_it_is(games):
    copy_in(games, "a", 1)
    copy_in(games, "b", 2)
    store_order(games, a=20, b=10)
    with refusing("games.json"):
        assert save_order.latest_first(games) == ["b", "a"]
    assert save_order.latest_first(games) == ["a", "b"]


@pytest.mark.parametrize(("count", "is_written"), [(20, False), (21, True)])
def test_a_look_writes_the_order_only_when_it_lacks_many_games(games, count, is_written):
    for number in range(count):
        copy_in(games, str(number), number)
    assert len(save_order.latest_first(games)) == count
    assert save_order.file(games).exists() == is_written
    if is_written:
        assert stored_order(games) == {"version": 1, "games": {str(number): number for number in range(count)}}


def test_a_look_at_many_games_needs_no_room_on_the_disk(tmp_path, monkeypatch):
    fill_with_games(tmp_path, 25)
    monkeypatch.setattr(os, "fsync", lambda _: os.close(-1))
    assert len(saved_games.names(tmp_path)) == 25


@pytest.mark.parametrize(("now", "moment"), [(100, 100), (10, 50.001)])
def test_a_game_that_is_put_first_gets_a_moment_after_all_others(games, monkeypatch, now, moment):
    copy_in(games, "a", 1)
    copy_in(games, "b", 2)
    store_order(games, b=50, a=40)
    monkeypatch.setattr(time, "time", lambda: now)
    assert [save_order.is_first(games / name) for name in "ab"] == [False, True]
    save_order.put_first(games / "a")
    assert [*stored_order(games)["games"].items()] == [("a", moment), ("b", 50)]
    assert [save_order.is_first(games / name) for name in "ab"] == [True, False]


def test_a_save_that_is_gone_or_unreadable_is_dated_by_what_is_left(games):
    copy_in(games, "only-previous", 30, file="save.previous.json")
    for name, file_time in {"damaged": 20, "refused": 40}.items():
        copy_in(games, name, None)
        os.utime(games / name / "save.json", (file_time, file_time))
    copy_in(games, "never-whole", 50, file="save.new.json")
    (games / "empty").mkdir()
    (games / "notes.txt").touch()
    with refusing("refused/save.json", code=errno.EIO):
        assert save_order.latest_first(games) == ["refused", "only-previous", "damaged"]


def test_a_first_save_that_was_stopped_before_its_rename_is_listed(tmp_path):
    start(tmp_path).close()
    (folder,) = (tmp_path / "games").iterdir()
    (folder / "save.json").rename(folder / "save.new.json")
    (tmp_path / "games.json").unlink()
    assert saved_games.names(tmp_path) == [folder.name]


def test_deleting_all_games_spares_one_in_play_and_takes_the_order(tmp_path):
    saved_games.delete_all(tmp_path)
    start(tmp_path, "Kari").close()
    in_play = start(tmp_path, "Ola")
    start(tmp_path, "Siv").close()
    saved_games.delete_all(tmp_path)
    assert not (tmp_path / "games.json").exists()
    assert [folder.read().game.seats[0].name for folder in saved_games.saved_games(tmp_path)] == ["Ola"]
    in_play.close()
