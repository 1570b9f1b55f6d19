"""Deeds changing hands, as the judge sees it at any price."""

from collections.abc import Callable
from dataclasses import replace

from ..engine.rules import phases, values
from ..engine.state import Goods, Proposal, State
from .judge import Judge, after_trade

# What a computer wants of a deal, for each point of chance that the other side gains.
# It drives no such bargain with a debtor, who would only sell to the bank instead.
SHARE = 1.0
SHARE_OF_A_DEBTORS = 0.1
# Whoever offers a deal has picked it among many, so some of what it seems to bring is the judge's own error. This part
# of the deeds' price, and this many points of chance, are set aside for that.
DOUBT = 0.1
LEAST_GAIN = 0.003
# A whole group lasts and cash does not, so this part of a price for the rest of a group is set aside too.
DOUBT_OF_CASH = 0.2
# A trade is plainly bad for a player who loses this share of their chance.
_PLAINLY_BAD = 0.2


def at_price(offer: Proposal, price: int) -> Proposal:
    """Gives the same offer at another price. A price is what the sender pays. Below 0, the receiver pays."""
    return replace(offer, give=replace(offer.give, cash=max(price, 0)), take=replace(offer.take, cash=max(-price, 0)))


def price_of(offer: Proposal) -> int:
    return offer.give.cash - offer.take.cash


def lowest_price(is_enough: Callable[[int], bool], low: int, high: int, step: int) -> int | None:
    """Finds the lowest price that is accepted, in whole steps from low to high."""
    low = -(-low // step)
    high = high // step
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
        """Judges the position with and without the deal.

        `before` is the chances with no deal, if they are known already.
        """
        self.offer = offer
        self.before = before or judge.chances(state)
        self._weights = judge.weights_for(state)
        after = after_trade(state, at_price(offer, 0) if price_of(offer) else offer)
        self._after = judge.evaluate(after)
        self._doubt = DOUBT * sum([state.rules.squares[deed].price for deed in offer.give.deeds + offer.take.deeds])
        is_in_debt = (
            phases.is_first_debtor(state, offer.sender) and state.bills[0].amount > state.players[offer.sender].cash
        )
        self._from_the_bank = sum([values.deed_means(state, deed) for deed in offer.take.deeds])
        self._share = SHARE_OF_A_DEBTORS if is_in_debt else SHARE
        sender_gets_a_group = _has_a_group_among(after, offer.sender, offer.take)
        receiver_gets_a_group = _has_a_group_among(after, offer.receiver, offer.give)
        self._doubt_of_cash = DOUBT_OF_CASH if sender_gets_a_group and not receiver_gets_a_group else 0.0

    def gains(self, price: float) -> tuple[float, float]:
        """Gives what the sender and the receiver gain at that price, in chance of winning."""
        sender = self.offer.sender
        receiver = self.offer.receiver
        after = self._after.chances(self._weights, (sender, receiver, price))
        return after[sender] - self.before[sender], after[receiver] - self.before[receiver]

    def suits_receiver(self, price: int) -> bool:
        """Tells whether the receiver gets its share of the gain.

        It asks for a share so that hunting for its lowest price is no way to win.
        """
        if price <= self._from_the_bank and not (self.offer.give.deeds or self.offer.settles_bill):
            return False
        senders, receivers = self.gains(price - self._doubt - self._doubt_of_cash * max(price, 0))
        return receivers >= self._share * max(senders, 0) + LEAST_GAIN * min(4 * self.before[self.offer.receiver], 1)

    def is_plainly_bad_for(self, player: int) -> bool:
        senders, receivers = self.gains(price_of(self.offer))
        gain = receivers if player == self.offer.receiver else senders
        return gain < -_PLAINLY_BAD * self.before[player]
