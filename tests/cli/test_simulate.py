import json

import pytest

from kleppesto_qt import cli
from kleppesto_qt.cli import simulate


def report(capsys, *arguments):
    assert cli.main(["simulate", "--json", *arguments]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_seed_gives_the_same_result_for_any_number_of_jobs(capsys):
    same = ["--edition", "eventyr", "--bots", "easy,hard,normal", "--games", "70", "--max-turns", "300"]
    one, two, other = (report(capsys, *same, *more) for more in ([], ["--jobs", "2"], ["--seed", "2"]))
    assert one.pop("cpu_seconds") > 0 < two.pop("cpu_seconds")
    assert one == two
    assert one["turns"] != other["turns"]
    assert (one["games"], sum(one["wins"])) == (70, one["finished"])
    assert one["wins"][0] < one["wins"][1]


def test_games_that_are_cut_short_have_no_winner(capsys):
    outcome = report(capsys, "--games", "3", "--max-turns", "10")
    assert (outcome["finished"], outcome["wins"], outcome["turns"]) == (0, [0] * 4, 30)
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
