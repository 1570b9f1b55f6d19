"""Positions where a computer must see what a decent player sees."""

import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from kleppesto_qt import cli
from kleppesto_qt.bots.bot import Objection
from kleppesto_qt.bots.computers import Computers, Knowledge
from kleppesto_qt.bots.deals import at_price, price_of
from kleppesto_qt.bots.haggling import Quote, Stance
from kleppesto_qt.bots.memory import LEVELS
from kleppesto_qt.engine import commands as c
from kleppesto_qt.engine import game
from kleppesto_qt.engine.rules import opening
from kleppesto_qt.engine.state import Goods
from tests.bots.tables import moves, next_command, offer, prepared, session_of
from tests.positions import owned, position
from tests.random_play import SEEDS

SHARED = owned(0, 16, 18, 24, 12) | owned(1, 5, 19, 21, 23)


def test_four_easy_finish_their_games(capsys):
    cli.main(["simulate", "--json", "--bots", "easy,easy,easy,easy", "--games", "20"])
    assert json.loads(capsys.readouterr().out)["finished"] == 20


@pytest.mark.parametrize(
    ("name", "objection"),
    [
        ("easy-breaks-group", Objection.BREAKS_A_GROUP),
        ("easy-pays-everything", Objection.NEEDS_THE_CASH),
        ("sells-last-orange", Objection.GROUP_OUTLASTS_CASH),
    ],
)
def test_a_bad_trade_is_refused(name, objection):
    session = prepared(name)
    assert (session.computers.objection(), next_command(session)) == (objection, c.Reject(1))


def test_easy_takes_a_fair_swap_and_no_gift():
    def objection(give, take):
        return session_of(
            {}, {"bot": "easy"}, {}, deeds=SHARED, commands=[offer(0, 1, give, take)]
        ).computers.objection()

    assert objection({"deeds": [24]}, {"deeds": [19]}) is None
    assert objection({"deeds": [24], "cash": 500}, {"deeds": [5]}) is Objection.BAD_FOR_YOU


@pytest.mark.parametrize("level", LEVELS)
def test_no_deed_is_asked_for_again_within_four_rounds(level):
    session, asked = prepared("same-deeds-again"), []
    session.give_seat_to(0, level)
    while not session.state.winners and session.state.turns_played < 40:
        command = next_command(session)
        if isinstance(command, c.Offer):
            asked += [(deed, session.state.turns_played) for deed in command.take.deeds]
        ways = (kind(1) for kind in (c.Reject, c.Pay, c.Roll, c.EndTurn, c.GiveUp))
        session.play(command or next(way for way in ways if not game.refusal(session.state, way)))
    assert asked
    assert all(not 0 < later - turn < 8 for deed, turn in asked for same, later in asked if same == deed)


def test_hard_sells_a_deed_to_keep_its_houses():
    session = prepared("sells-houses")
    made = moves(session, most=9)
    assert c.Pay(1) in made
    assert session.state.owners[34] == 3
    # The bank alone would have taken eight of its nine.
    assert sum(session.state.levels_in_group(21)) >= 4


def test_hard_raises_cash_for_a_bargain():
    first, second = moves(prepared("cheap-green"), most=2)
    assert (type(first), type(second), second.player) == (c.Mortgage, c.Bid, 1)


@pytest.mark.parametrize("dice", [[1, 2], [2, 3], [5, 6]])
def test_hard_buys_when_it_has_cash_to_spare(dice):
    assert moves(session_of({"bot": "hard"}, edition="kleppesto", dice=[dice]))[1] == c.Buy(0)


def test_hard_stays_in_jail_with_houses_ahead_and_leaves_while_there_is_much_to_buy():
    assert next_command(prepared("leaves-jail")) == c.Roll(1)
    assert next_command(session_of({"bot": "hard", "jailed": True}, {}, {})) == c.PayFine(0)


