"""The game as the table has it: the session, what is being shown of it, and what the hand panel is busy with."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from ..bots.memory import Level
from ..engine import game
from ..engine.commands import (
    CallTime,
    ClaimRent,
    Command,
    Decline,
    EndTurn,
    Offer,
    Pass,
    Reject,
    Roll,
    Withdraw,
)
from ..engine.events import AuctionClosed, Events
from ..engine.plans import Plan
from ..engine.state import Proposal, State
from ..session import moments
from ..session.session import Session
from ..texts import computers, refusals
from ..texts.phrases import Phrases
from .input.action import Button
from .playback import Playback
from .timing import Clock

_COMPUTERS_HASTE = 0.5
_FREE_OF_CHARGE = (Roll, EndTurn, Offer, Reject, Withdraw, Decline, Pass)


@dataclass(frozen=True, slots=True)
class OpenEstate:
    """It lies over the hand panel, whatever that is busy with."""

    player: int
    plan: Plan
    # One of the group that is open.
    square: int | None = None
    # A tap on a whole group sells and mortgages, where it would build.
    raising_cash: bool = False
    # Quarter turns by hand.
    turned_by: int = 0


@dataclass(frozen=True, slots=True)
class Answering:
    """The tablet has been handed to the offer's receiver."""


@dataclass(frozen=True, slots=True)
class GivingUp:
    player: int
    asked_once: bool = False


@dataclass(frozen=True, slots=True)
class Notice:
    player: int
    about: int
    # The title and the detail. They are worded when shown, since the language may change.
    words: Callable[[], tuple[str, str]]
    # What a computer that has said no would accept.
    terms: Proposal | None = None
    is_briefing: bool = False


Mode = Answering | GivingUp | Notice | None


