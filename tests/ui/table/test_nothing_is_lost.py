import errno
import json
import subprocess
import sys
from pathlib import Path

import pytest

from kleppesto_qt.session import report
from kleppesto_qt.storage.files import durable
from kleppesto_qt.storage.saves import saved_games
from tests.positions import do, owned, scenario_data

ROLLED = {"dice": [[1, 2]], "commands": [do(0, "roll")]}


@pytest.fixture
def other_process(tmp_path):
    """Runs the app in a process of its own, taps, and gives the process with the report of its game."""
    processes = []

    def start(scenario, *taps):
        command = [sys.executable, "-m", "tests.ui.table.tapping_process", str(tmp_path), json.dumps(scenario), *taps]
        processes.append(subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[3], text=True))
        return processes[-1], json.loads(processes[-1].stdout.readline())

    yield start
    for process in processes:
        process.kill()
        process.communicate()


@pytest.mark.parametrize(
    ("position", "taps", "page", "going_on"),
    [
        ({"dice": [[1, 3]]}, ["roll", "open_mortgage", "square-5", "confirm"], "bill", ["undo", "pay"]),
        ({"dice": [[3, 4]], "cards": ["chance.cost"]}, ["roll"], "card", ["pay"]),
        (ROLLED, ["open_trade", "square-5", "take-more"], "compose", ["offer", "withdraw"]),
        (ROLLED, ["open_trade", "square-5", "offer"], "answer", ["accept"]),
    ],
)
def test_a_killed_game_continues_where_it_was(launch, other_process, position, taps, page, going_on):
    process, last_seen = other_process(scenario_data(deeds=owned(0, 5), **position), *taps)
    process.kill()
    process.wait()
    app = launch()
    app.tap("resume")
    assert (report.of_state(app.state, app.session.seats), app.page) == (last_seen, page)
    app.tap(*going_on)
    assert app.page == "act"


def test_a_kill_in_an_auction_loses_nothing(launch, other_process):
    scenario = scenario_data({}, {}, {}, {}, edition="eventyr", deeds=owned(3, 1, 5), commands=[do(3, "give_up")])
    process, last_seen = other_process(scenario, "paddle-0/pass_all", "paddle-1/bid")
    process.kill()
    process.wait()
    app = launch()
    app.tap("resume")
    assert (report.of_state(app.state, app.session.seats), app.texts("highest_bid")) == (last_seen, ["10 gull"])
    app.tap("paddle-2/pass")
    assert (app.state.owners[1], app.state.auction.bidders) == (1, (1, 2))


def test_a_second_copy_cannot_take_the_first_ones_game(launch, other_process, tmp_path):
    other_process(scenario_data(**ROLLED), "buy")
    (first,) = saved_games.saved_games(tmp_path)
    saved = (first.path / "save.json").read_bytes()
    app = launch()
    app.tap("resume")
    assert app.says("ope i eit anna vindauge", "alert")
    app.tap("dismiss", "new_game", "start_game", "roll")
    assert (first.path / "save.json").read_bytes() == saved


def test_a_damaged_save_is_announced(launch, table, tmp_path):
    first = table(**ROLLED)
    first.tap("buy")
    first.close()
    (saved_games.saved_games(tmp_path)[0].path / "save.json").write_text("{")
    app = launch()
    app.tap("resume")
    assert app.says("Den siste lagringa var skadd", "alert")
    app.tap("dismiss", "buy")
    assert app.cash() == 14400


@pytest.mark.parametrize(
    ("code", "words"), [(errno.ENOSPC, "Disken er full."), (errno.EROFS, "Spelet får ikkje lov til å lagre her.")]
)
def test_a_failing_disk_warns_while_play_goes_on(table, monkeypatch, code, words):
    def refuse(*arguments):
        raise OSError(code, "refused")

    app = table(**ROLLED)
    with monkeypatch.context() as patch:
        patch.setattr(durable, "write_synced", refuse)
        app.tap("buy")
        assert (app.texts("save_warning"), app.cash()) == (["Ikkje lagra!", words], 14400)
        app.window.close()
        app.settle()
        assert app.says("dei siste trekka går tapt")
        app.tap("dismiss")
    app.tap("end_turn")
    assert not app.find("save_warning")
    assert saved_games.saved_games(app.data_dir)[0].read().game.state == app.state


def test_a_data_folder_that_cannot_be_made_does_not_stop_a_game(launch, tmp_path):
    (tmp_path / "file").write_text("")
    app = launch(data_dir=tmp_path / "file" / "data", speed=None)
    app.tap("new_game", "start_game", "roll")
    assert app.find("save_warning")
    assert app.state.rolled
