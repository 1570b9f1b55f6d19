"""The end of the game. Rules: "Going out, and the end"."""

from ..commands import CallTime
from ..events import Events, GameEnded, TimeCalled
from ..refusals import Refusal
from ..state import State
from . import ledger, values


def enough_are_out(state: State) -> bool:
    left = len(state.still_in())
    options = state.rules.options
    return left < 2 or ((options.short_game or options.two_out_end) and len(state.players) - left >= 2)


def is_last_round(state: State) -> bool:
    return state.time_called or state.rounds_played + 1 == state.rules.options.round_limit


def rounds_left(state: State) -> int | None:
    """Counts the rounds that are left, with the one that is being played. Gives None if there is no limit."""
    limit = state.rules.options.round_limit
    return limit - state.rounds_played if limit else None


def richest(state: State) -> tuple[int, ...]:
    """Gives the players who would win if the game ended now."""
    worths = {player: values.worth(state, player).total for player in state.still_in()}
    most = max(worths.values(), default=0)
    return tuple(player for player, worth in worths.items() if worth == most)


def finish(state: State, events: Events) -> None:
    ledger.close_offer(state, events)
    state.bills = ()
    state.claims = ()
    state.auction = None
    state.waiting_lots = ()
    state.on_sale = None
    state.winners = richest(state)
    events.append(GameEnded(state.winners))


def finish_if_time_is_up(state: State, events: Events) -> None:
    """Ends the game if time has been called and nothing is left to settle.

    It runs after every command. With a last lap, the passing of the turn ends the game instead.
    """
    if not (state.rules.options.last_lap or state.winners or state.bills or state.auction):
        finish(state, events)


def check_call_time(state: State, command: CallTime) -> Refusal | None:
    return Refusal.TIME_ALREADY_CALLED if state.time_called else None


def call_time(state: State, events: Events, command: CallTime) -> None:
    state.time_called = True
    events.append(TimeCalled(command.player, state.rules.options.last_lap))
