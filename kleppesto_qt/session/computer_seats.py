"""What a live game asks of the computers: their moves and answers, and advice for people."""

from copy import deepcopy
from functools import cached_property
from itertools import takewhile

from ..bots import haggling
from ..bots.adviser import EVEN, Advice, Adviser, Verdict
from ..bots.bot import Bot, Objection
from ..bots.computers import Computers, Knowledge, whole_move
from ..bots.memory import Memory
from ..engine import game
from ..engine.commands import Command, Offer, SquareCommand
from ..engine.events import OfferMade, TurnStarted
from ..engine.state import Proposal, State
from ..storage.saves.history import History
from ..storage.saves.save_format import SavedGame

_DESPITE_A_FAIR_PRICE: dict[Objection | None, Objection] = {
    Objection.TOO_LITTLE: Objection.WANTS_A_MARGIN,
    Objection.GIVES_A_GROUP: Objection.GROUP_OUTLASTS_CASH,
}


class ComputerSeats:
    def __init__(self, saved: SavedGame, history: History) -> None:
        self._game = saved
        self._history = history
        # A computer is asked once a state, since it remembers the offers that it thinks of.
        self._move: tuple[State, tuple[Command, ...]] | None = None
        # The marked moves in one state, by player.
        self._marked: tuple[State | None, dict[int, Command | None]] = (None, {})
        # What it was found to want after a move of several commands.
        self._foreseen: tuple[State, Command | None] | None = None

    @cached_property
    def _knowledge(self) -> Knowledge:
        return Knowledge(self._game.state.rules, self._rounds_by_clock)

    def _rounds_by_clock(self) -> float | None:
        """Estimates the rounds that the clock leaves time for, at the pace of the game so far."""
        state = self._game.state
        played = self._game.table_state.seconds_played
        limit = 60 * state.rules.options.time_limit_minutes
        if not (limit and played and state.turns_played >= len(state.players)):
            return None
        return (limit - played) * state.turns_played / played / len(state.still_in()) + state.rules.options.last_lap

    @cached_property
    def _adviser(self) -> Adviser:
        return Adviser(self._knowledge, [seat.bot for seat in self._game.seats], self._not_for_sale)

    @cached_property
    def _table(self) -> Computers:
        return Computers(self._knowledge, [seat.bot for seat in self._game.seats], self._memories, self._not_for_sale)

    @property
    def _not_for_sale(self) -> list[int]:
        """The list itself, which the session changes in place."""
        return self._game.table_state.not_for_sale

    def think_again(self) -> None:
        """Drops the move that has been worked out, since something beside the state has changed."""
        self._move = None
        self._foreseen = None

    @property
    def _memories(self) -> dict[int, Memory]:
        memories = self._game.table_state.memories
        return {player: memories.setdefault(player, Memory()) for player in range(len(self._game.seats))}

    def move(self) -> tuple[Command, ...]:
        """Gives what a computer wants to do now. All that it builds, sells and mortgages in a row is one move."""
        state = self._game.state
        if state.winners or not any(seat.bot for seat in self._game.seats):
            return ()
        if not (self._move and self._move[0] is state):
            self._move = state, self._think(state)
        return self._move[1]

    def _think(self, state: State) -> tuple[Command, ...]:
        foreseen = self._foreseen
        first = foreseen[1] if foreseen and foreseen[0] == state else self._table.next_command(state)
        move, self._foreseen = whole_move(state, self._haggled(first), self._table.next_command)
        return move

    def _haggled(self, command: Command | None) -> Command | None:
        """Gives a counter-offer to a person the price that the computer is asking just now."""
        offer = self._game.state.offer
        if offer and isinstance(command, Offer) and not self._game.seats[offer.sender].bot and (quote := self.quote()):
            counter = Offer.of(haggling.turned_round(quote.terms))
            return command if game.refusal(self._game.state, counter) else counter
        return command

    def _bot(self, player: int) -> Bot | None:
        return self._table.bot(self._game.state, player)

    def objection(self) -> Objection | None:
        """Gives what the computer that received the open offer has against it, in a way that the meter bears out."""
        state = self._game.state
        bot = state.offer and self._bot(state.offer.receiver)
        if not (state.offer and bot):
            return None
        objection = bot.objection(state, state.offer)
        if objection in _DESPITE_A_FAIR_PRICE and self.verdict(state.offer).leaning > -EVEN:
            return _DESPITE_A_FAIR_PRICE[objection]
        return objection

    def quote(self) -> haggling.Quote | None:
        """Gives what the computer that received the open offer asks in its place."""
        state = self._game.state
        bot = state.offer and self._bot(state.offer.receiver)
        return haggling.quote(bot, state, state.offer, self._recent_offers()[:-1]) if state.offer and bot else None

    def _recent_offers(self) -> list[Proposal]:
        """Lists the offers of this turn and of the round before it, the oldest first."""
        offers = []
        turns_back = 0
        for event in self._history.newest_first():
            turns_back += isinstance(event, TurnStarted) and not event.extra_roll
            if turns_back > len(self._game.seats):
                break
            if isinstance(event, OfferMade):
                offers.append(event.offer)
        return offers[::-1]

    def _may_offer(self, player: int) -> bool:
        """Allows advice of one offer a turn, so that following it always leads on. A child's panel makes no offers."""
        this_turn = takewhile(lambda event: not isinstance(event, TurnStarted), self._history.newest_first())
        has_offered = any(isinstance(event, OfferMade) and event.offer.sender == player for event in this_turn)
        return not (has_offered or self._game.seats[player].is_child)

    def advice(self, player: int) -> Advice:
        return self._adviser.advice(self._game.state, player, self._may_offer(player))

    def next_press(self, player: int) -> tuple[Command, ...]:
        """Gives what a person is advised to do, or what that one computer would do."""
        state = self._game.state
        if self._game.seats[player].bot is None:
            return self._adviser.moves(state, player, self._may_offer(player))
        levels = [seat.bot if number == player else None for number, seat in enumerate(self._game.seats)]
        alone = Computers(self._knowledge, levels, deepcopy(self._memories), self._not_for_sale)
        return whole_move(state, self._haggled(alone.next_command(state)), alone.next_command)[0]

    def marked_move(self, player: int) -> Command | None:
        """Gives the move to mark for a player who has the helping hand, and None for anyone else."""
        state = self._game.state
        if not self._game.seats[player].is_helped or state.winners or state.players[player].out:
            return None
        if self._marked[0] is not state:
            self._marked = (state, {})
        moves = self._marked[1]
        if player not in moves:
            moves[player] = next(iter(self._adviser.moves(state, player, self._may_offer(player))), None)
        return moves[player]

    def suggested_improvements(self, player: int) -> list[SquareCommand]:
        return self._adviser.improvements(self._game.state, player)

    def verdict(self, offer: Proposal) -> Verdict:
        return self._adviser.verdict(self._game.state, offer)

    def suggestion(self, draft: Proposal) -> Proposal | None:
        """Completes a trade that has been begun. For an empty one, it gives the trade that the hint would advise.

        A partner who has been picked in place of the first is kept.
        """
        state = self._game.state
        if draft.give.deeds or draft.take.deeds or draft.give.cards or draft.take.cards:
            return self._adviser.completed(state, draft)
        is_picked = draft.receiver != state.next_after(draft.sender) or state.offer is not None
        return self._adviser.best_trade(state, draft.sender, draft.receiver if is_picked else None)
