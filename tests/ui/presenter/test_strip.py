import pytest

from tests.positions import do, owned
from tests.ui import inspection
from tests.ui.audience.wall import PRESENTING, unreadable, wall_of

SALE = {"dice": [[3, 4]], "commands": [do(0, "roll")], "deeds": owned(0, 16, 18), "options": {"round_limit": 2}}
ON_SALE = {"position": 12}


def test_it_says_what_the_audience_sees_whatever_that_is(table):
    app = table({}, {"cash": 900}, deeds=owned(1, 37, 39, buildings=2), window=PRESENTING)
    steps = [
        ([], "Spelet", "Kari skal kaste"),
        (["square-39"], "Gamle Kleppestøvegen", "Gamle Kleppestøvegen · Ola eig denne"),
        (["close", "plaque-1"], "Ola", "Formuen til Ola"),
        (["done", "spotlight-1"], "Stillinga", "Stillinga"),
        (["spotlight-2"], "Formue over tid", "Formue over tid"),
        (["spotlight-0", "menu", "open_story"], "Historia", "Formue over tid"),
    ]
    for taps, told, headline in steps:
        app.tap(*taps)
        assert (app.texts("seen"), wall_of(app).texts("headline")) == ([told], [headline])
    app.tap("close", "menu", "new_game", "agree")
    assert (app.texts("seen"), bool(wall_of(app).find("cover")), app.find("freeze")) == (["Framsida"], True, None)


def test_a_frozen_picture_stands_while_play_goes_on_and_under_another_screen(table):
    app = table(dice=[[1, 2]], window=PRESENTING)
    app.tap("freeze")
    before = wall_of(app).texts()
    app.tap("roll", "buy", "menu", "open_story")
    assert (wall_of(app).texts(), app.texts("seen")) == (before, ["Eit frose bilete"])
    app.tap("close", "freeze")
    assert wall_of(app).texts("dealings") == ["Kari kjøpte Flossmyra", "−600 kr"]


def test_a_new_game_thaws_the_picture(table):
    app = table(window=PRESENTING)
    app.tap("spotlight-1", "freeze", "menu", "new_game", "agree", "start_game")
    assert (app.texts("seen"), app.context.large_screen.shown.is_frozen) == (["Spelet"], False)
    assert wall_of(app).says("Anker", "race")


@pytest.mark.parametrize("size", [(1920, 1200), (1200, 1920), (1366, 768)])
def test_the_table_fits_above_it(table, size):
    app = table(ON_SALE, {}, {}, {}, **SALE, window=PRESENTING | {"size": size})
    assert (
        app.box("board").bottom() <= app.box("presenter-strip").top() < app.box("presenter-strip").bottom() == size[1]
    )
    assert list(inspection.faults(app)) == []


def test_with_one_display_it_folds_away_into_a_corner(table):
    app = table(window={"present": True, "size": (1920, 1080)})
    assert (app.find("presenter-strip"), app.box("unfold").top() < 10) == (None, True)
    app.tap("unfold", "spotlight-1")
    assert (app.find("presenter-strip"), app.texts("headline")) == (None, ["Stillinga"])


def test_the_room_is_asked_in_three_steps_and_nothing_is_played_until_a_choice_is_pressed(table):
    app = table(ON_SALE, **SALE, window=PRESENTING)
    before = app.state
    app.tap("ask_room")
    wall = wall_of(app, (1920, 1080))
    assert wall.texts("headline") == ["Kva bør Kari gjere?"]
    assert wall.says("Kleppevegen kostar 2 000 kr", "detail")
    assert wall.texts("purses") == ["Kari", "15 000 kr", "Ola", "15 000 kr"]
    assert (wall.texts("choice-1"), wall.find("hands"), wall.find("wins")) == (
        ["B", "Kjøp tomta", "13 000 kr att"],
        None,
        None,
    )
    app.tap("onward")
    app.tap(*["answer-1"] * 4, "fewer-1", "answer-0", after=0.2)
    assert [wall_of(app).texts(f"choice-{row}/hands") for row in (0, 1)] == [["1"], ["3"]]
    app.tap("onward")
    app.play_for(0.2)
    early = int(wall_of(app).texts("choice-1/wins")[0])
    app.play_for(5)
    assert 0 < early < int(wall_of(app).texts("choice-1/wins")[0].replace(" ", ""))
    assert wall_of(app).texts("footnote") == ["Sigrar på 1 000 spel"]
    assert (app.find("play_on"), app.state) == (None, before)
    app.tap("answer-1")
    assert app.state == before
    app.tap("play_on")
    assert (app.screen, app.state.owners[19], app.state.turn) == (app.table, 0, 1)


def test_a_gap_within_chance_is_called_even(table):
    app = table({"cash": 90000}, dice=[[1, 2]], commands=[do(0, "roll")], options={"round_limit": 1}, window=PRESENTING)
    app.tap("ask_room", "onward", "onward")
    app.play_for(3)
    assert wall_of(app).texts("headline") == app.texts("heading") == ["A og B er om lag like bra"]


def test_closing_the_question_leaves_the_game_as_it_was(table):
    app = table(ON_SALE, **SALE, window=PRESENTING)
    before = app.state
    app.tap("ask_room", "onward", "answer-0", "close")
    assert (app.state, app.offers("buy")) == (before, True)


def test_where_there_is_nothing_to_choose_it_says_so(table):
    app = table(window=PRESENTING)
    app.tap("ask_room")
    assert (app.screen, app.says("ikkje noko å velje mellom", "explanation")) == (app.table, True)


@pytest.mark.parametrize(
    ("position", "taps", "labels"),
    [
        ({"options": {"auctions": True}, "commands": [do(0, "roll"), do(0, "decline")]}, [], ["Ikkje by", "By 100 kr"]),
        ({"deeds": owned(1, 5)}, ["open_trade", "square-5", "give-more"], ["Gjer bytet", "Ikkje byt"]),
    ],
)
def test_it_can_ask_about_an_auction_and_about_a_trade_that_is_being_composed(table, position, taps, labels):
    app = table(ON_SALE, **SALE | position, window=PRESENTING)
    app.tap(*taps, "ask_room")
    assert [app.texts(f"answer-{row}")[1] for row in (0, 1)] == labels


def test_a_trade_that_the_room_chooses_is_only_offered(table):
    app = table(ON_SALE, **SALE | {"deeds": owned(1, 5)}, window=PRESENTING)
    app.tap("open_trade", "square-5", "give-more", "ask_room", "onward", "onward", "answer-0", "play_on")
    assert (app.state.offer.take.deeds, app.state.owners[5]) == ((5,), 1)


def test_any_puzzle_can_be_put_to_the_room(launch):
    app = launch(**PRESENTING)
    app.tap("puzzles", "puzzle-6", "ask_room", "answer-0")
    assert (wall_of(app).texts("choice-0/hands"), app.find("bar")) == (["1"], None)


def test_with_one_display_the_question_takes_the_tablets_place(table):
    app = table(ON_SALE, **SALE, window={"present": True, "size": (1920, 1080)})
    app.tap("unfold", "ask_room", "onward", "answer-1")
    assert (app.texts("choice-1/hands"), unreadable(app)) == (["1"], [])
    app.tap("onward", "answer-1", "play_on")
    assert app.state.owners[19] == 0
