import json

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from kleppesto_qt.session import report
from kleppesto_qt.storage import scenarios
from kleppesto_qt.storage.saves import saved_games
from tests.positions import do, owned

PLAYED = {
    "dice": [[1, 2], [2, 1]],
    "commands": [do(0, "roll"), do(0, "buy"), do(0, "end_turn"), do(1, "roll"), do(1, "pay")],
}


def test_a_replay_steps_and_scrubs_without_touching_the_game(table):
    app = table(**PLAYED)
    before = app.state
    app.tap("menu", "open_story", "step_back", "step_back", "step_back")
    assert (app.texts("caption"), app.says("Leige 40", "square-3")) == (
        ["Vendepunkt: Kari kjøpte Flossmyra (−600 kr)"],
        True,
    )
    app.tap(app.item("scrubber").mapToScene(QPointF(2, 20)))
    assert app.says("600 kr", "square-3")
    app.play_for(0.2)
    assert app.box("square-0").contains(app.middle("token-0"))
    app.tap("chapters-1")
    assert app.texts("chapter")[1:] == ["Kari", "0", "Ola", "40"]
    app.tap("chapters-3")
    assert app.texts("visits-3") == ["2"]
    app.tap("close")
    assert (app.state, app.offers("end_turn")) == (before, True)


def test_the_start_of_a_turn_is_exported_and_can_be_opened_from_the_menu(table):
    app = table(**PLAYED)
    app.tap("menu", "open_story", "export")
    (path,) = (app.data_dir / "scenarios").glob("*.json")
    assert app.says(path.name, "explanation")
    outcome = report.of_scenario(scenarios.load(path))
    assert (outcome["turn"], [each["cash"] for each in outcome["players"]], [*outcome["deeds"]]) == (
        1,
        [14400, 15000],
        ["3"],
    )
    app.tap("close", "menu", "presenter", "positions")
    assert app.texts("position-0")[0] == "Tur 2"
    app.tap("position-0/open", "continue")
    assert (app.texts("panel-name"), app.offers("roll"), len(saved_games.saved_games(app.data_dir))) == (
        ["Ola"],
        True,
        1,
    )
    path.write_text(json.dumps({"edition": "kleppesto"}))
    app.tap("menu", "presenter", "positions", "position-0/open")
    assert app.says("players: denne nøkkelen manglar", "question")


def test_a_demonstration_is_paused_and_stepped(launch):
    app = launch()
    app.tap("more", "presenter", "demonstrate")
    app.tap("hold", after=0.2)
    app.let_computers_play(5)
    assert not app.state.rolled
    app.tap("step")
    assert len(app.session.history.entries) == 2
    app.tap("hold")
    app.let_computers_play(20)
    assert (app.state.turns_played > 1, saved_games.saved_games(app.data_dir)) == (True, [])


def test_a_rematch_takes_one_tap_and_old_games_can_be_looked_at_continued_and_deleted(table):
    app = table(options={"fairy": True}, commands=[do(1, "give_up")])
    seats = app.session.seats
    app.tap("rematch")
    assert (app.session.seats, app.state.fairy, app.offers("roll")) == (seats, 0, True)
    app.tap("menu", "new_game", "agree", "back", "more", "archive")
    assert not app.find("resume-1")
    app.tap("look-1")
    assert app.says("Kari vann spelet", "caption")
    app.tap("close", "delete-1", "dismiss")
    assert len(saved_games.saved_games(app.data_dir)) == 2
    app.tap("delete-1", "agree", "resume-0")
    assert (len(saved_games.saved_games(app.data_dir)), app.offers("roll")) == (1, True)


def test_the_replay_plays_by_itself_with_bills_bids_and_scenes(table):
    auction = [do(1, "roll"), do(1, "decline"), do(0, "bid", amount=30), do(1, "pass")]
    commands = [do(0, "roll"), do(0, "pay"), do(0, "end_turn"), *auction]
    app = table(edition="eventyr", deeds=owned(1, 3), dice=[[1, 2], [1, 4]], commands=commands)
    app.tap("menu", "open_story", "play")
    told = []
    while app.screen.shown.is_playing:
        told += app.texts("caption") + (app.texts("scene-title") if app.find("scene") else [])
        app.play_for(0.7)
    wanted = ["Kari skuldar Ola 4 gull", "(−4 gull)", "Kari baud 30 gull", "Seld til Kari!"]
    assert [words for words in wanted if not any(words in line for line in told)] == []


def test_the_replay_marks_five_turning_points_and_its_chart_has_names_and_axes(table):
    app = table(*[{"bot": "normal"}] * 3, seed=4, deeds=owned(0, 16, 18, 24) | owned(1, 19, 21, 23))
    while move := app.session.computers.move():
        app.session.play(*move)
    app.table.open_story()
    app.settle()
    assert [item.objectName() for item in app.items(app.item("scrubber"))].count("mark") == 5
    assert {"Kari", "Ola", "Siv", "Tur 1", "0 kr"} <= {*app.texts("curves")}
    app.tap("turning_point")
    assert app.says("Vendepunkt", "caption")


def test_the_story_faces_whoever_opened_it_and_escape_closes_it(table):
    app = table({}, {"side": "top"}, **PLAYED)
    app.tap("menu", "open_story")
    assert app.item("sheet").rotation() == 180
    QTest.keyClick(app.window, Qt.Key.Key_Escape)
    app.settle()
    assert (app.find("scrubber"), app.offers("end_turn")) == (None, True)
