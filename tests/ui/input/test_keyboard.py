import secrets

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.positions import owned, position
from tests.ui.player import TouchPlayer


def key(app, *keys):
    for each in keys:
        app.wait(1)
        QTest.keyClick(app.window, each)
        app.watch()


def focused(app):
    return app.window.activeFocusItem()


def press_by_keyboard(app, name):
    """Tabs to the control, which must then show the focus."""
    target = app.item(name)
    for _ in range(80):
        if focused(app) is target and app.find("focus_ring"):
            break
        if focused(app) is target and name.startswith("square-"):
            break
        key(app, Qt.Key.Key_Tab)
    assert "focus_ring" in [child.objectName() for child in app.items(target)], f"the focus never showed on {name}"
    key(app, Qt.Key.Key_Space)


def test_a_whole_game_by_keyboard_alone(launch, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda bits: 4)
    app = launch()
    monkeypatch.setattr(app, "tap", lambda *names: [press_by_keyboard(app, name) for name in names])
    app.tap("new_game", "add-2", "change", "edition-eventyr", "length-1", "options")
    for option, digits in (("salary", "0"), ("start_cash", "760")):
        app.tap(f"option-{option}")
        key(app, *digits, Qt.Key.Key_Return)
    key(app, Qt.Key.Key_Escape)
    key(app, Qt.Key.Key_Escape)
    app.tap("start_game")
    player = TouchPlayer(app)
    player.play_to_the_end()
    assert app.find("winner")
    assert player.pressed.keys() >= {"roll", "buy", "pay", "bid", "pass", "give_up"}


def test_the_focus_comes_by_itself_but_never_to_a_purchase(table):
    app = table(dice=[[1, 2]])
    assert not app.find("focus_ring")
    key(app, Qt.Key.Key_Shift)
    assert focused(app).objectName() == "roll"
    key(app, Qt.Key.Key_Return)
    assert focused(app).objectName() == "end_turn"
    app.tap("menu")
    assert not app.find("focus_ring")
    key(app, Qt.Key.Key_Escape)
    assert focused(app).objectName() == "end_turn"


def test_the_arrow_keys_go_round_the_board(launch):
    app = launch(position(deeds=owned(1, 11)))
    press_by_keyboard(app, "square-0")
    key(app, Qt.Key.Key_Escape)
    app.item("square-0").forceActiveFocus()
    seen = []
    for arrow in (Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_Right, Qt.Key.Key_Down):
        for _ in range(10):
            key(app, arrow)
            seen.append(focused(app).objectName())
    assert seen == [f"square-{square % 40}" for square in range(1, 41)]
