"""What lets a librarian set the kiosk up, and a visitor use it, with no manual."""

import json

import pytest

from kleppesto_qt.storage.editions import board_files
from kleppesto_qt.storage.kiosk.kiosk_files import KioskFiles
from tests import towns
from tests.ui import inspection


def operate(app):
    app.open_pin_pad()
    app.enter("4711")


def test_setting_up_starts_with_what_a_kiosk_is_and_ends_on_the_venues_page(launch, tmp_path):
    app = launch()
    app.tap("settings", "use_as_kiosk")
    assert (app.says("Kva er ein kiosk?", "question"), app.find("entry")) == (True, None)
    app.tap("answer-0")
    app.enter("4711")
    app.enter("4711")
    app.tap("answer-0", "answer-0", "answer-1", "venue")
    app.type("biblioteket")
    app.tap("key-done")
    assert (app.game.becomes_kiosk, list(inspection.faults(app))) == (False, [])
    app.tap("open_kiosk")
    settings = KioskFiles(tmp_path).settings
    assert (app.game.becomes_kiosk, settings.venue) == (True, "Biblioteket")
    assert settings.idle_seconds == settings.start_idle_seconds


def test_a_board_is_added_from_the_operators_pages_and_is_on_offer_at_once(kiosk, tmp_path, documents):
    source = towns.write(tmp_path / "elsewhere" / "town.json", towns.town())
    (documents / "Elvedal.kleppesto").write_bytes(board_files.packed(board_files.from_edition(source), source))
    app = kiosk()
    operate(app)
    app.tap("add_board", "file-Elvedal.kleppesto")
    app.let_it_work()
    app.tap("answer-0")
    app.let_it_work()
    assert app.item("edition-elvedal").property("checked")
    app.tap("close", "invitation", "party-2", "length-2")
    assert app.session.edition.id == "elvedal"
    assert KioskFiles(tmp_path).settings.editions == ["elvedal", "kleppesto", "eventyr"]


def test_one_time_out_serves_for_a_game_and_for_every_other_screen(kiosk):
    app = kiosk()
    operate(app)
    app.tap("tab-4")
    assert [name for name in ("countdown_seconds", "paused_minutes", "start_idle_seconds") if app.find(name)] == []
    app.tap("idle_seconds")
    app.enter("200")
    app.tap("close")
    for taps, is_over in ((["invitation"], "invitation"), (["invitation", "party-2", "length-2"], "still_there")):
        app.tap(*taps)
        app.play_for(190)
        assert app.find(is_over) is None
        app.play_for(12)
        assert app.find(is_over)


def test_an_older_settings_file_keeps_its_four_times_when_something_else_is_changed(kiosk, tmp_path):
    times = {"idle_seconds": 300, "countdown_seconds": 10, "start_idle_seconds": 20, "paused_minutes": 40}
    app = kiosk(**times)
    operate(app)
    app.tap("typed_names", "close", "invitation")
    assert json.loads((tmp_path / "kiosk.json").read_text()).items() >= times.items()
    app.play_for(22)
    assert app.find("invitation")


def test_visits_count_people_and_those_who_play_again_only_once(kiosk):
    app = kiosk()
    app.tap("invitation", "party-3", "length-2")
    app.play_for(1)
    app.table.rematch()
    app.play_for(1)
    app.navigator.reset()
    app.tap("invitation", "party-1", "length-2")
    operate(app)
    app.tap("tab-3")
    assert (app.texts("visits-0")[1:3], app.texts("visits-1")[1:3]) == (["Personar", "Starta spel"], ["4", "3"])


def test_a_visitor_can_go_back_each_step_and_change_the_language(kiosk):
    app = kiosk()
    app.tap("invitation-2", "party-2", "next_language")
    assert app.says("Klare til å spele?")
    app.tap("back")
    assert app.says("Kor mange er de?")
    app.tap("back")
    assert app.find("invitation")


@pytest.mark.parametrize(("minutes", "offered"), [(20, ["length-2"]), (5, ["length-2", "length-3"])])
def test_only_lengths_that_differ_are_offered(kiosk, minutes, offered):
    app = kiosk(minutes=minutes, more_lengths=["family"])
    app.tap("invitation", "party-1")
    assert [name for name in ("length-2", "length-3") if app.find(name)] == offered


def test_every_visitor_begins_with_the_same_board(kiosk):
    app = kiosk()
    chosen = []
    for _ in range(3):
        app.tap("invitation")
        chosen.append(app.screen.choice.chosen)
        app.tap("edition-eventyr", "back")
    assert chosen == ["kleppesto"] * 3


@pytest.mark.parametrize("lies_flat", [False, True])
def test_only_a_kiosk_that_lies_flat_offers_to_turn_the_panel(kiosk, lies_flat):
    app = kiosk(turn_to_player=lies_flat)
    app.tap("invitation", "party-2", "length-2")
    assert bool(app.find("turn_hand")) == lies_flat
    app.tap("plaque-0")
    assert bool(app.find("turn_estate")) == lies_flat


def test_the_exhibit_opens_with_no_game_and_closes_when_it_is_left(kiosk, tmp_path):
    app = kiosk()
    app.tap("exhibit", "next_place", "next_language", "next_language")
    assert (app.says("Welcome to Askøy", "story"), app.table, list(inspection.faults(app))) == (True, None, [])
    app.play_for(62)
    assert (bool(app.find("invitation")), app.settings.stored.language) == (True, "nn")
    app.tap("exhibit", "close")
    assert app.find("invitation")
