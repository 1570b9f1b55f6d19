"""A stored game, edition or export keeps the rules that it had, and a new one gets its edition's."""

import json
import shutil
from pathlib import Path

import pytest

from kleppesto_qt.engine.commands import CallTime
from kleppesto_qt.session.session import Session
from kleppesto_qt.storage import migrations, scenarios
from kleppesto_qt.storage.editions import edition_files
from kleppesto_qt.storage.saves import saved_games
from tests.positions import export, position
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
    exported = export(tmp_path, session)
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
    exported = export(tmp_path, session)
    assert later_options(scenarios.load(exported).state.rules) == (False, True, False)
    session.play(CallTime(0))
    assert session.state.winners == (0, 1)
    session.close()


# The options that each released version of the save knows. A new option belongs to a later version.
RELEASED_OPTIONS = {
    1: "start_cash salary fine opening_bid roll_for_first auctions limited_buildings act_between_turns early_fine "
    "transfer_interest trade_cards counter_offers fairy claim_rent short_game time_limit_minutes parking_pot "
    "double_start",
    2: "double_rent_until_built jail_double_rolls_again last_lap free_pairs late_seat_bonus two_out_end round_limit",
}


@pytest.mark.parametrize("version", RELEASED_OPTIONS)
def test_a_released_version_of_the_save_has_exactly_the_options_that_it_had(version):
    ours = {name for name, since in migrations.OPTION_VERSIONS.items() if since == version}
    assert ours == {*RELEASED_OPTIONS[version].split()}


def stored_game(folder, edition="kleppesto", **options):
    """Gives the save of a new game, and the options of its export."""
    session = Session.from_scenario(position(edition=edition, options=options), saved_games.new_folder(folder))
    session.close()
    exported = export(folder, session)
    return json.loads(next(folder.glob("games/*/save.json")).read_bytes()), json.loads(exported.read_bytes())["options"]


def test_a_game_with_no_later_option_is_stored_as_version_2_knows_it(tmp_path):
    board = str(write(tmp_path / "town.json", town()))
    save, _ = stored_game(tmp_path / "own", board, fairy=True, last_lap=False, salary=2000)
    with_stories, exported = stored_game(tmp_path / "built in", fairy=True, last_lap=False, salary=2000)
    known = {*" ".join(RELEASED_OPTIONS.values()).split()}
    assert (save["version"], save["game"]["options"]) == (2, {"fairy": True, "last_lap": False})
    assert (with_stories["version"], with_stories["game"]["options"]) == (3, save["game"]["options"])
    assert (save["game"]["edition"]["options"].keys() <= known, exported.keys()) == (True, known)


def test_only_a_game_that_uses_a_later_option_gets_its_version(tmp_path, monkeypatch):
    monkeypatch.setitem(migrations.OPTION_VERSIONS, "two_out_end", 3)
    edition = town()
    edition["options"].pop("two_out_end", None)
    board = str(write(tmp_path / "town.json", edition))
    for is_used, version in ((False, 2), (True, 3)):
        folder = tmp_path / str(version)
        scenario = position(edition=board, options={"two_out_end": is_used})
        Session.from_scenario(scenario, saved_games.new_folder(folder)).close()
        content = next(folder.glob("games/*/save.json")).read_bytes()
        assert (json.loads(content)["version"], b"two_out_end" in content) == (version, is_used)
