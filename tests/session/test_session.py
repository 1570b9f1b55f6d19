import tempfile
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings

from kleppesto_qt.engine import commands as c
from kleppesto_qt.engine import game, replay
from kleppesto_qt.engine.refusals import RefusedError
from kleppesto_qt.engine.state import Goods
from kleppesto_qt.session.session import Session
from kleppesto_qt.storage.saves import saved_games
from tests.positions import do, owned, position
from tests.random_play import SEEDS, random_command, random_scenario

ESTATE = owned(0, 6, 8, 9, 5) | owned(0, 15, mortgaged=True)


def after_roll(*players, dice=(1, 2), deeds=ESTATE, **rest):
    scenario = position(*players, deeds=deeds, dice=[list(dice)], commands=[do(0, "roll")], **rest)
    return Session.from_scenario(scenario, None)


def test_undo_goes_back_step_by_step_and_stops_at_the_roll():
    session, states = after_roll(), []
    for command in (c.Buy(0), c.Build(0, 6), c.Sell(0, 6), c.Mortgage(0, 5), c.Redeem(0, 15), c.EndTurn(0)):
        states.append(session.state)
        session.play(command)
    for earlier in reversed(states):
        assert session.undoer == 0
        session.undo()
        assert session.state == earlier
    assert session.undoer is None
    assert len(session.history.entries) == 1


@pytest.mark.parametrize("command", [c.Roll(1), c.GiveUp(2)])
def test_dice_or_another_player_end_the_undoing(command):
    session = after_roll({}, {}, {})
    session.play(c.EndTurn(0))
    session.play(command)
    assert session.next_undo() is None


def test_an_answered_trade_ends_the_undoing_but_a_withdrawn_one_does_not():
    session = after_roll()
    for command in (c.Buy(0), c.Offer(0, 1, Goods(deeds=(3,))), c.Withdraw(0)):
        session.play(command)
    session.undo()
    assert (session.state.owners[3], session.state.offer) == (None, None)
    for command in (c.Buy(0), c.Offer(0, 1, Goods(deeds=(3,))), c.Reject(1)):
        session.play(command)
    assert session.next_undo() is None


def test_a_needless_mortgage_can_be_undone_after_paying_but_the_bill_stays_paid():
    session = after_roll({"cash": 1500}, dice=(1, 3))
    for command in (c.Mortgage(0, 5), c.Mortgage(0, 6), c.Pay(0)):
        session.play(command)
    session.undo()
    assert (session.state.players[0].cash, session.state.mortgaged[6], session.state.bills) == (500, False, ())
    assert session.next_undo() is None


def test_the_end_of_the_game_is_never_undone():
    session = after_roll()
    for command in (c.CallTime(0), c.EndTurn(0), c.Roll(1)):
        session.play(command)
    if session.state.bills:
        session.play(c.Pay(1))
    session.play(c.EndTurn(1))
    assert session.state.winners
    assert session.next_undo() is None


def test_a_press_of_several_commands_is_all_or_nothing_and_one_undo():
    session = after_roll()
    before = session.state
    with pytest.raises(RefusedError):
        session.play(c.Mortgage(0, 5), c.Mortgage(0, 5))
    assert session.state == before
    session.play(c.Mortgage(0, 5), c.Mortgage(0, 6))
    session.undo()
    assert session.state == before


def random_press(session, chance):
    if chance.random() < 0.15:
        session.undo()
    elif not game.refusal(session.state, command := random_command(session.state, chance)):
        session.play(command)


@settings(max_examples=12)
@given(SEEDS)
def test_saving_and_loading_at_any_point_changes_nothing(seed):
    with tempfile.TemporaryDirectory() as folder:
        scenario, data_dir = random_scenario(Random(seed)), Path(folder)
        steady, restarted = (Session.from_scenario(scenario, f) for f in (None, saved_games.new_folder(data_dir)))
        for step in range(70):
            if steady.state.winners:
                break
            for session in (steady, restarted):
                random_press(session, Random(seed + step))
            restarted.close()
            restarted = Session.resume(saved_games.saved_games(data_dir)[0])
            assert restarted.state == steady.state
            assert restarted.history.entries == steady.history.entries
            assert (restarted.next_undo(), restarted.table_state.unread_cards) == (
                steady.next_undo(),
                steady.table_state.unread_cards,
            )
        restarted.close()


@settings(max_examples=20)
@given(SEEDS)
def test_undo_never_touches_chance_and_the_history_still_adds_up(seed):
    chance = Random(seed)
    scenario = random_scenario(chance)
    session = Session.from_scenario(scenario, None)
    for _ in range(200):
        if session.state.winners:
            break
        if undoing := session.next_undo():
            assert (undoing.state.chance, undoing.state.decks) == (session.state.chance, session.state.decks)
        random_press(session, chance)
    for entry in session.history.entries:
        for event in entry:
            replay.follow(scenario.state, event)
    assert (scenario.state.players, scenario.state.owners) == (session.state.players, session.state.owners)
