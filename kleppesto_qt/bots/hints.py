"""What `hard` would do in a person's place, with the figures behind it."""

from dataclasses import dataclass

from ..engine import commands as c
from ..engine import game
from ..engine.rules import phases
from ..engine.state import Lot, State
from .bot import Objection
from .computers import Computers, Knowledge
from .hard import HardBot
from .memory import Memory
from .normal import NormalBot


@dataclass(frozen=True, slots=True)
class Hint:
    # None where there is nothing to do.
    command: c.Command | None
    reserve: int
    # Of the deed on sale or at auction.
    limit: int
    completes_a_group: bool
    objection: Objection | None


def hint(knowledge: Knowledge, state: State, player: int, has_offered: bool = False) -> Hint:
    """Gives a good move for a person. It suggests one offer a turn, so that following the hints always leads on."""
    levels = ["hard" if seat == player else None for seat in range(len(state.players))]
    computers = Computers(
        knowledge, levels, {player: Memory(last_offer_turn=state.turns_played if has_offered else -1)}
    )
    bot = computers.bot(state, player)
    command = computers.next_command(state)
    assert isinstance(bot, HardBot)
    if command is None and not state.offer and phases.check_may_manage(state, player) is None:
        command = bot.improve(state)
    deed = state.auction.square if state.auction and state.auction.lot is Lot.DEED else state.on_sale
    gets: tuple[int, ...] = () if deed is None else (deed,)
    gives: tuple[int, ...] = ()
    if isinstance(command, c.Offer):
        gets = command.take.deeds
        gives = command.give.deeds
    elif state.offer:
        gets = state.offer.give.deeds
        gives = state.offer.take.deeds
    return Hint(
        command,
        _rounded(bot.estate.reserve(state)),
        0 if deed is None else _rounded(bot.limit(state, deed)),
        bot.ownership.completes_a_group(player, gets, gives),
        bot.objection(state, state.offer) if state.offer else None,
    )


def improvements(knowledge: Knowledge, state: State, player: int) -> list[c.SquareCommand]:
    """Gives what `normal` would build and redeem now with the cash in hand, all within one group."""
    levels = ["normal" if seat == player else None for seat in range(len(state.players))]
    bot = Computers(knowledge, levels).bot(state, player)
    assert isinstance(bot, NormalBot)
    trial = state.copy()
    steps: list[c.SquareCommand] = []
    while isinstance(step := bot.estate.improve(trial), c.Build | c.Redeem) and not game.refusal(trial, step):
        if steps and step.square not in state.rules.group_of[steps[0].square]:
            break
        game.apply(trial, step)
        steps.append(step)
    return steps


def _rounded(amount: float) -> int:
    return int(float(f"{amount:.2g}"))
