"""Each player's chance of winning: a softmax over scores that weigh what can be seen on the table.

tools/fit_judge.py fits the weights to self-play. Money is in the board's average price, so they serve any board.

They vary with the share of deeds for sale, the number of players and the short game. As a limit comes near, the
worth that each player can expect to end with takes over.
"""

from collections.abc import Callable
from functools import cache
from math import exp, log
from operator import mul
from pathlib import Path
from typing import NamedTuple

from ..engine.board import HOUSE_STOCK, SQUARE_COUNT
from ..engine.rules import ending
from ..engine.state import Proposal, State
from .board_analysis import BoardAnalysis
from .endgame import FAR_OFF, Endgame
from .features import Features, GamePhase, Weights, game_phase_of, read_weights
from .odds import THROWS
from .portfolio import PortfolioCache

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
# About the rent from a few bare deeds. It keeps ratios calm while nobody has much.
_SOME_RENT = 0.03
_RUIN = 8
_DOUBLES = tuple((total, 1 / 36) for total in range(2, 13, 2))


@cache
def shipped_weights() -> Weights:
    return read_weights(WEIGHTS_FILE)


class _Totals(NamedTuple):
    """Sums over all the players."""

    worth: float
    rent_affordable: float
    rent_in_six_laps: float


# Gives the rounds that a game's clock leaves time for, or None if there is no clock.
RoundsByClock = Callable[[], float | None]


def no_clock() -> float | None:
    return None


class Judge:
    def __init__(self, analysis: BoardAnalysis, weights: Weights, rounds_by_clock: RoundsByClock = no_clock) -> None:
        self._rounds_by_clock = rounds_by_clock
        self.portfolios = PortfolioCache(analysis)
        self._weights = weights
        self._by_game_phase: dict[GamePhase, list[float]] = {}

    def weights_for(self, state: State) -> list[float]:
        if (phase := game_phase_of(state)) not in self._by_game_phase:
            self._by_game_phase[phase] = [sum(map(mul, phase, column)) for column in zip(*self._weights, strict=True)]
        return self._by_game_phase[phase]

    def chances(self, state: State) -> list[float]:
        return self.evaluate(state).chances(self.weights_for(state))

    def evaluate(self, state: State) -> "PositionEvaluation":
        limits = (1 if state.time_called else None, ending.rounds_left(state), self._rounds_by_clock())
        rounds_left = min([max(limit, 1.0) for limit in limits if limit is not None], default=FAR_OFF)
        return PositionEvaluation(self.portfolios, state, rounds_left)


def after_trade(state: State, offer: Proposal) -> State:
    """Gives the position after a trade, as far as the judge looks at it, whether or not the rules allow the trade."""
    after = state.copy()
    fine = state.rules.options.fine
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


