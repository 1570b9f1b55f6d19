from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings

from kleppesto_qt.engine import advice, game, positions, replay
from kleppesto_qt.engine import commands as c
from kleppesto_qt.engine import events as e
from kleppesto_qt.engine.refusals import RefusedError
from kleppesto_qt.engine.rules import buildings, values
from kleppesto_qt.engine.state import Lot, Phase
from kleppesto_qt.storage.saves.save_faults import Bounds
from kleppesto_qt.storage.saves.save_format import dump_state
from tests.random_play import SEEDS, all_legal, random_command, random_scenario


def walk(seed, steps=300, **options):
    """Each command with the state before it, the state after it, and its events (None if refused)."""
    chance = Random(seed)
    state = random_scenario(chance, **options).state
    for _ in range(steps):
        if state.winners:
            return
        before, command = state.copy(), random_command(state, chance)
        events = None if game.refusal(state, command) else game.apply(state, command)
        yield command, before, state, events


def seen(state):
    return state.players, state.owners, state.buildings, state.mortgaged, state.fairy, state.pot, state.winners


@settings(max_examples=40)
@given(SEEDS)
def test_money_is_conserved_against_the_bank_and_never_negative(seed):
    for _, before, after, events in walk(seed):
        payments = [event for event in events or () if isinstance(event, e.Paid)]
        from_bank = sum(paid.amount for paid in payments if paid.payer is None)
        to_bank = sum(paid.amount for paid in payments if paid.payee is None)
        assert sum(p.cash for p in after.players) == sum(p.cash for p in before.players) + from_bank - to_bank
        assert all(paid.amount >= 0 for paid in payments)
        assert all(player.cash >= 0 for player in after.players)


@settings(max_examples=20)
@given(SEEDS)
def test_a_refusal_changes_nothing(seed):
    for command, _, state, events in walk(seed):
        if events is None:
            written = dump_state(state)
            with pytest.raises(RefusedError):
                game.apply(state, command)
            assert dump_state(state) == written


@settings(max_examples=30)
@given(SEEDS)
def test_someone_can_always_move_the_game_on(seed):
    onward = {
        Phase.ROLL: {c.Roll},
        Phase.ACT: {c.EndTurn, c.Decline},
        Phase.AUCTION: {c.Pass},
        Phase.BILL: {c.Pay, c.GiveUp},
    }
    for _, _, state, events in walk(seed):
        if events is None or state.winners:
            continue
        state = state.copy()
        if state.phase is Phase.BILL:
            bill = state.bills[0]
            for step in advice.raise_cash(state, bill.debtor, bill.amount):
                game.apply(state, step)
        assert onward[state.phase] & {type(command) for command in all_legal(state)}


@settings(max_examples=30)
@given(SEEDS)
def test_the_board_stays_possible_and_no_card_is_lost(seed):
    for _, _, state, events in walk(seed):
        if events is None or state.winners:
            continue
        assert list(positions.faults(state)) == []
        piles = [*state.decks.values(), *(player.cards for player in state.players)]
        assert Counter(card for pile in piles for card in pile) == Counter(state.rules.cards.keys())


@settings(max_examples=40)
@given(SEEDS)
def test_no_more_buildings_stand_than_the_bank_has(seed):
    for _, _, state, _ in walk(seed, limited_buildings=True):
        assert sum(level for level in state.buildings if level < 5) <= 32
        assert state.buildings.count(5) <= 12


@settings(max_examples=20)
@given(SEEDS)
def test_the_events_alone_give_what_is_seen_on_the_table(seed):
    for _, before, after, events in walk(seed):
        for event in events or ():
            replay.follow(before, event)
        assert seen(before) == seen(after)


@settings(max_examples=20)
@given(SEEDS)
def test_raising_cash_never_changes_a_players_means(seed):
    for command, before, after, events in walk(seed):
        if events and isinstance(command, c.Sell | c.SellGroup | c.Mortgage):
            assert values.means(after, command.player) == values.means(before, command.player)


@settings(max_examples=20)
@given(SEEDS)
def test_with_no_last_lap_only_a_bill_or_an_auction_outlasts_the_call_of_time(seed):
    chance = Random(seed)
    for _, _, state, _ in walk(seed, steps=60, last_lap=False):
        if state.time_called or state.winners or not (state.bills or state.auction or chance.random() < 0.1):
            continue
        trial = state.copy()
        game.apply(trial, c.CallTime(trial.turn))
        assert bool(trial.winners) != bool(state.bills or state.auction)
        while not trial.winners:
            assert trial.bills or trial.auction
            if not game.refusal(trial, command := random_command(trial, chance)):
                game.apply(trial, command)
        break


def test_random_play_reaches_every_command_and_the_end():
    accepted, endings, lots, fewest_houses = set(), 0, set(), 32
    for seed in range(60):
        # A hotel is seldom scarce, so half of the games have the options that it takes.
        scarcity = {"auctions": True, "limited_buildings": True} if seed % 2 else {}
        for command, _, state, events in walk(seed, **scarcity):
            accepted |= {command.name} if events is not None else set()
            endings += bool(state.winners)
            lots |= {state.auction.lot} if state.auction else set()
            if state.rules.options.limited_buildings:
                fewest_houses = min(fewest_houses, buildings.stock(state, Lot.HOUSE))
    assert accepted >= {*c.COMMANDS}
    assert endings
    assert (lots, fewest_houses) == ({*Lot}, 0)


@settings(max_examples=30)
@given(SEEDS)
def test_nothing_that_can_happen_in_a_game_looks_like_damage_to_a_save(seed):
    for command, _, state, events in walk(seed):
        if events is not None:
            assert list(Bounds(state.rules, len(state.players)).faults([state, events, command])) == []
