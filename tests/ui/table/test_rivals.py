"""Rivals are chosen, show their mood and make remarks, and the record keeps who has beaten them."""

import json

import pytest

from kleppesto_qt.storage.record import Record
from kleppesto_qt.storage.saves import saved_games
from kleppesto_qt.storage.settings import KnownPlayer
from kleppesto_qt.viewmodels.context import AppContext
from tests import towns
from tests.positions import do, owned

SELMA = {"name": "Selma", "bot": "seal"}
KNOWN = {"known_players": [KnownPlayer(name="Kari", token="anchor"), KnownPlayer(name="Siv", token="cod")]}
ONTO_HOTELS = {"dice": [[1, 2]], "commands": [do(0, "roll")], "deeds": owned(1, 16, 18, 19, buildings=3)}


def face(app):
    return app.item("plaque-1/face").property("source").fileName()


def test_a_computers_seat_gets_a_rival_and_no_two_get_the_same(launch):
    app = launch()
    app.tap("new_game", "role-1-computer", "role-2-computer", "level-2", "rival-seal")
    assert app.says("Selma er alt med", "explanation")
    app.tap("rival-eagle")
    assert app.texts("greeting") == ["Vis meg kva du kan."]
    app.tap("done", "level-1", "rival-sheep", "back", "start_game")
    assert [(seat.name, seat.bot) for seat in app.session.seats[1:]] == [("Selma", "seal"), ("Øydis", "eagle")]


def test_drawing_lots_picks_another_rival(launch):
    app = launch()
    app.tap("new_game", "role-1-computer", "level-1", "draw_lots", "done", "start_game")
    assert app.session.seats[1].bot in ("puffin", "sheep", "gull", "otter", "eagle")


def test_a_rival_is_glad_of_a_large_rent_says_so_and_calms_down(table):
    app = table({"position": 16}, SELMA, **ONTO_HOTELS)
    assert (face(app), app.find("remark")) == ("seal-calm.svg", None)
    app.tap("pay")
    assert (face(app), app.texts("remark")) == ("seal-glad.svg", ["Kom snart att!"])
    app.play_for(4.1)
    assert (face(app), app.find("remark")) == ("seal-calm.svg", None)


def test_there_is_one_remark_a_round_at_most_and_none_twice_also_after_a_restart(table, launch):
    app = table({"position": 16}, SELMA, {"bot": "otter"}, **ONTO_HOTELS)
    app.tap("pay")
    app.close()
    app = launch()
    app.tap("resume")
    speak = app.session.take_turn_to_speak
    assert not speak(2, "group")
    app.state.turns_played += 3
    assert [speak(1, "rent_received"), speak(0, "group"), speak(2, "group"), speak(1, "group")] == [0, 0, 1, 0]


@pytest.mark.parametrize(("bot", "version"), [("normal", 2), ("seal", 3)])
def test_only_a_game_with_a_rival_needs_the_newer_save(table, tmp_path, bot, version):
    table({}, {"bot": bot}, edition=str(towns.write(tmp_path / "town.json", towns.town())))
    stored = json.loads((saved_games.saved_games(tmp_path)[0].path / "save.json").read_bytes())
    assert (stored["version"], "remarks" in stored["game"]["desk"]) == (version, False)


def win_against_selma(table):
    app = table({"cash": 20_000}, SELMA, {}, {}, options={"last_lap": False}, window=KNOWN)
    app.tap("menu", "ask_to_stop", "agree-0", "agree-2", "agree-3", "call_time")
    return app


def test_a_finished_game_is_counted_once_for_each_remembered_name(table, tmp_path):
    app = win_against_selma(table)
    assert [*Record(tmp_path).of(["Kari", "Selma", "Siv", "Per"])] == ["Kari", "Siv"]
    app.wait(3)
    app.tap("new_game", "known-Kari", "role-3-computer", "level-3")
    assert [rival for rival in ("seal", "otter") if app.find(f"rival-{rival}/beaten")] == ["seal"]
    app.tap("back", "back", "more", "records")
    assert app.texts("record")[-4:] == [
        *("Kari", "Spel: 1 · Sigrar: 1 · Best: 20 000 kr"),
        *("Siv", "Spel: 1 · Sigrar: 0 · Best: 15 000 kr"),
    ]
    app.tap("close", "more", "archive")
    assert app.says("Kari vann")


def test_a_game_that_was_killed_before_it_was_counted_is_counted_later(table, launch, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(AppContext, "count_last_game", lambda _: None)
        win_against_selma(table).close()
    assert Record(tmp_path).of(["Kari"]) == {}
    launch(speed=None).tap("new_game")
    assert Record(tmp_path).of(["Kari"])["Kari"].wins == 1


def test_forgetting_a_name_erases_its_record_for_good(table, tmp_path):
    app = win_against_selma(table)
    app.wait(3)
    app.tap("new_game", "forget_names", "known-Kari", "back", "new_game")
    assert "kari" not in (tmp_path / "record.json").read_text("utf-8").lower()
    assert [*Record(tmp_path).of(["Siv"])] == ["Siv"]


def test_a_damaged_record_is_kept_aside(table, tmp_path):
    (tmp_path / "record.json").write_text('{"people": {"kari": ')
    win_against_selma(table)
    assert [path.read_text() for path in tmp_path.glob("record.damaged*")] == ['{"people": {"kari": ']
    assert Record(tmp_path).of(["Kari"])["Kari"].games == 1
