"""Nobody loses money by missing a button, and no touch is dropped without a word."""

from collections import Counter

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from kleppesto_qt.viewmodels.input import contacts
from tests.positions import do, owned
from tests.ui.remarks import BROAD, CHANGED, CROWDED, HELD, IN_A_RUN, SLID

PAY_EACH = {"dice": [[3, 4]], "cards": ["chance.pay-each"], "commands": [do(0, "roll")]}


@pytest.fixture
def sale(table):
    """Kari may buy Flossmyra."""
    return table(deeds=owned(0, 6, 8, 9), dice=[[1, 2]], commands=[do(0, "roll")])


@pytest.fixture
def widths(monkeypatch):
    """QTest cannot give a touch a size. The last one in this list is taken for it."""
    widths = [0]
    monkeypatch.setattr(contacts, "width_of", lambda point: widths[-1])
    return widths


def untouched(app, told=None):
    assert told is None or app.texts("explanation") == [told]
    return (app.cash(), app.state.turn, app.page) == (15000, 0, "act")


def test_a_double_tap_acts_once_and_the_same_decision_can_be_made_again(table):
    app = table({}, {}, {}, {}, **PAY_EACH)
    app.tap("pay")
    for gap in (0.02, 0.2, 0.38):
        app.tap("pay", after=gap)
        assert (app.cash(), app.texts("explanation")) == (14500, [IN_A_RUN])
    app.tap("pay", "pay", after=0.5)
    assert app.cash() == 13500


def test_one_players_taps_do_not_go_on_to_pay_the_next_ones_bill(table):
    app = table({"position": 14}, {}, {}, dice=[[1, 2]], cards=["luck.collect-each"], window={"turn_to_player": False})
    app.tap("roll", "continue", "pay")
    app.tap("pay", "pay", "pay", after=0.7)
    assert (app.cash(1), app.cash(2)) == (14900, 15000)


@pytest.mark.parametrize("pace", [0.1, 0.5, 1.2, 3])
@pytest.mark.parametrize("words", ["hurry", "card", "notice", "pass_tablet"])
def test_no_decision_ever_comes_up_where_the_game_asks_for_hurrying_or_going_on(table, words, pace):
    dice = [[3, 4] if words == "card" else [1, 2]]
    app = table({"side": "bottom"}, {"side": "bottom"}, deeds=owned(0, 5), dice=dice, cards=["chance.release"])
    app.tap("roll", watch=words != "hurry")
    if words == "hurry":
        (label,) = [item for item in app.items() if item.objectName() == "hurrying_words"]
        spot = app.middle(label)
    else:
        trade = ["open_trade", "square-5", "offer"]
        app.tap(*{"card": [], "pass_tablet": trade, "notice": [*trade, "continue", "reject"]}[words])
        app.play_for(0.3)
        spot = app.middle("continue")
    before, page = app.state, app.page
    app.wait(0.3 if words == "hurry" else 1)
    app.tap(*[spot] * 4, after=pace, watch=False)
    assert (app.state is before, app.page == page) == (True, False)


@pytest.mark.parametrize("pace", [0.5, 0.9, 1.4, 1.9])
def test_a_slow_run_is_known_by_its_beat_and_ends_with_a_pause(table, sale, pace):
    spot = sale.middle("buy")
    app = table({"position": 31}, dice=[[6, 6]])
    app.tap("roll", watch=False)
    app.tap(*[spot] * 5, after=pace, watch=False)
    assert (app.state.owners[3], app.texts("explanation")) == (None, [IN_A_RUN])
    assert app.item("buy/pause_ring").property("progress") < 0.1
    app.play_for(0.5)
    assert 0.15 < app.item("buy/pause_ring").property("progress") < 0.6
    app.play_for(1.4 * pace - 0.2)
    assert not app.find("pause_ring")
    app.tap(spot, after=0)
    assert app.state.owners[3] == 0


def test_a_hurrying_finger_may_wander(table):
    app = table(dice=[[1, 2]])
    app.tap("roll", watch=False)
    app.tap("tray", "buy", "end_turn", "buy", after=0.45)
    assert untouched(app, IN_A_RUN)