class LiveGame(QObject):
    changed = Signal()
    # The events of a press, all at once.
    happened = Signal(object)

    def __init__(self, session: Session, pace: Callable[[], float], clock: Clock | None = None) -> None:
        super().__init__()
        self.session = session
        self.phrases = Phrases(session.edition, session.seats)
        self.mode: Mode = None
        if briefing := session.briefing:
            host, say = next(iter(session.people()), 0), self.phrases.say
            self.mode = Notice(host, session.state.turn, lambda: (say(briefing[1]), say(briefing[0])), is_briefing=True)
        self.estate: OpenEstate | None = None
        self._advice: tuple[State | None, dict[int, Command | None]] = None, {}
        # Counts the lots, so that a bid cannot land on the next one.
        self.lot = 0
        # Counts the times that the holder's page was changed by someone else.
        self.interruptions = 0
        self.playback = Playback(session.state, lambda: pace() * self.haste, clock or Clock())
        self.playback.play(session.desk.unread_cards, session.state)
        self.playback.advanced.connect(self.changed)

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def haste(self) -> float:
        """Computers move faster while people wait for them."""
        return _COMPUTERS_HASTE if self.session.is_computer(self.playback.shown.turn) and self.session.people() else 1

    def why_not(self, command: Command) -> str:
        refusal = game.refusal(self.state, command)
        return refusals.explain(self.phrases, self.state, command, refusal) if refusal else ""

    def button(self, command: Command, text: str, caption: str = "", icon: str = "", then: Mode = None) -> Button:
        """The button that sends a command, and then goes into the given mode."""
        return Button(
            command.name,
            text,
            lambda: self.send(command, then=then),
            caption,
            icon,
            self.why_not(command),
            guarded=not isinstance(command, Roll),
            money=not isinstance(command, _FREE_OF_CHARGE),
            suggested=type(self.advice(command.player)) is type(command),
        )

    def advice(self, player: int) -> Command | None:
        """The move to mark for a player with a helping hand."""
        if not self.session.seats[player].is_helped or self.state.winners or self.state.players[player].out:
            return None
        if self._advice[0] is not self.state:
            self._advice = self.state, {}
        if player not in self._advice[1]:
            self._advice[1][player] = self.session.computers.hint(player, with_offers=False).command
        return self._advice[1][player]

    def send(self, *commands: Command, then: Mode = None) -> None:
        before, events = self.state, self.session.play(*commands)
        self.mode = then
        if not isinstance(commands[0], CallTime) or self.state.winners:
            self.interruptions += self.estate is not None
            self.estate = None
        self.interruptions += isinstance(commands[0], ClaimRent)
        self._show(before, events)

    def skip(self) -> None:
        """Plays the computers up to the next decision that a person has, and shows only the outcome."""
        events: Events = []
        while self.session.people() and (move := self.session.computers.move()):
            events += self.session.play(*move)
        while self.session.desk.unread_cards:
            self.session.dismiss_card()
        self.lot += sum(isinstance(event, AuctionClosed) for event in events)
        self.mode, self.interruptions = None, self.interruptions + 1
        self.happened.emit(events)
        self.playback.jump(self.state)

    def pass_on_all_lots(self, player: int) -> None:
        self._show(self.state, self.session.pass_on_all_lots(player))

    def call_time(self) -> None:
        self.send(CallTime(self.state.turn), then=self.mode)

    def _show(self, before: State, events: Events) -> None:
        self.lot += sum(isinstance(event, AuctionClosed) for event in events)
        self.happened.emit(events)
        self.playback.play(moments.staged(before, events), self.state)

    def hand_over(self, player: int, level: Level | None) -> None:
        self.session.hand_over(player, level)
        if level and isinstance(self.mode, GivingUp) and self.mode.player == player:
            self.mode = None
        self.interruptions += 1
        self.changed.emit()

    def hint_button(self, player: int) -> Button:
        p = self.phrases
        return Button(
            "hint", p.tr("Hint"), lambda: computers.hint_text(p, self.state, self.session.computers.hint(player))
        )

    def undo_button(self, player: int) -> Button:
        p, reason = self.phrases, ""
        if self.session.undoer != player:
            reason = p.tr("There is nothing to undo. Throws, cards, bills and trades cannot be taken back.")
        elif self.session.next_undo() is None:
            reason = p.tr("That money has gone to pay a bill.")
        return Button("undo", p.tr("Undo"), self.undo, icon="undo-2", reason=reason, guarded=True)

    def claim_button(self, player: int) -> Button | None:
        p, due = self.phrases, sum(claim.amount for claim in self.state.claims if claim.creditor == player)
        return self.button(ClaimRent(player), p.money(due), p.tr("Claim rent")) if due else None

    def open_estate(self, player: int, square: int | None = None, raising_cash: bool = False) -> None:
        """With no square named, at a whole group if they have one: the one with most left to build."""
        self.playback.hurry()
        state = self.playback.shown
        whole = [group for group in state.rules.colour_groups if state.owns_group(player, group[0])]
        if square is None and whole:
            square = min(whole, key=lambda group: min(state.levels_in_group(group[0])))[0]
        self.show_estate(OpenEstate(player, Plan(player), square, raising_cash))

    def show_estate(self, estate: OpenEstate | None) -> None:
        self.interruptions += (self.estate is None) != (estate is None)
        self.estate = estate
        self.changed.emit()

    def enter(self, mode: Mode) -> None:
        self.mode = mode
        self.changed.emit()

    def undo(self) -> None:
        self.session.undo()
        self.mode = None
        self.playback.play((), self.state)

    def dismiss_card(self) -> None:
        self.session.dismiss_card()
        self.playback.dismiss_card()

    def dismiss_deal(self) -> None:
        self.session.dismiss_deal()
        self.changed.emit()

    def dismiss_first_throws(self) -> None:
        self.session.dismiss_first_throws()
        self.changed.emit()

    def draft(self, proposal: Proposal | None) -> None:
        self.session.keep_draft(proposal)
        self.show_estate(None)
