"""Each player's chance of winning: a softmax over scores that weigh what can be seen on the table.

tools/fit_judge.py fits the weights to self-play. Money is in the board's average price, so they serve any board.

They vary with the share of deeds for sale, the number of players and the short game. In the last lap only worth counts.
"""

import json
from functools import cache
from math import exp, log
from operator import mul
from pathlib import Path

from ..engine.board import HOUSE_STOCK, SQUARE_COUNT
from ..engine.rules import ending
from ..engine.state import Proposal, State
from .board_analysis import BoardAnalysis
from .odds import THROWS
from .portfolio import Portfolios

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
# For each part of `stage_of`, a weight for each of `Outlook.features`.
Weights = list[list[float]]
# About the rent from a few bare deeds. It keeps ratios calm while nobody has much.
_SOME_RENT = 0.03
_RUIN = 8
_DOUBLES = tuple((total, 1 / 36) for total in range(2, 13, 2))


@cache
def shipped_weights() -> Weights:
    weights: Weights = json.loads(WEIGHTS_FILE.read_bytes())["weights"]
    return weights


def stage_of(state: State) -> tuple[float, ...]:
    """What the weights vary with: the share of deeds for sale, how few the players are, and a short game."""
    unsold = state.owners.count(None) - SQUARE_COUNT + len(state.rules.deeds)
    return 1, unsold / len(state.rules.deeds), 4 / len(state.still_in()) - 1, state.rules.options.short_game


class Judge:
    def __init__(self, analysis: BoardAnalysis, weights: Weights) -> None:
        self.portfolios = Portfolios(analysis)
        self._weights = weights
        self._by_stage: dict[tuple[float, ...], list[float]] = {}

    def weights_for(self, state: State) -> list[float]:
        if (stage := stage_of(state)) not in self._by_stage:
            self._by_stage[stage] = [sum(map(mul, stage, column)) for column in zip(*self._weights, strict=True)]
        return self._by_stage[stage]

    def chances(self, state: State) -> list[float]:
        return Outlook(self.portfolios, state).chances(self.weights_for(state))


def after_trade(state: State, offer: Proposal) -> State:
    """As far as the judge looks, and whether or not the rules allow it."""
    after, fine = state.copy(), state.rules.options.fine
    for giver, receiver, goods in (
        (offer.sender, offer.receiver, offer.give),
        (offer.receiver, offer.sender, offer.take),
    ):
        # A release card saves most of a fine.
        money = goods.cash + len(goods.cards) * fine * 2 // 3
        after.players[giver].cash -= money
        after.players[receiver].cash += money
        for deed in goods.deeds:
            after.owners[deed] = receiver
            if state.mortgaged[deed] and state.rules.options.transfer_interest:
                after.players[receiver].cash -= state.rules.squares[deed].interest
    if offer.settles_bill:
        after.bills = after.bills[1:]
    return after


