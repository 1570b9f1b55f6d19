import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QRegion, QWindow

from kleppesto_qt.engine.events import OwnerChanged, Paid
from kleppesto_qt.engine.state import Purpose
from kleppesto_qt.session.session import Session
from kleppesto_qt.viewmodels.audience.broadcast import BroadcastView
from kleppesto_qt.viewmodels.board.focus import Focus
from kleppesto_qt.viewmodels.play.live_game import LiveGame
from kleppesto_qt.viewmodels.scenes.result import ResultShown
from kleppesto_qt.viewmodels.turn_panel import current
from kleppesto_qt.viewmodels.turn_panel.page import PageName
from tests.positions import do, owned, position
from tests.ui.audience.wall import PRESENTING, unreadable, wall_of
from tests.ui.scenes.positions import scenes, up_to_the_scene


def test_on_two_screens_the_broadcast_agrees_with_the_table(tmp_path):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=tests/fixtures/two-screens.json"}
    command = [sys.executable, "-m", "tests.ui.audience.two_screens_process", tmp_path]
    run = subprocess.run(
        command, env=environment, cwd=Path(__file__).parents[3], capture_output=True, text=True, timeout=200
    )
    assert (run.returncode, run.stderr) == (0, "")


def test_with_one_display_it_can_be_a_window_of_its_own(table):
    app = table()
    app.tap("menu", "presenter", "large_screen", "audience_window", "close")
    wall = wall_of(app)
    assert wall.window.visibility() == QWindow.Visibility.Windowed
    wall.window.close()
    app.settle()
    assert (app.context.large_screen.shown.is_on, app.window.isVisible()) == (False, True)
    assert (app.find("presenter-strip"), app.box("board").height()) == (None, 800)


@pytest.fixture
def presented(table):
    def begin(*players, **rest):
        app = table(*players, window=PRESENTING, **rest)
        wall_of(app, (1920, 1080))
        return app, lambda name: wall_of(app).texts(name)

    return begin


def test_a_rent_stands_in_the_sky_with_its_numbers_and_the_race_moves_only_when_it_is_paid(presented):
    app, seen = presented(
        {"position": 31, "cash": 9400}, {"cash": 1000}, deeds=owned(1, 37, 39, buildings=1), dice=[[5, 3]]
    )
    app.tap("roll")
    assert seen("sky") == ["Kari må betale leige", "2 000 kr", "Pengar att", "7 400 kr", "til Ola"]
    assert seen("house-0") == ["Gamle Kleppestøvegen", "Leige 2 000"]
    assert (seen("house--2")[0], seen("house-2")[0]) == ("Klampavikvegen", "Løbakken")
    assert seen("lane-0") == ["Kari", "9 400", "9 400"]
    app.tap("pay")
    assert seen("lane-0") == ["Kari", "7 400", "−2 000 kr"]
    app.play_for(3)
    assert (seen("lane-0"), seen("lane-1")) == (["Kari", "7 400", "7 400"], ["Ola", "14 500", "3 000"])


def test_the_pier_follows_the_token_step_by_step(presented):
    app, seen = presented(dice=[[1, 2]])
    app.tap("roll", watch=False)
    passed = []
    for _ in range(100):
        passed += seen("house-0")[:1]
        app.wait(0.03)
    assert [*dict.fromkeys(passed)] == ["Start", "Løbakken", "Prøv lykka", "Flossmyra"]


def test_a_street_on_sale_shows_its_rents_and_a_hint_shows_until_something_happens(presented):
    app, seen = presented(dice=[[1, 2]])
    app.tap("roll")
    assert seen("rents") == [
        "Leige",
        "40 kr",
        "Heile gruppa",
        "80 kr",
        *(f"{n} kr" for n in (200, 600, "1 800", "3 200", "4 500")),
    ]
    app.tap("hint")
    assert seen("sky") == ["Tips til Kari", *app.texts("explanation")]
    app.tap("buy")
    assert seen("dealings") == ["Kari kjøpte Flossmyra", "−600 kr"]


def test_a_trade_shows_while_it_is_composed(presented):
    app, seen = presented(deeds=owned(0, 5) | owned(1, 39), dice=[[4, 6]], commands=[do(0, "roll")])
    app.tap("open_trade", "square-5", "give-more", "square-39")
    assert seen("give") == ["Kari gir", "Juvik kai · 2 000 kr", "100 kr"]
    assert seen("take") == ["Ola gir", "Gamle Kleppestøvegen · 4 000 kr"]
    assert seen("detail") == app.texts("meter")


