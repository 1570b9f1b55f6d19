"""`baseline` must stay as it is, or the figures cannot be compared."""

import json

import pytest

from kleppesto_qt import cli
from kleppesto_qt.bots.bot import Objection
from kleppesto_qt.bots.computers import Computers, Knowledge
from kleppesto_qt.engine import commands as c
from kleppesto_qt.engine import game
from tests.bots.tables import ROLLED, VISITING, offer, session_of
from tests.positions import do, owned


def moves(*players, levels=("baseline", None), **rest):
    state, made = session_of(*players, **rest).state, []
    computers = Computers(Knowledge(state.rules), levels)
    while command := computers.next_command(state):
        game.apply(state, command)
        made.append(command)
    return made


@pytest.mark.parametrize(("cash", "first"), [(210, c.Buy(0)), (209, c.Decline(0))])
def test_it_buys_if_a_tenth_of_the_starting_cash_is_left(cash, first):
    assert moves({"cash": cash}, **ROLLED)[0] == first


def test_it_bids_in_steps_up_to_the_price():
    levels, commands = (None, "baseline", "baseline"), [do(0, "roll"), do(0, "decline")]
    made = moves({}, {}, {}, levels=levels, dice=[[1, 2]], commands=commands)
    assert [command.amount for command in made if isinstance(command, c.Bid)] == [10, 20, 30, 40, 50, 60]


def test_it_redeems_and_builds_down_to_its_tenth():
    made = moves({"cash": 300}, deeds=owned(0, 1) | owned(0, 3, mortgaged=True), **VISITING)
    assert made == [c.Redeem(0, 3), c.Build(0, 1), c.Build(0, 3), c.EndTurn(0)]


def test_it_mortgages_before_it_sells_and_leaves_jail_at_once():
    deeds = owned(0, 1, 3, buildings=1) | owned(0, 39)
    assert moves({"cash": 0}, deeds=deeds, dice=[[1, 3]])[1:3] == [c.Mortgage(0, 39), c.Pay(0)]
    assert moves({"jailed": True})[0] == c.PayFine(0)


@pytest.mark.parametrize(
    ("give", "take", "objection"),
    [
        ({"cash": 201}, {"deeds": [5]}, None),
        ({"cash": 200}, {"deeds": [5]}, Objection.TOO_LITTLE),
        ({"cash": 1500}, {"deeds": [19]}, Objection.GIVES_A_GROUP),
        ({"deeds": [24]}, {"deeds": [19]}, None),
    ],
)
def test_it_goes_by_the_printed_prices(give, take, objection):
    deeds = owned(0, 16, 18, 24) | owned(1, 5, 19, 21, 23)
    state = session_of(deeds=deeds, commands=[offer(0, 1, give, take)]).state
    assert (
        Computers(Knowledge(state.rules), [None, "baseline"]).bot(state, 1).objection(state, state.offer) == objection
    )


def test_it_plays_the_games_that_easy_played_in_the_first_release(capsys):
    cli.main(["simulate", "--json", "--edition", "eventyr", "--bots", "baseline,baseline,baseline", "--games", "12"])
    report = json.loads(capsys.readouterr().out)
    assert (report["wins"], report["turns"]) == ([2, 1, 1], 9065)