class Outlook:
    """One position, which is quick to judge again after a payment."""

    def __init__(self, portfolios: Portfolios, state: State) -> None:
        self._unit = unit = portfolios.unit
        self._state, self.players = state, state.still_in()
        self._own, held = portfolios.of(state)
        self._prospects = portfolios.prospects(held)
        self._cash = [player.cash / unit for player in state.players]
        self._salary = state.rules.options.salary / unit
        # The rents within each player's next throw, and what each may collect from the others' next throws.
        self._dangers: list[list[tuple[float, float]]] = [[] for _ in state.players]
        self._income = [0.0] * len(state.players)
        owners, own = state.owners, self._own
        for player in self.players:
            token = state.players[player]
            for total, chance in _DOUBLES if token.jailed and token.attempts < 2 else THROWS:
                square = (token.position + total) % SQUARE_COUNT
                if (owner := owners[square]) is not None and owner != player and state.buildings[square]:
                    self._dangers[player].append((chance, own[owner].rents[square]))
                    self._income[owner] += chance * own[owner].rents[square]
        self._scarcity = state.rules.options.limited_buildings * sum([each.houses for each in own]) / HOUSE_STOCK

    def chances(self, weights: list[float], payment: tuple[int, int, float] = (0, 0, 0)) -> list[float]:
        """A payment is its payer, its payee and its amount."""
        cash, scores = self._settled_cash(payment), [0.0] * len(self._own)
        is_ending = ending.is_last_round(self._state)
        for player, features in zip(self.players, self.features(cash), strict=True):
            own = self._own[player]
            # In the last round, the richest is about to win.
            score = 3 * (cash[player] + own.worth) if is_ending else sum(map(mul, weights, features))
            scores[player] = score - _RUIN * (cash[player] + own.credit + own.last_resort < 0)
        best = max([scores[player] for player in self.players])
        for player in self.players:
            scores[player] = exp(scores[player] - best)
        total = sum(scores)
        return [score / total for score in scores]

    def _settled_cash(self, payment: tuple[int, int, float] = (0, 0, 0)) -> list[float]:
        cash, (payer, payee, amount) = self._cash.copy(), payment
        cash[payer] -= amount / self._unit
        cash[payee] += amount / self._unit
        for bill in self._state.bills + self._state.claims:
            own, owed = self._own[bill.debtor], bill.amount / self._unit
            if bill.creditor is not None:
                cash[bill.creditor] += min(owed, max(cash[bill.debtor] + own.credit + own.last_resort, 0))
            cash[bill.debtor] -= owed
        return cash

    def features(self, cash: list[float] | None = None) -> list[list[float]]:
        """For each player who is still in."""
        cash, state, salary, rivals = (
            cash or self._settled_cash(),
            self._state,
            self._salary,
            len(self.players) - 1 or 1,
        )
        reach = [own.rent_with(money + own.credit) for own, money in zip(self._own, cash, strict=True)]
        in_time = [own.rent_with(money + own.credit + 6 * salary) for own, money in zip(self._own, cash, strict=True)]
        all_reach, all_in_time, rows = sum(reach), sum(in_time), []
        all_worth = sum([max(cash[player] + self._own[player].worth, 0) for player in self.players]) + 1
        for player in self.players:
            own, token, money, soon = self._own[player], state.players[player], cash[player], reach[player]
            liquid = money + own.credit
            # Buildings that must be sold take twice their refund with them.
            worth = max(money + own.worth + min(liquid, 0), 0)
            means, spare = max(liquid + own.last_resort, 0), max(liquid, 0)
            later, now = own.rent_with(liquid + 2 * salary), min(own.rent, soon)
            threat = all_reach - soon
            scale = threat / rivals + _SOME_RENT
            due = short = ruin = 0.0
            for chance, rent in self._dangers[player]:
                due += chance * rent
                if rent > spare:
                    short += chance * (rent - spare)
                    ruin += chance * min((rent - spare) / (means - spare + 0.1), 1)
            for_sale, anothers, far_off, blocking, swap = self._prospects[player]
            hunger = _SOME_RENT / (own.top_rent + _SOME_RENT)
            rows.append(
                [
                    log(1 + worth),
                    worth / all_worth,
                    log(1 + means),
                    log(1 + spare),
                    log(1 + max(money, 0)),
                    log(1 + spare / (10 * scale)),
                    log(1 + means / (10 * scale)),
                    log(now + _SOME_RENT),
                    log(soon + _SOME_RENT),
                    log(later + _SOME_RENT),
                    log(own.top_rent + _SOME_RENT),
                    log(in_time[player] + _SOME_RENT),
                    in_time[player] / (all_in_time + _SOME_RENT),
                    soon,
                    later,
                    soon / (all_reach + _SOME_RENT),
                    log(1 + rivals * later / (threat + salary / 6 + _SOME_RENT)),
                    log(later + _SOME_RENT) * log(1 + means) / 3,
                    due / (1 + worth),
                    short / (1 + worth),
                    ruin,
                    self._income[player] / (1 + worth),
                    for_sale,
                    anothers,
                    far_off,
                    blocking,
                    swap,
                    hunger * for_sale,
                    hunger * anothers,
                    hunger * (far_off + blocking),
                    hunger * swap,
                    hunger * log(1 + spare),
                    float(token.jailed),
                    token.jailed * threat / (1 + means),
                    token.position / SQUARE_COUNT * salary / (1 + means),
                    self._scarcity * own.houses / HOUSE_STOCK,
                    self._scarcity**4 * (later - now) / (later + _SOME_RENT),
                ]
            )
        return rows
