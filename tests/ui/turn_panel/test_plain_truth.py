"""What the table shows is so now, stays long enough to be read, and invites no mistake."""

import errno

import pytest
from PySide6.QtGui import QColor

from kleppesto_qt.storage.files import durable
from tests.positions import do, owned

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


@pytest.mark.parametrize(
    ("answer", "title", "detail"),
    [
        ("accept", "Bytet er gjort", "Ola fekk Juvik kai og 100 kr. Kari fekk 4 tomter."),
        ("reject", "Det vart ikkje noko byte", "Ingenting har skifta eigar."),
    ],
)
def test_whoever_answers_a_trade_is_told_what_changed_hands(table, answer, title, detail):
    offer = do(0, "offer", to=1, give={"deeds": [5], "cash": 100}, take={"deeds": [6, 8, 11, 13]})
    app = table(deeds=owned(0, 5) | owned(1, 6, 8, 11, 13), dice=[[1, 2]], commands=[do(0, "roll"), offer])
    app.tap("continue", answer)
    assert app.texts("panel-title") + app.texts("panel-detail") == [
        title,
        f"{detail}\nGi nettbrettet tilbake til Kari.",
    ]


def test_a_computers_yes_says_what_changed_hands(table):
    app = table({}, {"bot": "normal"}, deeds=owned(0, 5), **ROLLED)
    app.tap("open_trade", "square-5", "offer")
    app.let_computers_play()
    assert app.texts("panel-title") + app.texts("panel-detail") == ["Ola sa ja!", "Ola fekk Juvik kai."]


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
