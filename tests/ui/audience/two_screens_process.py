"""DATA_DIR: plays on two screens, and fails unless the audience view agrees with the table after every command."""

import os
import sys
from copy import copy
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QAccessible, QGuiApplication, QWindow

from tests.positions import owned, position
from tests.ui import inspection
from tests.ui.driver import Driver


def audience_of(app):
    """A driver that looks at the other window."""
    app.settle()
    audience = copy(app)
    audience.window = app.game.second_screen.window
    audience.settle()
    return audience


def said_on(square):
    return QAccessible.queryAccessibleInterface(square).text(QAccessible.Text.Name)


def agrees(app):
    audience, shown, p = audience_of(app), app.live.playback.shown, app.live.phrases
    if not audience.find("scene"):
        rows = audience.texts("standings")
        for number, player in enumerate(shown.players):
            figure = rows[rows.index(p.name(number)) + (1 if player.out else 2)]
            assert figure == ("Ute" if player.out else p.number(player.cash).replace("\xa0", " "))
    ours, theirs = ({item.objectName(): item for item in each.items(skip="square-")} for each in (app, audience))
    for square in range(40):
        assert said_on(ours[f"square-{square}"]) == said_on(theirs[f"square-{square}"])
    for player in shown.still_in():
        square = theirs[f"square-{shown.players[player].position}"]
        assert square.mapRectToScene(square.property("berth")).contains(audience.middle(theirs[f"token-{player}"]))
    if app.page == "card":
        assert {*audience.texts("scene-story"), *audience.texts("scene-detail")} <= {*app.texts("card")}
    if app.page == "auction":
        assert audience.says("Auksjon", "headline")
        if (leader := app.state.auction.leader) is not None:
            assert audience.says(app.texts("highest_bid")[0], "detail")
            assert audience.texts("turn") == [p.name(leader)]
    assert not [item for item in theirs.values() if inspection.is_button(item) and item.isEnabled()]


def main(data_dir):
    bot = {"bot": "normal", "cash": 300}
    app = Driver(data_dir, position(bot, bot, bot, edition="eventyr", seed=2, deeds=owned(0, 16, 18, 19)), present=True)
    window, screens = audience_of(app).window, app.game.second_screen
    assert (window.screen().name(), window.visibility(), window.width()) == (
        "wall",
        QWindow.Visibility.FullScreen,
        3840,
    )
    assert app.window.screen().name() == "tablet"
    pages = set()
    for _ in range(50):
        app.let_computers_play(1)
        agrees(app)
        pages.add(app.page)
    assert pages >= {"card", "auction", "computer"}
    assert list(inspection.faults(audience_of(app))) == []

    with patch.dict(os.environ, XDG_CURRENT_DESKTOP="cage"):
        assert screens.other_displays() == []
    # The offscreen platform cannot unplug a display, so its signals are sent by hand.
    state, wall, all_screens = app.state, window.screen(), screens.other_displays
    screens.other_displays = list
    QGuiApplication.instance().screenRemoved.emit(wall)
    app.settle()
    assert (screens.window, app.context.large_screen.shown.is_on_table) == (None, True)
    screens.other_displays = all_screens
    QGuiApplication.instance().screenAdded.emit(wall)
    assert (audience_of(app).window.screen().name(), app.state) == ("wall", state)
    agrees(app)

    app.tap("menu", "open_story", "step_back")
    assert audience_of(app).texts("caption") == app.texts("caption")
    app.tap("close", "menu", "presenter", "large_screen")
    app.settle()
    assert screens.window is None
    app.close()


if __name__ == "__main__":
    application, warnings = QGuiApplication([]), []
    qInstallMessageHandler(lambda kind, context, message: warnings.append(message))
    main(Path(sys.argv[1]))
    assert warnings == [], warnings
