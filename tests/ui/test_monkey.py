"""Touches, undoes, resizes and translates in mid-animation, and compares screen and save. MONKEYS=40 runs longer."""

import os
from random import Random

import pytest
from PySide6.QtGui import QAccessible

from kleppesto_qt.storage.saves import saved_games
from tests.positions import owned
from tests.ui.monkey import Monkey

DEEDS = owned(0, 6, 8, 9, 5) | owned(1, 16, 18, 19, buildings=1) | owned(2, 21, 23, 15)


def digits(text):
    return int("".join(filter(str.isdigit, text)))


def assert_the_screen_shows_the_save(app):
    app.table.estate.close()
    app.play_for(1)
    saved = saved_games.saved_games(app.data_dir)[0].read().game
    state, p = saved.state, app.live.phrases
    assert state == app.state
    items = {item.objectName(): item for item in app.items(skip="square-")}
    for square in state.rules.deeds:
        said = QAccessible.queryAccessibleInterface(items[f"square-{square}"]).text(QAccessible.Text.Name)
        owner = state.owners[square]
        assert said.startswith(p.square(square))
        assert owner is None or p.tr("Owned by {name}", name=saved.seats[owner].name) in said
        assert (p.tr("Mortgaged") in said) == state.mortgaged[square]
        pictures = [each.property("source") for each in app.items(items[f"square-{square}"])]
        houses, hotels = (pictures.count(getattr(app.navigator.edition, kind)) for kind in ("house", "hotel"))
        assert houses + 5 * hotels == state.buildings[square]
    for player in state.still_in():
        assert app.box(items[f"square-{state.players[player].position}"]).contains(app.middle(items[f"token-{player}"]))
        name, cash = saved.seats[player].name, state.players[player].cash
        if place := next((each for each in (f"paddle-{player}", f"plaque-{player}") if each in items), None):
            assert p.money(cash).replace("\xa0", " ") in app.texts(place)
        elif app.page != "compose":
            assert (app.texts("panel-name"), digits(app.texts("panel-cash")[0])) == ([name], cash)
    assert ("lot" in items) == bool(state.auction)
    assert not {"coins", "hurry"} & items.keys()


# MONKEYS=40 makes it a long run.
@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", "2"))))
def test_whatever_is_done_in_mid_animation_the_screen_settles_on_the_saved_state(table, seed):
    edition = ("kleppesto", "eventyr")[seed % 2]
    app = table(
        {"cash": 40000}, {"cash": 40000}, {"cash": 40000, "bot": "normal"}, edition=edition, deeds=DEEDS, seed=seed
    )
    monkey = Monkey(app, Random(seed))
    for _ in range(8):
        for _ in range(35):
            monkey.act()
        monkey.calm_down()
        assert_the_screen_shows_the_save(app)
    assert app.state.turns_played > 2
    assert all(monkey.in_motion[deed] for deed in ("menu", "undo", "resize", "change_language", "poke"))
