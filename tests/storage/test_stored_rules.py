"""A stored game, edition or export keeps the rules that it had, and a new one gets its edition's."""

import shutil
from pathlib import Path

import pytest

from kleppesto_qt.engine.commands import CallTime
from kleppesto_qt.session.session import Session
from kleppesto_qt.storage import exports, scenarios
from kleppesto_qt.storage.editions import edition_files
from kleppesto_qt.storage.saves import saved_games
from tests.positions import position
from tests.towns import town, write

FIXTURES = Path(__file__).parents[1] / "fixtures"
AS_FIRST_RELEASED = (False, False, True)


def later_options(rules):
    return rules.options.double_rent_until_built, rules.options.jail_double_rolls_again, rules.options.last_lap


@pytest.mark.parametrize("name", ["save-1", "auction-1"])
def test_an_old_save_keeps_its_rules_when_it_is_saved_again_and_exported(name, tmp_path):
    shutil.copytree(FIXTURES / name, tmp_path, dirs_exist_ok=True)
    for _ in range(2):
        session = Session.resume(saved_games.saved_games(tmp_path)[0])
        assert later_options(session.state.rules) == AS_FIRST_RELEASED
        session.close()
    exported = exports.export(tmp_path, session.edition, session.seats, session.state, {})
    assert scenarios.load(exported).state.rules.options == session.state.rules.options


def test_an_old_edition_and_an_old_export_keep_their_rules():
    assert (
        later_options(edition_files.rules_of(edition_files.find("edition-1.json", FIXTURES, ""))) == AS_FIRST_RELEASED
    )
    assert later_options(scenarios.load(FIXTURES / "scenario-1.json").state.rules) == AS_FIRST_RELEASED


def test_new_games_and_boards_get_the_printed_rules(tmp_path):
    board = str(write(tmp_path / "town.json", town()))
    assert later_options(position(edition=board).state.rules) == (True, True, True)
    assert later_options(position(options={"fairy": True}).state.rules) == (True, True, True)
    assert later_options(position(edition="eventyr").state.rules) == (False, False, False)


def test_options_that_differ_from_the_editions_outlive_a_restart_and_an_export(tmp_path):
    changes = {"double_rent_until_built": False, "last_lap": False}
    Session.from_scenario(position(options=changes), saved_games.new_folder(tmp_path)).close()
    session = Session.resume(saved_games.saved_games(tmp_path)[0])
    exported = exports.export(tmp_path, session.edition, session.seats, session.state, {})
    assert later_options(scenarios.load(exported).state.rules) == (False, True, False)
    session.play(CallTime(0))
    assert session.state.winners == (0, 1)
    session.close()
