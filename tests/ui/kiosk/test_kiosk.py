import io
import json
import subprocess
import sys
from datetime import datetime, timedelta

import pytest
from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QWindow
from PySide6.QtTest import QTest

from kleppesto_qt import cli
from kleppesto_qt.session.session import Session
from kleppesto_qt.storage.kiosk import kiosk_files, pins

TO_THE_TABLE = ("invitation-0", "party-2", "length-2")
MONDAY = datetime(2026, 3, 2, 12)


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
    assert pins.PinLock(tmp_path).try_pin("8675309", 0)


BAD_SETTINGS = {
    "editions: bergen is gone": '{"venue": "Askøy", "editions": ["bergen"]}',
    "volume: should be": '{"venue": "Askøy", "volume": 900}',
    "colour": '{"venue": "Askøy", "colour": "raud"}',
}


@pytest.mark.parametrize("fault", BAD_SETTINGS)
def test_a_bad_setting_is_logged_and_neither_stops_the_kiosk_nor_costs_the_others(tmp_path, kiosk, fault):
    app = kiosk(**json.loads(BAD_SETTINGS[fault]))
    assert (app.offers("invitation"), app.says("Askøy")) == (True, True)
    app.close()
    command = [sys.executable, "-m", "kleppesto_qt", "--kiosk", "--data-dir", tmp_path]
    subprocess.run([*command, "--screenshot", tmp_path / "kiosk.png"], check=True, timeout=60)
    assert fault in (tmp_path / "kiosk" / "errors.log").read_text("utf-8")
    kiosk_files.set_up(tmp_path, lies_flat=True, language="nb")
    assert kiosk_files.KioskFiles(tmp_path).settings.venue == "Askøy"


def test_a_kiosk_starts_though_its_settings_are_not_json(kiosk, tmp_path):
    (tmp_path / "kiosk.json").write_text('{"venue": "Ask')
    assert kiosk().offers("invitation")


@pytest.mark.parametrize(
    ("is_paused", "minutes", "goes_on"),
    [(False, 0.2, True), (False, 15, False), (False, -600, False), (True, 10, True), (True, 20, False)],
)
def test_after_a_power_cut_a_game_goes_on_only_within_its_limit(kiosk, is_paused, minutes, goes_on):
    first = kiosk(at=MONDAY, typed_names=True, idle_seconds=35, minutes=600)
    first.tap("invitation-0", "party-2", "name-0")
    first.enter("solveig")
    first.tap("length-2", *["menu", "pause"] * is_paused)
    first.play_for(1)
    cut_at = first.clock.local()
    first.close()
    app = kiosk(at=cut_at + timedelta(minutes=minutes))
    app.play_for(1)
    assert (b"Solveig" in stored(app), app.offers("invitation")) == (goes_on, not goes_on)
    assert bool(app.find("keeping")) == (goes_on and is_paused)


def test_a_tap_on_the_clock_does_not_keep_the_next_visitor_out(kiosk):
    app = kiosk()
    app.tap(*TO_THE_TABLE, "pause")
    assert app.says("Klokka står")
    app.play_for(151)
    assert app.offers("invitation")


def test_the_next_visitor_can_end_a_paused_game_after_a_warning(kiosk):
    app = kiosk()
    app.tap(*TO_THE_TABLE, "pause", "agree")
    app.play_for(200)
    app.tap("agree")
    assert app.says("Nokon har sett dette spelet på pause")
    app.tap("answer-0")
    assert app.offers("invitation")


@pytest.mark.parametrize("flat", [False, True])
def test_three_taps_lead_to_the_table_with_computers_for_someone_alone(kiosk, flat):
    venue = "Askøy <b>bibliotek</b>"
    app = kiosk(editions=["eventyr"], minutes=30, more_lengths=["family"], turn_to_player=flat, venue=venue)
    assert {"Eventyr", "Askøy <b>bibliotek</b>", "Trykk for å spele", "Trykk for å spille", "Touch to play"} <= {
        *app.texts()
    }
    assert [app.find(name) for name in ("panel-frame", "menu", "plaque-0")] == [None] * 3
    app.tap("invitation-2", "party-1")
    assert (app.says("30 min", "length-2"), app.says("Family", "length-3"), app.find("name-0")) == (True, True, None)
    app.tap("length-2", "roll")
    seats = app.session.seats
    assert (app.state.rolled, [(seat.name, seat.bot) for seat in seats][:2]) == (
        True,
        [("Crown", None), ("Lulle", "puffin")],
    )
    assert len({seat.side for seat in seats}) == (3 if flat else 1)


def test_a_restart_goes_on_in_the_visitors_language(kiosk):
    first = kiosk()
    first.tap("invitation-2", "party-2", "length-2", "roll")
    first.close()
    app = kiosk()
    app.tap("menu")
    assert (app.state.rolled, app.says("Settings")) == (True, True)
    app.tap("close")
    app.play_for(151)
    assert (app.screen.shown.language, app.offers("invitation")) == (0, True)


