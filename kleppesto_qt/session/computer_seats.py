"""What a live game asks of the computers: their moves and answers, and advice for people."""

from functools import cached_property
from itertools import takewhile

from ..bots import advisor, hints
from ..bots.bot import Bot, Objection
from ..bots.computers import Computers, Knowledge
from ..bots.deals import price_of
from ..bots.memory import Memory
from ..engine import game
from ..engine.commands import Command, SquareCommand
from ..engine.events import OfferMade, TurnStarted
from ..engine.state import Proposal, State
from ..storage.saves.history import History
from ..storage.saves.save_format import SavedGame


class ComputerSeats:
    def __init__(self, game: SavedGame, history: History) -> None:
        self._game = game
        self._history = history
        # A computer is asked once a state, since it remembers the offers that it thinks of.
        self._move: tuple[State, tuple[Command, ...]] | None = None
        # The marked moves in one state, by player.
        self._marked: tuple[State | None, dict[int, Command | None]] = (None, {})
        # What it was found to want after a move of several commands.
        self._foreseen: tuple[State, Command | None] | None = None

    @cached_property
    def _knowledge(self) -> Knowledge:
        return Knowledge(self._game.state.rules)

    @cached_property
    def _table(self) -> Computers:
        seats = self._game.seats
        memories = {
            player: self._game.table_state.memories.setdefault(player, Memory()) for player in range(len(seats))
        }
        return Computers(self._knowledge, [seat.bot for seat in seats], memories)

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
        self._foreseen = None
        first = command = foreseen[1] if foreseen and foreseen[0] == state else self._table.next_command(state)
        if not isinstance(first, SquareCommand):
            return (first,) if first else ()
        commands = []
        trial = state.copy()
        while isinstance(command, SquareCommand) and command.player == first.player:
            commands.append(command)
            game.apply(trial, command)
            command = None if trial.winners else self._table.next_command(trial)
        self._foreseen = trial, command
        return tuple(commands)

    def _bot(self, player: int) -> Bot | None:
        return self._table.bot(self._game.state, player)

    def objection(self) -> Objection | None:
        """Gives what the computer that received the open offer has against it."""
        state = self._game.state
        return bot.objection(state, state.offer) if state.offer and (bot := self._bot(state.offer.receiver)) else None

    def terms(self) -> Proposal | None:
        """Gives what the computer that received the open offer would accept in its place."""
        state = self._game.state
        return bot.terms(state, state.offer) if state.offer and (bot := self._bot(state.offer.receiver)) else None

    def hint(self, player: int, with_offers: bool = True) -> hints.Hint:
        this_turn = takewhile(lambda event: not isinstance(event, TurnStarted), self._history.newest_first())
        has_offered = any(isinstance(event, OfferMade) and event.offer.sender == player for event in this_turn)
        return hints.hint(self._knowledge, self._game.state, player, has_offered or not with_offers)

    def marked_move(self, player: int) -> Command | None:
        """Gives the move to mark for a player who has the helping hand, and None for anyone else."""
        state = self._game.state
        if not self._game.seats[player].is_helped or state.winners or state.players[player].out:
            return None
        if self._marked[0] is not state:
            self._marked = (state, {})
        moves = self._marked[1]
        if player not in moves:
            moves[player] = self.hint(player, with_offers=False).command
        return moves[player]

    def suggested_improvements(self, player: int) -> list[SquareCommand]:
        return hints.improvements(self._knowledge, self._game.state, player)

    def verdict(self, offer: Proposal) -> advisor.Verdict:
        return advisor.verdict(self._knowledge, self._game.state, offer)

    def suggestion(self, sender: int, receiver: int) -> Proposal | None:
        """Suggests a trade. If the receiver is a computer, it is one that the receiver will accept."""
        state = self._game.state
        bot = self._bot(receiver)

        def is_accepted(offer: Proposal) -> bool:
            return bot is None or bot.accepts(state, offer)(price_of(offer))

        return advisor.suggestion(self._knowledge, state, sender, receiver, is_accepted)
