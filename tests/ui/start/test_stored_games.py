"""What the players are told when files give trouble, and that no screen works harder as the files pile up."""

import shutil
from datetime import datetime

import pytest
from PySide6.QtCore import QMetaObject, QPointF
from PySide6.QtTest import QTest

from kleppesto_qt.beats import events
from kleppesto_qt.engine import replay
from kleppesto_qt.storage.editions import edition_files
from kleppesto_qt.storage.kiosk import pins
from kleppesto_qt.storage.saves import saved_games
from tests.disks import fill_with_editions, fill_with_games, long_game, refusing, start, watching
from tests.positions import contents
from tests.ui.clock import ControlledClock


@pytest.fixture
def calls(monkeypatch):
    def count(module, name):
        made, real = [], getattr(module, name)
        monkeypatch.setattr(module, name, lambda *arguments: (made.append(arguments), real(*arguments))[1])
        return made

    return count


def swipe_up(app, name):
    box = app.box(name)
    app.touch(down={0: QPointF(box.center().x() - 40, box.bottom() - 4)})
    for step in range(1, 9):
        app.touch(move={0: QPointF(box.center().x() - 40, box.bottom() - step * box.height() / 8)})
    app.touch(up=[0])


def test_a_game_that_cannot_be_read_says_so_and_no_older_one_takes_its_place(launch, tmp_path):
    for name in ("Old", "New"):
        start(tmp_path, name).close()
    with refusing(f"{saved_games.saved_games(tmp_path)[0].path.name}/save.*"):
        app = launch(language="en")
        assert app.says("cannot be read just now", "alert")
        assert not app.game.app.resume_latest()
        app.tap("dismiss", "more", "archive")
        assert app.says("cannot be read just now", "all-games")
    app.tap("resume-0")
    assert (app.session.seats[0].name, app.find("alert")) == ("New", None)


def test_a_kiosk_keeps_a_game_that_it_cannot_read_until_the_next_visitor_comes(launch, tmp_path):
    pins.set_pin(tmp_path, "4711")
    start(tmp_path / "kiosk").close()
    before = contents(tmp_path / "kiosk" / "games")
    with refusing("history.jsonl"):
        app = launch(kiosk=True, clock=ControlledClock(at=datetime.now()))
    assert contents(tmp_path / "kiosk" / "games") == before
    app.tap("invitation")
    assert contents(tmp_path / "kiosk" / "games") == {}


def test_a_game_that_another_window_has_deleted_is_not_called_damaged(launch, tmp_path):
    start(tmp_path).close()
    app = launch(language="en")
    saved_games.delete_all(tmp_path)
    app.tap("resume")
    assert app.says("It has been deleted or moved.", "alert")
    start(tmp_path).close()
    app.tap("dismiss", "more", "archive")
    shutil.rmtree(tmp_path / "games")
    app.tap("delete-0", "agree")
    assert app.says("No games are saved.")


def test_a_faulty_position_is_first_called_so_in_the_players_language(launch, tmp_path):
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios" / "bad.json").write_text('{"edition": "kleppesto"}')
    app = launch(language="en")
    app.tap("more", "presenter", "positions")
    assert app.texts("position-0")[:2] == ["bad", "There is a fault in the file."]
    app.tap("position-0/open")
    assert app.says("players: this key is missing", "question")


def test_no_more_files_are_read_with_many_games_than_with_few(launch, tmp_path):
    def reads(count):
        data_dir, opened = tmp_path / str(count), []
        fill_with_games(data_dir, count)
        # Games that have been copied in are dated once.
        saved_games.saved_games(data_dir)
        with watching(lambda path: path.is_relative_to(data_dir) and opened.append(path)):
            app = launch(data_dir=data_dir)
            app.tap("more", "archive", "delete-1", "agree", "resume-0", "buy")
        assert (app.cash(), len(saved_games.saved_games(data_dir))) == (14400, count - 1)
        app.close()
        return len(opened)

    assert reads(90) == reads(30)


def test_a_start_checks_few_of_many_editions_and_the_list_then_takes_in_the_rest(launch, tmp_path, calls):
    fill_with_editions(tmp_path, 30)
    (tmp_path / "editions" / "zz.json").write_text("[]")
    checked, app = calls(edition_files, "load"), launch(speed=None)
    app.tap("new_game")
    assert len(checked) < 20
    app.tap("change")
    for _ in range(1000):
        if app.screen.setup.choice.hasUnchecked:
            app.wait(0.02)
            QTest.qWait(5)
    app.settle()
    assert (len(checked), app.find("edition-town20")) == (31, None)
    for _ in range(20):
        if not app.find("unusable-zz.json") or not app.box("editions").contains(app.middle("unusable-zz.json")):
            swipe_up(app, "editions")
    assert app.offers("unusable-zz.json")
    QMetaObject.invokeMethod(app.item("editions"), "cancelFlick")
    app.tap("edition-town29", "done", "start_game")
    app.close()
    checked.clear()
    app = launch(speed=None)
    app.tap("new_game")
    assert (len(checked), app.screen.setup.choice.chosen) == (11, "town29")


def test_the_log_and_an_undo_cost_no_more_late_in_a_game(launch, calls):
    app, session = launch(), long_game(400)
    app.context.play(session)
    app.context.large_screen.set_on(True)
    app.settle()
    worded, followed = calls(events, "lines"), calls(replay, "follow")
    app.tap("undo")
    undo_work, presses = len(followed), len(session.history.entries)
    assert session.state.on_sale is not None
    worded.clear()
    app.tap("menu", "log")
    assert (undo_work < 400, len(worded) < 300, presses > 900) == (True, True, True), (undo_work, len(worded))
    lines = [line.text for entry in session.history.entries for line in events.lines(app.live.phrases, entry)]
    assert app.says(lines[-1], "log-list")
    for _ in range(100):
        QMetaObject.invokeMethod(app.item("log-list"), "positionViewAtEnd")
        app.settle()
    assert (app.item("log-list").property("count"), app.says(lines[0], "log-list")) == (len(lines), True)
