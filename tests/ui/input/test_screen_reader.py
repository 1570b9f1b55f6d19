"""A screen reader's actions, as Qt's accessibility bridge hands them on."""

import pytest
from PySide6.QtGui import QAccessible

from tests.positions import do
from tests.ui.remarks import IN_A_RUN


@pytest.fixture
def sale(table):
    return table(dice=[[1, 2]], commands=[do(0, "roll")])


def face(app, name):
    return QAccessible.queryAccessibleInterface(app.item(name))


def act(app, name, action="Press", after=1.2):
    app.play_for(after)
    face(app, name).actionInterface().doAction(action)
    app.settle()


def test_a_press_does_not_reach_behind_a_page(sale):
    act(sale, "menu")
    act(sale, "buy")
    assert (sale.cash(), sale.offers("back")) == (15000, True)
    act(sale, "back")
    act(sale, "buy")
    assert sale.cash() == 14400


def test_a_press_that_comes_twice_acts_once(table):
    app = table({}, {}, {}, dice=[[3, 4]], cards=["chance.pay-each"], commands=[do(0, "roll")])
    act(app, "pay")
    act(app, "pay", after=0.1)
    assert (app.cash(), app.texts("explanation")) == (14500, [IN_A_RUN])


@pytest.mark.parametrize(
    ("switch", "setting", "value"), [("auto_pay", "auto_pay", True), ("speed-1", "speed", "quick")]
)
def test_a_toggle_changes_the_setting_with_the_switch(sale, switch, setting, value):
    sale.tap("menu", "settings")
    act(sale, switch, "Toggle")
    assert getattr(sale.settings.stored, setting) == value
    assert face(sale, switch).state().checked


def test_it_hears_each_thing_when_the_screen_shows_it_and_not_before(table):
    app = table(dice=[[3, 4]], cards=["chance.gain-a"])
    heard = []

    def hear(words):
        shown = app.live.playback.shown.players[0]
        heard.append((words[:14], app.live.playback.is_rolling, shown.position, shown.cash))

    app.table.effects.announced.connect(hear)
    app.tap("roll", watch=False)
    app.wait(0.7)
    assert heard == []
    app.watch()
    app.tap("continue")
    assert [(words.split()[0], *rest) for words, *rest in heard] == [
        ("Kari", False, 1, 15000),
        ("Kari", False, 7, 15000),
        ("Sjanse:", False, 7, 15000),
        ("Kari", False, 7, 15500),
    ]
