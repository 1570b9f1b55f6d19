import errno
import json
import os
import shutil
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest

from kleppesto_qt.engine import commands as c
from kleppesto_qt.session.session import Session
from kleppesto_qt.storage.files import durable
from kleppesto_qt.storage.files.lock import GameInUseError
from kleppesto_qt.storage.kiosk.kiosk_files import KioskFiles
from kleppesto_qt.storage.saves import saved_games
from kleppesto_qt.storage.saves.game_folder import GameFolder
from kleppesto_qt.storage.saves.save_format import DamagedSaveError, NewerSaveError
from kleppesto_qt.storage.settings import Settings, SettingsFile
from tests.disks import start
from tests.positions import position


def latest(data_dir):
    return saved_games.saved_games(data_dir)[0]


def resumed(data_dir):
    session = Session.resume(latest(data_dir))
    session.close()
    return session


@pytest.fixture
def bought(tmp_path):
    session = start(tmp_path)
    session.play(c.Buy(0))
    session.close()
    return latest(tmp_path).path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != "lock"}


class PowerCut(BaseException):
    pass


@pytest.mark.parametrize("steps_done", range(5))
def test_a_stop_at_any_step_of_a_save_leaves_the_game_before_or_after(tmp_path, monkeypatch, steps_done):
    session = start(tmp_path)
    before, budget = session.state, iter(range(steps_done))

    def cut_short(real):
        def step(*arguments):
            if next(budget, None) is not None:
                return real(*arguments)
            if isinstance(arguments[-1], bytes):
                with real(*arguments[:-1], arguments[-1][:40]) or nullcontext():
                    pass
            raise PowerCut

        return step

    with monkeypatch.context() as patch:
        for name in ("writing_from", "write_synced", "replace", "sync_folder"):
            patch.setattr(durable, name, cut_short(getattr(durable, name)))
        with pytest.raises(PowerCut):
            session.play(c.Buy(0))
    session.close()
    again = resumed(tmp_path)
    assert again.state == (before if steps_done < 3 else session.state)
    assert len(again.history.entries) == (1 if steps_done < 3 else 2)
    assert not again.fell_back
    assert not again.history.has_gaps


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: content[: len(content) // 2],
        lambda content: bytes(len(content)),
        lambda content: b"[]",
        lambda content: content.replace(b'"cash":14400', b'"cash":94400'),
    ],
)
def test_a_damaged_save_falls_back_and_is_kept_aside(tmp_path, bought, damage):
    damaged = damage((bought / "save.json").read_bytes())
    (bought / "save.json").write_bytes(damaged)
    session = resumed(tmp_path)
    assert session.fell_back
    assert (session.state.players[0].cash, len(session.history.entries)) == (15000, 1)
    assert (bought / "save.damaged-1.json").read_bytes() == damaged
    assert not resumed(tmp_path).fell_back


def test_with_no_good_save_nothing_is_touched(tmp_path, bought):
    for name in ("save.json", "save.previous.json"):
        (bought / name).write_text("?")
    before = contents(bought)
    with pytest.raises(DamagedSaveError):
        resumed(tmp_path)
    assert contents(bought) == before


def test_a_newer_save_is_refused_and_left_alone(tmp_path, bought):
    (bought / "save.json").write_text(json.dumps({"format": "kleppesto-save", "version": 99}))
    before = contents(bought)
    with pytest.raises(NewerSaveError, match="99"):
        resumed(tmp_path)
    assert contents(bought) == before


def test_a_damaged_history_costs_only_its_own_lines(tmp_path, bought):
    history = bought / "history.jsonl"
    history.write_bytes(history.read_bytes().replace(b"DiceThrown", b"Dice\xffhrown"))
    session = resumed(tmp_path)
    assert (session.history.has_gaps, session.state.owners[3], len(session.history.entries)) == (True, 0, 1)
    assert (bought / "history.damaged-1.jsonl").exists()
    assert not resumed(tmp_path).history.has_gaps


