from random import Random

from hypothesis import given, settings

from kleppesto_qt.engine import game, plans
from kleppesto_qt.engine.plans import BuildPlan
from tests.positions import owned, position
from tests.random_play import SEEDS, random_scenario


def levels(state, plan, square=16):
    return plans.try_out(state, plan).after.levels_in_group(square)


def test_a_row_evens_a_group_out_and_the_other_button_takes_just_that_back():
    state = position(edition="eventyr", deeds=owned(0, 16, 18, buildings=1) | owned(0, 19, buildings=2)).state
    more, less = (step(state, BuildPlan(0), 16) for step in (plans.with_a_row_more, plans.with_a_row_less))
    assert (levels(state, more), levels(state, less)) == ([2, 2, 2], [1, 1, 1])
    assert plans.with_a_row_less(state, more, 16) == plans.with_a_row_more(state, less, 16) == BuildPlan(0)


def test_short_of_cash_a_row_goes_as_far_as_it_can_from_the_dearest_street():
    state = position({"cash": 250}, edition="eventyr", deeds=owned(0, 16, 18, 19)).state
    assert levels(state, plans.with_a_row_more(state, BuildPlan(0), 16)) == [0, 1, 1]


def test_short_of_houses_one_row_less_takes_the_hotels_all_the_way_down():
    others = owned(1, 11, 13, 14, 16, 18, 19, buildings=4) | owned(1, 37, 39, buildings=3)
    state = position(edition="eventyr", deeds=owned(0, 1, 3, buildings=5) | others).state
    first = plans.with_a_row_less(state, BuildPlan(0), 1)
    second = plans.with_a_row_less(state, first, 1)
    assert (levels(state, first, 1), levels(state, second, 1)) == ([1, 1], [0, 0])
    assert levels(state, plans.with_a_row_more(state, second, 1), 1) == [1, 1]


@settings(max_examples=40)
@given(SEEDS)
def test_any_plan_that_is_not_refused_plays_out_as_it_was_previewed(seed):
    chance = Random(seed)
    state = random_scenario(chance).state
    state.rolled, plan = True, BuildPlan(state.turn)
    for deed in chance.choices(state.deeds_of(state.turn) or [1], k=25):
        steps = plans.with_a_row_more(state, plan, deed), plans.with_a_row_less(state, plan, deed)
        further = chance.choice([*steps, plans.with_a_tap(state, plan, deed, chance.random() < 0.5)])
        plan = plan if plans.try_out(state, further).refused else further
    outcome, played = plans.try_out(state, plan), state.copy()
    for command in outcome.commands:
        game.apply(played, command)
    assert (outcome.refused, played) == (None, outcome.after)
