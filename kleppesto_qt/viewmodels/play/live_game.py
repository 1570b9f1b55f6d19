"""The way from the table to the game: it sends each press to the session, and has the outcome played back."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Signal

from ...bots.memory import Level
from ...engine.commands import CallTime, ClaimRent, Command
from ...engine.events import AuctionClosed, Events
from ...engine.state import Proposal, State
from ...session import highlights
from ...session.session import Session
from ...texts.phrases import Phrases
from ..board.picture import BoardPicture
from ..timing import Clock
from .panel_state import GivingUp, Mode, Notice, PanelState
from .playback import Playback

_COMPUTERS_HASTE = 0.5
# Computers alone may never finish, and the window must not stand still for long.
_MOST_TURNS_SKIPPED = 300


class LiveGame(QObject):
    changed = Signal()
    # Someone else has changed the page of whoever has the turn panel.
    interrupted = Signal()

    def __init__(self, session: Session, pace: Callable[[], float], clock: Clock, parent: QObject | None) -> None:
        super().__init__(parent)
        self.session = session
        self.phrases = Phrases(session.edition, session.seats)
        # Counts the lots, so that a bid cannot land on the next one.
        self.lot = 0
        self.playback = Playback(self.phrases, session.state, lambda: pace() * self.haste, clock, self)
        self.playback.play(session.table_state.unread_cards, session.state)
        self.playback.advanced.connect(self.changed)
        self.panel = PanelState(self.playback, self.changed.emit)
        self.panel.mode = self._briefing()

    def _briefing(self) -> Notice | None:
        if self.session.briefing is None:
            return None
        text, question = self.session.briefing
        reader = next(iter(self.session.people()), 0)
        say = self.phrases.say
        return Notice(reader, self.state.turn, lambda: (say(question), say(text)), is_briefing=True)

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def haste(self) -> float:
        """The share of the usual time that things take. Computers move faster while people wait for them."""
        return _COMPUTERS_HASTE if self.session.is_computer(self.playback.shown.turn) and self.session.people() else 1

    def picture(self) -> BoardPicture:
        """Gives the board as far as it has been shown."""
        session = self.session
        return BoardPicture(self.phrases, self.playback.shown, session.seats, session.table_state.seconds_played)

    def send(self, *commands: Command, then: Mode = None) -> None:
        """Plays the commands of one press, and puts the turn panel in the mode `then`."""
        before = self.state
        with self._press():
            events = self.session.play(*commands)
            self.panel.mode = then
            if not isinstance(commands[0], CallTime) or self.state.winners:
                self.panel.estate = None
            if isinstance(commands[0], ClaimRent):
                self.interrupted.emit()
            self._show(before, events)

    @contextmanager
    def _press(self) -> Iterator[None]:
        """Saves a press while its outcome is laid out. No frame can be drawn until the block has ended."""
        error_before = self.session.save_error
        with self.session.saving_in_background():
            yield
        if error_before or self.session.save_error:
            self.changed.emit()

    def pay_for_card(self, *commands: Command) -> None:
        before = self.state
        with self._press():
            self._show(before, self.session.pay_for_card(*commands))
            self.playback.dismiss_card()

    def skip(self) -> None:
        """Plays the computers up to the next decision that a person has, and shows only the outcome.

        With no person left in the game, it plays on to the result.
        """
        has_people = bool(self.session.people())
        events = self.session.play_computers(self.state.turns_played + _MOST_TURNS_SKIPPED)
        self._count_lots(events)
        self.panel.mode = None
        self.interrupted.emit()
        self.playback.jump(events if has_people else [], self.state)

    def pass_on_all_lots(self, player: int) -> None:
        before = self.state
        self._show(before, self.session.pass_on_all_lots(player))

    def call_time(self) -> None:
        self.send(CallTime(self.state.turn), then=self.panel.mode)

    def undo(self) -> None:
        with self._press():
            self.session.undo()
            self.panel.mode = None
            self.playback.play((), self.state)

    def jump_to(self, state: State) -> None:
        """Puts another position on the table, in a game that is not saved."""
        self.session.begin_anew(state)
        self.panel.mode = None
        self.panel.estate = None
        self.interrupted.emit()
        self.playback.jump([], self.state)

    def give_seat_to(self, player: int, level: Level | None) -> None:
        """Gives a seat to a computer of that level, or with None back to a person."""
        self.session.give_seat_to(player, level)
        if level and isinstance(self.panel.mode, GivingUp) and self.panel.mode.player == player:
            self.panel.mode = None
        self.changed.emit()

    def dismiss_card(self) -> None:
        with self._press():
            self.session.dismiss_card()
            self.playback.dismiss_card()

    def dismiss_deal(self) -> None:
        self.session.dismiss_deal()
        self.changed.emit()

    def dismiss_first_throws(self) -> None:
        self.session.dismiss_first_throws()
        self.changed.emit()

    def keep_draft(self, proposal: Proposal | None) -> None:
        """Saves the trade that is being put together, or with None drops it."""
        self.session.keep_draft(proposal)
        self.panel.show_estate(None)

    def put_draft_aside(self) -> None:
        self.session.put_draft_aside()
        self.changed.emit()

    def mark_for_sale(self, deeds: tuple[int, ...], is_for_sale: bool) -> None:
        self.session.mark_for_sale(deeds, is_for_sale)
        self.changed.emit()

    def _show(self, before: State, events: Events) -> None:
        self._count_lots(events)
        scenes = [*highlights.with_scenes(before, events), *highlights.of_a_new_round(before, self.state)]
        self.playback.play(scenes, self.state)

    def _count_lots(self, events: Events) -> None:
        self.lot += len([event for event in events if isinstance(event, AuctionClosed)])
