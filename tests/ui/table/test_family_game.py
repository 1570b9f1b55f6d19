"""The family length, and the helping hand."""

import secrets

from kleppesto_qt.storage.settings import SettingsFile
from tests.positions import do, owned
from tests.ui.player import TouchPlayer

HELPED = {"helping_hand": True}


def marked(app):
    return [item.parentItem().parentItem().objectName() for item in app.items() if item.objectName() == "suggested"]


def test_each_length_says_how_long_it_takes_for_these_players(launch):
    app = launch()
    app.tap("new_game", "change")
    two = app.texts("length-3")[:2]
    app.tap("done", "add-2", "add-3", "change")
    assert (two, app.texts("length-3")[:2]) == (["Familie", "ca. 30 min"], ["Familie", "ca. 35 min"])
    assert app.texts("length-0")[:2] == ["Standard", "ca. 85 min"]


def test_a_whole_family_game_with_a_helping_hand(launch, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda bits: 3)
    app = launch()
    app.tap("new_game", "change", "length-3", "done", "role-2-computer", "help-1", "choice-advice_and_cash")
    app.set_amounts(round_limit=3)
    app.tap("start_game")
    assert [app.cash(player) for player in range(3)] == [15000, 22000, 19000]
    assert [len(app.state.deeds_of(player)) for player in range(3)] == [2, 2, 2]
    app.tap("continue")
    assert app.texts("pause") == ["Omgang 1/3"]
    TouchPlayer(app).play_to_the_end()
    assert (app.state.turns_played, bool(app.find("winner"))) == (9, True)
    assert SettingsFile(app.data_dir).settings.last_game.players[1].help == "advice_and_cash"


def test_the_suggested_move_is_marked_only_for_the_helped_seat(table):
    app = table(HELPED | {"cash": 40000}, {}, deeds=owned(0, 16, 18, 19), dice=[[2, 3], [1, 2]])
    app.tap("roll")
    assert marked(app) == ["buy"]
    app.tap("buy")
    assert marked(app) == ["open_build"]
    app.tap("open_build")
    assert marked(app) == ["more-16"]
    app.tap("done", "end_turn", "roll")
    assert marked(app) == []


def test_the_helped_seat_is_warned_against_a_plainly_bad_trade(table):
    robbery = do(0, "offer", to=1, give={"deeds": [5]}, take={"deeds": [19], "cash": 6100})
    position = {"deeds": owned(0, 5, 16, 18) | owned(1, 19), "dice": [[4, 6]], "commands": [do(0, "roll"), robbery]}
    app = table({"bot": "hard"}, HELPED, {}, **position)
    assert (app.texts("meter"), marked(app)) == (["Pass på! Dårleg for Ola"], ["reject"])
    assert (app.offers("accept"), app.table.turn_panel.primary.shown.gold) == (True, False)


def test_the_helped_seat_has_tips_when_the_others_have_switched_them_off(table):
    app = table({}, HELPED, dice=[[4, 6]], window={"tips": False, "seen_tips": ["throw"]})
    assert not app.find("tip")
    app.tap("roll", "end_turn")
    assert app.says("Trykk på terningane", "tip")


def test_the_fairy_has_a_tip(table):
    app = table(edition="eventyr", fairy=3, dice=[[1, 2]])
    app.tap("roll")
    assert app.says("Der feen står", "tip")


def test_a_rule_is_found_by_its_heading(table):
    app = table()
    app.tap("menu", "rules", "topic-4")
    heading = next(
        item for item in app.items(app.item("rules-list")) if item.property("text") == app.texts("topic-4")[0]
    )
    assert 0 <= app.box(heading).top() - app.box("rules-list").top() < 20