def test_hurrying_does_not_put_a_card_away_unread(table):
    app = table(dice=[[3, 4]], cards=["chance.gain-a"])
    spot = app.box("roll").bottomLeft() + QPointF(60, -30)
    while app.page != "card":
        app.tap(spot, after=0.3, watch=False)
    app.tap(spot, after=0.3, watch=False)
    assert app.box("continue").contains(spot)
    assert (app.page, app.texts("explanation")) == ("card", [IN_A_RUN])


@pytest.mark.parametrize("pace", [0.2, 0.9])
def test_a_finger_that_never_pauses_gets_through_all_that_costs_nothing(table, pace):
    app = table(dice=[[3, 4]], cards=["chance.gain-a"], window={"turn_to_player": False})
    app.tap("roll", watch=False)
    seen_for = Counter()
    while app.state.turn == 0 and seen_for.total() < 20:
        seen_for[app.page] += pace + 0.06
        app.tap(app.find("continue") or app.find("end_turn") or "tray", after=pace, watch=False)
    assert (app.state.turn, seen_for["card"] >= 0.9, seen_for["act"] >= 0.9) == (1, True, True), seen_for


def test_no_run_of_taps_ends_a_turn_with_something_to_buy(table, sale):
    app = table(dice=[[1, 2]])
    app.tap("roll", watch=False)
    app.tap(*[sale.middle("end_turn")] * 12, after=0.5, watch=False)
    assert untouched(app, IN_A_RUN)


def test_undo_takes_only_a_deliberate_touch(sale):
    sale.tap("buy")
    sale.tap("undo", hold=5)
    assert (sale.state.owners[3], sale.texts("explanation")) == (0, [HELD])
    sale.tap("undo")
    assert sale.state.owners[3] is None


def test_closing_a_page_does_not_run_on_into_the_end_of_the_turn(sale):
    sale.tap("open_build")
    sale.tap(*[sale.middle("done")] * 4, after=0.7)
    assert untouched(sale, IN_A_RUN)


@pytest.mark.parametrize(("delay", "cash"), [(0.0, 15000), (0.29, 15000), (0.31, 14400)])
def test_a_decision_must_have_been_there_for_a_moment(sale, delay, cash):
    sale.tap("menu", "close")
    sale.tap("buy", after=delay, hold=0.5)
    assert (sale.cash(), bool(sale.find("explanation"))) == (cash, cash == 15000)


def test_decisions_wait_longer_after_the_panel_has_turned(sale):
    sale.tap("turn_hand", watch=False)
    sale.tap("buy", after=0.5)
    assert untouched(sale, CHANGED)
    sale.tap("buy")
    assert sale.cash() == 14400


def test_a_touch_that_began_before_the_button_appeared_does_nothing(table, sale):
    app = table(dice=[[1, 2]])
    app.tap("roll", watch=False)
    app.touch(down={0: sale.middle("buy")})
    app.watch()
    app.wait(0.5)
    app.touch(up=[0])
    assert untouched(app)


def test_a_button_that_goes_away_under_the_finger_says_so(table):
    app = table(deeds=owned(1, 3), dice=[[1, 2]], commands=[do(0, "roll")], window={"auto_pay": True})
    app.tap("pay", after=0.7, hold=1)
    assert (app.cash(), app.texts("explanation")) == (14960, [CHANGED])


@pytest.mark.parametrize("cover", ["menu", "square-39"])
def test_a_tap_does_not_reach_through_a_page(sale, cover):
    spot = sale.box("buy").topRight() + QPointF(-8, 8)
    sale.tap(cover, spot)
    assert untouched(sale)


def test_a_resting_palm_spends_nothing(sale):
    sale.tap("buy", hold=5)
    assert untouched(sale, HELD)
    spot = sale.middle("buy")
    sale.wait(1)
    sale.touch(down={0: spot + QPointF(0, -70)})
    sale.tap(spot, after=3, finger=1)
    assert untouched(sale, CROWDED)


def test_size_guards_only_money_and_is_judged_by_the_device(table, widths):
    app = table(dice=[[1, 2], [2, 3]])
    widths.append(139)
    app.tap("roll", "buy", "menu", "close")
    assert app.cash() == 14400
    widths.append(400)
    app.tap("end_turn", "roll", "buy")
    assert (app.cash(1), app.texts("explanation")) == (15000, [BROAD])


