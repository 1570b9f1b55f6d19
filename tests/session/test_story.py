from random import Random

from hypothesis import given, settings

from kleppesto_qt.engine import commands as c
from kleppesto_qt.engine import game
from kleppesto_qt.session.session import Session
from kleppesto_qt.session.story import Investment, Story
from tests.positions import do, owned, position
from tests.random_play import SEEDS, random_command, random_scenario


def on_the_table(state):
    deeds = state.owners, state.buildings, state.mortgaged
    return state.players, deeds, state.fairy, state.pot, state.winners or state.turn


def figures(story):
    return story.turn_starts, story.worths(), story.rent, story.visits, story.throws, story.investments()


@settings(max_examples=15)
@given(SEEDS)
def test_a_replay_has_the_state_that_the_game_had_with_undone_moves_left_out(seed):
    chance = Random(seed)
    session = Session.from_scenario(random_scenario(chance), None)
    had = {0: session.state}
    for _ in range(500):
        if chance.random() < 0.1 and (undoing := session.next_undo()):
            kept = len(session.history.entries) - undoing.retracted
            had = {point: state for point, state in had.items() if point <= kept}
            session.undo()
        elif not session.state.winners and not game.refusal(
            session.state, command := random_command(session.state, chance)
        ):
            session.play(command)
        had[len(session.history.entries)] = session.state
        story = session.story()
    assert len(story.entries) == max(had)
    assert all(on_the_table(story.at(point)) == on_the_table(state) for point, state in had.items())
    afresh = Story(had[0])
    afresh.follow(session.history.entries)
    assert figures(story) == figures(afresh)
    assert story.peak() == max(map(max, story.worths()))


def test_the_figures():
    commands = [do(0, "roll"), do(0, "buy"), do(0, "end_turn"), do(1, "roll"), do(1, "pay"), do(1, "end_turn")]
    session = Session.from_scenario(position(deeds=owned(0, 1), dice=[[1, 2], [2, 1], [1, 1]], commands=commands), None)
    story = session.story()
    assert (story.rent, story.visits, story.throws) == ({(1, 0): 80}, {3: 2}, {3: 2})
    assert story.investments() == [Investment(0, 3, 600, 80)]
    assert story.worths() == [(15600, 15000), (15600, 15000), (15680, 14920), (15680, 14920)]
    session.play(c.Roll(0))
    assert session.story().visits[5] == 1
