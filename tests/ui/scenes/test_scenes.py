"""The big moments on the table, the podium, the flicked dice and the town."""

import pytest
from PySide6.QtCore import QPointF

from kleppesto_qt.session.highlights import SceneName
from kleppesto_qt.storage.paths import shipped
from tests.positions import do, owned
from tests.ui import inspection
from tests.ui.scenes.positions import LONG_NAMES, ROLLED, scenes, up_to_the_scene

SAID = {
    "group": ["Kari har heile fargegruppa!", "Kleppevegen", "320 kr"],
    "hotel": ["Kari har bygd hotell!", "Det kosta 4 000 kr", "20 000 kr"],
    "rent": ["Au! Kari betaler leige", "8 000 kr", "For Kleppevegen, til Ola"],
    "jail": ["Kari hamna i ferjekøen", "500 kr"],
    "trade": ["Kari gir", "Juvik kai", "300 kr", "Ola gir", "Askøy Energi"],
    "auction": ["Seld til Ola!", "Gamle Kleppestøvegen for 500 kr"],
    "gift": ["Feen hjelper Kari!", "Gamle Kleppestøvegen, verd 4 000 kr"],
    "out": ["Kari er ute av spelet", "2 010 kr", "Alt går til Ola"],
    "time": ["Siste omgang", "Kari er rikast, med 15 000 kr"],
    "round": ["3 omgangar att", "Kari", "Ola", "Siv"],
    "count": ["Siv: 15 000 kr"],
}


# A card's scene is for the story. At the table, the card itself is shown.
@pytest.mark.parametrize("name", [name for name in SceneName if name != "card"])
def test_a_scene_says_who_what_and_how_much_with_its_own_sound_and_is_soon_over(launch, name):
    scenario, taps = scenes("kleppesto")[name]
    app = launch(scenario)
    up_to_the_scene(app, taps)
    assert [words for words in SAID[name] if not app.says(words, "scene")] == []
    assert app.speaker.played[-1][0] == name
    # Two players are counted up, for three seconds each.
    app.play_for(6 if name == "count" else 2)
    assert not app.find("scene")


def test_no_two_scenes_sound_alike():
    assert len({(shipped("resources") / "sounds" / f"{name}.wav").read_bytes() for name in SceneName}) == len(SceneName)


@pytest.mark.parametrize("name", ["group", "rent", "count", "round", "trade"])
def test_a_scene_fits_in_any_shape_and_stands_still_with_reduced_motion(launch, name):
    scenario, taps = scenes("eventyr", LONG_NAMES)[name]
    app = launch(scenario, speed="reduced", language="en")
    up_to_the_scene(app, taps)
    assert app.item("scene").property("entry") == 1
    for size in ((1280, 800), (600, 1024)):
        app.resize(*size)
        assert list(inspection.faults(app)) == []


@pytest.mark.parametrize("pace", [0.15, 0.5])
def test_the_tap_that_skips_a_scene_presses_nothing_beneath(launch, pace):
    app = launch(scenes("kleppesto")["group"][0])
    place = app.middle("end_turn")
    up_to_the_scene(app, ["buy"])
    app.tap(place, after=1.1, watch=False)
    assert not app.find("scene")
    app.tap(*[place] * 4, after=pace, watch=False)
    assert (app.state.turn, app.page) == (0, "act")


def test_a_small_rent_gets_no_scene(table):
    app = table(deeds=owned(1, 3), dice=[[1, 2]], commands=[do(0, "roll")])
    app.tap("pay", watch=False)
    assert (app.find("scene"), app.offers("end_turn")) == (None, True)


def test_everyone_on_the_podium_gets_an_award_of_their_own_from_the_games_figures(table):
    turns = ["roll", "pay", "end_turn", "roll", "end_turn"]
    commands = [*(do(0, name) for name in turns), do(0, "call_time")]
    position = {"deeds": owned(1, 6), "dice": [[3, 3], [1, 3]], "options": {"last_lap": False}}
    app = table({}, {}, {}, commands=commands, **position)
    assert [app.texts(f"standing-{place}")[1:] for place in range(3)] == [
        ["Ola", "16 060 kr", "Gullgruva", "Fekk 60 kr i leige"],
        ["Siv", "15 000 kr", "Godt selskap", "Takk for spelet!"],
        ["Kari", "14 940 kr", "Heldiggrisen", "Kast med to like: 1"],
    ]


@pytest.mark.parametrize("way", [(260, -180), (-90, -300)])
def test_flicked_dice_roll_out_over_the_board_and_show_what_a_tap_would(table, way):
    tapped = table(seed=9)
    tapped.tap("roll")
    thrown = tapped.state.dice
    tapped.close()
    app = table(seed=9)
    start = app.middle("roll")
    app.wait(1)
    app.touch(down={0: start})
    app.wait(0.05)
    app.touch(move={0: start + QPointF(*way)})
    app.touch(up=[0])
    app.play_for(0.8)
    dice = [item for item in app.items(app.item("flung")) if item.property("pips") is not None]
    assert (app.state.dice, tuple(die.property("value") for die in dice)) == (thrown, thrown)
    assert not any(app.box("turn-panel").contains(app.middle(die)) for die in dice)
    app.play_for(1)
    assert not app.find("flung")


@pytest.mark.parametrize("edition", ["kleppesto", "eventyr"])
def test_the_town_gets_a_house_for_each_built_street_and_a_vessel_that_crosses_once(table, edition):
    app = table({"position": 17}, edition=edition, deeds=owned(0, 1, 3), dice=[[1, 2], [4, 6], [4, 6]])
    app.tap("roll", "plaque-0", "deed-3", "confirm")
    assert (bool(app.find("town-house-3")), app.find("town-house-1")) == (True, None)
    assert app.table.board.shown.town.houses[0].colour == app.live.phrases.token(0).colour
    app.tap("end_turn", "roll", "end_turn", "roll")
    assert app.find("vessel")
    app.play_for(6)
    assert not app.find("vessel")


def test_the_light_moves_towards_evening_in_a_timed_game(table):
    app = table(options={"time_limit_minutes": 2}, **ROLLED)
    assert not app.find("dusk")
    app.play_for(30)
    app.tap("end_turn")
    early = app.item("dusk").property("color").alpha()
    app.play_for(60)
    app.tap("undo")
    assert 0 < early < app.item("dusk").property("color").alpha()
