import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings

from kleppesto_qt.bots import odds
from kleppesto_qt.bots.adviser import Adviser
from kleppesto_qt.bots.bot import Objection
from kleppesto_qt.bots.computers import Computers, Knowledge
from kleppesto_qt.bots.memory import LEVELS
from kleppesto_qt.engine import commands as c
from kleppesto_qt.engine import game
from kleppesto_qt.engine.chance import Stream
from kleppesto_qt.engine.state import Goods
from kleppesto_qt.session.session import Session
from kleppesto_qt.storage.saves import saved_games
from tests.bots.tables import VISITING, moves, next_command, offer, session_of
from tests.positions import do, owned, position
from tests.random_play import SEEDS, random_command, random_scenario


@settings(max_examples=25)
@given(SEEDS)
def test_computers_make_only_legal_moves_beside_a_person_who_does_anything(seed):
    chance = Random(seed)
    state = random_scenario(chance).state
    computers = Computers(Knowledge(state.rules), [None, *(chance.choice(LEVELS) for _ in state.players[1:])])
    offers = set()
    for _ in range(600):
        if state.winners:
            break
        if command := computers.next_command(state):
            if isinstance(command, c.Offer):
                assert (command.player, state.turns_played) not in offers
                offers.add((command.player, state.turns_played))
            game.apply(state, command)
        elif (command := random_command(state, chance)).player == 0 and not game.refusal(state, command):
            game.apply(state, command)


@settings(max_examples=10)
@given(SEEDS)
def test_other_dice_and_decks_give_the_same_choices(seed):
    chance = Random(seed)
    state = random_scenario(chance).state
    levels = [LEVELS[seat % 3] for seat in range(seed, seed + len(state.players))]
    seeing, blind = (Computers(Knowledge(state.rules), levels) for _ in range(2))
    for _ in range(400):
        if state.winners:
            break
        other = state.copy()
        other.chance, other.scripted_dice = Stream(chance.getrandbits(64)), ((6, 6),)
        other.decks = {name: tuple(chance.sample(pile, len(pile))) for name, pile in state.decks.items()}
        before, command = state.copy(), seeing.next_command(state)
        assert (blind.next_command(other), state) == (command, before)
        game.apply(state, command)


@settings(max_examples=10)
@given(SEEDS)
def test_a_hint_is_legal_and_changes_nothing(seed):
    chance = Random(seed)
    state = random_scenario(chance).state
    knowledge = Knowledge(state.rules)
    for _ in range(150):
        if state.winners:
            break
        before, player = state.copy(), chance.choice(state.still_in())
        commands = Adviser(knowledge, [None] * len(state.players)).advice(state, player, may_offer=True).commands
        assert state == before
        for command in commands:
            assert (command.player, game.refusal(before, command)) == (player, None)
            game.apply(before, command)
        if not game.refusal(state, command := random_command(state, chance)):
            game.apply(state, command)


@pytest.mark.parametrize(
    ("level", "give", "take", "objection"),
    [
        *((level, *case) for level in ("normal", "hard") for case in [
            ({"cash": 700}, {"deeds": [5]}, None),
            ({"cash": 100}, {"deeds": [5]}, Objection.TOO_LITTLE),
            ({"cash": 400}, {"deeds": [19]}, Objection.GIVES_A_GROUP),
            ({"cash": 150}, {"deeds": [1]}, Objection.BREAKS_A_GROUP),
            ({"deeds": [24], "cash": 700}, {"deeds": [19]}, None),
        ]),
    ],
)  # fmt: skip
def test_answers_to_offers(level, give, take, objection):
    deeds = owned(0, 16, 18, 24) | owned(1, 1, 3, 5, 19, 21, 23)
    session = session_of({}, {"bot": level}, {}, {}, deeds=deeds, commands=[offer(0, 1, give, take)])
    assert session.computers.objection() == objection
    assert (next_command(session) == c.Accept(1)) == (objection is None)


def test_normal_keeps_more_cash_with_danger_ahead():
    def cash_left(buildings):
        deeds = owned(0, 6, 8, 9) | owned(1, 16, 18, 19, buildings=buildings)
        session = session_of({"bot": "normal", "cash": 500}, deeds=deeds, **VISITING)
        moves(session)
        return session.state.players[0].cash

    assert cash_left(0) < 150 < 400 < cash_left(3)


def test_a_refused_offer_is_not_made_again_even_after_a_restart(tmp_path):
    deeds = owned(0, 16, 18, 24) | owned(1, 19, 21, 23)
    session = session_of(
        {"bot": "normal"}, {}, {"bot": "easy"}, deeds=deeds, folder=saved_games.new_folder(tmp_path), **VISITING
    )
    (first,) = moves(session)
    assert (first.give.deeds, first.take.deeds) in [((24,), (19,)), ((16, 18), (21, 23))]
    assert moves(session) == []
    session.play(c.Reject(1))
    session.close()

    session = Session.resume(saved_games.saved_games(tmp_path)[0])
    again = []
    for turn in (0, 3, 6, 60, 300):
        state = session.state.copy()
        state.turns_played = turn
        computers = Computers(Knowledge(state.rules), ["normal", None, None], session.table_state.memories)
        again += [command for command in [computers.next_command(state)] if isinstance(command, c.Offer)]
        if turn < 60:
            assert all(command.give.deeds != first.give.deeds for command in again)
    assert again
    assert len({first, *again}) == len(again) + 1
    session.close()


def test_a_computer_counters_once():
    low = c.Offer(0, 1, Goods(100), Goods(deeds=(5,)))
    session = session_of({}, {"bot": "normal"}, {}, deeds=owned(1, 5) | owned(0, 15, 25))
    session.play(low)
    (counter,) = moves(session)
    assert (counter.give.deeds, counter.take.cash > 200) == ((5,), True)
    session.play(low)
    assert moves(session) == [c.Reject(1)]


def test_the_odds_that_computers_use_are_the_known_ones():
    known = json.loads((Path(__file__).parents[1] / "fixtures" / "landing-odds.json").read_text())["leave_at_once"][
        "percent"
    ]
    known[10] += known.pop()
    assert [100 * share for share in odds.landing_odds(position().state.rules)] == pytest.approx(known, abs=0.06)


@pytest.mark.parametrize("level", LEVELS)
def test_a_tiny_opening_bid_does_not_make_an_auction_drag_on(level):
    bidders = [{"bot": level, "position": 36}] * 2
    commands = [do(0, "roll"), do(0, "decline")]
    options = {"auctions": True, "opening_bid": 1}
    session = session_of(*bidders, edition="kleppesto", options=options, dice=[[1, 2]], commands=commands)
    assert isinstance(moves(session, most=1)[0], c.Bid)
    moves(session, most=70)
    assert session.state.owners[39] is not None


@pytest.mark.parametrize(("rolls_again", "choice"), [(True, c.Roll(0)), (False, c.PayFine(0))])
def test_on_the_last_try_the_fine_is_paid_first_only_to_earn_a_doubles_extra_roll(rolls_again, choice):
    prisoner = {"bot": "normal", "jailed": True, "attempts": 2}
    assert next_command(session_of(prisoner, options={"jail_double_rolls_again": rolls_again})) == choice


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_computer_buys_a_bargain_from_a_debtor_who_stays_short(level):
    commands = [do(0, "roll"), offer(0, 1, {"deeds": [1]}, {"cash": 31})]
    session = session_of(
        {"cash": 0}, {"bot": level}, {}, deeds=owned(0, 1) | owned(1, 3), dice=[[1, 3]], commands=commands
    )
    assert moves(session) == [c.Accept(1)]
