"""`kleppesto advise` and `kleppesto playout`."""

import json

import pytest

from kleppesto_qt import cli
from kleppesto_qt.bots.playouts import Decision, play_out
from tests.positions import do, owned, position, scenario_data

SALE = {"dice": [[1, 2]], "commands": [do(0, "roll")]}
SWAP = do(1, "offer", to=0, give={"cash": 100}, take={"deeds": [19]})
# Ola would get the rest of a group for next to nothing.
TRADE = {"turn": 1, "deeds": owned(0, 19) | owned(1, 16, 18), "dice": [[4, 6]], "commands": [do(1, "roll"), SWAP]}
YES_OR_NO = [{"text": "Ja", "commands": [do(0, "accept")]}, {"text": "Nei", "commands": [do(0, "reject")]}]


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, data, *flags, status=0):
        path = tmp_path / "task.json"
        path.write_text(json.dumps(data), "utf-8")
        assert cli.main([command, str(path), *map(str, flags)]) == status
        printed = capsys.readouterr()
        return printed.err if status else json.loads(printed.out)

    return run


@pytest.mark.parametrize(
    ("position", "player", "command"),
    [({}, 0, "roll"), (SALE, 0, "buy"), (TRADE, 0, "reject"), (SALE | {"deeds": owned(1, 3)}, 0, "pay")],
)
def test_advice_is_for_the_player_whom_the_game_waits_for(run, position, player, command):
    assert run("advise", scenario_data(**position)) == {"player": player, "commands": [do(player, command)]}


def test_a_finished_game_gets_no_advice(run):
    assert run("advise", scenario_data(commands=[do(1, "give_up")])) == {"player": None, "commands": []}


def test_advice_can_be_played_as_a_scenarios_commands(run):
    deeds = owned(0, 16, 18, 24) | owned(1, 19, 21, 23)
    data = scenario_data({}, {"bot": "normal"}, {}, deeds=deeds, dice=[[4, 6]], commands=[do(0, "roll")])
    data["commands"] += run("advise", data)["commands"]
    assert run("scenario", data)["offer_open"]
    assert run("advise", data) == {"player": 1, "commands": [do(1, "accept")]}


def test_a_computers_seat_gets_that_computers_own_move(run):
    position = {"deeds": owned(0, 16, 18, 19), "dice": [[4, 6]], "commands": [do(0, "roll")]}
    easy, person = (run("advise", scenario_data({"cash": 6000} | seat, **position)) for seat in ({"bot": "easy"}, {}))
    assert (easy["commands"], person["commands"][0]["do"]) == ([do(0, "end_turn")], "build")


def test_a_choice_holds_and_the_result_depends_on_the_playouts_seed_alone(run):
    task = scenario_data({}, {}, choices=YES_OR_NO, best=1, **TRADE)
    result = run("playout", task, "--games", 120)
    assert result["games"] == 120 and result["wins"][1] > result["wins"][0] + 15
    other_dice = task | {"seed": 9, "dice": [[4, 6], [6, 6]], "cards": ["chance.jail"]}
    assert run("playout", other_dice, "--games", 120, "--jobs", 2) == result
    assert run("playout", task, "--games", 120, "--seed", 2) != result


def test_every_choice_meets_the_same_dice(run):
    wins = run("playout", scenario_data(choices=YES_OR_NO[1:] * 2, **TRADE), "--games", 30)["wins"]
    assert wins[0] == wins[1] > 0


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"choices": None}, "choices: a task needs two to four"),
        ({"choices": YES_OR_NO[:1]}, "choices"),
        ({"best": 2}, "best: there is no such choice"),
        ({"choices": [YES_OR_NO[0], {"text": "Kjøp", "commands": [do(0, "buy")]}]}, "choices.1.commands.0: the rules"),
        ({"choices": [YES_OR_NO[0], {"text": "?", "commands": [do(7, "buy")]}]}, "choices.1.commands.0.player"),
    ],
)
def test_a_bad_task_is_refused_with_its_place(run, change, message):
    assert message in run("playout", scenario_data(choices=YES_OR_NO, **TRADE) | change, status=2)


def test_a_playout_does_not_trade_away_a_game_that_is_as_good_as_won():
    deeds = owned(0, 16, 19, 24, 27, 37) | owned(1, 18, mortgaged=True)
    options = {"round_limit": 2}
    state = position({"cash": 15000}, {"cash": 12000}, deeds=deeds, options=options).state
    *_, tally = play_out(Decision(state, 0, ((), ())), games=50, seed=1)
    assert tally.wins == [50, 50]