@pytest.mark.parametrize("failing", ["writing_from", "write_synced", "replace"])
def test_a_full_disk_keeps_the_last_save_and_a_later_save_catches_up(tmp_path, monkeypatch, failing):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    session = start(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(durable, failing, full)
        session.play(c.Buy(0))
        assert session.save_error.errno == errno.ENOSPC
        assert latest(tmp_path).read().game.state.owners[3] is None
    session.play(c.EndTurn(0))
    session.close()
    assert session.save_error is None
    again = resumed(tmp_path)
    assert (again.state, again.history.entries) == (session.state, session.history.entries)


def test_a_game_opened_on_a_read_only_disk_never_overwrites_what_another_copy_played(tmp_path, bought, monkeypatch):
    def read_only(*arguments):
        raise OSError(errno.EROFS, "Read-only file system")

    with monkeypatch.context() as patch:
        patch.setattr(GameFolder, "_take_lock", read_only)
        stranded = Session.resume(latest(tmp_path))
        assert stranded.save_error
    other = Session.resume(GameFolder(bought))
    other.play(c.EndTurn(0))
    other.close()
    stranded.play(c.Mortgage(0, 3))
    stranded.close()
    assert GameFolder(bought).read().game.state == other.state
    again = resumed(tmp_path)
    assert (again.state, again.history.entries) == (stranded.state, stranded.history.entries)


def test_a_game_in_play_cannot_be_opened_again_until_it_is_closed(tmp_path):
    first = start(tmp_path)
    with pytest.raises(GameInUseError):
        resumed(tmp_path)
    first.close()
    assert resumed(tmp_path).state == first.state


def test_a_new_game_leaves_the_others_alone_and_copying_keeps_their_order(tmp_path, bought):
    before = contents(bought)
    start(tmp_path).close()
    assert contents(bought) == before
    os.utime(bought / "save.json", (2**31, 2**31))
    assert [folder.path == bought for folder in saved_games.saved_games(tmp_path)] == [False, True]


def test_a_save_writes_no_more_late_in_a_game(tmp_path):
    session = Session.from_scenario(position(dice=[[4, 6]] * 4), saved_games.new_folder(tmp_path))
    size = (latest(tmp_path).path / "save.json").stat().st_size
    for _ in range(500):
        session.history.add([])
    session.save()
    session.close()
    assert (latest(tmp_path).path / "save.json").stat().st_size - size < 10


def test_a_rename_that_windows_refuses_for_a_moment_is_tried_again(tmp_path, monkeypatch):
    real, refusals = Path.replace, [PermissionError(), PermissionError()]

    def busy(source, target):
        if refusals:
            raise refusals.pop()
        return real(source, target)

    monkeypatch.setattr(Path, "replace", busy)
    SettingsFile(tmp_path).store(Settings(speed="quick"))
    assert SettingsFile(tmp_path).settings.speed == "quick"


@pytest.mark.parametrize("name", ["save.json", "save.previous.json", "history.jsonl"])
def test_a_file_that_another_program_holds_open_costs_no_move(tmp_path, bought, name):
    """Windows cannot replace or rename such a file."""
    session = Session.resume(latest(tmp_path))
    with (bought / name).open("rb"):
        session.play(c.Mortgage(0, 3))
        assert bool(session.save_error) == (sys.platform == "win32" and name != "history.jsonl")
        assert not latest(tmp_path).read().fell_back
    session.save()
    session.close()
    again = resumed(tmp_path)
    assert (again.state, again.history.entries) == (session.state, session.history.entries)


def test_a_game_is_saved_in_a_folder_of_any_name(tmp_path):
    data_dir = tmp_path / "Bjørg Łęcka 家 [1] #2 100%"
    session = start(data_dir)
    session.close()
    assert resumed(data_dir).state == session.state
    saved_games.delete_all(data_dir)
    assert saved_games.saved_games(data_dir) == []


def test_a_bad_setting_is_named_and_kept_aside_and_costs_no_other(tmp_path):
    (tmp_path / "settings.json").write_text('{"speed": "warp", "volume": 30}')
    file = SettingsFile(tmp_path)
    assert ("speed" in str(file.fault), file.settings) == (True, Settings(volume=30))
    file.store(Settings())
    assert (tmp_path / "settings.damaged-1.json").read_text() == '{"speed": "warp", "volume": 30}'


def test_a_stored_save_of_format_1_still_opens(tmp_path):
    shutil.copytree(Path(__file__).parent.parent / "fixtures" / "save-1", tmp_path, dirs_exist_ok=True)
    session = resumed(tmp_path)
    assert [seat.name for seat in session.seats] == ["Ola", "Ingrid", "Kari", "Sindre"]
    assert (session.state.players[0].cash, session.state.offer.give.deeds) == (4620, (27,))
    assert (session.fell_back, session.history.has_gaps, session.undoer) == (False, False, 0)
    assert not SettingsFile(tmp_path).fault


def test_a_format_1_save_taken_in_an_auction_opens(tmp_path):
    shutil.copytree(Path(__file__).parent.parent / "fixtures" / "auction-1", tmp_path, dirs_exist_ok=True)
    session = resumed(tmp_path)
    assert [seat.bot for seat in session.seats] == [None, None, "hard", None]
    assert (session.state.auction.leader, session.state.auction.amount, session.state.waiting_lots) == (1, 30, (5,))
    assert (session.table_state.passing_on_all, session.table_state.seconds_played, len(session.story().entries)) == (
        [0],
        12,
        3,
    )
    assert session.computers.move()[0].player == 2
    assert SettingsFile(tmp_path).settings.last_game.options["eventyr"].fairy is False
    kiosk = KioskFiles(tmp_path)
    assert (kiosk.settings.minutes, kiosk.lock.try_pin("4711", 0)) == (15, True)
    session.close()
