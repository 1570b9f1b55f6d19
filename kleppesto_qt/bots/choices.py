"""The few different things that a player could do in the decision at hand."""

from collections.abc import Iterator
from functools import partial

from ..engine import advice, game
from ..engine import commands as c
from ..engine.rules import auctions, phases
from ..engine.state import Auction, Lot, State
from .computers import Knowledge
from .playouts import Commands

MOST_CHOICES = 4
# After one of these, it is someone else's move, or the dice's.
CLOSING = (c.Roll, c.EndTurn, c.Decline, c.Pay, c.Bid, c.Pass, c.Accept, c.Reject, c.GiveUp)


def after(state: State, commands: Commands) -> State:
    """Gives the position after a choice. It stops before a throw, whose outcome nobody may know."""
    trial = state.copy()
    for command in commands:
        if isinstance(command, c.Roll):
            break
        game.apply(trial, command)
    return trial


def choices_at(knowledge: Knowledge, state: State, player: int) -> list[Commands]:
    """Lists up to four choices that lead to different positions. Each goes on until it is someone else's move."""
    choices: list[Commands] = []
    outcomes: list[State] = []
    for commands in _ideas(knowledge, state, player):
        if (closed := _as_far_as_allowed(state, commands)) and (outcome := after(state, closed)) not in outcomes:
            choices.append(closed)
            outcomes.append(outcome)
    return choices[:MOST_CHOICES]


def _as_far_as_allowed(state: State, commands: Commands) -> Commands:
    """Cuts a choice short where a scarce building opens an auction. Gives nothing if the rules refuse it."""
    trial = state.copy()
    for count, command in enumerate(commands):
        if game.refusal(trial, command):
            return commands[:count] if trial.auction and not state.auction else ()
        game.apply(trial, command)
    return commands


def _ideas(knowledge: Knowledge, state: State, player: int) -> Iterator[Commands]:
    if state.offer:
        yield from ((c.Accept(player),), (c.Reject(player),))
    elif state.auction:
        yield from _bids(knowledge, state, state.auction, player)
    elif state.bills:
        yield from _payments(knowledge, state, player)
    elif state.rolled:
        yield from _spending(knowledge, state, player)
    else:
        roll = c.Roll(player)
        yield from ((roll,), (c.UseCard(player), roll), (c.PayFine(player), roll))
        if phases.check_may_manage(state, player) is None:
            yield from ((*steps, roll) for steps in _building_plans(state, player))


def _as_played_by(knowledge: Knowledge, level: str, state: State, player: int) -> Commands:
    computers = knowledge.stand_in(state, player, level)
    trial = state.copy()
    commands = []
    while (command := computers.next_command(trial)) and command.player == player:
        commands.append(command)
        game.apply(trial, command)
        if isinstance(command, CLOSING):
            break
    return tuple(commands)


def _bids(knowledge: Knowledge, state: State, auction: Auction, player: int) -> Iterator[Commands]:
    """Yields passing, the least bid, and two bids that would be hard to beat."""
    yield (c.Pass(player),)
    square = auction.square if auction.lot is Lot.DEED else max(auctions.sites(state, player, auction.lot), default=0)
    step = max(knowledge.analysis.price_step, state.rules.options.opening_bid)
    lowest = max(auctions.lowest_bid(state, auction, square), auction.amount + step)
    cash = state.players[player].cash
    for amount in sorted({lowest, max(lowest, min(2 * lowest, cash)), max(lowest, cash // step * step)}):
        yield (*advice.raise_cash(state, player, amount), c.Bid(player, amount, square))


def _payments(knowledge: Knowledge, state: State, player: int) -> Iterator[Commands]:
    """Yields the ways to pay a bill: at the least loss of rent, as `hard` would, and by selling buildings first."""
    amount = state.bills[0].amount
    yield (*advice.raise_cash(state, player, amount), c.Pay(player))
    yield _as_played_by(knowledge, "hard", state, player)
    for group in state.rules.colour_groups:
        trial = state.copy()
        sales: list[c.Command] = []
        while trial.players[player].cash < amount:
            sale = c.Sell(player, max(group, key=trial.buildings.__getitem__))
            if game.refusal(trial, sale):
                break
            game.apply(trial, sale)
            sales.append(sale)
        if sales:
            yield (*sales, *advice.raise_cash(trial, player, amount), c.Pay(player))


def _spending(knowledge: Knowledge, state: State, player: int) -> Iterator[Commands]:
    end = c.EndTurn(player)
    is_for_auction = state.on_sale is not None and state.rules.options.auctions
    yield (c.Decline(player) if is_for_auction else end,)
    buying: Commands = ()
    if state.on_sale is not None:
        buying = (*advice.raise_cash(state, player, state.rules.squares[state.on_sale].price), c.Buy(player))
        buying = _as_far_as_allowed(state, buying)
        yield (*buying, end)
    yield _as_played_by(knowledge, "hard", state, player)
    for steps in _building_plans(after(state, buying), player):
        yield (*buying, *steps, end)
    yield _as_played_by(knowledge, "normal", state, player)


def _building_plans(state: State, player: int) -> Iterator[Commands]:
    """Yields, for each whole group, the plan that builds there for all the cash in hand."""
    for group in state.rules.colour_groups:
        trial = state.copy()
        steps: list[c.Command] = []
        while step := next(filter(partial(_is_allowed, trial), _next_steps(trial, player, group)), None):
            game.apply(trial, step)
            steps.append(step)
        if any(isinstance(step, c.Build) for step in steps):
            yield tuple(steps)


def _next_steps(state: State, player: int, group: tuple[int, ...]) -> Iterator[c.Command]:
    if state.owns_group(player, group[0]):
        yield from (kind(player, street) for kind in (c.Redeem, c.Build) for street in reversed(group))


def _is_allowed(state: State, command: c.Command) -> bool:
    return game.refusal(state, command) is None
