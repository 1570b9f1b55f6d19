"""Deeds changing hands, as the judge sees it at any price."""

from collections.abc import Callable
from dataclasses import replace

from ..engine.rules import phases, values
from ..engine.state import Goods, Proposal, State
from .judge import Judge, Outlook, after_trade

# What a computer wants of a deal, for each point of chance that the other side gains.
# It drives no such bargain with a debtor, who would only sell to the bank instead.
SHARE, SHARE_OF_A_DEBTORS = 1.0, 0.1
# Whoever offers a deal has picked it among many, so some of what it seems to bring is the judge's own error. This part
# of the deeds' price, and this many points of chance, are set aside for that.
DOUBT, LEAST_GAIN = 0.1, 0.003
# A whole group lasts and cash does not, so this part of a price for the rest of a group is set aside too.
DOUBT_OF_CASH = 0.2
# A trade is plainly bad for a player who loses this share of their chance.
_PLAINLY_BAD = 0.2


def at_price(offer: Proposal, price: int) -> Proposal:
    """A price is what the sender pays. Below 0, the receiver pays."""
    return replace(offer, give=replace(offer.give, cash=max(price, 0)), take=replace(offer.take, cash=max(-price, 0)))


def price_of(offer: Proposal) -> int:
    return offer.give.cash - offer.take.cash


def lowest_price(is_enough: Callable[[int], bool], low: int, high: int, step: int) -> int | None:
    """In whole steps from low to high."""
    low, high = -(-low // step), high // step
    if low > high or not is_enough(high * step):
        return None
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if is_enough(middle * step) else (middle + 1, high)
    return low * step


def _has_a_group_among(state: State, player: int, goods: Goods) -> bool:
    return any(state.rules.squares[deed].building_cost and state.owns_group(player, deed) for deed in goods.deeds)


class Deal:
    def __init__(self, judge: Judge, state: State, offer: Proposal, before: list[float] | None = None) -> None:
        """`before` is the chances with no deal, where they are known."""
        self.offer = offer
        self.before = before or judge.chances(state)
        self._weights = judge.weights_for(state)
        after = after_trade(state, at_price(offer, 0) if price_of(offer) else offer)
        self._after = Outlook(judge.portfolios, after)
        self._doubt = DOUBT * sum([state.rules.squares[deed].price for deed in offer.give.deeds + offer.take.deeds])
        is_in_debt = (
            phases.is_first_debtor(state, offer.sender) and state.bills[0].amount > state.players[offer.sender].cash
        )
        self._from_the_bank = sum([values.deed_means(state, deed) for deed in offer.take.deeds])
        self._share = SHARE_OF_A_DEBTORS if is_in_debt else SHARE
        gets_a_group = [
            _has_a_group_among(after, *each) for each in ((offer.sender, offer.take), (offer.receiver, offer.give))
        ]
        self._doubt_of_cash = DOUBT_OF_CASH * (gets_a_group == [True, False])

    def gains(self, price: float) -> tuple[float, float]:
        """The sender's and the receiver's, in chance of winning."""
        sender, receiver = self.offer.sender, self.offer.receiver
        after = self._after.chances(self._weights, (sender, receiver, price))
        return after[sender] - self.before[sender], after[receiver] - self.before[receiver]

    def suits_receiver(self, price: int) -> bool:
        """Whether it gets its share, so that finding its lowest price is no way to win."""
        if price <= self._from_the_bank and not (self.offer.give.deeds or self.offer.settles_bill):
            return False
        senders, receivers = self.gains(price - self._doubt - self._doubt_of_cash * max(price, 0))
        return receivers >= self._share * max(senders, 0) + LEAST_GAIN * min(4 * self.before[self.offer.receiver], 1)

    def is_plainly_bad_for(self, player: int) -> bool:
        gain = self.gains(price_of(self.offer))[player == self.offer.receiver]
        return gain < -_PLAINLY_BAD * self.before[player]
