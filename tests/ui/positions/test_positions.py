import json

import pytest

from kleppesto_qt.storage import scenarios
from tests import towns
from tests.positions import do, owned, scenario_data
from tests.ui import inspection
from tests.ui.audience.wall import PRESENTING, wall_of

LIST = ("more", "presenter", "positions")
EMPTY = (*LIST, "new_position", "answer-0")


def write(app, field, words):
    app.tap(field)
    app.item("entry").setProperty("text", words)
    app.tap("key-done")


def files(app):
    return sorted((app.data_dir / "scenarios").glob("*.json"))


def saved_games(app):
    return [*(app.data_dir / "games").glob("*/save.json")]


def stored(app, data, name="mine.json"):
    (app.data_dir / "scenarios").mkdir(exist_ok=True)
    (app.data_dir / "scenarios" / name).write_text(json.dumps(data), "utf-8")


def test_two_players_with_a_whole_group_each_and_a_question_take_at_most_25_taps(launch):
    app = launch(**PRESENTING)
    taps, tap = [], app.tap
    app.tap = lambda *targets: (taps.extend(targets), tap(*targets))
    app.tap(*EMPTY, "square-16", "square-18", "square-19", "player-1", "square-21", "square-23", "square-24")
    write(app, "title", "<b>Raud</b> mot oransje")
    write(app, "question", "Kven vinn?")
    app.tap("open_position")
    assert len(taps) <= 25
    assert (app.state.owns_group(0, 16), app.state.owns_group(1, 21)) == (True, True)
    assert wall_of(app).texts("headline") == app.texts("panel-title") == ["Kven vinn?"]
    assert scenarios.load(files(app)[0]).title == {"*": "<b>Raud</b> mot oransje"}


def test_cash_tokens_buildings_mortgages_the_turn_and_the_players_are_set_by_touch(launch):
    app = launch()
    app.tap(
        *EMPTY, "square-1", "square-3", "square-5", "tool-1", "square-1", "square-3", "square-3", "tool-2", "square-5"
    )
    app.tap("add_player", "turn", "tool-3", "square-10", "square-10", "cash")
    app.enter("750")
    write(app, "name", "8B")
    app.tap("done")
    saved = scenarios.load(files(app)[0])
    third = saved.state.players[2]
    assert (saved.state.buildings[1:4], saved.state.mortgaged[5], saved.state.turn) == ([1, 0, 2], True, 2)
    assert (saved.seats[2].name, third.cash, third.jailed) == ("8B", 750, True)


def test_an_impossible_position_is_explained_as_it_arises_and_is_not_saved_or_opened(launch):
    app = launch()
    app.tap(*EMPTY, "square-1", "tool-1", "square-1")
    assert app.texts("note")[0].startswith("Løbakken: ")
    assert "heile fargegruppa" in app.texts("note")[0]
    app.tap("open_position")
    assert (app.table, scenarios.load(files(app)[0]).state.buildings[1]) == (None, 0)
    app.tap("done")
    assert app.says("Stillinga er ikkje lagra", "question")
    app.tap("dismiss", "tool-0", "square-3")
    assert app.offers("open_position")


@pytest.mark.parametrize(
    ("taps", "words"),
    [
        (["square-2"], "Ingen kan eige"),
        (["tool-1", "square-1"], "ein eigar først"),
        (["square-5", "tool-1", "square-5"], "ikkje byggje"),
    ],
)
def test_a_tap_that_can_mean_nothing_says_why(launch, taps, words):
    app = launch()
    app.tap(*EMPTY, *taps)
    assert app.says(words, "explanation")


def test_each_change_is_saved_without_a_press_on_done(launch):
    app = launch()
    app.tap(*EMPTY, "square-39")
    app.play_for(1)
    assert scenarios.load(files(app)[0]).state.owners[39] == 0


