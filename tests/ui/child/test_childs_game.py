"""A child who cannot read plays a family game by its pictures and its voice."""

import re
import time
from collections import Counter

import pytest
from PySide6.QtTest import QTest

from kleppesto_qt.app.voice import Voice
from tests.ui import inspection
from tests.ui.child.pages import pages
from tests.ui.player import TouchPlayer

EDITIONS = ["kleppesto", "eventyr"]
CHILD = 0
# What she presses, if it is there: she says yes to all that she can.
FAVOURITES = (
    *("throw_first", "use_card", "roll", "buy", "build", "redeem", "pay", "raise_cash", "accept"),
    *("give_up", "continue", "decline", "end_turn"),
)


def buttons_of(app, name):
    found = [item for item in app.items(app.item(name)) if inspection.is_button(item) and item.isEnabled()]
    return {item.objectName(): item for item in found}


def picture_on(app, button):
    """Gives the picture or the pictogram on a button. The button that throws has the dice lying on it."""
    if button.objectName() == "roll":
        return any(app.box(button).contains(app.middle(item)) for item in app.items() if is_a(item, "Die")) and "dice"
    for item in app.items(button):
        if is_a(item, "Pictogram"):
            return item.property("name")
        if item.inherits("QQuickImage") and not item.property("source").isEmpty():
            return item.property("source").fileName()
    return None


def is_a(item, qml_type):
    return item.metaObject().className().startswith(f"{qml_type}_")


def numbers_on(app, name):
    return [number for text in app.texts(name) for number in re.findall(r"\d[\d ,]*", text)]


def check_the_page(app, name):
    pictures = {each: picture_on(app, button) for each, button in buttons_of(app, name).items()}
    assert pictures and all(pictures.values()), f"{app.page}: {pictures}"
    assert len(set(pictures.values())) == len(pictures), f"{app.page}: {pictures}"
    assert len(numbers_on(app, name)) <= 3, f"{app.page}: {app.texts(name)}"


class Child(TouchPlayer):
    """Plays the child's seat, and checks each page before she presses anything on it."""

    def __init__(self, driver, said):
        super().__init__(driver)
        self.said = said
        self.met = Counter()

    def play_her_game(self):
        app = self.driver
        for _ in range(600):
            if app.table.autopilot.has_a_plan:
                app.let_computers_play()
                self._layout, self._buttons = self._look()
            if app.page == "over":
                return
            self.met[app.page] += 1
            self.listen()
            check_the_page(app, f"paddle-{CHILD}" if app.page == "auction" else "panel-frame")
            self.said.clear()
            if app.page == "auction":
                wants = app.state.auction.leader is None and app.offers(f"paddle-{CHILD}/bid")
                self.tap(f"paddle-{CHILD}/{'bid' if wants else 'pass'}")
            else:
                self.tap(next(filter(app.offers, FAVOURITES)))
        raise AssertionError(f"the game did not end: {self.met}")

    def listen(self):
        """Waits until the speech engine, in its own process, has been told what she is to tap."""
        for _ in range(3000):
            if self.said and "trykk på" in self.said[-1].lower():
                assert not re.search(r"\d{3}|\bkr\b", self.said[-1])
                return
            QTest.qWait(2)
            # Qt's waiting keeps Python's other threads from running.
            time.sleep(0.005)
        raise AssertionError(f"{self.driver.page}: the voice said only {self.said}")


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_whole_family_game_from_a_childs_seat(launch, edition):
    voice = Voice("mock")
    said = []
    voice.spoken.connect(said.append)
    app = launch(voice=voice)
    app.tap("new_game")
    app.choose(f"edition-{edition}", "length-3")
    app.tap("role-0-child", "role-1-computer", "role-2-computer", "start_game")
    child = Child(app, said)
    child.play_her_game()
    assert app.state.winners and app.state.rules.options.first_out_end
    assert {"deal", "roll", "act", "bill", "card"} <= child.met.keys()
    assert child.pressed["buy"] and child.pressed["pay"] and child.refused == 0


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("name", pages())
def test_each_decision_is_pictured_and_spoken(launch, edition, name):
    scenario, taps = pages(edition)[name]
    app = launch(scenario)
    app.tap(*taps)
    check_the_page(app, f"paddle-{CHILD}" if name == "auction" else "panel-frame")
    assert "trykk på" in app.voice.lines[-1].lower()


def show(launch, name, **settings):
    scenario, taps = pages()[name]
    app = launch(scenario, **settings)
    app.tap(*taps)
    return app


def test_one_press_builds_the_houses_in_the_picture(launch):
    app = show(launch, "build")
    picture = app.table.turn_panel.shown.child
    pictured = [row.buildings for row in picture.deeds]
    before = app.cash()
    assert (sum(app.state.buildings), sum(pictured) > 0) == (0, True)
    app.tap("build")
    assert [app.state.buildings[street] for street in (16, 18, 19)] == pictured
    assert app.live.phrases.brief_money(before - app.cash()) == picture.amount.amount


def test_amounts_are_coins_and_what_is_lacking_is_hollow(launch):
    picture = show(launch, "too dear").table.turn_panel.shown.child
    # A coin is 500 kroner. She has 900, and the quay costs 2 000.
    assert (picture.cash.coins, picture.cash.lacking, picture.amount.coins) == (2, 2, 4)


def test_a_group_is_a_set_with_her_token_on_what_she_has(launch):
    app = show(launch, "buy")
    rows = app.table.turn_panel.shown.child.deeds
    token = app.live.phrases.token_art(CHILD)
    assert [(row.owner_token, row.is_marked) for row in rows] == [(token, False), (token, False), ("", True)]


def test_the_other_seats_keep_the_full_panel_and_are_not_spoken_to(launch):
    app = show(launch, "buy")
    assert not app.find("open_trade")
    app.tap("end_turn", "roll")
    assert (app.state.turn, bool(app.find("open_trade")), app.find("speak")) == (1, True, None)
    assert not any("Mamma" in line for line in app.voice.lines)


@pytest.mark.parametrize("name", ["plea", "cannot pay"])
def test_the_bulb_advises_nobody_to_refuse_a_plea_or_to_end_the_game(launch, name):
    panel = show(launch, name).table.turn_panel
    assert (panel.finish.shown.offered, panel.finish.shown.suggested) == (True, False)
