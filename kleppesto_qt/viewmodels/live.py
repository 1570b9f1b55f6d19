"""The game as the table has it: the session, what is being shown of it, and what the hand panel is busy with."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QObject, Signal

from ..engine import game
from ..engine.commands import Command, EndTurn, Offer, Reject, Roll, Withdraw
from ..engine.state import Proposal, State
from ..session import Session
from ..texts import refusals
from ..texts.phrases import Phrases
from .action import Button
from .playback import Playback

Tool = Literal["build", "mortgage"]
_FREE_OF_CHARGE = (Roll, EndTurn, Offer, Reject, Withdraw)


@dataclass(frozen=True, slots=True)
class Managing:
    player: int
    tool: Tool
    square: int | None = None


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
    title: str
    detail: str


Mode = Managing | Answering | GivingUp | Notice | None


class Live(QObject):
    changed = Signal()

    def __init__(self, session: Session, pace: Callable[[], float]) -> None:
        super().__init__()
        self.session = session
        self.phrases = Phrases(session.edition, session.seats)
        self.mode: Mode = None
        self.playback = Playback(session.state, pace)
        self.playback.play(session.unread_cards, session.state)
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
            guarded=True,
            money=not isinstance(command, _FREE_OF_CHARGE),
        )

    def send(self, *commands: Command, then: Mode = None) -> None:
        events = self.session.play(*commands)
        self.mode = then
        self.playback.play(events, self.state)

    def enter(self, mode: Mode) -> None:
        self.mode = mode
        self.changed.emit()

    def undo(self) -> None:
        self.session.undo()
        if not isinstance(self.mode, Managing):
            self.mode = None
        self.playback.play((), self.state)

    def dismiss_card(self) -> None:
        self.session.dismiss_card()
        self.playback.dismiss_card()

    def draft(self, proposal: Proposal | None) -> None:
        self.session.keep_draft(proposal)
        self.changed.emit()
