"""Looking at anyone's estate, and managing one's own by a plan."""

import pytest

from kleppesto_qt.storage.saves import saved_games
from tests.positions import do, owned

ROLLED = {"dice": [[4, 6]], "commands": [do(0, "roll")]}
ORANGES = owned(0, 16, 18, 19)


def levels(app):
    return app.state.levels_in_group(16)


def test_one_tap_shows_anyones_estate_facing_their_seat(table):
    deeds = owned(1, 16) | owned(1, 18, mortgaged=True) | owned(2, 19) | owned(1, 5)
    app = table({}, {}, {}, deeds=deeds, **ROLLED)
    app.tap("plaque-1")
    assert (app.texts("estate-name"), app.item("estate").rotation()) == (["Ola"], 90)
    assert app.texts("estate-cash") + app.texts("estate-worth") == ["Pengar", "15 000 kr", "Formue", "19 700 kr"]
    assert (app.says("Pantsett", "deed-18"), app.says("Siv", "deed-19")) == (True, True)
    app.tap("deed-16")
    assert (app.says("Vent til Kari", "explanation"), app.find("confirm")) == (True, None)
    app.tap("group-5")
    assert app.says("Til sals", "deed-15")
    app.tap("plaque-2")
    assert (app.says("Ola", "deed-16"), app.item("estate").rotation()) == (True, 180)
    app.tap("plaque-2")
    assert app.offers("end_turn")


@pytest.mark.parametrize(
    ("taps", "moment"),
    [([], "moving"), (["pay"], "act"), (["pay", "open_trade"], "compose")],
)
def test_it_opens_at_any_time_and_leaves_the_table_as_it_was(table, taps, moment):
    app = table({}, {}, deeds=owned(1, 5), dice=[[3, 4]], cards=["chance.cost"])
    app.tap("roll", watch=bool(taps))
    app.tap(*taps)
    assert app.page == moment
    before = app.state
    app.tap("plaque-1", after=0.2)
    assert app.find("deed-5")
    app.tap("done")
    assert (app.state, app.page) == (before, moment if taps else "card")


def test_three_hotels_take_seven_taps_one_save_and_one_undo(table):
    app = table({"cash": 20000}, deeds=ORANGES, **ROLLED)
    entries = len(app.session.history.entries)
    app.tap("plaque-0", *["more-16"] * 2, after=0.25)
    assert app.texts("deed-19")[1:] == ["Ny leige", "2 200", "no 320"]
    assert app.texts("confirm") == ["Bygg for 6 000 kr", "Du har 14 000 kr att etterpå"]
    assert (app.says("Leige 2 200", "square-19"), levels(app), app.cash()) == (True, [0, 0, 0], 20000)
    app.tap(*["more-16"] * 3, after=0.25)
    app.tap("confirm", after=0.5)
    assert (levels(app), app.cash(), len(app.session.history.entries)) == ([5, 5, 5], 5000, entries + 1)
    assert saved_games.saved_games(app.data_dir)[0].read().game.state == app.state
    app.tap("undo")
    assert (levels(app), app.cash()) == ([0, 0, 0], 20000)


def test_three_mortgages_take_five_taps(table):
    app = table(deeds=owned(0, 5, 12, 39), **ROLLED)
    app.tap("plaque-0", "square-5", "square-12", "square-39", "confirm")
    assert ([app.state.mortgaged[deed] for deed in (5, 12, 39)], app.cash()) == ([True] * 3, 18750)
    app.tap("open_mortgage", "square-5")
    assert app.texts("confirm")[0] == "Løys ut for 1 100 kr"


def test_a_plan_can_mortgage_to_build_and_refuses_what_it_cannot_pay_for(table):
    app = table({"cash": 1000}, deeds=ORANGES | owned(0, 5), **ROLLED)
    app.tap("open_build", "deed-16", "deed-18")
    assert app.says("ikkje nok", "explanation")
    app.tap("square-5", "square-18", "square-5")
    assert app.says("ikkje nok", "explanation")
    assert app.texts("confirm")[0] == "Gjer alt: −1 000 kr"
    app.tap("confirm")
    assert (levels(app), app.state.mortgaged[5], app.cash()) == ([1, 1, 0], True, 0)


