import pytest

from kleppesto_qt.texts import speech
from kleppesto_qt.viewmodels.home.home import HomeView
from kleppesto_qt.viewmodels.start.players import PlayersView
from tests.ui import inspection

# The taps of each step. At None, the rival plays.
ADULT = [
    ["roll"],
    ["buy", "continue"],
    [None, "roll", "pay", "continue"],
    ["roll", "buy", "continue"],
    ["open_build", "more-1", "confirm", "continue"],
    ["roll", "end_turn", None, "roll", "continue"],
    ["roll", "raise_cash", "pay", "continue"],
    ["open_trade", "square-9", "square-24", "offer", None, "continue"],
]
CHILD = [*ADULT[:4], ["build", "continue"], *ADULT[5:7], ["accept", "continue"]]


def begin(launch, is_child=False, **window):
    app = launch(**window)
    app.tap("learn", f"answer-{int(is_child)}")
    return app


def play(app, taps, before_each=lambda: None):
    for tap in taps:
        before_each()
        app.tap(tap) if tap else app.let_computers_play()


@pytest.mark.parametrize(("size", "language"), [((1280, 800), "nn"), ((800, 1280), "en"), ((1024, 600), "nb")])
@pytest.mark.parametrize("is_child", [False, True])
def test_every_step_is_played_on_the_real_table_and_leads_to_a_new_game(launch, is_child, size, language):
    app = begin(launch, is_child, size=size, language=language)
    faults, titles = set(), []
    for number, taps in enumerate(CHILD if is_child else ADULT):
        assert app.table.guide.shown.step == number
        titles += app.texts("guide-title")
        play(
            app,
            taps,
            lambda: (app.play_for(0 if app.table.autopilot.has_a_plan else 3), faults.update(inspection.faults(app))),
        )
    assert len({*titles}) == 8
    assert app.state.owns_group(0, 24)
    assert faults == set()
    app.tap("new_game")
    assert isinstance(app.screen, PlayersView)
    assert not (app.data_dir / "games").exists() or not [*(app.data_dir / "games").iterdir()]


def test_a_child_is_told_each_thing_to_do_and_each_lesson_by_the_voice(launch):
    app = begin(launch, is_child=True)

    def check():
        if app.table.turn_panel.shown.player == 0:
            is_lesson = app.find("continue")
            shown = app.table.turn_panel.shown.detail if is_lesson else app.table.guide.shown.instruction
            assert speech.for_the_voice(app.live.phrases, shown) in app.voice.lines[-1]
            assert is_lesson or app.table.turn_panel.shown.child.present

    for taps in CHILD:
        play(app, taps, check)
    assert "No kan du spelet" in app.voice.lines[-1]


@pytest.mark.parametrize("first", range(1, 8))
def test_any_step_can_be_played_after_skipping_those_before_it(launch, first):
    app = begin(launch)
    app.tap(*["skip_step"] * first)
    play(app, ADULT[first])
    assert app.table.guide.shown.step == first + 1


def test_a_button_that_the_step_is_not_about_says_so_and_does_nothing(launch):
    app = begin(launch)
    app.tap("roll", "end_turn")
    assert app.says("Det kan vente", "explanation")
    assert app.state.on_sale == 3


def test_nobody_loses_money_between_the_first_steps(launch):
    app = begin(launch)
    play(app, [tap for taps in ADULT[:4] for tap in taps])
    assert app.cash() == 15000 - 600 + 40 - 60 + 2000 - 600


def test_it_can_be_left_and_the_saved_game_is_still_there(table):
    app = table({"cash": 777})
    app.tap("menu", "new_game", "agree", "back", "learn", "answer-0", "roll", "leave_guide")
    assert isinstance(app.screen, HomeView)
    app.tap("resume")
    assert app.cash() == 777
