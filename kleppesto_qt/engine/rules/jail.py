"""Going to jail, and the ways out before the roll. Rules: "Jail"."""

from ..board import JAIL
from ..commands import PayFine, UseCard
from ..events import Events, Freed, Jailed, Paid
from ..refusals import Refusal
from ..state import Purpose, State
from . import ledger, phases


def send(state: State, events: Events, player: int, for_doubles: bool = False) -> None:
    prisoner = state.players[player]
    prisoner.position = JAIL
    prisoner.jailed = True
    prisoner.attempts = 0
    state.doubles = 0
    events.append(Jailed(player, for_doubles))


def free(state: State, events: Events, player: int) -> None:
    prisoner = state.players[player]
    prisoner.jailed = False
    prisoner.attempts = 0
    events.append(Freed(player))


def _check_waiting(state: State, player: int) -> Refusal | None:
    if refusal := phases.check_step(state, player, rolled=False):
        return refusal
    return None if state.players[player].jailed else Refusal.NOT_JAILED


def check_use_card(state: State, command: UseCard) -> Refusal | None:
    if refusal := _check_waiting(state, command.player):
        return refusal
    return None if state.players[command.player].cards else Refusal.NO_CARD


def use_card(state: State, events: Events, command: UseCard) -> None:
    ledger.move_card(state, events, state.players[command.player].cards[0], command.player, None)
    free(state, events, command.player)


def check_pay_fine(state: State, command: PayFine) -> Refusal | None:
    options = state.rules.options
    if not options.early_fine:
        return Refusal.OPTION_OFF
    return _check_waiting(state, command.player) or ledger.check_cash(state, command.player, options.fine)


def pay_fine(state: State, events: Events, command: PayFine) -> None:
    ledger.transfer(state, events, Paid(command.player, None, state.rules.options.fine, Purpose.FINE))
    free(state, events, command.player)
