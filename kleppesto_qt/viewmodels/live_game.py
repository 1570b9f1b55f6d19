"""The game as the table has it: the session, what is being shown of it, and what the hand panel is busy with."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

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
    Sell,
    SellGroup,
    Withdraw,
)
from ..engine.events import AuctionClosed, AuctionOpened, Events, GaveUp
from ..engine.state import Lot, Proposal, State
from ..session.session import Session
from ..texts import computers, refusals
from ..texts.phrases import Phrases
from .input.action import Button
from .playback import Playback
from .timing import Clock

Tool = Literal["build", "mortgage"]
_FREE_OF_CHARGE = (Roll, EndTurn, Offer, Reject, Withdraw, Decline, Pass)


@dataclass(frozen=True, slots=True)
class Managing:
    player: int
    tool: Tool
    square: int | None = None
    # A sale that takes the whole group down, shown before it is made.
    preview: Sell | SellGroup | None = None
    # What was last done to this square.
    done: type[Command] | None = None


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


Mode = Managing | Answering | GivingUp | Notice | None


class LiveGame(QObject):
    changed = Signal()
    # The events of a press, all at once.
    happened = Signal(object)

    def __init__(self, session: Session, pace: Callable[[], float], clock: Clock | None = None) -> None:
        super().__init__()
        self.session = session
        self.phrases = Phrases(session.edition, session.seats)
        self.mode: Mode = None
        # Who has the hand out of turn: to manage before a throw, or to raise cash in an auction.
        self.visitor: int | None = None
        # Counts the lots, so that a bid cannot land on the next one.
        self.lot = 0
        # Counts the times that the holder's page was changed by someone else.
        self.interruptions = 0
        self.playback = Playback(session.state, pace, clock or Clock())
        self.playback.play(session.desk.unread_cards, session.state)
        self.playback.advanced.connect(self.changed)

    @property
    def state(self) -> State:
        return self.session.state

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
        )

    def send(self, *commands: Command, then: Mode = None) -> None:
        events = self.session.play(*commands)
        self.mode = then
        self.interruptions += isinstance(commands[0], ClaimRent)
        self._show(events)

    def pass_on_all_lots(self, player: int) -> None:
        self._show(self.session.pass_on_all_lots(player))

    def call_time(self) -> None:
        self.send(CallTime(self.state.turn), then=self.mode)

    def _show(self, events: Events) -> None:
        for event in events:
            self.lot += isinstance(event, AuctionClosed)
            if isinstance(event, GaveUp) or (isinstance(event, AuctionOpened) and event.auction.lot is Lot.DEED):
                self.visitor = None
        self.happened.emit(events)
        self.playback.play(events, self.state)

    def hand_over(self, player: int, level: Level | None) -> None:
        self.session.hand_over(player, level)
        if level and self.visitor == player:
            self.visitor = None
        if level and isinstance(self.mode, Managing | GivingUp) and self.mode.player == player:
            self.mode = None
        self.interruptions += 1
        self.changed.emit()

    def hint_button(self, player: int) -> Button:
        p = self.phrases
        return Button("hint", p.tr("Hint"), lambda: computers.hint_text(p, self.state, self.session.hint(player)))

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

    def visit(self, player: int | None) -> None:
        self.visitor = player
        self.enter(None)

    def enter(self, mode: Mode) -> None:
        self.mode = mode
        self.changed.emit()

    def undo(self) -> None:
        self.session.undo()
        self.mode = replace(self.mode, done=None) if isinstance(self.mode, Managing) else None
        if self.state.rolled and not self.state.auction:
            self.visitor = None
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
        self.changed.emit()
