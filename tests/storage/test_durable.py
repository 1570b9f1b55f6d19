"""What is written is on the disk before the game goes on, and nothing that was there is lost."""

import errno
import os
import stat
import sys
import time
from pathlib import Path

import pytest

from kleppesto_qt.engine import commands as c
from kleppesto_qt.storage.files import durable
from tests.disks import start


@pytest.fixture
def steps(monkeypatch, tmp_path):
    """Notes each sync, with the name and size that the system then knows, and each rename."""
    steps, rename = [], Path.replace

    def sync(descriptor):
        facts = os.fstat(descriptor)
        (path,) = (each for each in (tmp_path, *tmp_path.rglob("*")) if os.path.samestat(each.stat(), facts))
        steps.append(("sync", path, None if stat.S_ISDIR(facts.st_mode) else facts.st_size))

    def replace(source, target):
        rename(source, target)
        steps.append(("rename", source, target))

    monkeypatch.setattr(os, "fsync", sync)
    monkeypatch.setattr(Path, "replace", replace)
    return steps


def test_a_save_is_synced_whole_before_it_takes_the_old_ones_place(tmp_path, steps):
    session = start(tmp_path)
    (folder,) = (tmp_path / "games").iterdir()
    syncs_folders = sys.platform != "win32"
    assert (("sync", folder.parent, None) in steps) == syncs_folders
    steps.clear()
    session.play(c.Buy(0))
    session.close()
    save, new, history = folder / "save.json", folder / "save.new.json", folder / "history.jsonl"
    assert {*steps[:2]} == {("sync", history, history.stat().st_size), ("sync", new, save.stat().st_size)}
    assert steps[2:] == [
        ("rename", save, folder / "save.previous.json"),
        ("rename", new, save),
        *[("sync", folder, None)] * syncs_folders,
    ]


def test_a_first_save_is_not_written_until_its_history_is_durable(tmp_path, monkeypatch):
    saves_at_sync = []

    def slow_sync(descriptor):
        time.sleep(0.05)
        if any(os.path.samestat(each.stat(), os.fstat(descriptor)) for each in tmp_path.rglob("history.jsonl")):
            saves_at_sync.append([*tmp_path.rglob("save*")])

    monkeypatch.setattr(os, "fsync", slow_sync)
    start(tmp_path).close()
    assert saves_at_sync[0] == []


def test_a_history_that_cannot_be_synced_keeps_the_last_save(tmp_path, monkeypatch):
    session = start(tmp_path)
    (save,) = tmp_path.rglob("save.json")
    before = save.read_bytes()
    history = save.with_name("history.jsonl").stat()
    monkeypatch.setattr(
        os, "fsync", lambda descriptor: os.path.samestat(history, os.fstat(descriptor)) and os.close(-1)
    )
    session.play(c.Buy(0))
    assert (session.save_error.errno, save.read_bytes()) == (errno.EBADF, before)
    session.close()


def test_a_whole_file_is_synced_under_another_name_in_a_folder_that_is_made(tmp_path, steps):
    path = tmp_path / "new" / "folder" / "settings.json"
    durable.write_whole(path, b"12345")
    incoming = path.with_name(f"settings.{os.getpid()}.tmp")
    assert (steps, [*path.parent.iterdir()]) == ([("sync", incoming, 5), ("rename", incoming, path)], [path])


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    (tmp_path / "settings.json").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", lambda _: os.close(-1))
    with pytest.raises(OSError, match=str(errno.EBADF)):
        durable.write_whole(tmp_path / "settings.json", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_the_rest_of_a_line_that_was_cut_short_is_written_over(tmp_path):
    path = tmp_path / "history.jsonl"
    path.write_bytes(b"whole\na long line that was cut sh")
    with durable.writing_from(path, 6, b"next\n"):
        pass
    assert path.read_bytes() == b"whole\nnext\n"


def test_each_damaged_file_gets_a_name_of_its_own(tmp_path):
    for content in (b"", b"second", b"third"):
        (tmp_path / "save.json").write_bytes(content)
        durable.keep_aside(tmp_path / "save.json")
    durable.keep_aside(tmp_path / "save.json")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        "save.damaged-1.json": b"",
        "save.damaged-2.json": b"second",
        "save.damaged-3.json": b"third",
    }


@pytest.mark.parametrize(("error", "tries"), [(PermissionError, 5), (FileExistsError, 1)])
def test_only_a_refusal_is_tried_again_and_only_for_a_moment(monkeypatch, error, tries):
    waits, tried = [], []
    monkeypatch.setattr(durable.time, "sleep", waits.append)

    def act():
        tried.append(True)
        raise error

    with pytest.raises(error):
        durable.retry_if_locked(act)
    assert (len(tried), waits) == (tries, [0.02] * (tries - 1))


def test_a_read_stops_at_its_limit_and_tells_a_missing_file_from_an_unreadable_one(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"12345")
    assert (durable.read(path, 3), durable.read(tmp_path / "gone", 3), durable.size(path)) == (b"123", None, 5)
    with pytest.raises(durable.UnreadableError) as refusal:
        durable.read(tmp_path, 3)
    assert str(refusal.value) == f"{tmp_path}: cannot be read: {refusal.value.cause.strerror}"
    assert str(durable.MissingError(path)) == f"{path}: cannot be read: No such file or directory"
