from tests.positions import do, owned, position
from tests.ui import inspection

LAST_ROUND = {"round_limit": 1}


def thrown_away():
    """Kari leads in the last round, sells her houses for half their cost, and so loses."""
    commands = [do(0, "roll"), do(0, "sell_group", 16), do(0, "end_turn"), do(1, "roll"), do(1, "end_turn")]
    deeds = owned(0, 16, 18, 19, buildings=3)
    return position(
        {"cash": 1000}, {"cash": 14000}, deeds=deeds, dice=[[4, 6]] * 2, options=LAST_ROUND, commands=commands
    )


def reviewed(launch, scenario):
    app = launch(scenario)
    app.play_for(5)
    app.tap("open_review")
    return app


def test_it_finds_the_decision_that_lost_the_game_and_lets_it_be_tried_again(launch):
    app = reviewed(launch, thrown_away())
    assert app.find("progress")
    app.play_for(2)
    assert app.find("progress") is None
    assert app.texts("finding-0")[0].startswith("Tur 1: «Sel")
    assert (app.find("finding-1"), list(inspection.faults(app))) == (None, [])
    app.tap("try_again", "answer-1")
    assert app.texts("heading") == ["Godt valt!"]
    app.tap("play_on", after=0.7)
    assert (app.state.buildings[16], app.state.winners) == (3, ())


def test_it_says_so_where_no_decision_stands_clear_of_chance(launch):
    app = reviewed(launch, thrown_away())
    app.tap("person-1")
    app.play_for(2)
    assert (app.find("finding-0"), app.says("Ingen av vala skil seg ut", "note")) == (None, True)


def test_it_tells_how_lucky_the_dice_were(launch):
    commands = [do(0, "roll"), do(0, "pay"), do(0, "end_turn"), do(1, "roll"), do(1, "end_turn")]
    deeds = owned(1, 1, 3, buildings=5)
    app = reviewed(launch, position(deeds=deeds, dice=[[1, 2], [4, 6]], options=LAST_ROUND, commands=commands))
    app.play_for(1)
    assert app.says("Du hadde stor uflaks", "luck")
    app.tap("person-1")
    app.play_for(1)
    assert app.says("om lag vanleg flaks", "luck")
