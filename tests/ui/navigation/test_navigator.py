"""A new screen is one folder, and the one line that opens it. The navigator does the rest."""

import gc

from PySide6.QtCore import QObject

from kleppesto_qt.storage.kiosk import pins
from tests.ui.audience.wall import wall_of
from tests.ui.navigation.guest_book.screen import GuestBookView


def open_guest_book(app):
    app.navigator.open(GuestBookView())


def test_a_new_screen_follows_the_language_and_the_large_screen(launch):
    app = launch(present=True, audience_window=True)
    open_guest_book(app)
    assert (app.find("new_game"), app.texts("heading"), wall_of(app).texts()) == (None, *[["Fila er lagra"]] * 2)
    assert app.texts("seen") == ["Denne skjermen"]
    app.settings.change(language="en")
    assert (app.texts("heading"), wall_of(app).texts()) == (["The file is saved"],) * 2
    app.tap("close")
    assert (app.offers("new_game"), wall_of(app).texts("cover")) == (True, ["Kleppestø"])


def test_a_new_screen_goes_with_a_kiosks_reset(launch, tmp_path):
    pins.set_pin(tmp_path, "4711")
    app = launch(kiosk=True)
    app.tap("invitation")
    open_guest_book(app)
    app.play_for(59)
    assert app.find("heading")
    app.play_for(2)
    assert (app.find("heading"), app.offers("invitation")) == (None, True)


def test_a_game_stands_still_under_a_new_screen_and_goes_on_after_it(table):
    app = table({"bot": "normal"}, {"bot": "normal"})
    open_guest_book(app)
    before = app.state
    app.play_for(30)
    assert app.state is before
    app.tap("close")
    app.play_for(5)
    assert app.state is not before


def test_closed_screens_and_dialogs_leave_nothing_behind(table):
    app = table()

    def objects_after_a_round():
        app.tap("menu", "open_story", "close", "menu", "rules", "close", "menu", "new_game", "agree", "start_game")
        gc.collect()
        return len(app.game.app.findChildren(QObject)), len(app.navigator.layers)

    assert objects_after_a_round() == objects_after_a_round()
