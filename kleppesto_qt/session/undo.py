"""Taking back a player's own presses.

The trail holds one player's presses since the last that cannot be taken back. An undo plays the trail again
without its last undoable press, so a bill that was paid since stays paid. No die or card is ever in the trail.
"""

from dataclasses import dataclass

from ..engine import commands as c
from ..engine import events as e
from ..engine import game
from ..engine.state import State
from ..storage.saves.save_format import Trail

Step = tuple[c.Command, ...]

_UNDOABLE = (c.Buy, c.Build, c.Sell, c.SellGroup, c.Mortgage, c.Redeem, c.EndTurn)
# These stand, but do not lock what came before them.
_STANDING = (c.Pay, c.Offer, c.Withdraw)
# Something was revealed, or others were drawn in.
_FINAL = (e.DiceThrown, e.CardDrawn, e.Moved, e.AuctionOpened, e.GameEnded)


@dataclass(slots=True)
class Undoing:
    undone: Step
    state: State
    trail: Trail | None
    # How many of the history's last entries go, and those that come back in their place.
    retracted: int
    replayed: list[e.Events]


def extend(trail: Trail | None, before: State, step: Step, events: e.Events) -> Trail | None:
    command = step[0]
    if any(isinstance(event, _FINAL) for event in events):
        return None
    is_own = trail and owner(trail) == command.player and isinstance(command, _UNDOABLE + _STANDING)
    # The clock runs out in a player's name, but is nobody's act.
    if trail and (is_own or isinstance(command, c.CallTime)):
        return Trail(trail.base, [*trail.steps, step])
    return Trail(before, [step]) if isinstance(command, _UNDOABLE) else None


def owner(trail: Trail) -> int:
    return trail.steps[0][0].player


def leads_to(trail: Trail, state: State) -> bool:
    """False if the rules have been corrected since the trail was saved."""
    trial = trail.base.copy()
    return all(_play(trial, step) is not None for step in trail.steps) and trial == state


def take_back(trail: Trail) -> Undoing | None:
    """None if a bill that was paid since could not have been paid without the press."""
    index = max(number for number, step in enumerate(trail.steps) if isinstance(step[0], _UNDOABLE))
    state, kept, replayed = trail.base.copy(), trail.steps[:index], []
    for step in kept:
        _play(state, step)
    as_played = state.copy()
    _play(as_played, trail.steps[index])
    for step in trail.steps[index + 1 :]:
        same_bill = state.bills[:1] == as_played.bills[:1]
        events = _play(state, step)
        _play(as_played, step)
        if isinstance(step[0], c.Pay) and (events is None or not same_bill):
            return None
        if events is not None:
            kept.append(step)
            replayed.append(events)
    remaining = Trail(trail.base, kept) if index else None
    return Undoing(trail.steps[index], state, remaining, len(trail.steps) - index, replayed)


def _play(state: State, step: Step) -> e.Events | None:
    events: e.Events = []
    for command in step:
        if game.refusal(state, command):
            return None
        events += game.apply(state, command)
    return events