def test_it_starts_from_the_game_and_leaves_the_game_as_it_was(table):
    app = table({"cash": 1234}, {}, deeds=owned(1, 5), dice=[[2, 3]], commands=[do(0, "roll")])
    before = app.state.copy()
    app.tap("menu", "presenter", "positions", "new_position", "answer-1", "square-39", "done", "close")
    saved = scenarios.load(files(app)[0]).state
    assert (saved.players[0].cash, saved.owners[5], saved.owners[39], saved.bills) == (1234, 1, 0, ())
    assert app.state == before


def test_it_starts_from_a_puzzle(launch):
    app = launch()
    app.tap(*LIST, "new_position", "answer-1", "choice-03-small-hotels", "done")
    assert app.texts("position-0")[:2] == ["Små hotell", "Kva bør Ola gjere?"]


def test_opening_one_waits_for_the_presenter_and_adds_no_saved_game_until_it_is_named(launch):
    app = launch()
    stored(app, scenario_data({"bot": "normal"}, {"bot": "normal"}))
    app.tap(*LIST, "position-0/open")
    app.play_for(60)
    app.tap("continue")
    app.play_for(60)
    assert (app.state.turns_played, app.state.rolled) == (0, False)
    app.tap("hold")
    app.play_for(20)
    assert (app.state.turns_played > 0, saved_games(app)) == (True, [])
    app.tap("menu", "new_game")
    assert not app.says("er lagra")
    app.tap("dismiss", "menu")
    write(app, "name_game", "8B")
    turns = app.state.turns_played
    app.close()
    app = launch()
    app.tap("resume")
    assert (app.state.turns_played, app.session.history.has_gaps, bool(app.session.story())) == (turns, False, True)


def test_it_is_copied_changed_and_deleted(launch):
    app = launch()
    stored(app, scenario_data(title="Start", deeds=owned(0, 5)))
    app.tap(*LIST, "position-0/copy")
    assert [app.texts(f"position-{row}")[0] for row in (0, 1)] == ["Start (kopi)", "Start"]
    app.tap("position-0/edit", "square-15", "done")
    assert sorted(scenarios.load(path).state.deeds_of(0) for path in files(app)) == [[5], [5, 15]]
    assert list(inspection.faults(app)) == []
    app.tap("position-1/delete", "answer-0")
    assert (
        [path.name for path in files(app)] != ["mine.json"],
        app.texts("position-0")[0],
        app.find("position-1"),
    ) == (True, "Start (kopi)", None)


def test_changing_a_file_that_was_written_by_hand_leaves_it_whole(launch):
    app = launch()
    data = scenario_data(dice=[[1, 2]], commands=[do(0, "roll")])
    stored(app, data)
    app.tap(*LIST, "position-0/edit", "square-15", "done")
    assert (len(files(app)), json.loads((app.data_dir / "scenarios" / "mine.json").read_text())) == (2, data)


def test_a_position_on_an_own_board_is_shared_as_one_file_and_opens_in_another_folder(launch, tmp_path, documents):
    app = launch(data_dir=tmp_path / "ours")
    (tmp_path / "ours" / "scenarios").mkdir(parents=True, exist_ok=True)
    board = towns.write(tmp_path / "boards" / "town.json", towns.town())
    stored(app, scenario_data(edition=str(board), title="=Vår by", deeds=owned(1, 39)))
    name = scenarios.load(files(app)[0]).edition.name
    app.tap(*LIST, "position-0/share", "save_here")
    app.let_it_work()
    (shared,) = documents.iterdir()
    app.close()
    board.unlink()
    other = launch(data_dir=tmp_path / "theirs")
    other.tap(*LIST, "add_file", f"file-{shared.name}", "position-0/open")
    assert (other.session.edition.name, other.state.owners[39], other.texts("panel-title")) == (name, 1, ["=Vår by"])


def test_a_file_with_a_fault_is_refused_with_its_cause(launch, documents):
    (documents / "bad.json").write_text(json.dumps(scenario_data(deeds=owned(0, 1, buildings=2))))
    app = launch()
    app.tap(*LIST, "add_file", "file-bad.json")
    assert (app.says("deeds.1", "question"), files(app)) == (True, [])
