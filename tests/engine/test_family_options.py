import pytest

from kleppesto_qt.engine import game
from kleppesto_qt.engine.rules import opening
from tests.positions import do, played, position


def test_the_round_limit_ends_the_game_when_all_have_had_as_many_turns():
    turns = [do(player, name) for _ in range(2) for player in (1, 0) for name in ("roll", "end_turn")]
    scenario = position({}, {"cash": 15001}, options={"round_limit": 2}, turn=1, dice=[[4, 6]] * 4, commands=turns)
    for command in scenario.commands:
        assert not scenario.state.winners
        game.apply(scenario.state, command)
    assert scenario.state.winners == (1,)


def test_the_game_can_end_when_two_are_out():
    commands = [do(1, "give_up"), do(2, "give_up")]
    assert played({}, {}, {}, {"cash": 1}, options={"two_out_end": True}, commands=commands)["winners"] == [0]
    assert played({}, {}, {}, {"cash": 1}, commands=commands)["winners"] == []


@pytest.mark.parametrize("seed", range(5))
def test_each_is_dealt_a_pair_of_a_group_of_their_own_and_later_seats_get_more(seed):
    rules = position(edition="eventyr", options={"free_pairs": True, "late_seat_bonus": True}).state.rules
    state = opening.lay_out(rules, 6, seed)
    opening.begin(state, seed)
    hands = [state.deeds_of(player) for player in range(6)]
    assert [len(hand) for hand in hands] == [2] * 6
    assert len({rules.group_of[deed] for hand in hands for deed in hand}) == 6
    assert all(second in rules.group_of[first] for first, second in hands)
    assert [state.players[(state.starter + place) % 6].cash for place in range(6)] == [*range(1500, 2700, 200)]
