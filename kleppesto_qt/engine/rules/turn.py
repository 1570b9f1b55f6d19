"""The three steps: rolling, buying, and ending the turn. Rules: "A turn"."""

from ..board import DOUBLES_TO_JAIL, JAIL_ATTEMPTS
from ..commands import Buy, EndTurn, Roll
from ..events import Events, Paid, StayedInJail, Throw, TurnStarted
from ..refusals import Refusal
from ..state import Bill, Dice, Purpose, State
from . import dice, ending, fairy, jail, ledger, phases, squares


def check_roll(state: State, command: Roll) -> Refusal | None:
    return phases.check_step(state, command.player, rolled=False)


def roll(state: State, events: Events, command: Roll) -> None:
    player = command.player
    ledger.close_offer(state, events)
    if state.rules.options.claim_rent:
        state.claims = tuple(claim for claim in state.claims if claim.debtor == player)
    thrown = state.dice = dice.throw(state, events, player, Throw.TURN)
    state.rolled = True
    double = thrown[0] == thrown[1]
    if double:
        fairy.fly(state, events)
    if state.players[player].jailed:
        _attempt_to_leave_jail(state, events, player, thrown)
        return
    state.doubles = state.doubles + 1 if double else 0
    if state.doubles == DOUBLES_TO_JAIL:
        jail.send(state, events, player, for_doubles=True)
    else:
        squares.walk(state, events, player, sum(thrown))


def _attempt_to_leave_jail(state: State, events: Events, player: int, thrown: Dice) -> None:
    if thrown[0] == thrown[1]:
        state.doubles = 1 if state.rules.options.jail_double_rolls_again else 0
        leave_jail_by_throw(state, events, player)
        return
    prisoner = state.players[player]
    prisoner.attempts += 1
    events.append(StayedInJail(player, prisoner.attempts))
    if prisoner.attempts == JAIL_ATTEMPTS:
        if state.rules.options.fine:
            ledger.open_bill(state, events, Bill(player, None, state.rules.options.fine, Purpose.FINE))
        else:
            leave_jail_by_throw(state, events, player)


def leave_jail_by_throw(state: State, events: Events, player: int) -> None:
    assert state.dice
    jail.free(state, events, player)
    squares.walk(state, events, player, sum(state.dice))


def check_on_sale(state: State, player: int) -> Refusal | None:
    if refusal := phases.check_step(state, player, rolled=True):
        return refusal
    return Refusal.NOTHING_ON_SALE if state.on_sale is None else None


def check_buy(state: State, command: Buy) -> Refusal | None:
    if refusal := check_on_sale(state, command.player):
        return refusal
    assert state.on_sale is not None
    return ledger.check_cash(state, command.player, state.rules.squares[state.on_sale].price)


def buy(state: State, events: Events, command: Buy) -> None:
    square = state.on_sale
    state.on_sale = None
    assert square is not None
    ledger.set_owner(state, events, square, command.player)
    price = state.rules.squares[square].price
    ledger.transfer(state, events, Paid(command.player, None, price, Purpose.PURCHASE, square))


def check_end_turn(state: State, command: EndTurn) -> Refusal | None:
    if refusal := phases.check_step(state, command.player, rolled=True):
        return refusal
    return Refusal.BUY_OR_DECLINE if state.on_sale is not None and state.rules.options.auctions else None


def end_turn(state: State, events: Events, command: EndTurn) -> None:
    ledger.close_offer(state, events)
    if state.doubles:
        state.rolled = False
        state.on_sale = None
        events.append(TurnStarted(command.player, extra_roll=True))
    else:
        pass_turn(state, events)


def _completes_the_round(state: State, following: int) -> bool:
    """Tells whether the turn comes to the seat that started, or passes it."""
    seats_on = [(state.turn + step) % len(state.players) for step in range(1, len(state.players) + 1)]
    return seats_on.index(state.starter) <= seats_on.index(following)


def pass_turn(state: State, events: Events, game_is_over: bool = False) -> None:
    following = state.next_after(state.turn)
    options = state.rules.options
    time_is_up = False
    is_last_lap = state.time_called and options.last_lap
    if (is_last_lap or options.round_limit) and _completes_the_round(state, following):
        if options.round_limit:
            state.rounds_played += 1
        time_is_up = is_last_lap or state.rounds_played == options.round_limit
    state.turn = following
    state.turns_played += 1
    state.rolled = False
    state.on_sale = None
    state.doubles = 0
    state.passed_on_buildings = ()
    if time_is_up or game_is_over:
        ending.finish(state, events)
    else:
        events.append(TurnStarted(following))
