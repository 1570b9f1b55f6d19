"""Laying out a new game. Rules: "Options"."""

from ..board import START, Rules
from ..chance import Stream, Use
from ..events import Events, Paid, Throw, TurnStarted
from ..state import Player, Purpose, State
from . import dice, ledger

DEALT_DEEDS = 2


def lay_out(rules: Rules, player_count: int, seed: int) -> State:
    """Everyone on Start with their cash, and the decks shuffled."""
    decks: dict[str, list[str]] = {}
    for card in rules.cards.values():
        decks.setdefault(card.deck, []).append(card.id)
    shuffler = Stream.seeded(seed, Use.DECKS)
    for name in sorted(decks):
        shuffler.shuffle(decks[name])
    return State(
        rules,
        [Player(rules.options.start_cash) for _ in range(player_count)],
        {name: tuple(cards) for name, cards in decks.items()},
        Stream.seeded(seed, Use.DICE),
        fairy=START if rules.options.fairy else None,
    )


def cash_needed_for_deal(rules: Rules) -> int:
    return sum(sorted(rules.squares[deed].price for deed in rules.deeds)[-DEALT_DEEDS:])


def begin(state: State, seed: int) -> Events:
    """Deals the short game's deeds, and settles who starts."""
    events: Events = []
    if state.rules.options.short_game:
        _deal(state, events, seed)
    if state.rules.options.roll_for_first:
        state.turn = state.starter = _highest_roller(state, events)
    events.append(TurnStarted(state.turn))
    return events


def _deal(state: State, events: Events, seed: int) -> None:
    deeds = list(state.rules.deeds)
    Stream.seeded(seed, Use.DEAL).shuffle(deeds)
    for player in state.still_in():
        for _ in range(DEALT_DEEDS):
            deed = deeds.pop()
            ledger.set_owner(state, events, deed, player)
            ledger.transfer(state, events, Paid(player, None, state.rules.squares[deed].price, Purpose.DEAL, deed))


def _highest_roller(state: State, events: Events) -> int:
    rollers = state.still_in()
    while len(rollers) > 1:
        totals = {player: sum(dice.throw(state, events, player, Throw.FIRST)) for player in rollers}
        rollers = [player for player in rollers if totals[player] == max(totals.values())]
    return rollers[0]
