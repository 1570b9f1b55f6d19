"""The judge counts the turns that are left."""

import pytest

from kleppesto_qt.bots.computers import Knowledge
from kleppesto_qt.engine.state import Goods, Proposal
from kleppesto_qt.session.session import Session
from tests.positions import owned, position

# Kari is richer, and Ola has the only group.
PLAYERS = {"cash": 30_000, "position": 20}, {"cash": 3000, "position": 20}
DEEDS = owned(1, 16, 18, 19, buildings=5)


@pytest.mark.parametrize(("rounds", "favourite"), [(0, 1), (25, 1), (2, 0), (1, 0)])
def test_rent_counts_while_there_is_time_and_worth_when_there_is_none(rounds, favourite):
    state = position(*PLAYERS, deeds=DEEDS, options={"round_limit": rounds}).state
    chances = Knowledge(state.rules).judge.chances(state)
    assert chances.index(max(chances)) == favourite


def test_a_salary_that_is_about_to_be_paid_decides_a_close_finish():
    state = position({"cash": 9500, "position": 10}, {"cash": 9000, "position": 39}, options={"round_limit": 1}).state
    assert Knowledge(state.rules).judge.chances(state)[1] > 0.8


def test_the_meter_knows_when_the_clock_is_running_out():
    scenario = position({}, {}, deeds=owned(0, 16, 18) | owned(1, 19), options={"time_limit_minutes": 30})
    scenario.state.turns_played = 40
    session = Session.from_scenario(scenario, None)
    dear_street = Proposal(0, 1, Goods(cash=4500), Goods(deeds=(19,)))
    session.count_time(600)
    early = session.computers.verdict(dear_street).leaning
    session.count_time(1190)
    assert early < 0 < session.computers.verdict(dear_street).leaning