@pytest.mark.parametrize("away", [("pause",), ("players", "level-0-2", "close")], ids=["paused", "handed over"])
def test_a_game_that_waits_is_kept_for_the_time_that_the_screen_states(kiosk, away):
    app = kiosk(paused_minutes=4, minutes=600)
    app.tap(*TO_THE_TABLE, "menu", *away)
    app.play_for(70)
    assert app.texts("keeping") == ["Spelet ventar i 3 min til."]
    app.play_for(165)
    assert not (app.find("still_there") or app.find("invitation"))
    app.play_for(40)
    assert app.find("invitation")


def test_a_visitor_cannot_go_above_the_operators_volume(kiosk):
    app = kiosk(volume=0)
    app.tap(*TO_THE_TABLE, "menu", "settings", "volume-more")
    assert app.settings.stored.volume == 0


def test_the_large_screen_stays_open_and_shows_no_pointer(kiosk):
    app = kiosk(large_screen=True)
    second = app.game.second_screen
    app.settings.change(audience_window=True, full_screen=False)
    second.arrange()
    second.window.close()
    app.settle()
    assert (second.window.isVisible(), second.window.cursor().shape()) == (True, Qt.CursorShape.BlankCursor)


def test_the_whole_cycle(kiosk):
    app = kiosk(editions=["kleppesto"], typed_names=True)
    assert (app.says("Trykk for å spele"), app.game.awake.is_held) == (True, True)
    app.let_computers_play(1)
    assert (app.state.rolled, app.speaker.played) == (True, [])

    app.tap("invitation-2", "party-2", "name-0")
    app.type("solveig")
    app.tap("key-done", "length-2")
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
    app.tap("invitation-0", "party-2")
    assert app.texts("name-0") == ["Namn", "Anker"]
    app.play_for(61)
    assert app.find("invitation")


def test_the_question_is_in_nynorsk_and_can_be_answered_no(kiosk):
    app = kiosk(idle_seconds=10)
    app.tap(*TO_THE_TABLE)
    app.play_for(11)
    assert app.says("Spelar de framleis?")
    app.tap("agree")
    assert app.find("invitation")


def test_a_second_kiosk_leaves_the_first_ones_game_alone(kiosk):
    first = kiosk(editions=["kleppesto"])
    first.tap(*TO_THE_TABLE)
    assert kiosk().find("invitation")
    assert b"Paraply" in stored(first)


def test_a_visitor_finds_no_way_out(kiosk):
    app = kiosk()
    ways_out = (
        "quit",
        "full_screen",
        "presenter",
        "archive",
        "export",
        "saved_games",
        "exit",
        "workshop",
        "open_board",
        "use_as_kiosk",
    )
    for taps in (["invitation-0"], ["party-2", "length-2", "menu"], ["settings"], ["close", "menu", "open_story"]):
        app.tap(*taps)
        assert [name for name in ways_out if app.find(name)] == []
    app.window.showFullScreen()
    for key in (Qt.Key.Key_F11, Qt.Key.Key_Escape):
        QTest.keyClick(app.window, key)
    app.window.close()
    app.settle()
    assert (app.window.visibility(), app.window.cursor().shape()) == (
        QWindow.Visibility.FullScreen,
        Qt.CursorShape.BlankCursor,
    )


def test_a_hand_resting_in_the_corner_does_not_open_the_pin_pad(kiosk):
    app = kiosk()
    app.tap(*TO_THE_TABLE)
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
    app.tap(QPointF(100, 400), after=2)
    assert app.offers("party-1")


@pytest.mark.no_qt_log
@pytest.mark.parametrize("source", ["a press", "a timer"])
def test_an_error_is_logged_and_the_saved_game_comes_back(kiosk, monkeypatch, qtbot, source):
    app = kiosk()
    app.tap(*TO_THE_TABLE)
    app.play_for(1)
    broken = app.session
    with monkeypatch.context() as patch:
        patch.setattr(Session, "play", lambda *_: 1 / 0)
        if source == "a press":
            app.tap("roll")
        else:
            QTimer.singleShot(0, app.live.call_time)
            qtbot.wait(20)
    qtbot.waitUntil(lambda: app.live is not None and app.session is not broken)
    assert "division by zero" in (app.data_dir / "kiosk" / "errors.log").read_text()
    app.tap("roll")
    assert app.state.rolled


@pytest.mark.parametrize(("settings", "music"), [({}, ("", 0)), ({"music": True}, ("kleppesto", 40))])
def test_there_is_music_only_if_the_operator_wants_it_and_never_in_the_demonstration(kiosk, settings, music):
    app = kiosk(demonstration_sound=True, **settings)
    assert app.speaker.music == ("", 0)
    app.tap(*TO_THE_TABLE)
    assert (bool(app.state), app.find("invitation"), app.speaker.music) == (True, None, music)
