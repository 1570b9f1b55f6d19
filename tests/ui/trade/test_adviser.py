"""The hint, the suggestion, the bulb and the meter speak with one voice."""

import pytest

from tests.positions import do, owned

ROLLED = {"dice": [[4, 6]], "commands": [do(0, "roll")]}
SHARED = owned(0, 16, 18, 24) | owned(2, 19, 21, 23) | owned(1, 5, 6)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_bulb_the_hint_and_the_suggestion_agree_on_a_trade_that_is_accepted(table, level):
    app = table({"helping_hand": True}, {"bot": level}, {"bot": level}, deeds=SHARED, **ROLLED)
    panel = app.table.turn_panel
    assert (panel.tools[2].shown.suggested, panel.finish.shown.suggested) == (True, False)
    app.tap("open_trade", "suggest")
    suggested = app.session.table_state.draft
    app.tap("cancel", "hint")
    assert (app.page, app.session.table_state.draft, app.state.offer) == ("compose", suggested, None)
    app.tap("offer")
    app.let_computers_play(1)
    assert {app.state.owners[deed] for deed in suggested.take.deeds} == {0}


def test_the_hint_sets_up_its_houses_and_the_player_confirms(table):
    app = table(deeds=owned(0, 16, 18, 19), **ROLLED)
    advised = app.session.computers.advice(0).commands
    app.tap("hint")
    assert (len(advised) > 2, sum(app.state.buildings), app.cash()) == (True, 0, 15_000)
    app.tap("confirm")
    assert sum(app.state.buildings) == len(advised)


@pytest.mark.parametrize("partner", [{}, {"bot": "normal"}, {"bot": "hard"}])
def test_the_suggestion_completes_the_deal_that_was_begun(table, partner):
    app = table({}, partner, partner, deeds=SHARED, **ROLLED)
    app.tap("open_trade", "square-6", "suggest")
    draft = app.session.table_state.draft
    assert (draft.receiver, draft.take.deeds, draft.give.deeds, draft.give.cash > 0) == (1, (6,), (), True)


def test_a_computer_that_refuses_what_the_meter_calls_fair_says_why(table):
    app = table({}, {"bot": "hard"}, {}, deeds=owned(0, 16, 18) | owned(1, 19), window={"language": "en"}, **ROLLED)
    app.tap("open_trade", "square-19", "suggest", "give-less")
    assert not app.says("for Kari", "meter")
    app.tap("offer")
    app.let_computers_play(1)
    assert app.says("a whole group lasts and cash does not", "panel-detail")
