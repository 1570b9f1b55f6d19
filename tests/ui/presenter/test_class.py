from tests.positions import do
from tests.ui import inspection
from tests.ui.audience.wall import PRESENTING, wall_of

TEAM = {"team": True}


def test_a_seat_is_made_a_team_and_is_one_again_in_the_next_game(launch):
    app = launch()
    app.tap("new_game")
    app.choose("team-1")
    app.tap("start_game")
    assert [seat.is_team for seat in app.session.seats] == [False, True]
    app.close()
    app = launch(speed=None)
    app.tap("resume")
    assert [seat.is_team for seat in app.session.seats] == [False, True]
    app.tap("menu", "new_game", "agree", "start_game")
    assert [seat.is_team for seat in app.session.seats] == [False, True]


def test_the_thinking_time_runs_for_a_team_stops_in_a_menu_and_never_acts(table):
    app = table(TEAM, {}, dice=[[1, 2]], commands=[do(0, "roll")], window=PRESENTING | {"size": (1920, 1200)})
    assert app.find("thinking") is None
    app.tap("menu", "presenter", "thinking_time-1", "close")
    app.play_for(10)
    assert app.texts("thinking") == wall_of(app).texts("thinking") == ["0:20"]
    assert list(inspection.faults(app)) == []
    app.tap("menu", after=0)
    app.play_for(60)
    app.tap("back", after=0)
    assert app.texts("thinking") == ["0:20"]
    before = app.state
    app.play_for(600)
    assert (app.texts("thinking"), app.state, app.offers("buy")) == (["Tida er ute"], before, True)
    app.tap("end_turn")
    assert app.find("thinking") is None


def test_a_named_game_is_known_by_its_name_and_brings_the_large_screen_back(table, launch):
    app = table(window=PRESENTING)
    app.tap("menu", "name_game")
    app.item("entry").setProperty("text", "8B")
    app.tap("key-done", "new_game", "agree", "back", "more", "presenter", "large_screen", "close")
    app.close()
    app = launch(speed=None)
    assert (app.says("8B", "resume"), app.context.large_screen.shown.is_on) == (True, False)
    app.tap("more", "archive")
    assert app.says("8B · Kari og Ola")
    app.tap("resume-0")
    assert wall_of(app).texts("headline") == ["Kari skal kaste"]


def test_a_game_with_no_name_leaves_the_large_screen_as_it_is(table, launch):
    app = table(window=PRESENTING)
    app.tap("menu", "new_game", "agree", "back", "more", "presenter", "large_screen", "close", "resume")
    assert not app.context.large_screen.shown.is_on
