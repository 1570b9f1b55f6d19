"""One person against three computers, on the shipped timers."""

import statistics

import pytest

from kleppesto_qt.bots.adviser import Adviser
from kleppesto_qt.bots.computers import Knowledge
from kleppesto_qt.engine import game
from tests.positions import do, owned

COMPUTERS = [{"bot": level} for level in ("normal", "hard", "normal")]
ROLLED = {"commands": [do(0, "roll")]}


def waits_for_a_person(app):
    return not (app.live.playback.moving or app.table.autopilot.has_a_plan)


@pytest.mark.parametrize("edition", ["kleppesto", "eventyr"])
def test_the_wait_for_three_computers_is_twelve_seconds_at_the_median(table, edition):
    app = table({}, *COMPUTERS, edition=edition, seed=4)
    live, waits = app.live, []
    adviser = Adviser(Knowledge(app.state.rules), [seat.bot for seat in app.session.seats])
    while len(waits) < 11:
        assert app.clock.now() < 1600, "the game does not get on"
        if live.playback.card or app.page == "notice":
            app.table.turn_panel.finish.press(app.table.turn_panel.finish.shown.stamp)
        else:
            command = adviser.moves(app.state, 0, may_offer=False)[0]
            assert game.refusal(app.state, command) is None
            live.send(command)
        began, is_passed_on = app.clock.now(), app.state.turn != 0 and command.name == "end_turn"
        app.clock.run(120, until=lambda: waits_for_a_person(app))
        waits += [app.clock.now() - began] * is_passed_on
    assert 4 < statistics.median(waits) <= 12, waits


def test_the_skip_goes_straight_to_my_turn_and_says_what_happened(table):
    deeds = owned(1, 16, 18, 24) | owned(3, 19, 21, 23) | owned(0, 5, 15)
    app = table({}, *COMPUTERS, deeds=deeds, dice=[[4, 6], [2, 3], [3, 4], [4, 6]], cards=["chance.cost"], **ROLLED)
    app.tap("end_turn")
    app.tap("skip", after=0.3, watch=False)
    assert (app.offers("roll"), app.find("skip"), app.state.turns_played) == (True, None, 4)
    news = [row.text for row in app.table.turn_panel.shown.digest.lines]
    assert news[0] == "Ola og Per bytte, og fekk kvar si heile gruppe"
    assert [line.split()[1] for line in news[1:]] == ["bygde", "bygde"]
    assert app.texts("balance") == ["Du: +500 kr"]


def test_the_skip_works_while_a_token_moves_and_stops_at_a_decision(table):
    app = table({}, *COMPUTERS, deeds=owned(1, 16, 18, 24) | owned(0, 19, 21, 23), dice=[[4, 6], [4, 6]], **ROLLED)
    app.tap("end_turn")
    app.clock.run(10, until=lambda: app.live.playback.moving)
    app.tap("skip", after=0.1, watch=False)
    assert (app.offers("accept"), app.state.turn) == (True, 1)


def test_a_computer_builds_in_one_step_on_the_street_that_is_shown(table):
    app = table({"bot": "normal"}, {}, deeds=owned(0, 16, 18, 19), dice=[[4, 6]], **ROLLED)
    app.clock.run(10, until=lambda: any(app.state.buildings))
    app.watch()
    built = sum(app.state.buildings)
    assert built > 9
    assert app.table.turn_panel.deed.shown.look.name in ("Kvernhusdalen", "Kleppegrend", "Kleppevegen")
    assert app.table.turn_panel.shown.digest.lines[0].text.startswith("Kari bygde")
    app.let_computers_play()
    assert sum(app.state.buildings) == built


@pytest.mark.parametrize("size", [(1280, 800), (600, 1024)])
def test_plaques_and_the_menu_never_move(table, size):
    app = table(*[{}] * 6, edition="eventyr", dice=[[4, 6]] * 6, window={"size": size})

    def places():
        return [app.box(name) for name in ("menu", *(f"plaque-{player}" for player in range(6)))]

    first = places()
    for name in ["open_trade", "cancel", "roll", "end_turn"] * 5:
        app.tap(name)
        assert places() == first
