import shutil
import subprocess

import pytest

from kleppesto_qt.model.languages import LANGUAGES
from kleppesto_qt.storage import lessons
from kleppesto_qt.viewmodels.home.home import HomeView
from tests.ui import inspection
from tests.ui.audience.wall import PRESENTING, SHAPES, unreadable, wall_of

LESSONS = ("more", "presenter", "lessons")
# What a teacher does in each kind of step.
TAPS = {
    "words": ["teachers_note"],
    "throws": ["throw-100"],
    "next_throw": ["square-10"],
    "long_run": [],
    "payback": ["buildings-more"],
    "task": ["onward", "answer-0", "onward"],
    "position": ["continue"],
}


@pytest.mark.parametrize("name", lessons.NAMES)
def test_a_lesson_takes_45_minutes(name):
    assert sum(step.minutes for step in lessons.load(name).steps) == 45


@pytest.mark.parametrize(("language", "shape"), [*zip(LANGUAGES, SHAPES, strict=True)])
@pytest.mark.parametrize("name", lessons.NAMES)
def test_a_lesson_is_tapped_through_from_start_to_end(launch, name, language, shape):
    steps = lessons.load(name).steps
    app = launch(size=(1920, 1200), language=language, **PRESENTING)
    app.tap(*LESSONS, f"lesson-{name}/begin")
    found = []
    for number, step in enumerate(steps):
        assert app.texts("teachers_note") == [f"{number + 1}/{len(steps)} {step.title[language]}".replace("\xa0", " ")]
        found += unreadable(wall_of(app, SHAPES[shape]))
        app.tap(*TAPS[step.show])
        assert wall_of(app).find("cover") is None
        found += [*unreadable(wall_of(app)), *inspection.faults(app)]
        app.tap("next_step")
    assert not found, "\n".join(found)
    assert not app.offers("next_step")
    app.tap("end_lesson")
    assert (type(app.screen), app.find("next_step"), [*(app.data_dir / "games").glob("*/save.json")]) == (
        HomeView,
        None,
        [],
    )


def test_the_teachers_note_is_only_on_the_tablet_and_a_step_can_be_gone_back_to(launch):
    app = launch(**PRESENTING)
    app.tap(*LESSONS, "lesson-chance/begin", "next_step", "previous_step", "teachers_note")
    assert app.says("4 min. Del ut arket.", "explanation")
    assert (wall_of(app).texts("headline"), wall_of(app).says("Del ut")) == (["Gjett først"], False)


@pytest.mark.parametrize(("window", "unfold"), [({}, []), ({"present": True}, ["unfold"]), ({"size": (800, 1280)}, [])])
def test_it_can_be_given_with_one_display(launch, window, unfold):
    app = launch(**window)
    app.tap(*LESSONS, "lesson-trade/begin", *unfold, "next_step")
    assert app.says("Bør Ola seie ja?")


def test_the_teams_bargain_on_the_table_and_the_offer_is_put_to_the_room(launch):
    app = launch(**PRESENTING)
    app.tap(*LESSONS, "lesson-trade/begin", *["next_step"] * 5, "continue", "open_trade", "square-19", "square-9")
    assert wall_of(app).texts("take")[:2] == ["Sør gir", "Kleppevegen · 2 000 kr"]
    app.tap("ask_room")
    assert wall_of(app).texts("headline") == ["Kva bør Nord gjere?"]


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", lessons.NAMES)
def test_the_pupils_sheet_is_one_page_with_every_exercise(launch, documents, name, language):
    app = launch(language=language)
    app.tap(*LESSONS, f"lesson-{name}/pupils_sheet", "save_here")
    app.let_it_work()
    (path,) = documents.iterdir()
    text = subprocess.run(["pdftotext", "-raw", path, "-"], capture_output=True, encoding="utf-8", check=True).stdout
    assert text.count("\f") == 1
    for exercise in lessons.load(name).sheet:
        assert "".join(exercise.text[language].split()) in "".join(text.split())
