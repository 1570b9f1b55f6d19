"""The one source of advice: the hint, the suggested trade, the helping hand's bulb and warning, and the meter.

It advises what `hard` would do. Unlike `hard`, it knows the computers at the table, and so what they will accept.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from ..engine import advice as debts
from ..engine import commands as c
from ..engine import game
from ..engine.rules import phases, trades
from ..engine.state import Lot, Proposal, State
from .bot import Objection
from .computers import Computers, Knowledge, whole_move
from .deals import LEAST_GAIN, Deal, at_price, lowest_price, price_of
from .hard import HardBot
from .manners import Deeds
from .normal import NormalBot

# In chance of winning. A difference much smaller than this is no matter.
_NOTICEABLE = 0.05
# A trade that leans less than this is even.
EVEN = 0.3
# What an advised trade must bring, for each point of chance that the other side gains.
_OWN_SHARE = 0.2


@dataclass(frozen=True, slots=True)
class Advice:
    # One press: a single command, or all the steps of a plan for the player's deeds. Empty if there is nothing to do.
    commands: tuple[c.Command, ...]
    # The figures behind it: the cash to keep for rent, and the most to pay for the deed on sale or at auction.
    reserve: int
    limit: int
    completes_a_group: bool
    objection: Objection | None


@dataclass(frozen=True, slots=True)
class Verdict:
    # From -1, all in the sender's favour, to 1.
    leaning: float
    plainly_bad_for: int | None


class Adviser:
    def __init__(self, knowledge: Knowledge, levels: Sequence[str | None], not_for_sale: Collection[int] = ()) -> None:
        """Prepares to advise at a table with these computers. A level of None stands for a person."""
        self._knowledge = knowledge
        self._not_for_sale = not_for_sale
        # They are only asked what they would accept, and the real computers' memories are left alone.
        self._partners = Computers(knowledge, levels)

    def _master(self, state: State, player: int) -> HardBot:
        bot = self._knowledge.stand_in(state, player, "hard").bot(state, player)
        assert isinstance(bot, HardBot)
        return bot

    def moves(self, state: State, player: int, may_offer: bool) -> tuple[c.Command, ...]:
        """Gives the commands of a player's best press."""
        computers = self._knowledge.stand_in(state, player, "hard")
        master = computers.bot(state, player)
        assert isinstance(master, HardBot)

        def next_command(now: State) -> c.Command | None:
            command = computers.next_command(now)
            if command is None and not now.offer and phases.check_may_manage(now, player) is None:
                return master.improve(now)
            return command

        if may_offer and _is_time_to_trade(state, master) and (trade := self.best_trade(state, player)):
            return (c.Offer.of(trade),)
        is_debtor = phases.is_first_debtor(state, player) and not (state.offer or state.auction)
        if is_debtor and (plan := debts.raise_cash(state, player, state.bills[0].amount)):
            return tuple(plan)
        return whole_move(state, next_command(state), next_command)[0]

    def advice(self, state: State, player: int, may_offer: bool) -> Advice:
        commands = self.moves(state, player, may_offer)
        master = self._master(state, player)
        deed = state.auction.square if state.auction and state.auction.lot is Lot.DEED else state.on_sale
        gets: Deeds = () if deed is None else (deed,)
        gives: Deeds = ()
        if commands and isinstance(commands[0], c.Offer):
            gets = commands[0].take.deeds
            gives = commands[0].give.deeds
        elif state.offer:
            gets = state.offer.give.deeds
            gives = state.offer.take.deeds
        return Advice(
            commands,
            _rounded(master.estate.reserve(state)),
            0 if deed is None else _rounded(master.limit(state, deed)),
            master.ownership.completes_a_group(player, gets, gives),
            master.objection(state, state.offer) if state.offer else None,
        )

    def improvements(self, state: State, player: int) -> list[c.SquareCommand]:
        """Gives what to build and redeem with the cash in hand, all within one group, for a child's one button."""
        bot = self._knowledge.stand_in(state, player, "normal").bot(state, player)
        assert isinstance(bot, NormalBot)
        trial = state.copy()
        steps: list[c.SquareCommand] = []
        while isinstance(step := bot.estate.improve(trial), c.Build | c.Redeem) and not game.refusal(trial, step):
            if steps and step.square not in state.rules.group_of[steps[0].square]:
                break
            game.apply(trial, step)
            steps.append(step)
        return steps

    def verdict(self, state: State, offer: Proposal) -> Verdict:
        deal = Deal(self._knowledge.judge, state, offer)
        senders, receivers = deal.gains(price_of(offer))
        loser = next((each for each in (offer.sender, offer.receiver) if deal.is_plainly_bad_for(each)), None)
        return Verdict((receivers - senders) / (abs(senders) + abs(receivers) + _NOTICEABLE), loser)

    def best_trade(self, state: State, sender: int, partner: int | None = None) -> Proposal | None:
        """Gives the trade that does most for the sender, with that partner or with anyone."""
        best = None
        most = 0.0
        partners = state.others_after(sender) if partner is None else [partner]
        for deal in self._master(state, sender).dealer.promising_deals(state, partners):
            is_for_sale = not any(deed in self._not_for_sale for deed in deal.offer.give.deeds + deal.offer.take.deeds)
            if is_for_sale and (offer := self._priced(state, deal)):
                own, theirs = deal.gains(price_of(offer))
                if own > max(most, _OWN_SHARE * theirs + LEAST_GAIN):
                    best = offer
                    most = own
        return best

    def completed(self, state: State, draft: Proposal) -> Proposal | None:
        """Completes a trade that has been begun, and keeps its partner and all that has been picked.

        A price is enough if the sender can pay it and does not plainly lose. Otherwise more deeds are added.
        """
        judge = self._knowledge.judge
        before = judge.chances(state)
        best = None
        most = -1.0
        for terms in (draft, *_with_more_deeds(state, draft)):
            deal = Deal(judge, state, terms, before)
            if offer := self._priced(state, deal):
                if terms is draft and self.verdict(state, offer).plainly_bad_for != draft.sender:
                    return offer
                if (own := deal.gains(price_of(offer))[0]) > most:
                    best = offer
                    most = own
        return best

    def _priced(self, state: State, deal: Deal) -> Proposal | None:
        """Sets the least price that a computer accepts, or for a person the price that shares the gain evenly."""
        terms = deal.offer
        bot = self._partners.bot(state, terms.receiver)
        low = -state.players[terms.receiver].cash
        high = state.players[terms.sender].cash
        is_enough = bot.accepts(state, terms) if bot else _is_fair(deal)
        price = lowest_price(is_enough, low, high, self._knowledge.analysis.price_step)
        if price is None:
            return None
        offer = at_price(terms, price)
        is_refused = trades.check_terms(state, offer, offer.sender) or (bot and bot.objection(state, offer))
        return None if is_refused else offer


