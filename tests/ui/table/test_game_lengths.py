"""Choosing a game, its opening, and the short and timed endings."""

import secrets

from tests.positions import do, owned

TIMED = {"options": {"time_limit_minutes": 1}, "dice": [[4, 6]] * 4}


def test_the_set_up_remembers_its_choices(launch):
    app = launch()
    app.tap("new_game", "change", "edition-eventyr", "length-2", "minutes-less", "done", "add-2", "name-2")
    app.type("siv")
    app.tap("key-done", "change", "options", "option-fairy", "option-parking_pot", "done", "done", "start_game")
    options, seats = app.state.rules.options, app.session.seats
    assert (options.time_limit_minutes, options.fairy, options.parking_pot, options.auctions) == (30, False, True, True)
    app.close()

    app = launch(speed=None)
    app.tap("new_game", "change")
    assert app.texts("minutes") == ["30 min"]
    app.tap("done", "start_game")
    assert (app.state.rules.options, app.session.seats) == (options, seats)


def test_a_game_that_cannot_start_says_why(launch):
    app = launch()
    app.tap("new_game", "change", "edition-eventyr", "done", "add-2", "add-3", "add-4")
    app.tap("change", "edition-kleppesto", "done", "start_game")
    assert app.says("Kleppestø er for høgst 4", "explanation")
    app.tap("remove-4")
    app.choose("length-1", "options", "option-start_cash", "key-9", "key-done", "done")
    app.tap("start_game")
    assert app.says("minst 7 500 kr", "explanation")
    app.tap("change", "options", "reset_options", "done", "done", "start_game")
    assert app.cash() == 15000


def test_the_deal_and_the_throws_for_first_are_shown_also_after_a_restart(launch, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda bits: 5)
    app = launch()
    app.tap("new_game", "change", "edition-eventyr", "length-1", "done", "add-2", "start_game")
    app.close()
    app = launch()
    app.tap("resume")
    dealt = [app.live.phrases.square(deed) for player in range(3) for deed in app.state.deeds_of(player)]
    assert len(dealt) == 6
    assert {*dealt} <= {*app.texts("panel-frame")}
    app.tap("continue")
    assert app.texts("tray") == ["Kven startar?"]
    app.tap("throw_first")
    starter = app.session.seats[app.state.turn].name
    assert app.texts("tray") == [f"{starter} startar"]
    app.tap("continue")
    assert (app.texts("panel-name"), app.offers("roll")) == ([starter], True)


def test_a_short_game_ends_when_a_second_player_is_out_and_shows_each_item(table):
    deeds = owned(2, 1, 3, buildings=5) | owned(2, 5, mortgaged=True) | owned(3, 39)
    app = table({}, {"out": True}, {"cash": 1300}, {}, edition="eventyr", options={"short_game": True}, deeds=deeds)
    app.tap("menu", "choose_leaver", "give_up-0", "ask_again", "give_up")
    assert (app.texts("winner-title"), app.texts("standing-0")[:3]) == (["Siv vann!"], ["1", "Siv", "1 920 gull"])
    app.tap("standing-0")
    assert " | ".join(app.texts("worth")) == (
        "Siv | Pengar | 1 300 gull | Tomter | 220 gull | Oskekroken | 60 gull | Fattigstova | 60 gull"
        " | Sjumilsstøvlane (pantsett) | 100 gull"
        " | Bygningar | 400 gull | Oskekroken | 200 gull | Fattigstova | 200 gull"
    )
    app.tap("sheet/close", "standing-1")
    assert app.says("Soria Moria", "worth")


def test_a_timed_game_finishes_the_lap(table):
    app = table({}, {"cash": 15001}, **TIMED)
    app.play_for(59.4 - app.session.table_state.seconds_played)
    assert (app.texts("pause"), app.state.time_called) == (["0:01"], False)
    app.play_for(3.2)
    assert app.texts("pause") == ["Siste omgang"]
    app.tap("roll", "end_turn", "roll")
    assert not app.state.winners
    app.tap("end_turn")
    assert app.texts("winner-title") == ["Ola vann!"]


def test_the_clock_counts_playing_time_only_and_survives_a_restart(table, launch):
    app = table(**TIMED)
    app.play_for(13)
    app.tap("pause", after=0)
    app.play_for(600)
    app.tap("dismiss")
    assert app.texts("pause") == ["0:47"]
    app.clock.stall(3600)
    app.play_for(0)
    assert app.texts("pause") == ["0:42"]
    app.close()
    app = launch()
    app.tap("resume")
    assert app.texts("pause") == ["0:42"]


def test_time_running_out_takes_nothing_from_the_player(table):
    app = table(options={"time_limit_minutes": 1}, deeds=owned(0, 5), dice=[[1, 2]], commands=[do(0, "roll")])
    app.tap("buy", "open_trade", "square-5")
    app.play_for(60)
    assert (app.page, app.session.table_state.draft.give.deeds) == ("compose", (5,))
    app.tap("cancel", "undo")
    assert (app.cash(), app.state.time_called) == (15000, True)


def test_time_runs_out_while_a_card_is_up(table):
    app = table(options={"time_limit_minutes": 1}, dice=[[3, 4]], cards=["chance.gain-a"])
    app.tap("roll")
    app.play_for(65)
    assert (app.page, app.texts("pause")) == ("card", ["Siste omgang"])


def test_stopping_to_count_up_takes_everyone(table):
    app = table({}, {}, {"out": True}, dice=[[4, 6]] * 2)
    app.tap("menu", "ask_to_stop", "agree-0", "call_time")
    assert app.says("Alle må vere samde", "explanation")
    app.tap("close", "menu", "ask_to_stop", "agree-1")
    assert not app.offers("call_time")
    app.tap("agree-0", "call_time", "roll", "end_turn", "roll", "end_turn")
    assert app.texts("winner-title") == ["Kari og Ola deler sigeren!"]
