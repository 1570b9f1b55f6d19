import json

import pytest

from kleppesto_qt.model.languages import LANGUAGES
from kleppesto_qt.session import tasks
from kleppesto_qt.storage.settings import KnownPlayer
from kleppesto_qt.viewmodels.tasks.puzzles import PuzzlesView
from tests.ui import inspection

PUZZLES = tasks.puzzles()
FIRST = next(iter(PUZZLES.values()))
KNOWN = [KnownPlayer(name="Kari", token="anchor"), KnownPlayer(name="Ola", token="cod")]


def wins(app):
    return [int(app.texts(f"answer-{row}/wins")[0].replace(" ", "")) for row in range(len(FIRST.decision.choices))]


def test_there_are_24_from_easy_to_hard_on_every_topic_and_in_every_language():
    difficulties = [task.difficulty for task in PUZZLES.values()]
    assert (len(PUZZLES), difficulties, {*difficulties}) == (24, sorted(difficulties), {1, 2, 3})
    assert {task.topic for task in PUZZLES.values()} == {*tasks.Topic}
    for task in PUZZLES.values():
        assert task.best is not None
        assert all({*text} == {*LANGUAGES} for text in (task.title, task.why, *task.briefing, *task.labels))


def test_the_answer_is_hidden_until_a_choice_is_pressed_and_the_bars_then_move_at_once(launch):
    app = launch()
    app.tap("puzzles", "puzzle-0")
    assert (app.find("bar"), app.find("play_on"), app.says(FIRST.why["nn"])) == (None, None, False)
    app.tap(f"answer-{FIRST.best}")
    assert (app.texts("heading"), app.texts("briefing")) == (["Godt valt!"], [FIRST.why["nn"]])
    app.play_for(0.15)
    early = wins(app)
    assert sum(early) > 0
    app.play_for(5)
    assert app.texts("footnote") == ["Sigrar på 1 000 spel"]
    assert max(early) < wins(app)[FIRST.best] == max(wins(app))


def test_a_wrong_answer_is_told_the_right_one_and_solves_nothing(launch):
    app = launch()
    app.tap("puzzles", "puzzle-0", f"answer-{int(not FIRST.best)}")
    app.tap(f"answer-{FIRST.best}", after=0.5)
    assert app.texts("heading") == [f"{'ABCD'[FIRST.best]} vinn oftare"]
    app.tap("close", after=0.1)
    assert app.texts("progress") == ["0 av 24 er løyste"]


def test_each_name_has_its_own_solved_puzzles_which_go_when_it_is_forgotten(launch):
    app = launch(known_players=KNOWN)
    app.tap("puzzles", "puzzle-0", f"answer-{FIRST.best}")
    app.tap("close", after=0.1)
    app.close()
    app = launch(speed=None)
    app.tap("puzzles")
    assert (app.texts("solver"), app.texts("progress")) == (["Kari"], ["1 av 24 er løyste"])
    app.tap("solver", "choice-Ola")
    assert app.texts("progress") == ["0 av 24 er løyste"]
    app.tap("back", "more", "records")
    assert app.says("Oppgåver: 1")
    app.context.record.forget("Kari")
    assert json.loads((app.data_dir / "record.json").read_text())["people"] == {}


def test_next_leads_to_the_following_puzzle_and_a_square_shows_its_deed(launch):
    app = launch()
    app.tap("puzzles", "puzzle-0", "square-39")
    assert app.says("Gamle Kleppestøvegen", "deed")
    app.tap("deed/close", "answer-0")
    app.tap("onward", after=0.7)
    assert app.texts("heading") == [[*PUZZLES.values()][1].briefing[1]["nn"]]
    app.tap("close")
    assert isinstance(app.screen, PuzzlesView)


def test_one_can_play_on_from_a_choice_against_computers_and_it_is_not_counted(launch):
    app = launch()
    app.tap("puzzles", "puzzle-0", f"answer-{FIRST.best}")
    app.tap("play_on", after=0.7)
    assert app.session.people() == [FIRST.decision.player]
    assert app.state.owners == FIRST.continued(FIRST.best, 1).after_commands().owners
    assert (app.session.is_saved, app.session.table_state.is_practice) == (True, True)


@pytest.mark.parametrize(("size", "language"), [((1280, 800), "nn"), ((800, 1280), "nb"), ((1024, 600), "en")])
def test_every_puzzle_fits_its_screen_before_and_after_the_answer(launch, size, language):
    app = launch(size=size, language=language)
    app.tap("puzzles")
    found = [*inspection.faults(app)]
    for number in range(len(PUZZLES)):
        app.tap(f"puzzle-{number}")
        found += inspection.faults(app)
        app.tap("answer-0")
        found += inspection.faults(app)
        app.tap("close", after=0)
    assert found == []