def test_what_is_harmless_takes_any_finger(table, widths):
    app = table(dice=[[1, 2], [2, 3]])
    widths.append(20)
    app.tap("hint")
    widths.append(300)
    app.tap("menu", "back", "square-5", hold=1.7)
    assert app.find("deed")
    app.tap("close", "roll", hold=4)
    app.tap("end_turn")
    app.tap("roll", after=0)
    assert (app.state.turn, app.state.rolled) == (1, True)


def test_the_menu_opens_while_things_move(table):
    app = table()
    app.tap("roll", "menu", after=0.2, watch=False)
    assert app.find("back")


@pytest.mark.parametrize("resting_on", ["roll", "square-22"])
def test_a_resting_hand_neither_swallows_a_tap_nor_presses_when_lifted(table, resting_on):
    app = table(dice=[[1, 2]])
    app.touch(down={1: app.middle(resting_on) - QPointF(0, 40)})
    app.tap("roll", after=3)
    app.tap("buy")
    app.touch(up=[1])
    assert (app.cash(), app.find("deed")) == (14400, None)


@pytest.mark.parametrize("length", [50, 200])
def test_a_wipe_across_a_button_spends_nothing(sale, length):
    spot = sale.middle("buy")
    sale.wait(1)
    sale.touch(down={0: spot - QPointF(length / 2, 0)})
    sale.touch(move={0: spot + QPointF(length / 2, 0)})
    sale.touch(up=[0])
    assert untouched(sale, SLID)


def test_scrolling_a_list_presses_nothing_in_it(launch):
    app = launch()
    app.tap("new_game", "change", "options")
    app.resize(1280, 800)
    app.scroll_to("option-salary")
    spot = app.middle("option-salary")
    app.touch(down={0: spot})
    for step in range(1, 6):
        app.wait(0.05)
        app.touch(move={0: spot + QPointF(0, 9 * step)})
    app.touch(up=[0])
    assert app.middle("option-salary").y() > spot.y() + 6
    assert (app.find("key-done"), app.find("explanation")) == (None, None)


def test_two_fingers_on_two_buttons_do_nothing(sale):
    for gap in (0, 0.6):
        for lifts in ([[0, 1]], [[0], [1]], [[1], [0]]):
            sale.wait(1)
            sale.touch(down={0: "end_turn"} if gap else {0: "end_turn", 1: "buy"})
            if gap:
                sale.wait(gap)
                sale.touch(down={1: "buy"})
            for fingers in lifts:
                sale.touch(up=fingers)
            assert untouched(sale, CROWDED)
    sale.tap("buy")
    assert sale.cash() == 14400


def test_touches_are_timed_by_when_they_happened_and_not_by_when_they_are_handled(sale):
    sale.wait(1)
    sale.clock.stall(2)
    sale.stamper.lag = 2
    sale.touch(down={0: "buy"})
    sale.stamper.lag = 0
    sale.touch(up=[0])
    assert untouched(sale, HELD)

    sale.wait(1)
    sale.touch(down={0: "buy"})
    sale.clock.stall(1.6)
    sale.stamper.lag = 1.52
    sale.touch(up=[0])
    assert sale.cash() == 14400


def test_a_stall_is_no_pause_in_a_run(table, sale):
    app = table(dice=[[1, 2]])
    app.tap("roll", sale.middle("buy"), after=0.3, watch=False)
    app.clock.stall(2)
    app.stamper.lag = 1.7
    app.tap("buy", after=0)
    assert untouched(app, IN_A_RUN)


def test_a_mouse_works_and_its_double_click_acts_once(table):
    app = table({}, {}, {}, **PAY_EACH)
    app.wait(1)
    QTest.mouseDClick(app.window, Qt.MouseButton.LeftButton, pos=app.middle("pay").toPoint())
    assert app.cash() == 14500


def test_the_space_bar_hurries_and_does_not_run_on(table):
    app = table(dice=[[1, 2]])
    for key in (Qt.Key.Key_Shift, *[Qt.Key.Key_Space] * 6):
        QTest.keyClick(app.window, key)
        app.play_for(0.7)
    assert untouched(app, IN_A_RUN)
    app.play_for(1)
    QTest.keyClick(app.window, Qt.Key.Key_Space)
    assert app.state.turn == 1
