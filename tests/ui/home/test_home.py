"""The home screen: its doors, its first picture, and the table that is built behind it."""

import json
import subprocess
import sys

import pytest
from PySide6.QtCore import QLocale, QObject

from kleppesto_qt.engine.commands import Buy, Roll
from kleppesto_qt.session.session import Session
from kleppesto_qt.storage.saves import saved_games
from kleppesto_qt.storage.settings import SettingsFile
from tests.positions import contents, position
from tests.ui import inspection


@pytest.fixture
def saved(tmp_path):
    def save(*players, **rest):
        session = Session.from_scenario(
            position(*players, **{"dice": [[1, 2]]} | rest), saved_games.new_folder(tmp_path)
        )
        session.close()
        return session

    return save


def controls(app):
    return [item.objectName() for item in app.items() if inspection.is_button(item)]


def test_a_first_start_is_three_taps_from_a_throw(launch):
    app = launch(speed=None)
    assert controls(app) == ["choose_language", "settings", "more", "new_game", "learn", "puzzles"]
    app.tap("new_game", "start_game", "roll")
    assert app.state.rolled


def test_a_game_goes_on_with_one_tap(launch, saved):
    game = saved({}, {}, {"out": True, "cash": 0}, turn=1, options={"round_limit": 25})
    app = launch()
    assert controls(app) == ["choose_language", "settings", "more", "resume", "new_game", "learn", "puzzles"]
    assert app.texts("resume") == ["Hald fram", "Omgang 1 av 25\nOla sin tur", "Kari", "Ola", "Siv"]
    app.tap("resume")
    assert (app.state, app.offers("roll")) == (game.state, True)


def test_the_cover_is_that_of_the_saved_game(launch, saved):
    saved(edition="eventyr")
    assert launch().texts("title") == ["Eventyr"]


@pytest.mark.parametrize(
    ("system", "words"), [("nb_NO", "Nytt spel"), ("nn_NO", "Nytt spel"), ("sv_SE", "New game"), ("C", "New game")]
)
def test_a_first_start_is_in_nynorsk_on_a_norwegian_system_and_otherwise_in_english(launch, monkeypatch, system, words):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    early = []
    app = launch(speed=None, while_loading=lambda app: early.extend(app.texts("new_game")))
    assert early == app.texts("new_game") == [words]


def test_settings_that_name_no_language_keep_their_nynorsk(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("en_GB"))
    (tmp_path / "settings.json").write_text("{}")
    assert launch(speed=None).texts("new_game") == ["Nytt spel"]


def test_the_language_is_changed_with_two_taps_and_is_kept(launch, saved):
    saved()
    app = launch()
    app.tap("choose_language", "choice-en")
    assert (app.texts("choose_language"), app.texts("resume")[:2]) == (["English"], ["Continue", "Kari is next"])
    app.tap("resume")
    assert app.says("Your turn, Kari")
    assert SettingsFile(app.data_dir).settings.language == "en"


@pytest.mark.parametrize(
    ("door", "then"),
    [
        ("resume", "roll"),
        ("new_game", "start_game"),
        ("more", "workshop"),
        ("settings", "tips"),
        ("choose_language", "choice-en"),
    ],
)
def test_a_touch_while_the_program_loads_is_not_lost(launch, saved, door, then):
    saved()
    app = launch(while_loading=lambda app: app.tap(door, watch=False))
    assert app.offers(then)


def test_a_finger_that_is_down_when_the_loading_ends_still_presses(launch, saved):
    saved()
    app = launch(while_loading=lambda app: app.touch(down={0: "resume"}))
    app.touch(up=[0])
    assert app.offers("roll")


def test_the_first_picture_is_what_the_home_screen_last_showed(launch, saved):
    saved(edition="eventyr")
    launch(language="en").close()
    early = []
    launch(speed=None, while_loading=lambda app: early.extend(app.texts("title") + app.texts("resume")))
    assert early == ["Eventyr", "Continue", "Kari", "Ola"]


def test_a_first_picture_that_is_out_of_date_is_put_right(launch, saved, tmp_path):
    saved()
    launch().close()
    saved_games.delete_all(tmp_path)
    app = launch(while_loading=lambda app: app.tap("resume", watch=False))
    assert (app.find("resume"), app.find("alert"), app.offers("new_game")) == (None, None, True)


@pytest.mark.parametrize(
    "change",
    [
        {"players": 3},
        {"players": [{"name": "Kari", "token": "https://example.invalid/a.png"}]},
        {"edition": None},
        {"version": 2},
    ],
    ids=str,
)
def test_an_odd_copy_of_the_home_screen_is_passed_over(launch, saved, tmp_path, change):
    saved(edition="eventyr")
    launch().close()
    copy = tmp_path / "home.json"
    copy.write_text(json.dumps(json.loads(copy.read_bytes()) | change))
    early = []
    app = launch(while_loading=lambda app: early.extend(app.texts("title")))
    assert (early, app.texts("title")) == (["Kleppestø"], ["Eventyr"])


def test_the_home_screen_needs_neither_pydantic_nor_the_engine():
    script = "import sys, kleppesto_qt.app.running; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "kleppesto_qt.viewmodels.home.home" in loaded
    assert [name for name in loaded if name.startswith(("pydantic", "kleppesto_qt.engine"))] == []


def hidden_board(app):
    return app.window.findChild(QObject, "board")


def test_the_table_behind_the_home_screen_does_nothing_until_it_is_asked_for(launch, saved, tmp_path):
    saved({"bot": "normal"}, {"bot": "normal"}, options={"time_limit_minutes": 1})
    before = contents(tmp_path / "games")
    app = launch()
    app.play_for(120)
    board = hidden_board(app)
    assert (board.isVisible(), app.speaker.played, contents(tmp_path / "games")) == (False, [], before)
    app.tap("resume", watch=False)
    assert (board.isVisible(), app.state.rolled, app.session.table_state.seconds_played < 1) == (True, False, True)
    app.play_for(3)
    assert saved_games.saved_games(tmp_path)[0].read().game.state == app.state != position().state
    assert app.speaker.played


def test_a_game_that_was_played_on_elsewhere_goes_on_from_its_last_move(launch, saved, tmp_path):
    saved()
    app = launch()
    app.play_for(1)
    elsewhere = Session.resume(saved_games.saved_games(tmp_path)[0])
    elsewhere.play(Roll(0), Buy(0))
    elsewhere.close()
    app.tap("resume")
    assert (app.state, app.offers("end_turn")) == (elsewhere.state, True)


def test_deleting_the_saved_game_takes_it_off_the_home_screen(launch, saved):
    saved()
    app = launch()
    app.tap("more", "archive", "delete-0", "agree", "close")
    assert (app.find("resume"), hidden_board(app)) == (None, None)
