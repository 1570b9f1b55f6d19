"""Holds every picture on the large screen to what a room can read, in each shape and language, with six long names."""

import pytest

from kleppesto_qt.model.languages import LANGUAGES
from tests.positions import owned
from tests.ui.audience.wall import PRESENTING, SHAPES, unreadable, wall_of
from tests.ui.scenes.positions import scenes, up_to_the_scene
from tests.ui.screens import SALE, SCREENS, crowded

OF_THE_TABLE = (
    *("roll", "kleppestø", "kleppestø's rent", "jail", "ferry queue", "buy", "claim", "fairy", "card"),
    *("card that costs", "utility's rent", "debt", "mortgaging", "building", "sale", "another's estate"),
    *("largest estate", "empty estate", "compose", "hand over", "answer", "largest answer", "interest", "auction"),
    *("lots", "scarce building", "computer", "rounds", "terms", "a rival's offer", "deed", "corner", "ruin", "winner"),
    *("deal", "first throws", "first start", "undo at the plaque"),
    *(f"story {chapter}" for chapter in range(5)),
)
ASKING = ["roll", "ask_room"]
PICTURES = {name: SCREENS[name] for name in OF_THE_TABLE} | {
    "hint": (crowded(**SALE), ["roll", "hint"]),
    "standings": (crowded(), ["spotlight-1"]),
    "chart": (crowded(at=29, dice=[[2, 3]]), ["roll", "pay", "spotlight-2"]),
    "briefing": (
        crowded(briefing={"text": "Lang tekst med mange ord. " * 6 + "Slutt på det heile.", "question": "Kva " * 15}),
        [],
    ),
    "question": (crowded(**SALE), ASKING),
    "hands": (crowded(**SALE), [*ASKING, "onward", "answer-0"]),
    "bars": (crowded(**SALE, options={"round_limit": 1, "time_limit_minutes": 0}), [*ASKING, "onward", "onward"]),
    "question on a trade": (SCREENS["largest answer"][0], ["ask_room"]),
    "walk": SCREENS["walk"],
    "walk's place": SCREENS["walk's place"],
    "place": SCREENS["place"],
    "throws": (crowded(), ["menu", "presenter", "chance", "throw-10000"]),
    **{
        f"chance {page}": (crowded("kleppesto", at=30), ["menu", "presenter", "chance", f"pages-{page}"])
        for page in (1, 2, 3)
    },
}


def faults_in_every_look(app):
    found = {}
    for shape, size in SHAPES.items():
        for language in LANGUAGES:
            app.settings.change(language=language)
            for fault in unreadable(wall_of(app, size)):
                found.setdefault(fault, f"{shape} {language}")
    return [f"{look}: {fault}" for fault, look in found.items()]


@pytest.mark.parametrize("name", PICTURES)
def test_no_text_is_small_cut_overlapped_or_broken(launch, name):
    scenario, taps = PICTURES[name]
    app = launch(scenario, **PRESENTING)
    app.tap(*taps)
    app.play_for(0.35 if app.table and app.table.autopilot.has_a_plan else 1)
    assert not (found := faults_in_every_look(app)), "\n".join(found)


@pytest.mark.parametrize("edition", ["kleppesto", "eventyr"])
@pytest.mark.parametrize("name", scenes("eventyr"))
def test_nor_in_a_scene(launch, edition, name):
    scenario, taps = scenes(edition)[name]
    app = launch(scenario, **PRESENTING)
    up_to_the_scene(app, taps)
    # Until the race's rows have changed places.
    app.wait(0.35)
    wall = wall_of(app)
    assert wall.texts("headline") == app.texts("scene-title")
    assert not (found := faults_in_every_look(app)), "\n".join(found)


@pytest.mark.parametrize("edition", ["kleppesto", "eventyr"])
def test_nor_on_any_square_of_the_pier(launch, edition):
    app = launch(crowded(edition), **PRESENTING)
    found = []
    for square in range(1, 40, 3):
        app.table.toggle_deed(square)
        found += faults_in_every_look(app)
    assert not found, "\n".join(found)


def test_names_of_the_widest_letters_are_drawn_narrower_and_stay_whole(table):
    app = table(*({"name": letter * 16} for letter in "WMÆ"), deeds=owned(1, 3), dice=[[1, 2]], window=PRESENTING)
    app.tap("roll")
    assert not (found := faults_in_every_look(app)), "\n".join(found)
    assert wall_of(app).texts("lane-0")[0] == "W" * 16
