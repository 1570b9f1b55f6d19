import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QWindow

from kleppesto_qt.engine.events import OwnerChanged, Paid
from kleppesto_qt.engine.state import Purpose
from kleppesto_qt.session.session import Session
from kleppesto_qt.viewmodels.audience.audience import AudienceView
from kleppesto_qt.viewmodels.play.live_game import LiveGame
from kleppesto_qt.viewmodels.turn_panel import current
from tests.positions import owned, position
from tests.ui import inspection
from tests.ui.audience.two_screens_process import audience_of
from tests.ui.scenes.positions import scenes, up_to_the_scene
from tests.ui.screens import SCREENS


def test_on_two_screens_the_audience_view_agrees_with_the_table(tmp_path):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=tests/fixtures/two-screens.json"}
    command = [sys.executable, "-m", "tests.ui.audience.two_screens_process", tmp_path]
    run = subprocess.run(
        command, env=environment, cwd=Path(__file__).parents[3], capture_output=True, text=True, timeout=200
    )
    assert (run.returncode, run.stderr) == (0, "")


@pytest.mark.parametrize("name", ["card", "auction", "answer", "kleppestø's rent"])
def test_with_one_display_it_can_be_a_window_where_all_fits(launch, name):
    app = launch(SCREENS[name][0])
    app.tap(*SCREENS[name][1], "menu", "presenter", "large_screen", "audience_window", "close")
    audience = audience_of(app)
    assert audience.window.visibility() == QWindow.Visibility.Windowed
    audience.resize(1920, 1080)
    # What does not fit in large print is left out.
    assert [fault for fault in inspection.faults(audience) if not fault.startswith("cut short")] == []
    assert small_print(audience) == []
    audience.window.close()
    app.settle()
    assert (app.context.large_screen.shown.is_on, app.window.isVisible()) == (False, True)


def small_print(audience):
    """Nunito's capitals are 0.705 of its size, and Fraunces' 0.7."""
    parts = inspection.walk(audience.item("audience"), audience.box("audience"))
    texts = (inspection.Text(part, words) for part in parts if (words := part.item.property("text")))
    return [text.words for text in texts if text.pixels * 0.7 < 24]


@pytest.fixture
def presented(table):
    def begin(*players, **rest):
        app = table(*players, window={"present": True, "audience_window": True}, **rest)
        audience = audience_of(app)
        audience.resize(1920, 1080)
        return app, audience

    return begin


# One plan may do all of these, and is told as one line with what it came to.
MANAGING = (Purpose.HOUSE, Purpose.HOTEL, Purpose.SALE, Purpose.MORTGAGE, Purpose.REDEMPTION)


@pytest.mark.parametrize(("edition", "seed"), [("kleppesto", 1), ("eventyr", 2)])
def test_over_a_whole_game_it_gives_the_actor_and_amount_of_all_that_changes_hands(launch, edition, seed):
    players = [{"bot": level} for level in ("normal", "hard", "easy")]
    app = launch()
    session = Session.from_scenario(position(*players, edition=edition, seed=seed), None)
    live = LiveGame(session, lambda: 0, app.clock, None)
    audience, p, purposes = AudienceView(app.context.large_screen, live), live.phrases, set()
    while move := live.session.computers.move():
        live.send(*move)
        while live.playback.card or live.playback.moving:
            live.dismiss_card() if live.playback.card else live.playback.hurry()
        audience.refresh(live, current.page(live), None)
        happened, rows = live.session.history.entries[-1], audience.shown.lines
        payments = [event for event in happened if isinstance(event, Paid)]
        for paid in payments:
            if paid.purpose in MANAGING:
                total = abs(sum(x.amount if x.payer is None else -x.amount for x in payments if x.purpose in MANAGING))
            else:
                alike = (paid.purpose, paid.payer, paid.payee)
                total = sum(x.amount for x in payments if (x.purpose, x.payer, x.payee) == alike)
            actor = p.name(paid.payee if paid.payer is None else paid.payer)
            assert any(actor in row.text and row.amount.endswith(p.money(total)) for row in rows), (paid, rows)
            purposes.add(paid.purpose)
        for moved in (event for event in happened if isinstance(event, OwnerChanged)):
            told = (
                row.text.lower() for row in rows if p.square(moved.square) in row.text or re.search(r"\d", row.text)
            )
            assert any(p.name(moved.owner).lower() in text for text in told), (moved, rows)
    assert live.state.winners
    assert purposes >= {"rent", "purchase", "trade", "house", "mortgage", "estate", "card", "salary"}


