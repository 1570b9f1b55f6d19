import io
import json

import pytest
from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QWindow
from PySide6.QtTest import QTest

from kleppesto_qt import cli
from kleppesto_qt.session.session import Session
from kleppesto_qt.storage import kiosk as kiosk_files
from tests.ui import inspection


@pytest.fixture
def kiosk(launch, tmp_path):
    def start(**settings):
        if not (tmp_path / "kiosk-pin.json").exists():
            kiosk_files.set_pin(tmp_path, "4711")
        if settings:
            (tmp_path / "kiosk.json").write_text(json.dumps(settings))
        app = launch(kiosk=True)
        app.resize(1280, 800)
        return app

    return start


def stored(app):
    return b"".join(path.read_bytes() for path in app.data_dir.rglob("*") if path.is_file())


def test_there_is_no_default_pin_and_it_is_stored_hashed(tmp_path, capsys, monkeypatch):
    folder = ["--data-dir", str(tmp_path)]
    assert cli.main(["--kiosk", *folder]) == 2
    assert "kleppesto kiosk set-pin" in capsys.readouterr().err
    for pin, status in (("12", 2), ("abcd", 2), ("8675309", 0)):
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{pin}\n"))
        assert cli.main(["kiosk", "set-pin", *folder]) == status
    assert "8675309" not in (tmp_path / "kiosk-pin.json").read_text()
    assert kiosk_files.KioskFiles(tmp_path).try_pin("8675309")
    (tmp_path / "kiosk.json").write_text('{"editions": ["bergen"]}')
    assert cli.main(["--kiosk", *folder]) == 2
    assert "kiosk.json: line 1: editions: bergen is not one of" in capsys.readouterr().err


@pytest.mark.parametrize(("length", "more"), [("timed", []), ("short", ["continue"])])
def test_a_visitor_is_rolling_within_four_taps(kiosk, length, more):
    app = kiosk(editions=["eventyr"], length=length)
    app.tap("invitation", "start_game", *more, "roll")
    assert (app.state.rolled, [seat.name for seat in app.session.seats]) == (True, ["Krone", "Troll"])


def test_the_whole_cycle(kiosk):
    app = kiosk()
    assert (app.says("Trykk for å spele"), app.game.awake.is_held) == (True, True)
    app.let_computers_play(1)
    assert (app.state.rolled, app.speaker.played) == (True, [])

    app.tap("invitation", "settings", "language-2", "close", "name-0")
    app.type("solveig")
    app.tap("key-done", "start_game")
    assert (app.state.rules.options.time_limit_minutes, app.item("plaque-1").rotation()) == (20, 0)
    assert b"Solveig" in stored(app)
    app.play_for(119)
    assert not app.find("still_there")
    app.play_for(11)
    assert any(app.says(f"ends in {left} s", "still_there") for left in (20, 21))
    app.tap("dismiss", hold=1.7)
    app.tap("roll")
    assert app.speaker.played

    app.play_for(151)
    assert app.says("Trykk for å spele")
    assert b"Solveig" not in stored(app)
    app.tap("invitation")
    assert app.texts("name-0") == ["Anker"]
    app.play_for(61)
    assert app.find("invitation")


def test_the_question_is_in_nynorsk_and_can_be_answered_no(kiosk):
    app = kiosk(idle_seconds=10)
    app.tap("invitation", "start_game")
    app.play_for(11)
    assert app.says("Spelar de framleis?")
    app.tap("agree")
    assert app.find("invitation")


def test_a_second_kiosk_leaves_the_first_ones_game_alone(kiosk):
    first = kiosk()
    first.tap("invitation", "start_game")
    assert kiosk().find("invitation")
    assert b"Paraply" in stored(first)


def test_a_visitor_finds_no_way_out(kiosk):
    app = kiosk()
    ways_out = ("quit", "full_screen", "presenter", "archive", "export", "saved_games", "exit")
    for taps in (["invitation"], ["settings"], ["close", "start_game", "menu"], ["open_story"]):
        app.tap(*taps)
        assert [name for name in ways_out if app.find(name)] == []
    app.window.showFullScreen()
    for key in (Qt.Key.Key_F11, Qt.Key.Key_Escape):
        QTest.keyClick(app.window, key)
    app.window.close()
    app.game.kiosk.exit()
    app.settle()
    assert (app.window.visibility(), app.window.cursor().shape()) == (
        QWindow.Visibility.FullScreen,
        Qt.CursorShape.BlankCursor,
    )


def test_a_hand_resting_in_the_corner_does_not_open_the_pin_pad(kiosk):
    app = kiosk()
    app.tap("invitation", "start_game")
    app.touch(down={0: QPointF(40, 40), 1: QPointF(90, 70)})
    app.wait(4)
    app.touch(up=[0, 1])
    assert (app.find("operator_key"), app.find("key-done")) == (None, None)
    app.tap(QPointF(40, 40), hold=4)
    assert (app.offers("operator_key"), app.find("key-done")) == (True, None)
    app.play_for(6)
    assert (app.find("operator_key"), app.find("key-done")) == (None, None)


def test_a_hand_resting_on_the_invitation_does_not_swallow_a_tap(kiosk):
    app = kiosk()
    app.touch(down={1: QPointF(900, 700)})
    app.tap("invitation", after=2)
    assert app.offers("start_game")


def test_wrong_pins_are_slowed_also_after_a_restart(kiosk):
    app = kiosk()
    app.knock()
    for _ in range(4):
        app.wait(5)
        app.enter("0000")
        assert app.texts("complaint") == ["Det er feil PIN-kode."]
    app.enter("4711")
    assert app.says("Vent 10 s", "complaint")
    app.close()
    app = kiosk()
    app.knock()
    app.enter("4711")
    assert app.says("Vent", "complaint")
    app.wait(10)
    app.enter("4711")
    assert app.find("exit")


def test_the_operator_changes_the_settings_and_leaves(kiosk):
    app = kiosk()
    app.knock()
    app.enter("4711")
    assert list(inspection.faults(app)) == []
    app.tap(
        "edition-kleppesto", "edition-eventyr", "length-0", "language-1", "volume-less", "idle_seconds-more", "close"
    )
    settings = kiosk_files.KioskFiles(app.data_dir).settings
    assert (settings.editions, settings.length, settings.volume, settings.idle_seconds) == (
        ["eventyr"],
        "standard",
        30,
        150,
    )
    assert app.says("Trykk for å spille")
    app.knock()
    app.enter("4711")
    app.play_for(61)
    assert not app.find("exit")
    app.knock()
    app.enter("4711")
    app.tap("exit")
    assert not app.window.isVisible()


@pytest.mark.no_qt_log
@pytest.mark.parametrize("source", ["a press", "a timer"])
def test_an_error_is_logged_and_the_saved_game_comes_back(kiosk, monkeypatch, qtbot, source):
    app = kiosk()
    app.tap("invitation", "start_game")
    broken = app.session
    with monkeypatch.context() as patch:
        patch.setattr(Session, "play", lambda *_: 1 / 0)
        if source == "a press":
            app.tap("roll")
        else:
            QTimer.singleShot(0, app.table.live.call_time)
            qtbot.wait(20)
    qtbot.waitUntil(lambda: app.table.live is not None and app.session is not broken)
    assert "division by zero" in (app.data_dir / "kiosk" / "errors.log").read_text()
    app.tap("roll")
    assert app.state.rolled