def test_a_plan_shows_its_cost_and_the_new_rent_before_it_is_confirmed(presented):
    app, seen = presented(deeds=owned(0, 37, 39), dice=[[4, 6]], commands=[do(0, "roll")])
    app.tap("open_build", "more-37")
    assert seen("sky")[:4] == ["Kari vil bruke", "4 000 kr", "Pengar att", "11 000 kr"]
    assert (seen("house-0")[1], app.state.buildings[39]) == ("Leige 2 000", 0)


def test_a_debt_says_what_is_missing_and_what_can_be_raised(presented):
    app, seen = presented({"cash": 100}, deeds=owned(0, 39) | owned(1, 5), dice=[[2, 3]])
    app.tap("roll")
    assert seen("sky")[1:] == ["250 kr", "Manglar", "150 kr", "til Ola · kan skaffe 2 000 kr"]


def test_the_count_up_keeps_back_those_who_have_not_been_counted(launch):
    scenario, taps = scenes("kleppesto")["count"]
    app = launch(scenario, **PRESENTING)
    up_to_the_scene(app, taps)
    counted = []
    while app.live.playback.scene:
        if app.live.playback.scene.name == "count":
            counted.append(sum(len(wall_of(app).texts(f"standings/lane-{player}")) > 1 for player in range(3)))
        app.wait(0.2)
    assert counted[0] < counted[-1] == 3
    assert wall_of(app).texts("headline") == app.texts("winner-title")


# One plan may do all of these, and is told as one line with what it came to.
MANAGING = (Purpose.HOUSE, Purpose.HOTEL, Purpose.SALE, Purpose.MORTGAGE, Purpose.REDEMPTION)


@pytest.mark.parametrize(("edition", "seed"), [("kleppesto", 1), ("eventyr", 2)])
def test_over_a_whole_game_the_news_gives_the_actor_and_amount_of_all_that_changes_hands(launch, edition, seed):
    players = [{"bot": level} for level in ("normal", "hard", "easy")]
    app = launch()
    session = Session.from_scenario(position(*players, edition=edition, seed=seed), None)
    live = LiveGame(session, lambda: 0, app.clock, None)
    broadcast, p, purposes = BroadcastView(app.context.large_screen, live), live.phrases, set()
    while move := live.session.computers.move():
        live.send(*move)
        while live.playback.card or live.playback.moving:
            live.dismiss_card() if live.playback.card else live.playback.hurry()
        page, state = current.page(live), live.state
        broadcast.refresh(live, page, Focus(), None, ResultShown())
        assert [lane.cash for lane in broadcast.shown.lanes] == [
            "" if each.out else p.number(each.cash) for each in state.players
        ]
        if state.bills or state.offer or state.auction or state.on_sale is not None or page.name is PageName.OVER:
            # The sky has the decision.
            assert broadcast.shown.sky.sentence
            continue
        happened, rows = live.session.history.entries[-1], broadcast.shown.sky.news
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
    assert purposes >= {"rent", "purchase", "trade", "house", "mortgage", "card", "salary"}


def test_on_one_display_it_takes_the_tables_place_between_decisions_and_stays_on_after_a_restart(table, launch):
    app = table(deeds=owned(1, 5), dice=[[1, 2]], window={"size": (1920, 1080)})
    app.tap("menu", "presenter", "large_screen", "close")
    assert (app.game.second_screen.window, app.find("turn-panel")) == (None, None)
    app.tap("strip/roll")
    assert unreadable(app) == []
    app.tap("strip/buy")
    assert app.says("Kari kjøpte Flossmyra", "dealings")
    app.tap("open_trade")
    assert (app.find("audience"), app.offers("cancel")) == (None, True)
    app.tap("cancel", "show_board", "square-39")
    assert app.says("Gamle Kleppestøvegen", "deed")
    app.close()
    app = launch(speed=None)
    app.tap("resume", "strip/end_turn")
    assert app.texts("headline") == ["Ola skal kaste"]


@pytest.mark.parametrize("square", [0, 1, 9, 10, 11, 19, 20, 21, 29, 30, 39])
def test_tokens_that_share_a_square_all_show_on_the_map(launch, square):
    wall = wall_of(launch(position(*[{"position": square}] * 6, edition="eventyr"), **PRESENTING), (1920, 1080))
    tokens = [item for item in wall.items(wall.item("map")) if item.objectName().startswith("token-")]
    lowest_first = [wall.box(token) for token in sorted(tokens, key=lambda token: (token.z(), token.objectName()))]
    assert len(tokens) == 6 and all(wall.box("map").contains(box) for box in lowest_first)
    for number, box in enumerate(lowest_first):
        seen = QRegion(box.toRect())
        for above in lowest_first[number + 1 :]:
            seen -= QRegion(above.toRect())
        assert min(seen.boundingRect().size().toTuple()) >= 15
