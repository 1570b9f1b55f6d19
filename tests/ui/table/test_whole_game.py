import secrets

from kleppesto_qt.storage.saves import saved_games
from tests.ui.player import TouchPlayer


def test_a_whole_game_from_the_home_screen_to_the_winner(launch, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda bits: 3)
    app = launch()
    app.tap("new_game", "add-2", "name-0")
    app.type("bjørg")
    app.tap("key-done", "start_game")
    assert app.says("Din tur, Bjørg")
    player = TouchPlayer(app)
    player.play_to_the_end()
    (winner,) = app.state.winners
    assert app.texts("winner-title") == [f"{app.session.seats[winner].name} vann!"]
    assert player.pressed.keys() >= {
        "roll",
        "buy",
        "pay",
        "confirm",
        "offer",
        "accept",
        "continue",
        "raise_cash",
        "give_up",
    }
    assert player.refused == 0
    assert saved_games.saved_games(app.data_dir)[0].read().game.state == app.state
    app.tap("new_game")
    assert app.offers("start_game")
    app.tap("back")
    assert (app.offers("new_game"), app.find("resume")) == (True, None)


def test_a_whole_six_player_game_of_eventyr(launch, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda bits: 1)
    app = launch()
    app.tap("new_game", "change", "edition-eventyr", "done", "add-2", "add-3", "add-4", "add-5")
    app.set_amounts(salary=0, start_cash=300)
    app.tap("start_game")
    player = TouchPlayer(app)
    player.play_to_the_end()

    assert [each.out for each in app.state.players].count(True) == 5
    assert app.texts("winner-title") == [f"{app.session.seats[app.state.winners[0]].name} vann!"]
    assert player.pressed.keys() >= {"throw_first", "buy", "decline", "bid", "pass", "pay", "raise_cash", "give_up"}
