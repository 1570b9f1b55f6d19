"""Nobody loses money by missing a button."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from kleppesto_qt.viewmodels import touch_guard
from tests.positions import do, owned


@pytest.fixture
def sale(table):
    """Kari may buy Flossmyra."""
    return table(deeds=owned(0, 6, 8, 9), dice=[[1, 2]], commands=[do(0, "roll")])


def untouched(app):
    return (app.cash(), app.state.turn, app.page) == (15000, 0, "act")


@pytest.mark.parametrize("gap", [0.02, 0.2, 0.38])
def test_a_double_tap_acts_once(table, gap):
    app = table({}, {}, {}, dice=[[3, 4]], cards=["chance.pay-each"], commands=[do(0, "roll")])
    app.tap("pay")
    app.tap("pay", after=gap)
    assert app.cash() == 14500
    app.tap("pay")
    assert app.cash() == 14000


def test_hammering_on_one_spot_acts_once(table):
    app = table(deeds=owned(0, 1, 3, buildings=4), dice=[[4, 6]], commands=[do(0, "roll")])
    app.tap("open_build", "square-1", "build", "square-3", "build", "undo")
    app.tap(*["undo"] * 6, after=0.25)
    assert (app.state.buildings[1], app.state.buildings[3]) == (5, 4)


def test_a_double_tap_on_a_card_does_not_end_the_round(table):
    app = table(dice=[[3, 4]], cards=["chance.gain-a"])
    app.tap("roll")
    spot = app.middle("continue")
    app.tap(spot)
    app.tap(spot, after=0.35)
    assert (app.state.turn, app.page) == (0, "act")


@pytest.mark.parametrize(("delay", "cash"), [(0.0, 15000), (0.29, 15000), (0.31, 14400)])
def test_a_money_button_ignores_its_first_300_ms(table, delay, cash):
    app = table(dice=[[1, 2]])
    app.tap("roll")
    app.wait(delay)
    app.touch(down={0: "buy"})
    app.wait(0.5)
    app.touch(up=[0])
    assert app.cash() == cash


def test_a_touch_that_began_before_the_button_appeared_does_nothing(table, sale):
    spot = sale.middle("buy")
    app = table(dice=[[1, 2]])
    app.touch(down={1: spot})
    app.tap("roll", after=2)
    assert app.box("buy").contains(spot)
    app.wait(0.5)
    app.touch(up=[1])
    assert untouched(app)


def test_a_button_uncovered_by_the_menu_is_new(sale):
    spot = sale.middle("buy")
    sale.tap("menu", "close")
    sale.tap(spot, after=0.1)
    assert untouched(sale)


@pytest.mark.parametrize("cover", ["menu", "square-39"])
def test_a_tap_does_not_reach_through_a_page(sale, cover):
    spot = sale.box("buy").topRight() + QPointF(-8, 8)
    sale.tap(cover, spot)
    assert untouched(sale)


def test_a_resting_palm_spends_nothing(sale):
    sale.wait(1)
    sale.touch(down={0: "buy"})
    sale.wait(5)
    sale.touch(up=[0])
    assert untouched(sale)
    assert sale.says("Trykk kort", "explanation")


def test_a_palm_of_several_contacts_spends_nothing(sale):
    spot = sale.middle("buy")
    sale.wait(1)
    sale.touch(down={0: spot + QPointF(0, -70)})
    sale.wait(3)
    sale.tap(spot, finger=1)
    sale.touch(up=[0])
    assert untouched(sale)


def test_a_broad_contact_spends_nothing(sale, monkeypatch):
    # QTest cannot give a touch a size, so the limit is moved below the size that it gives.
    monkeypatch.setattr(touch_guard, "PALM_WIDTH", -1)
    sale.tap("buy")
    assert untouched(sale)


def test_a_hand_resting_on_the_edge_does_not_lock_the_game(sale):
    sale.touch(down={1: "square-22"})
    sale.tap("buy", after=3)
    sale.touch(up=[1])
    assert (sale.cash(), sale.find("deed")) == (14400, None)


def test_a_wipe_across_a_button_spends_nothing(sale):
    spot = sale.middle("buy")
    sale.wait(1)
    sale.touch(down={0: spot - QPointF(100, 0)})
    sale.touch(move={0: spot + QPointF(100, 0)})
    sale.touch(up=[0])
    assert untouched(sale)


@pytest.mark.parametrize("lifts", [[[0, 1]], [[0], [1]], [[1], [0]]])
@pytest.mark.parametrize("gap", [0, 0.6])
def test_two_fingers_on_two_buttons_do_nothing(sale, lifts, gap):
    sale.wait(1)
    if gap:
        sale.touch(down={0: "end_turn"})
        sale.wait(gap)
        sale.touch(down={1: "buy"})
    else:
        sale.touch(down={0: "end_turn", 1: "buy"})
    for fingers in lifts:
        sale.touch(up=fingers)
    assert untouched(sale)
    sale.tap("buy")
    assert sale.cash() == 14400


def test_a_tap_during_an_animation_only_hurries_it(table, sale):
    spot = sale.middle("buy")
    app = table(dice=[[1, 2]], window={"speed": "normal"})
    app.tap("roll")
    assert (app.page, app.find("buy")) == ("moving", None)
    app.tap(spot)
    app.tap(spot, after=0.35)
    assert untouched(app)


def test_a_finger_that_comes_down_during_an_animation_does_nothing_after_it(table, sale, qtbot):
    spot = sale.middle("buy")
    app = table(dice=[[1, 2]], window={"speed": "quick"})
    app.tap("roll")
    app.touch(down={0: spot})
    qtbot.waitUntil(lambda: app.page == "act")
    app.wait(0.5)
    app.touch(up=[0])
    assert untouched(app)


def test_money_buttons_stay_away_for_a_moment_when_the_panel_moves(table, qtbot):
    app = table(dice=[[1, 2]], commands=[do(0, "roll"), do(0, "end_turn")], window={"hold_back": 400})
    qtbot.waitUntil(lambda: app.offers("undo"))
    app.settle()
    app.wait(1)
    app.touch(down={0: "undo"})
    app.window.setProperty("holdBackTime", 60_000)
    app.touch(up=[0])
    assert (app.offers("end_turn"), app.find("buy")) == (True, None)
    app.window.setProperty("holdBackTime", 1)
    qtbot.waitUntil(lambda: app.offers("buy"))


def test_a_mouse_works_and_its_double_click_acts_once(table):
    app = table({}, {}, {}, dice=[[3, 4]], cards=["chance.pay-each"], commands=[do(0, "roll")])
    app.wait(1)
    QTest.mouseDClick(app.window, Qt.MouseButton.LeftButton, pos=app.middle("pay").toPoint())
    assert app.cash() == 14500
