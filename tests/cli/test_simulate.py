import json

import pytest

from kleppesto_qt import cli
from kleppesto_qt.cli import simulate


def report(capsys, *arguments):
    assert cli.main(["simulate", "--json", *arguments]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_seed_gives_the_same_result_for_any_number_of_jobs(capsys):
    same = ["--edition", "eventyr", "--bots", "easy,hard,normal", "--games", "60", "--max-turns", "300"]
    one, two, other = (report(capsys, *same, *more) for more in ([], ["--jobs", "2"], ["--seed", "2"]))
    assert one.pop("cpu_seconds") > 0 < two.pop("cpu_seconds")
    assert one == two
    assert one["turns"] != other["turns"]
    assert (one["games"], sum(one["wins"])) == (60, one["finished"])
    assert one["wins"][0] < one["wins"][1]
    assert sum(one["seat_wins"]) == one["finished"]
    assert 1 < one["first_house"]["median"] < one["rounds"]["median"] < one["rounds"]["p90"] <= 150


def test_games_that_are_cut_short_have_no_winner(capsys):
    outcome = report(capsys, "--games", "3", "--max-turns", "10")
    assert (outcome["finished"], outcome["wins"], outcome["turns"]) == (0, [0] * 4, 30)
    assert (outcome["rounds"], outcome["first_house"]) == ({"median": None, "p90": None}, {"median": None})
    assert 30 <= sum(outcome["landings"]) < 60


@pytest.mark.parametrize("turns", ["1", "1000"])
def test_the_table(capsys, turns):
    assert cli.main(["simulate", "--games", "4", "--max-turns", turns]) == 0
    out = capsys.readouterr().out
    assert all(words in out for words in ("of 4 games", "95% interval", "4 normal", "39 Gamle Kleppestøvegen"))


def test_the_interval_is_wilsons():
    assert simulate.interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--bots", "normal,clever"], "'clever' is not one of easy, normal, hard"),
        (["--bots", "normal"], "--bots: this edition is for 2 to 4, not 1"),
        (["--games", "0"], "--games"),
        (["--edition", "bergen"], "--edition: bergen is neither"),
    ],
)
def test_bad_arguments_are_named(capsys, arguments, message):
    with pytest.raises(SystemExit, match="2"):
        raise SystemExit(cli.main(["simulate", *arguments]))
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("edition", ["kleppesto", "eventyr"])
def test_the_family_game_gets_to_houses_early_and_ends_in_time(capsys, edition):
    outcome = report(capsys, "--edition", edition, "--length", "family", "--games", "150")
    assert (outcome["finished"], outcome["first_house"]["median"] <= 5, outcome["rounds"]["p90"] <= 25) == (
        150,
        True,
        True,
    )
    assert 12 <= outcome["rounds"]["median"] <= 20
