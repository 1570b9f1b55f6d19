"""Taking back a player's own presses.

The undo stack holds one player's presses since the last that cannot be taken back. An undo plays the undo stack again
without its last undoable press, so a bill that was paid since stays paid. No die or card is ever in the undo stack.
"""

from dataclasses import dataclass

from ..engine import commands as c
from ..engine import events as e
from ..engine import game
from ..engine.state import State
from ..storage.saves.save_format import UndoStack

Step = tuple[c.Command, ...]

_UNDOABLE = (c.Buy, c.Build, c.Sell, c.SellGroup, c.Mortgage, c.Redeem, c.EndTurn)
# Cannot be undone, but earlier moves still can.
_STANDING = (c.Pay, c.Offer, c.Withdraw)
# Nothing before one of these can be undone, since something was revealed, or others were drawn in.
_FINAL = (e.DiceThrown, e.CardDrawn, e.Moved, e.AuctionOpened, e.GameEnded)


@dataclass(slots=True)
class Undoing:
    undone: Step
    state: State
    undo_stack: UndoStack | None
    # How many of the history's last entries go, and those that come back in their place.
    retracted: int
    replayed: list[e.Events]


def extend(undo_stack: UndoStack | None, before: State, step: Step, events: e.Events) -> UndoStack | None:
    command = step[0]
    if any(isinstance(event, _FINAL) for event in events):
        return None
    is_own = undo_stack and owner(undo_stack) == command.player and isinstance(command, _UNDOABLE + _STANDING)
    # The clock runs out in a player's name, but is nobody's act.
    if undo_stack and (is_own or isinstance(command, c.CallTime)):
        return UndoStack(undo_stack.base, [*undo_stack.steps, step])
    return UndoStack(before, [step]) if isinstance(command, _UNDOABLE) else None


def owner(undo_stack: UndoStack) -> int:
    return undo_stack.steps[0][0].player


def leads_to(undo_stack: UndoStack, state: State) -> bool:
    """Tells whether replaying the undo stack gives this state.

    It does not if the rules have been corrected since the stack was saved.
    """
    trial = undo_stack.base.copy()
    return all(_play(trial, step) is not None for step in undo_stack.steps) and trial == state


def take_back(undo_stack: UndoStack) -> Undoing | None:
    """Takes back the last press. Gives None if a bill that was paid since could not have been paid without it."""
    index = max(number for number, step in enumerate(undo_stack.steps) if isinstance(step[0], _UNDOABLE))
    state = undo_stack.base.copy()
    kept = undo_stack.steps[:index]
    replayed = []
    for step in kept:
        _play(state, step)
    as_played = state.copy()
    _play(as_played, undo_stack.steps[index])
    for step in undo_stack.steps[index + 1 :]:
        same_bill = state.bills[:1] == as_played.bills[:1]
        events = _play(state, step)
        _play(as_played, step)
        if isinstance(step[0], c.Pay) and (events is None or not same_bill):
            return None
        if events is not None:
            kept.append(step)
            replayed.append(events)
    remaining = UndoStack(undo_stack.base, kept) if index else None
    return Undoing(undo_stack.steps[index], state, remaining, len(undo_stack.steps) - index, replayed)


def _play(state: State, step: Step) -> e.Events | None:
    events: e.Events = []
    for command in step:
        if game.refusal(state, command):
            return None
        events += game.apply(state, command)
    return events
