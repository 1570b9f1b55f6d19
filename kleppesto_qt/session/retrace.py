"""Finds the commands behind a game's history, which holds only events, by asking the rules what would give them."""

from collections.abc import Iterator

from ..engine import commands as c
from ..engine import events as e
from ..engine import game, replay
from ..engine.state import State


def moves_of(start: State, entries: list[e.Events]) -> Iterator[tuple[State, c.Command]]:
    """Yields each command of a game, with the state that it was given in.

    It stops early at a press that today's rules would play differently.
    """
    state = start.copy()
    for number, entry in enumerate(entries):
        left = entry
        while left and (found := _explain(state, left)):
            command, following, count = found
            yield state, command
            state = following
            left = left[count:]
        if left and number > 0:
            return
        if left:
            state = _after_the_opening(state, left)


def _after_the_opening(state: State, events: e.Events) -> State:
    """Follows the deal and the throws for who starts, which no command gives."""
    opened = state.copy()
    for event in events:
        replay.follow(opened, event)
    opened.starter = opened.turn
    opened.dice = None
    return opened


def _explain(state: State, events: e.Events) -> tuple[c.Command, State, int] | None:
    """Finds the command that gives most of these events. Gives it, the state after it, and how many it gives."""
    best = None
    dice = tuple(event.dice for event in events if isinstance(event, e.DiceThrown))
    for command in _candidates(state, events):
        trial = state.copy()
        trial.scripted_dice = dice
        given = game.apply(trial, command)
        if given and given == events[: len(given)] and (best is None or len(given) > best[2]):
            trial.scripted_dice = ()
            best = command, trial, len(given)
    return best


def _candidates(state: State, events: e.Events) -> Iterator[c.Command]:
    named = [c.Offer.of(event.offer) for event in events if isinstance(event, e.OfferMade)]
    bids = [
        c.Bid(event.player, event.amount, square)
        for event in events
        if isinstance(event, e.BidMade)
        for square in (None, *state.deeds_of(event.player))
    ]
    yield from (command for command in (*named, *bids) if game.refusal(state, command) is None)
    for player in state.still_in():
        yield from game.legal_commands(state, player)
