"""What the table shows of the doubled rent, the double in jail and the last round."""

import pytest

from tests.positions import do, owned

ENGLISH = {"language": "en"}


@pytest.mark.parametrize(
    ("until_built", "line", "reckoning", "rule"),
    [
        (True, "Rent", "Not doubled: the group has buildings", "as long as the group has no buildings"),
        (False, "Whole group", "Whole group: 2 × 40 kr", "that has no buildings"),
    ],
)
def test_the_rent_beside_a_house_is_shown_as_it_is_charged(table, until_built, line, reckoning, rule):
    deeds, options = owned(1, 1, buildings=1) | owned(1, 3), {"double_rent_until_built": until_built}
    app = table(deeds=deeds, options=options, dice=[[1, 2]], commands=[do(0, "roll")], window=ENGLISH)
    assert app.says(reckoning, "panel-frame")
    assert [row.label for row in app.table.turn_panel.deed.shown.rents if row.current] == [line]
    assert any(rule in text for section in app.rules() for text in section.paragraphs)


def test_a_double_out_of_the_ferry_queue_gives_another_throw(table):
    app = table({"jailed": True}, dice=[[5, 5]], window=ENGLISH)
    app.tap("roll")
    assert app.says("You threw a double", "end_turn")
    app.tap("end_turn")
    assert (app.texts("panel-name"), app.offers("roll")) == (["Kari"], True)


def test_with_no_last_round_stopping_ends_the_game_and_no_round_is_promised(table):
    app = table({}, {"cash": 1501}, edition="eventyr", window=ENGLISH)
    (ending,) = (section for section in app.rules() if section.title == "The end")
    app.tap("menu", "ask_to_stop", "agree-0", "agree-1")
    assert not any("round" in text for text in (*app.texts("sheet"), *ending.paragraphs))
    app.tap("call_time")
    assert app.texts("winner-title") == ["Ola wins!"]


def test_with_no_last_round_the_time_ends_a_trade_that_is_being_put_together(table):
    app = table(edition="eventyr", options={"time_limit_minutes": 1}, deeds=owned(0, 5), window=ENGLISH)
    app.tap("open_trade", "square-5")
    app.play_for(60)
    app.watch()
    assert app.texts("winner-title") == ["Kari wins!"]


def test_the_options_sheet_sets_them(launch):
    app = launch(**ENGLISH)
    app.tap("new_game", "change", "length-2")
    assert not app.says("the game ends and the richest wins")
    app.tap("options", "option-last_lap", "option-jail_double_rolls_again", "option-double_rent_until_built", "done")
    assert app.says("the game ends and the richest wins")
    app.tap("done", "start_game")
    options = app.state.rules.options
    assert not (options.last_lap or options.jail_double_rolls_again or options.double_rent_until_built)


def test_with_no_last_round_the_clock_promises_none_while_a_bill_waits(table):
    options, commands = {"time_limit_minutes": 1}, [do(0, "roll")]
    app = table(edition="eventyr", options=options, dice=[[1, 3]], commands=commands, window=ENGLISH)
    app.play_for(62)
    assert app.texts("pause") == ["Nearly over"]
    app.tap("pause")
    assert app.says("The game ends as soon as no bill or auction is waiting.")
    app.tap("close", "pay")
    assert app.texts("winner-title") == ["Ola wins!"]
