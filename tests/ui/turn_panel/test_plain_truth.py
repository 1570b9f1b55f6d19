"""What the table shows is so now, stays long enough to be read, and invites no mistake."""

import errno

import pytest
from PySide6.QtGui import QColor

from kleppesto_qt.storage.files import durable
from tests.positions import do, owned
from tests.ui.scenes.positions import up_to_the_scene

ROLLED = {"dice": [[1, 2]], "commands": [do(0, "roll")]}
GOLD = QColor("#FFC53D")


def gold(app):
    names = ("build", "sell", "mortgage", "redeem")
    return [name for name in names if app.offers(name) and app.item(name).property("color") == GOLD]


def test_an_open_property_follows_the_game_and_the_language(table):
    app = table({"bot": "normal"}, {"bot": "normal"}, dice=[[1, 2], [4, 6]])
    app.tap("square-3", after=0)
    assert app.says("600 kr", "deed-owner")
    app.let_computers_play(2)
    assert app.texts("deed-owner") == ["Kari eig denne"]
    app.settings.change(language="en")
    assert app.texts("deed-owner") == ["Owned by Kari"]


@pytest.mark.parametrize("speed", ["normal", "reduced"])
def test_a_bill_that_pays_itself_can_be_read_first(table, speed):
    app = table(deeds=owned(1, 3), dice=[[1, 2]], window={"speed": speed, "auto_pay": True})
    app.tap("roll")
    app.play_for(1.2)
    assert (app.page, app.cash()) == ("bill", 15000)
    app.play_for(0.5)
    assert (app.page, app.cash()) == ("act", 14960)


@pytest.mark.parametrize("answer", ["accept", "reject"])
def test_a_trade_is_told_once_and_then_the_tablet_goes_back(table, answer):
    offer = do(0, "offer", to=1, give={"deeds": [5], "cash": 100}, take={"deeds": [6, 8]})
    players = [{"side": "bottom"}] * 2
    app = table(*players, deeds=owned(0, 5) | owned(1, 6, 8), dice=[[1, 2]], commands=[do(0, "roll"), offer])
    app.tap("continue")
    app.tap(answer, watch=False)
    app.play_for(0.5)
    assert [app.says(words) for words in ("Bytet er gjort", "Juvik kai", "100 kr")] == [answer == "accept"] * 3
    app.watch()
    assert app.texts("panel-title") == ["Gi nettbrettet tilbake til Kari."]


def test_a_computers_yes_says_what_changed_hands(table):
    app = table({}, {"bot": "normal"}, deeds=owned(0, 5), **ROLLED)
    app.tap("open_trade", "square-5", "offer")
    up_to_the_scene(app, [])
    assert (app.says("Bytet er gjort", "scene"), app.says("Juvik kai", "scene")) == (True, True)


@pytest.mark.parametrize("button", ["rematch", "new_game"])
def test_a_finished_game_that_is_not_saved_is_not_dropped_unasked(table, monkeypatch, button):
    def refuse(*arguments):
        raise OSError(errno.ENOSPC, "refused")

    app = table()
    monkeypatch.setattr(durable, "write_synced", refuse)
    app.tap("menu", "choose_leaver", "give_up-0", "ask_again", "give_up", button)
    assert app.says("dei siste trekka går tapt")
    app.tap("dismiss")
    assert app.find("winner")
    app.tap(button, "agree")
    assert (app.find("winner"), app.offers("roll" if button == "rematch" else "start_game")) == (None, True)