def _is_time_to_trade(state: State, master: HardBot) -> bool:
    """Tells whether `hard` would look for a trade now: when its square is dealt with, or when it is hard up."""
    player = master.player
    if state.offer or state.auction or any(claim.creditor == player for claim in state.claims):
        return False
    if state.bills:
        return state.bills[0].debtor == player and master.is_hard_up(state, state.bills[0])
    is_shopping = state.on_sale is not None and master.decide_on_purchase(state, state.on_sale) is not None
    return state.turn == player and state.rolled and not is_shopping


def _is_fair(deal: Deal) -> Callable[[int], bool]:
    def is_fair(price: int) -> bool:
        senders, receivers = deal.gains(price)
        return receivers >= senders

    return is_fair


def _with_more_deeds(state: State, draft: Proposal) -> Iterator[Proposal]:
    """Gives the draft with each other part of a group that one side has and the other collects."""
    picked = {state.rules.group_of[deed] for deed in draft.give.deeds + draft.take.deeds}
    for part in _collected(state, draft.sender, draft.receiver):
        if state.rules.group_of[part[0]] not in picked:
            yield replace(draft, give=replace(draft.give, deeds=tuple(sorted(draft.give.deeds + part))))
    for part in _collected(state, draft.receiver, draft.sender):
        if state.rules.group_of[part[0]] not in picked:
            yield replace(draft, take=replace(draft.take, deeds=tuple(sorted(draft.take.deeds + part))))


def _collected(state: State, giver: int, receiver: int) -> Iterator[Deeds]:
    """Gives the giver's part of each group that the receiver also has a part of."""
    for group in sorted({state.rules.group_of[deed] for deed in state.deeds_of(receiver)}):
        if part := tuple(deed for deed in group if state.owners[deed] == giver):
            yield part


def _rounded(amount: float) -> int:
    return int(float(f"{amount:.2g}"))