class PositionEvaluation:
    """One position, which is quick to judge again after a payment."""

    def __init__(self, portfolios: PortfolioCache, state: State, rounds_left: float = FAR_OFF) -> None:
        self._unit = unit = portfolios.unit
        self._state = state
        self.players = state.still_in()
        self._own, held = portfolios.of(state)
        self._prospects = portfolios.prospects(held)
        self._cash = [player.cash / unit for player in state.players]
        self._salary = state.rules.options.salary / unit
        # The rents within each player's next throw, and what each may collect from the others' next throws.
        self._dangers: list[list[tuple[float, float]]] = [[] for _ in state.players]
        self._income = [0.0] * len(state.players)
        owners = state.owners
        own = self._own
        for player in self.players:
            token = state.players[player]
            for total, chance in _DOUBLES if token.jailed and token.attempts < 2 else THROWS:
                square = (token.position + total) % SQUARE_COUNT
                if (owner := owners[square]) is not None and owner != player and state.buildings[square]:
                    self._dangers[player].append((chance, own[owner].rents[square]))
                    self._income[owner] += chance * own[owner].rents[square]
        self._endgame = Endgame(state, own, unit, rounds_left) if rounds_left < FAR_OFF else None
        houses = sum([each.houses for each in own])
        self._scarcity = houses / HOUSE_STOCK if state.rules.options.limited_buildings else 0.0

    def chances(self, weights: list[float], payment: tuple[int, int, float] = (0, 0, 0)) -> list[float]:
        """Gives each player's chance of winning, after any payment.

        A payment is its payer, its payee and its amount.
        """
        cash = self._settled_cash(payment)
        scores = [0.0] * len(self._own)
        endgame = self._endgame
        at_the_end = endgame.scores(cash) if endgame else []
        for player, features in zip(self.players, self.features(cash), strict=True):
            own = self._own[player]
            score: float = sum(map(mul, weights, features))
            if endgame:
                score += endgame.weight * (at_the_end[player] - score)
            is_ruined = cash[player] + own.credit + own.cash_from_whole_groups < 0
            scores[player] = score - _RUIN if is_ruined else score
        best = max([scores[player] for player in self.players])
        for player in self.players:
            scores[player] = exp(scores[player] - best)
        total = sum(scores)
        return [score / total for score in scores]

    def _settled_cash(self, payment: tuple[int, int, float] = (0, 0, 0)) -> list[float]:
        cash = self._cash.copy()
        payer, payee, amount = payment
        cash[payer] -= amount / self._unit
        cash[payee] += amount / self._unit
        for bill in self._state.bills + self._state.claims:
            own = self._own[bill.debtor]
            owed = bill.amount / self._unit
            if bill.creditor is not None:
                cash[bill.creditor] += min(owed, max(cash[bill.debtor] + own.credit + own.cash_from_whole_groups, 0))
            cash[bill.debtor] -= owed
        return cash

    def features(self, cash: list[float] | None = None) -> list[Features]:
        """Gives the features of each player who is still in."""
        cash = cash or self._settled_cash()
        budgets = [money + own.credit for own, money in zip(self._own, cash, strict=True)]
        affordable = [own.rent_with(budget) for own, budget in zip(self._own, budgets, strict=True)]
        in_six_laps = [own.rent_with(budget + 6 * self._salary) for own, budget in zip(self._own, budgets, strict=True)]
        all_worth = sum([max(cash[player] + self._own[player].worth, 0) for player in self.players]) + 1
        totals = _Totals(all_worth, sum(affordable), sum(in_six_laps))
        return [self._features_of(p, cash[p], affordable[p], in_six_laps[p], totals) for p in self.players]

    def _features_of(
        self, player: int, money: float, affordable: float, in_six_laps: float, totals: _Totals
    ) -> Features:
        """Gives one player's features. `affordable` and `in_six_laps` are the rents that they could build for."""
        own = self._own[player]
        token = self._state.players[player]
        prospects = self._prospects[player]
        salary = self._salary
        rivals = len(self.players) - 1 or 1
        liquid = money + own.credit
        # Buildings that must be sold take twice their refund with them.
        worth = max(money + own.worth + min(liquid, 0), 0)
        means = max(liquid + own.cash_from_whole_groups, 0)
        spare = max(liquid, 0)
        in_two_laps = own.rent_with(liquid + 2 * salary)
        built_now = min(own.rent, affordable)
        threat = totals.rent_affordable - affordable
        scale = threat / rivals + _SOME_RENT
        lack_of_rent = _SOME_RENT / (own.top_rent + _SOME_RENT)
        due = short = ruin = 0.0
        for chance, rent in self._dangers[player]:
            due += chance * rent
            if rent > spare:
                short += chance * (rent - spare)
                ruin += chance * min((rent - spare) / (means - spare + 0.1), 1)
        return Features(
            log_worth=log(1 + worth),
            share_of_worth=worth / totals.worth,
            log_means=log(1 + means),
            log_spare=log(1 + spare),
            log_cash=log(1 + max(money, 0)),
            spare_against_threat=log(1 + spare / (10 * scale)),
            means_against_threat=log(1 + means / (10 * scale)),
            log_rent_now=log(built_now + _SOME_RENT),
            log_rent_affordable=log(affordable + _SOME_RENT),
            log_rent_in_two_laps=log(in_two_laps + _SOME_RENT),
            log_rent_fully_built=log(own.top_rent + _SOME_RENT),
            log_rent_in_six_laps=log(in_six_laps + _SOME_RENT),
            share_of_rent_in_six_laps=in_six_laps / (totals.rent_in_six_laps + _SOME_RENT),
            rent_affordable=affordable,
            rent_in_two_laps=in_two_laps,
            share_of_rent_affordable=affordable / (totals.rent_affordable + _SOME_RENT),
            income_against_threat=log(1 + rivals * in_two_laps / (threat + salary / 6 + _SOME_RENT)),
            rent_with_means=log(in_two_laps + _SOME_RENT) * log(1 + means) / 3,
            rent_due=due / (1 + worth),
            shortfall=short / (1 + worth),
            risk_of_ruin=ruin,
            rent_coming=self._income[player] / (1 + worth),
            one_short_for_sale=prospects.one_short_for_sale,
            one_short_anothers=prospects.one_short_anothers,
            far_off=prospects.far_off,
            blocking=prospects.blocking,
            by_a_swap=prospects.by_a_swap,
            needy_one_short_for_sale=lack_of_rent * prospects.one_short_for_sale,
            needy_one_short_anothers=lack_of_rent * prospects.one_short_anothers,
            needy_far_off_or_blocking=lack_of_rent * (prospects.far_off + prospects.blocking),
            needy_by_a_swap=lack_of_rent * prospects.by_a_swap,
            needy_spare=lack_of_rent * log(1 + spare),
            jailed=float(token.jailed),
            shelter_in_jail=threat / (1 + means) if token.jailed else 0.0,
            salary_due=token.position / SQUARE_COUNT * salary / (1 + means),
            scarce_houses_held=self._scarcity * own.houses / HOUSE_STOCK,
            rent_lost_to_scarcity=self._scarcity**4 * (in_two_laps - built_now) / (in_two_laps + _SOME_RENT),
        )
