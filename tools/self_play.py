"""Games for fitting the judge: a mix of editions, options and tables, jolted into positions that calm play avoids."""

import random
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from haggler import KnowledgeWithHagglers

from kleppesto_qt.bots.features import Weights, game_phase_of
from kleppesto_qt.bots.judge import Judge, PositionEvaluation
from kleppesto_qt.engine import commands as c
from kleppesto_qt.engine import game
from kleppesto_qt.engine.board import JAIL, SQUARE_COUNT, Rules
from kleppesto_qt.engine.rules import opening, trades
from kleppesto_qt.engine.state import Phase, State
from kleppesto_qt.storage.editions import edition_files

MOST_SEATS = 6
TABLES = (2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 5, 6)
TURNED = ("auctions", "limited_buildings", "act_between_turns", "early_fine", "fairy", "parking_pot", "double_start")
TURNS_BETWEEN_SAMPLES = 4
TURNS_BETWEEN_JOLTS = 30
MOST_ROUNDS = 90


@dataclass(frozen=True)
class Batch:
    """Games with one set of rules."""

    seed: int
    games: int
    # Each seat is drawn from these.
    levels: tuple[str, ...]
    weights: Weights | None = None
    hagglers_weights: Weights | None = None


@dataclass
class Samples:
    # By position and seat.
    features: np.ndarray
    is_in: np.ndarray
    # Each winner's share, at a game's last position.
    won: np.ndarray
    # By position.
    game_phases: np.ndarray
    # Whether the next position came of play, and not of a jolt or a new game.
    leads_on: np.ndarray


@cache
def usual_rules(edition: str) -> Rules:
    return edition_files.rules_of(edition_files.built_in(edition))


def mixed_rules(chance: random.Random) -> Rules:
    """Most are an edition as printed. The others have a few options turned, and more or less cash."""
    rules = usual_rules(chance.choice(edition_files.built_in_names()))
    if chance.random() < 0.6:
        return rules
    options = rules.options
    deal = chance.choice(["short_game", "free_pairs", "late_seat_bonus"])
    turned = {name: not getattr(options, name) for name in chance.sample(TURNED, 3)}
    turned |= {deal: True, "start_cash": round(options.start_cash * chance.uniform(0.7, 1.5))}
    return Rules(rules.squares, rules.cards, replace(options, **turned))


def jolt(state: State, chance: random.Random) -> None:
    """A windfall of deeds, a trade, a gift, a move or some managing that nobody chose."""
    one, other = chance.sample(state.still_in(), 2)
    player = state.players[one]
    kind = chance.random()
    if kind < 0.1:
        for deed in chance.choice(state.rules.colour_groups):
            if state.owners[deed] is None:
                state.owners[deed] = one
                player.cash = max(player.cash - state.rules.squares[deed].price, 0)
    elif kind < 0.65:
        price = move_deeds(state, chance, other, one) - (
            chance.random() < 0.5 and move_deeds(state, chance, one, other)
        )
        paid = round(price * chance.uniform(0, 3) + state.rules.options.salary * chance.gauss(0, 1))
        paid = min(max(paid, -state.players[other].cash), player.cash)
        player.cash -= paid
        state.players[other].cash += paid
    elif kind < 0.8:
        player.cash = round(player.cash * chance.uniform(0, 1) + state.rules.options.salary * chance.expovariate(0.7))
    elif kind < 0.9:
        player.jailed = chance.random() < 0.4
        player.attempts = 0
        player.position = JAIL if player.jailed else chance.randrange(SQUARE_COUNT)
    else:
        turn = state.turn
        rolled = state.rolled
        state.turn = one
        state.rolled = True
        for step in chance.choice([[c.Mortgage, *[c.Build] * 5], [c.Sell], [c.Redeem], [c.Mortgage]]):
            for deed in state.deeds_of(one):
                if not game.refusal(state, step(one, deed)) and not state.auction:
                    game.apply(state, step(one, deed))
        state.turn = turn
        state.rolled = rolled


def move_deeds(state: State, chance: random.Random, giver: int, receiver: int) -> int:
    """The giver's part of some group, most often one that the receiver collects. Gives its price."""
    free = [deed for deed in state.deeds_of(giver) if not trades.check_tradable(state, giver, deed)]
    if not free:
        return 0
    groups = [state.rules.group_of[deed] for deed in free]
    (group,) = chance.choices(groups, [4 ** [state.owners[d] for d in group].count(receiver) for group in groups])
    moved = [deed for deed in group if deed in free]
    for deed in moved:
        state.owners[deed] = receiver
    return sum(state.rules.squares[deed].price for deed in moved)


def play(batch: Batch) -> Samples:
    chance = random.Random(batch.seed)
    knowledge = KnowledgeWithHagglers(mixed_rules(chance), batch.hagglers_weights or [[0]])
    knowledge.judge = Judge(knowledge.analysis, batch.weights or [[0]])
    rows = []
    seats = []
    game_phases = []
    leads_on = []
    won = {}

    def sample(state: State) -> None:
        evaluation = PositionEvaluation(knowledge.judge.portfolios, state)
        rows.extend(evaluation.features())
        seats.append([seat in evaluation.players for seat in range(MOST_SEATS)])
        game_phases.append(game_phase_of(state))
        leads_on.append(True)

    for _ in range(batch.games):
        count = chance.choice(TABLES)
        seed = chance.getrandbits(60)
        state = opening.lay_out(knowledge.analysis.rules, count, seed)
        table = knowledge.seat(chance.choices(batch.levels, k=count))
        # The judge learns what a deed is worth only if some are left unbought.
        for bot in table.bots:
            bot.buys_freely = False
        opening.begin(state, seed)
        turn = -1
        while not state.winners and state.turns_played < MOST_ROUNDS * count:
            if state.turns_played != turn and state.phase is Phase.ROLL:
                turn = state.turns_played
                if chance.random() < 1 / TURNS_BETWEEN_JOLTS:
                    sample(state)
                    leads_on[-1] = False
                    jolt(state, chance)
                    sample(state)
                elif not turn or chance.random() < 1 / TURNS_BETWEEN_SAMPLES:
                    sample(state)
            command = table.next_command(state)
            events = game.apply(state, command)
            is_hard_up = state.bills and state.bills[0].amount > state.players[state.bills[0].debtor].cash
            if events and (isinstance(command, c.Accept) or (isinstance(command, c.Roll) and is_hard_up)):
                sample(state)
        leads_on[-1] = False
        won[len(seats) - 1] = state.winners
    is_in = np.array(seats)
    features = np.zeros((*is_in.shape, len(rows[0])), np.float32)
    shares = np.zeros(is_in.shape, np.float32)
    features[is_in] = rows
    for position, winners in won.items():
        shares[position, list(winners)] = 1 / max(len(winners), 1)
    return Samples(features, is_in, shares, np.array(game_phases, np.float32), np.array(leads_on))