@pytest.mark.parametrize(("edition", "builds"), [("eventyr", True), ("kleppesto", False)])
def test_hard_builds_between_turns_where_the_rules_allow(edition, builds):
    made = moves(session_of({}, {"bot": "hard"}, {}, edition=edition, deeds=owned(1, 16, 18, 19)))
    assert {type(command) for command in made} == ({c.Build} if builds else set())


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("give", "take"), [({"cash": 10}, {"deeds": [5]}), ({"deeds": [12]}, {"cash": 1400})])
def test_it_comes_down_as_the_person_comes_up_and_its_final_price_is_the_lowest(level, give, take):
    session = session_of({}, {"bot": level}, {}, deeds=SHARED, commands=[offer(0, 1, give, take)])
    low = session.state.offer
    quotes = [session.computers.quote()]
    while quotes[-1].stance is not Stance.FINAL:
        session.play(c.Reject(1), c.Offer.of(at_price(low, price_of(low) + len(quotes))))
        quotes.append(session.computers.quote())
    prices = [price_of(each.terms) for each in quotes]
    assert [each.stance for each in quotes] == [Stance.OPENS, Stance.CONCEDES, Stance.CONCEDES, Stance.FINAL]
    assert prices == sorted({*prices}, reverse=True)
    session.play(c.Reject(1), c.Offer.of(at_price(low, prices[-1] - 10)))
    assert session.computers.objection()
    assert price_of(session.computers.quote().terms) == prices[-1]
    for each in quotes:
        session.play(c.Reject(1), c.Offer.of(each.terms))
        assert next_command(session) == c.Accept(1)


def test_its_price_stands_while_the_person_does_not_come_up():
    session = session_of({}, {"bot": "normal"}, {}, deeds=SHARED, commands=[offer(0, 1, {"cash": 10}, {"deeds": [5]})])
    first = session.computers.quote()
    session.play(c.Reject(1), c.Offer.of(session.state.offer))
    assert session.computers.quote() == Quote(first.terms, Stance.HOLDS)


def test_its_terms_name_a_deed_where_cash_is_not_enough():
    low = offer(0, 1, {"cash": 100}, {"deeds": [19]})
    assert session_of(
        {"cash": 600}, {"bot": "normal"}, {}, deeds=SHARED, commands=[low]
    ).computers.quote().terms.give.deeds == (24,)
    assert session_of({"cash": 100}, {"bot": "hard"}, {}, deeds=owned(1, 19), commands=[low]).computers.quote() is None


def test_the_judge_gives_the_same_chances_in_any_currency():
    deeds = owned(0, 16, 18, 19, buildings=2) | owned(1, 5, 21, 23) | owned(2, 24, mortgaged=True)
    state = position({"cash": 300}, {"cash": 900}, {"cash": 1200}, edition="eventyr", deeds=deeds).state
    dearer = state.copy()
    squares = tuple(
        replace(each, price=7 * each.price, building_cost=7 * each.building_cost, rent=tuple(7 * r for r in each.rent))
        for each in state.rules.squares
    )
    dearer.rules = replace(state.rules, squares=squares, options=replace(state.rules.options, salary=1400))
    for player in dearer.players:
        player.cash *= 7
    usual = Knowledge(state.rules).judge.chances(state)
    assert Knowledge(dearer.rules).judge.chances(dearer) == pytest.approx(usual, abs=0.005)
    assert (sum(usual), max(usual)) == (pytest.approx(1), usual[0])


@settings(max_examples=6)
@given(SEEDS)
def test_hard_gives_nothing_away(seed):
    chance, rules = Random(seed), position(edition="eventyr").state.rules
    state, computers = opening.lay_out(rules, 4, seed), Computers(Knowledge(rules), ["normal"] * 4)
    hard = Computers(Knowledge(rules), ["hard"] * 4)
    while not state.winners and state.turns_played < 160:
        game.apply(state, command := computers.next_command(state))
        giver = state.turn
        if isinstance(command, c.EndTurn) and state.deeds_of(giver):
            gift = Goods(chance.randrange(state.players[giver].cash + 1), (chance.choice(state.deeds_of(giver)),))
            asked = c.Offer(state.next_after(giver), giver, take=gift).proposal
            assert hard.bot(state, giver).objection(state, asked)


def test_a_person_who_follows_every_hint_finishes_a_game():
    session = session_of({}, {"bot": "normal"}, {"bot": "normal"}, seed=5)
    for _ in range(4000):
        if session.state.winners or session.state.players[0].out:
            return
        command = next_command(session)
        session.play(*([command] if command else session.computers.advice(0).commands))
    pytest.fail("the hints go round in a circle")