def test_single_houses_are_sold_and_a_whole_group_mortgaged(table):
    app = table(deeds=owned(0, 16, 18, 19, buildings=1), **ROLLED)
    app.tap("plaque-0", "switch_tool", "deed-18")
    assert app.texts("confirm")[0] == "Sel for 500 kr"
    app.tap("less-16", "deed-19", "confirm")
    assert (levels(app), app.state.mortgaged[19], app.cash()) == ([0, 0, 0], True, 17500)
    app.tap("plaque-0", "more-16", "more-16", "confirm")
    assert (levels(app), app.state.mortgaged[19]) == ([1, 1, 1], False)


def test_a_plan_that_is_dropped_or_closed_changes_nothing(table):
    app = table(deeds=ORANGES, **ROLLED)
    before = app.state
    app.tap("plaque-0", "more-16", "drop_plan")
    assert not app.find("confirm")
    app.tap("more-16", "close")
    assert (app.state, app.says("Leige 320", "square-19")) == (before, True)


@pytest.mark.parametrize("pace", [0.1, 0.35, 0.8])
def test_tapping_on_after_the_gold_press_does_not_end_the_turn(table, pace):
    app = table(deeds=ORANGES, **ROLLED)
    app.tap("plaque-0", "more-16")
    app.wait(1)
    app.tap(*[app.middle("confirm")] * 5, after=pace, watch=False)
    assert (levels(app), app.state.turn) == ([1, 1, 1], 0)


def test_a_debtor_sees_when_the_plan_covers_the_bill(table):
    app = table({"cash": 0}, deeds=owned(0, 16, 18, 19, buildings=2), dice=[[1, 3]], commands=[do(0, "roll")])
    app.tap("open_build", "less-16")
    assert (app.texts("estate-note"), app.offers("switch_tool")) == (["Du manglar 500 kr"], False)
    app.tap("deed-16")
    assert app.texts("estate-note") == ["Nok til rekninga"]
    app.tap("confirm", "pay")
    assert (levels(app), app.cash()) == ([0, 1, 1], 0)


def test_a_plan_stops_where_a_building_must_be_auctioned(table):
    others = owned(1, 6, 8, 9) | owned(2, 11, 13, 14, 21, 23, 24, buildings=4)
    app = table({}, {}, {"cash": 0}, edition="eventyr", deeds=ORANGES | others)
    app.tap("plaque-0", "more-16", "more-16")
    assert (app.says("Planen stoppar her", "explanation"), app.texts("confirm")[0]) == (True, "Bygg og by")
    app.tap("confirm")
    assert (sum(levels(app)), app.state.auction.leader, app.page) == (2, 0, "auction")


def test_computers_wait_while_an_estate_is_open(table):
    app = table({}, {"bot": "normal"}, **ROLLED)
    app.tap("end_turn", "plaque-1")
    app.play_for(30)
    assert (app.state.rolled, app.item("estate").rotation()) == (False, 0)


@pytest.mark.parametrize(
    ("deeds", "words"),
    [
        ({}, "Resten av gruppa er til sals"),
        (owned(1, 16) | owned(0, 18), "Resten: Ola og du"),
        (owned(1, 16), "Resten: Ola og banken"),
        (owned(0, 16, 18), "Då får du heile fargegruppa!"),
    ],
)
def test_the_buy_page_says_who_has_the_rest_of_the_group(table, deeds, words):
    app = table({"position": 16}, deeds=deeds, dice=[[1, 2]], commands=[do(0, "roll")])
    assert app.texts("panel-detail") == [words]
    app.tap("buy")
    assert (app.texts("panel-title") == ["Heile fargegruppa er di!"]) == words.endswith("!")


def test_a_deed_says_who_has_the_rest_of_the_group(table):
    app = table(deeds=owned(1, 16) | owned(0, 18))
    app.tap("square-19")
    assert app.texts("deed-group") == ["Resten: Ola og Kari"]


@pytest.mark.parametrize(
    ("taps", "told", "amount"),
    [
        (["more-16"] * 3, "Kari bygde 9 hus", "−9 000 kr"),
        (["more-16"] * 5, "Kari bygde 3 hotell", "−15 000 kr"),
        (["more-16", "square-5", "square-12"], "Kari pantsette 2 tomter og bygde 3 hus", "−1 250 kr"),
    ],
)
def test_the_table_is_told_all_that_a_plan_did(table, taps, told, amount):
    app = table({"cash": 30000}, deeds=ORANGES | owned(0, 5, 12), **ROLLED)
    app.tap("open_build", *taps, "confirm", after=0.5)
    assert {told, amount} <= {*app.texts("panel-frame")}
