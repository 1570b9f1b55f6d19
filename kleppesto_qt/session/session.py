"""A live game: commands in, events out, with undo, history and autosave. No Qt."""

import math
import secrets
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from typing import Self

from ..bots.memory import Level
from ..bots.rivals import RIVALS
from ..engine import game
from ..engine.board import Rules
from ..engine.commands import CallTime, Command, Pass
from ..engine.events import CardDrawn, DiceThrown, Events, OfferClosed, Outcome
from ..engine.rules import opening
from ..engine.state import Proposal, State
from ..model.edition import Edition, Text
from ..model.seats import Help, Seat
from ..storage.saves.game_folder import GameFolder
from ..storage.saves.history import History
from ..storage.saves.save_format import SavedGame, TableState
from ..storage.scenarios import Scenario
from . import undo
from .computer_seats import ComputerSeats
from .story import Story

_CLOCK_SAVE_SECONDS = 10
_WRITER = ThreadPoolExecutor(1, thread_name_prefix="save")


class Session:
    """A game that is being played, and is saved after every press. Without a folder, nothing is saved."""

    def __init__(self, saved: SavedGame, history: History, folder: GameFolder | None) -> None:
        self._saved = saved
        self._folder = folder
        self.history = history
        # Why the last save failed. Play goes on, and each later save catches up.
        self.save_error: OSError | None = None
        self.fell_back = False
        # A prepared position's briefing and question, until the game is closed.
        self.briefing: tuple[Text, Text] | None = None
        # It is a prepared position, which waits for the presenter.
        self.is_prepared = False
        # It is the guided game.
        self.is_guided = False
        self._story: Story | None = None
        self._saves_in_background = False
        self._puts_off_saving = False
        self._saving: Future[None] | None = None
        self.computers = ComputerSeats(saved, history)

    @classmethod
    def start(
        cls, edition: Edition, rules: Rules, seats: tuple[Seat, ...], folder: GameFolder | None, seed: int | None = None
    ) -> Self:
        seed = secrets.randbits(64) if seed is None else seed
        state = opening.lay_out(rules, len(seats), seed)
        history = History.starting_from(state)
        favoured = [player for player, seat in enumerate(seats) if seat.help is Help.ADVICE_AND_CASH]
        events = [event for player in favoured for event in opening.give_head_start(state, player)]
        events += opening.begin(state, seed)
        history.add(events)
        throws = [event for event in events if isinstance(event, DiceThrown)]
        table_state = TableState(unread_deal=any(owner is not None for owner in state.owners), first_throws=throws)
        session = cls(SavedGame(edition, seats, state, table_state=table_state), history, folder)
        session.save()
        return session

    @classmethod
    def from_scenario(cls, scenario: Scenario, folder: GameFolder | None) -> Self:
        state = scenario.state.copy()
        saved = SavedGame(
            scenario.edition, scenario.seats, state, table_state=TableState(is_practice=scenario.is_practice)
        )
        session = cls(saved, History.starting_from(state), folder)
        session.briefing = scenario.briefing
        for command in scenario.commands:
            if game.refusal(session.state, command) is None:
                session._commit((command,))
        session.save()
        return session

    @classmethod
    def resume(cls, folder: GameFolder) -> Self:
        loaded, history = folder.open()
        saved = loaded.game
        if saved.undo_stack and (history.has_gaps or not undo.leads_to(saved.undo_stack, saved.state)):
            saved.undo_stack = None
        session = cls(saved, history, folder)
        session.fell_back = loaded.fell_back
        session.save()
        return session

    @classmethod
    def look_at(cls, folder: GameFolder) -> Self:
        """Makes a copy of a game that is never saved."""
        loaded, history = folder.look()
        return cls(loaded.game, history, None)

    def take_over(self, resumed: "Session") -> bool:
        """Makes this copy the game itself, in place of a session that has just resumed it.

        Tells whether that could be done. It cannot if the game has changed since the copy was made.
        """
        if self._saved != resumed._saved:
            return False
        self._folder = resumed._folder
        self.history = resumed.history
        self.save_error = resumed.save_error
        self.computers = ComputerSeats(self._saved, self.history)
        self._story = None
        return True

    @property
    def state(self) -> State:
        """The game's state. It is never changed in place: each command gives a new one."""
        return self._saved.state

    @property
    def edition(self) -> Edition:
        return self._saved.edition

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._saved.seats

    @property
    def table_state(self) -> TableState:
        """What is on the table beside the rules' state.

        Only read it: changes go through the session, which saves them.
        """
        return self._saved.table_state

    def play(self, *commands: Command) -> Events:
        """Plays and saves the commands of one press.

        Raises RefusedError, and changes nothing, if any of them is refused.
        """
        events = self._commit(commands)
        self.table_state.unread_cards += [event for event in events if isinstance(event, CardDrawn)]
        if not isinstance(commands[0], CallTime):
            self.table_state.draft = None
        for event in events:
            if isinstance(event, OfferClosed) and not self.is_computer(event.offer.sender):
                self._forget_refused_offer(event.offer.sender)
                if event.outcome is not Outcome.ACCEPTED:
                    self.table_state.refused_offers.append(event.offer)
        return [*events, *self._pass_as_asked_and_save()]

    def pay_for_card(self, *commands: Command) -> Events:
        """Puts the card away and pays what it costs, as one press."""
        del self.table_state.unread_cards[:1]
        return self.play(*commands)

    def play_computers(self, until_turn: float = math.inf) -> Events:
        """Plays the computers' moves until a person must decide, or that turn has come. It saves once, at the end."""
        events: Events = []
        self._puts_off_saving = True
        try:
            while self.state.turns_played < until_turn and (move := self.computers.move()):
                events += self.play(*move)
        finally:
            self._puts_off_saving = False
        self.table_state.unread_cards.clear()
        self.save()
        return events

    def _forget_refused_offer(self, sender: int) -> None:
        self.table_state.refused_offers = [offer for offer in self.table_state.refused_offers if offer.sender != sender]

    def pass_on_all_lots(self, player: int) -> Events:
        self.table_state.passing_on_all.append(player)
        return self._pass_as_asked_and_save()

    def _pass_as_asked_and_save(self) -> Events:
        events: Events = []
        passes = [Pass(player) for player in self.table_state.passing_on_all]
        while due := next((each for each in passes if game.refusal(self.state, each) is None), None):
            events += self._commit((due,))
        if not self.state.auction:
            self.table_state.passing_on_all.clear()
        self.save()
        return events

    def _commit(self, commands: undo.Step) -> Events:
        self._wait_for_save()
        state = self.state.copy()
        events = [event for command in commands for event in game.apply(state, command)]
        self._saved.undo_stack = undo.extend(self._saved.undo_stack, self.state, commands, events)
        self._move_to(state)
        self.history.add(events)
        return events

    def _move_to(self, state: State) -> None:
        """Makes a state the game's. A deed that changes hands loses its mark."""
        marked = self.table_state.not_for_sale
        marked[:] = [deed for deed in marked if state.owners[deed] == self.state.owners[deed]]
        self._saved.state = state

    @property
    def undoer(self) -> int | None:
        """The player whose presses are on the undo stack."""
        return undo.owner(self._saved.undo_stack) if self._saved.undo_stack else None

    def next_undo(self) -> undo.Undoing | None:
        return undo.take_back(self._saved.undo_stack) if self._saved.undo_stack else None

    def undo(self) -> None:
        self._wait_for_save()
        if undoing := self.next_undo():
            self._move_to(undoing.state)
            self._saved.undo_stack = undoing.undo_stack
            self.history.retract(undoing.retracted)
            for events in undoing.replayed:
                self.history.add(events)
            self.save()

    @property
    def is_saved(self) -> bool:
        """The game has a folder. A demonstration, a prepared position and the guided game have none."""
        return self._folder is not None

    def give_name(self, name: str, new_folder: Callable[[], GameFolder]) -> None:
        """Names the game. One that has not been saved gets a folder, and is saved from now on."""
        self.table_state.name = name
        if name and not self._folder:
            self._folder = new_folder()
            self.history.write_anew()
        self.save()

    def note_large_screen(self, is_on: bool) -> None:
        """Remembers whether a named game is shown on the large screen, so that it comes back that way."""
        if self.table_state.had_large_screen != (wanted := is_on and bool(self.table_state.name)):
            self.table_state.had_large_screen = wanted
            self.save()

    def begin_anew(self, state: State) -> None:
        """Puts another position in place of the game and its history. Only for a game that is not saved."""
        assert not self.is_saved
        self._saved = SavedGame(self.edition, self.seats, state, table_state=TableState(is_practice=True))
        self.history = History.starting_from(state)
        self.computers = ComputerSeats(self._saved, self.history)
        self._story = None

    def story(self) -> Story | None:
        """Gives the game's story, or None if its history is not whole."""
        if self._story is None and self.history.start:
            self._story = Story(self.history.start)
        if self._story:
            self._story.follow(self.history.entries)
        return self._story

    def is_computer(self, player: int) -> bool:
        return self.seats[player].bot is not None

    def people(self) -> list[int]:
        """The people, as against computers, who are still in the game."""
        return [player for player in self.state.still_in() if not self.is_computer(player)]

    def give_seat_to(self, player: int, level: Level | None) -> None:
        """Gives a seat to a computer of that level, or with None back to a person."""
        self._saved.seats = (*self.seats[:player], replace(self.seats[player], bot=level), *self.seats[player + 1 :])
        self.computers = ComputerSeats(self._saved, self.history)
        if level and self.table_state.draft and self.table_state.draft.sender == player:
            self.table_state.draft = None
        if level:
            self.table_state.not_for_sale[:] = {*self.table_state.not_for_sale} - {*self.state.deeds_of(player)}
        self.save()

    def take_turn_to_speak(self, player: int, moment: str) -> bool:
        """Tells whether a rival may make a remark now, and notes that it does.

        The table hears at most one remark a round, and none twice.
        """
        made = self.table_state.remarks
        remark = f"{self.seats[player].bot}.{moment}"
        is_too_soon = any(self.state.turns_played < turn + len(self.state.still_in()) for turn in made.values())
        if self.seats[player].bot not in RIVALS or remark in made or is_too_soon:
            return False
        made[remark] = self.state.turns_played
        self.save()
        return True

    def dismiss_card(self) -> None:
        del self.table_state.unread_cards[:1]
        self.save()

    def dismiss_deal(self) -> None:
        self.table_state.unread_deal = False
        self.save()

    def dismiss_first_throws(self) -> None:
        self.table_state.first_throws.clear()
        self.save()

    def keep_draft(self, draft: Proposal | None) -> None:
        self.table_state.draft = draft
        if draft:
            self._forget_refused_offer(draft.sender)
            self.table_state.waiting_drafts = [
                each for each in self.table_state.waiting_drafts if each.sender != draft.sender
            ]
        self.save()

    def put_draft_aside(self) -> None:
        """Keeps the trade that is being put together until its sender may offer it."""
        if draft := self.table_state.draft:
            self.table_state.waiting_drafts.append(draft)
            self.keep_draft(None)

    def mark_for_sale(self, deeds: Iterable[int], is_for_sale: bool) -> None:
        """Tells the computers whether they may ask for these deeds."""
        marked = self.table_state.not_for_sale
        marked[:] = sorted({*marked}.difference(deeds) if is_for_sale else {*marked, *deeds})
        self.computers.think_again()
        self.save()

    def count_time(self, seconds: float) -> None:
        """Adds to the time played. It saves only now and then, so a kill can give the clock a few seconds back."""
        before = self.table_state.seconds_played
        self.table_state.seconds_played += seconds
        if before // _CLOCK_SAVE_SECONDS != self.table_state.seconds_played // _CLOCK_SAVE_SECONDS:
            self.save()

    @contextmanager
    def saving_in_background(self) -> Iterator[None]:
        """Lets the disk work while the caller prepares what is to be shown. The save is done when the block ends."""
        self._saves_in_background = True
        try:
            yield
        finally:
            self._saves_in_background = False
            self._wait_for_save()

    def save(self) -> None:
        self._wait_for_save()
        if self._puts_off_saving:
            return
        if not self._folder:
            self.history.unwritten.clear()
        elif self._saves_in_background:
            self._saving = _WRITER.submit(self._write, self._folder, self._saved.snapshot())
        else:
            self._write(self._folder, self._saved)

    def _write(self, folder: GameFolder, saved: SavedGame) -> None:
        try:
            folder.save(saved, self.history)
        except OSError as error:
            self.save_error = error
        else:
            self.save_error = None

    def _wait_for_save(self) -> None:
        if saving := self._saving:
            self._saving = None
            saving.result()

    def close(self) -> None:
        if self.save_error or self.table_state.seconds_played:
            self.save()
        if self._folder:
            self._folder.close()
