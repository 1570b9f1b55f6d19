"""A player who throws, and then keeps tapping one place of the panel."""

from random import Random

import pytest
from PySide6.QtCore import QPointF

from kleppesto_qt.session.session import Session
from tests.positions import owned, position

COLUMNS, ROWS = 4, 6
OWN = owned(0, 6, 8, 9, 5)
POSITIONS = {
    "a sale": ({}, {"dice": [[1, 2]]}),
    "a sale or an auction": ({}, {"edition": "eventyr", "dice": [[5, 6]]}),
    "a card's bill": ({}, {"dice": [[3, 4]], "cards": ["chance.cost"]}),
    "a debt": ({"cash": 10}, {"dice": [[1, 3]]}),
    "a miss in jail": ({"jailed": True, "side": "left"}, {"dice": [[1, 2]]}),
}


@pytest.mark.parametrize("name", POSITIONS)
def test_no_money_moves_and_no_chance_is_lost(launch, name):
    player, rest = POSITIONS[name]
    scenario, chance = position(player, deeds=OWN, **rest), Random(name)
    app, told = launch(scenario), 0
    panel = app.box("turn-panel")
    for cell in range(COLUMNS * ROWS):
        across, down = (cell % COLUMNS + chance.random()) / COLUMNS, (cell // COLUMNS + chance.random()) / ROWS
        spot = panel.topLeft() + QPointF(across * panel.width(), down * panel.height())
        pace = chance.choice([0.1, 0.8, chance.uniform(0.1, 0.8), chance.uniform(0.1, 0.8)])
        app.context.play(Session.from_scenario(scenario, None))
        app.watch()
        app.tap("roll", after=3, watch=False)
        thrown = app.state
        assert thrown.rolled
        for _ in range(5 + round(1 / pace)):
            shake = QPointF(chance.uniform(-8, 8), chance.uniform(-8, 8))
            app.tap(spot + shake, after=pace, hold=chance.uniform(0.03, 0.12), watch=False)
            told += bool(app.find("explanation"))
        # To end a turn with nothing to buy or to pay costs nothing.
        is_free = name == "a miss in jail" and app.state.players[0] == thrown.players[0] and not app.state.bills
        assert app.state is thrown or is_free, f"tapping {spot} every {pace:.2f} s"
    assert told
