"""DATA_DIR: plays on two screens, and fails unless the audience view agrees with the table after every command."""

import os
import sys
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QAccessible, QGuiApplication, QWindow

from tests.positions import owned, position
from tests.ui import inspection
from tests.ui.audience.wall import wall_of
from tests.ui.driver import Driver


def said_on(square):
    return QAccessible.queryAccessibleInterface(square).text(QAccessible.Text.Name)


def agrees(app):
    # Until a change of cash has given way to the cash itself.
    app.table.set_paused(True)
    app.wait(2.6)
    wall, shown, p = wall_of(app), app.live.playback.shown, app.live.phrases
    ours, theirs = ({item.objectName(): item for item in each.items(skip="square-")} for each in (app, wall))
    for number, player in enumerate(shown.players):
        figure = "Ute" if player.out else p.number(player.cash).replace("\xa0", " ")
        assert wall.texts(f"lane-{number}")[-1] == figure
    for square in range(40):
        assert said_on(ours[f"square-{square}"]) == said_on(theirs[f"map-{square}"])
    if app.page == "card":
        assert {*wall.texts("story"), *wall.texts("detail")} <= {*app.texts("card")}
    elif app.page == "auction":
        assert wall.says("Auksjon", "headline")
        if (leader := app.state.auction.leader) is not None:
            assert wall.texts("figure") == app.texts("highest_bid")
            assert wall.texts("aside") == [p.name(leader)]
    elif wall.find("pier"):
        assert wall.texts("house-0")[0] == p.square(shown.players[shown.turn].position)
    assert not [item for item in theirs.values() if inspection.is_button(item) and item.isEnabled()]
    app.table.set_paused(False)


def main(data_dir):
    bot = {"bot": "normal", "cash": 300}
    app = Driver(data_dir, position(bot, bot, bot, edition="eventyr", seed=2, deeds=owned(0, 16, 18, 19)), present=True)
    window, screens = wall_of(app).window, app.game.second_screen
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
    assert list(inspection.faults(wall_of(app))) == []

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
    assert (wall_of(app).window.screen().name(), app.state) == ("wall", state)
    agrees(app)

    app.tap("menu", "open_story", "step_back")
    assert wall_of(app).texts("caption") == app.texts("caption")
    app.tap("close", "menu", "presenter", "large_screen")
    app.settle()
    assert screens.window is None
    app.close()


if __name__ == "__main__":
    application, warnings = QGuiApplication([]), []
    qInstallMessageHandler(lambda kind, context, message: warnings.append(message))
    main(Path(sys.argv[1]))
    assert warnings == [], warnings
