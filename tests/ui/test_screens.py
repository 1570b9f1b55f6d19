import itertools

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QWindow
from PySide6.QtTest import QTest

from kleppesto_qt.model.seats import Seat
from kleppesto_qt.storage.saves import saved_games
from kleppesto_qt.storage.settings import SettingsFile
from tests.positions import do, owned

ROLLED = {"dice": [[1, 2]], "commands": [do(0, "roll")]}


def test_names_tokens_and_seats_are_chosen_by_touch(launch):
    app = launch()
    app.tap("new_game", "add-2", "add-3", "remove-3", "name-0")
    app.type("åse-mærøyx")
    app.tap("key-erase", "key-done", "token-1", "start_game")
    first, second, third = app.session.seats
    assert (first, third) == (Seat("Åse-Mærøy", "anchor", "bottom"), Seat("Torsk", "cod", "top"))
    assert (second.side, second.token in ("anchor", "umbrella", "cod")) == ("left", False)


def test_a_real_keyboard_types_names_and_amounts(launch, table):
    def keys(app, text):
        for letter in text:
            QTest.keyClick(app.window, letter)
        QTest.keyClick(app.window, Qt.Key.Key_Return)
        app.settle()

    app = launch()
    app.tap("new_game", "name-1")
    keys(app, "<b>%1{name}")
    app.tap("start_game")
    assert "<b>%1{name}" in app.texts("plaque-1")
    app = table(**ROLLED)
    app.tap("open_trade", "give-amount")
    keys(app, "12x50")
    assert app.session.table_state.draft.give.cash == 1250


def test_an_empty_or_taken_name_is_explained(launch):
    app = launch()
    app.tap("new_game", "name-0", "key-erase", "key-done")
    assert app.texts("complaint") == ["Skriv eit namn først."]
    app.type("paraply")
    app.tap("key-done")
    assert app.texts("complaint") == ["To spelarar kan ikkje begge heite Paraply."]


def test_squares_show_owner_buildings_mortgage_and_rent(table):
    app = table(deeds=owned(0, 1, 3, 12) | owned(1, 37, 39, buildings=5) | owned(1, 5, mortgaged=True))
    assert app.texts("square-1") == ["Leige 40", "Løbakken"]
    assert app.says("100 × kast", "square-12")
    assert app.says("Leige 20 000", "square-39")
    assert app.says("Pantsett", "square-5")
    assert app.says("1 000 kr", "square-6")
    pictures = {
        item.property("source").fileName() for item in app.items(app.item("square-39")) if item.property("source")
    }
    assert pictures >= {"hotel.svg", "mark-umbrella.svg"}


def test_every_square_shows_its_deed_when_tapped(table):
    app = table(deeds=owned(1, 39))
    for square in range(40):
        app.tap(f"square-{square}")
        assert app.live.phrases.square(square) in app.texts("deed")
    assert app.texts("deed-owner") == ["Ola eig denne"]
    assert app.says("20 000 kr", "deed")
    app.tap("close")
    assert not app.find("deed")


def test_dice_roll_and_the_token_walks_before_cash_changes(table):
    app = table({"position": 38}, dice=[[1, 2]])
    seen, kari = [], app.table.board.players[0]
    kari.changed.connect(lambda: seen.append((kari.position, kari.cash[:2])))
    app.tap("roll", watch=False)
    assert saved_games.saved_games(app.data_dir)[0].read().game.state.players[0].position == 1
    assert (app.page, app.box("square-38").contains(app.box("token-0"))) == ("moving", True)
    app.watch()
    assert seen == [(39, "15"), (0, "15"), (1, "15"), (1, "17")]
    assert app.box("square-1").contains(app.box("token-0"))


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280), (1024, 600), (1920, 1080), (1024, 768)])
@pytest.mark.parametrize("sides", [("bottom", "left", "top", "top", "right", "bottom"), ("bottom",) * 6])
def test_the_hand_faces_each_seat_and_covers_no_plaque(table, size, sides):
    players = [{"side": side, "jailed": True} for side in sides]
    options = {"time_limit_minutes": 30}
    app = table(*players, edition="eventyr", options=options, dice=[[1, 2]] * 6, window={"size": size})
    centre = QRectF(app.box("square-20").bottomRight(), app.box("square-0").topLeft())

    def check():
        names = ["turn-panel", "menu", "stock", "pause"]
        names += [f"plaque-{other}" for other in range(6) if other != app.table.turn_panel.player]
        boxes = {name: app.box(name) for name in names}
        assert [name for name, box in boxes.items() if not centre.contains(box)] == []
        assert [pair for pair in itertools.combinations(names, 2) if boxes[pair[0]].intersects(boxes[pair[1]])] == []

    for side in sides:
        assert app.item("panel-frame").rotation() == 90 * ["bottom", "left", "top", "right"].index(side)
        check()
        app.tap("roll", "open_trade")
        check()
        app.tap("cancel", "end_turn")


def test_the_hand_can_be_turned_by_hand(table):
    app = table(**ROLLED)
    app.tap("turn_hand", "buy")
    assert (app.item("panel-frame").rotation(), app.cash()) == (90, 14400)


def test_the_rules_have_the_figures_of_this_game_and_the_credit(table, qtbot):
    app = table(options={"salary": 3300})
    app.tap("menu", "rules")
    assert app.says("3 300 kr i løn")
    qtbot.waitUntil(lambda: app.says("© Kartverket"))
    rules = app.item("rules-list")
    app.touch(down={0: "rules-list"})
    for step in range(1, 6):
        app.touch(move={0: app.middle(rules) - QPointF(0, 40 * step)})
    app.touch(up=[0])
    assert rules.property("contentY") > 50


def test_the_log_tells_what_stands(table):
    app = table(**ROLLED)
    app.tap("buy", "menu", "log")
    assert app.texts("log-list") == ["Kari kjøpte Flossmyra", "−600 kr", "Kari landa på Flossmyra", "Kari kasta 1 og 2"]
    app.tap("close", "undo", "menu", "log")
    assert app.texts("log-list") == ["Kari landa på Flossmyra", "Kari kasta 1 og 2"]


def test_settings_and_full_screen_are_kept(table):
    app = table()
    app.tap("menu", "settings", "full_screen")
    assert app.window.visibility() == QWindow.Visibility.FullScreen
    app.tap("speed-1", "turn_to_player")
    app.play_for(0.5)
    stored = SettingsFile(app.data_dir).settings
    assert (stored.speed, stored.turn_to_player, stored.full_screen) == ("quick", False, True)


def test_quitting_asks_first(table):
    app = table()
    app.tap("menu", "quit", "dismiss")
    assert app.window.isVisible()
    app.tap("menu", "quit", "agree")
    assert not app.window.isVisible()


def test_a_new_game_leaves_the_old_one_to_be_continued(table):
    app = table(**ROLLED)
    app.tap("buy", "menu", "new_game", "agree", "start_game")
    assert app.cash() == 15000
    app.tap("menu", "new_game", "agree", "back", "more", "archive", "resume-1")
    assert (app.cash(), app.texts("panel-name")) == (14400, ["Kari"])