def test_the_presenter_shows_a_square_an_estate_the_standings_and_a_chart_in_large_print(presented):
    app, audience = presented({}, {"cash": 900}, deeds=owned(1, 37, 39, buildings=2), options={"time_limit_minutes": 9})
    assert (audience.find("dice"), audience.says("8:5", "clock") or audience.says("9:00", "clock")) == (None, True)
    assert audience.texts("standings") == ["Formue", "Pengar", "Ola", "16 400", "900", "Kari", "15 000", "15 000"]
    steps = [
        (["square-39"], "Ola eig denne"),
        (["close", "plaque-1"], "Formue 16 400 kr"),
        (["done", "menu", "presenter", "spotlight-1"], "16 400"),
        (["spotlight-2"], "Tur 1"),
    ]
    for taps, words in steps:
        assert small_print(audience) == []
        app.tap(*taps)
        audience.settle()
        assert audience.says(words)
    assert (small_print(audience), list(inspection.faults(audience))) == ([], [])


@pytest.mark.parametrize("name", ["count", "trade", "out"])
def test_it_has_the_same_scenes_in_large_print(launch, name):
    scenario, taps = scenes("kleppesto")[name]
    app = launch(scenario, present=True, audience_window=True)
    audience = audience_of(app)
    audience.resize(1920, 1080)
    up_to_the_scene(app, taps)
    audience.settle()
    assert (audience.texts("scene"), small_print(audience)) == (app.texts("scene"), [])


def test_frozen_it_stands_while_play_goes_on(presented):
    app, audience = presented(dice=[[1, 2]])
    app.tap("menu", "presenter", "freeze", "close")
    before = audience.texts(), audience.box("token-0")
    app.tap("roll", "buy")
    audience.settle()
    assert (audience.texts(), audience.box("token-0")) == before
    app.tap("menu", "presenter", "freeze")
    audience.settle()
    assert audience.texts("dealings") == ["Kari kjøpte Flossmyra", "−600 kr"]


def test_a_prepared_position_opens_with_a_briefing_and_a_question(launch):
    app = launch(present=True, audience_window=True)
    app.tap("more", "presenter", "position-0")
    audience = audience_of(app)
    assert audience.texts("headline") == app.texts("panel-title") == ["Kva er eit rettferdig byte?"]
    assert (audience.says("Ola og Ingrid", "detail"), list(inspection.faults(app))) == (True, [])
    app.tap("continue", "roll")


def test_on_one_display_the_large_screen_has_a_strip_of_controls_and_stays_on_after_a_restart(table, launch):
    app = table(deeds=owned(1, 5), dice=[[1, 2]], window={"size": (1920, 1080)})
    app.tap("menu", "presenter", "large_screen", "close")
    assert (app.game.second_screen.window, app.find("turn-panel")) == (None, None)
    app.tap("strip/roll", "strip/buy")
    assert (app.says("Kari kjøpte Flossmyra", "dealings"), small_print(app)) == (True, [])
    assert list(inspection.faults(app)) == []
    app.tap("open_trade")
    assert (app.find("audience"), app.offers("cancel")) == (None, True)
    app.tap("cancel")
    app.close()
    app = launch(speed=None)
    app.tap("resume", "strip/end_turn")
    assert app.texts("headline") == ["Din tur, Ola"]
