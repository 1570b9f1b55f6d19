"""Laying out a new game. Rules: "Options"."""

from ..board import START, Rules
from ..chance import Stream, Use
from ..events import Events, Paid, Throw, TurnStarted
from ..options import Options
from ..state import Player, Purpose, State
from . import dice, ledger

DEALT_DEEDS = 2


def lay_out(rules: Rules, player_count: int, seed: int) -> State:
    """Makes a new game's state, with everyone on Start with their cash, and the decks shuffled."""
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


def head_start(options: Options) -> int:
    return options.start_cash // 3


def late_seat_bonus(options: Options, place: int) -> int:
    """Gives the extra cash of the player who comes so many places after the one who starts."""
    return place * options.salary if options.late_seat_bonus else 0


def free_pair_count(rules: Rules) -> int:
    """Counts the players who can be dealt a free pair of streets."""
    return len(_groups_for_pairs(rules)) if rules.options.free_pairs else 0


def _groups_for_pairs(rules: Rules) -> list[list[int]]:
    return [list(group) for group in rules.colour_groups if len(group) > DEALT_DEEDS]


def give_head_start(state: State, player: int) -> Events:
    """Gives extra cash to a player whom the table wants to help."""
    events: Events = []
    ledger.transfer(state, events, Paid(None, player, head_start(state.rules.options), Purpose.DEAL))
    return events


def begin(state: State, seed: int) -> Events:
    """Deals any deeds, and settles who starts."""
    events: Events = []
    options = state.rules.options
    shuffler = Stream.seeded(seed, Use.DEAL)
    if options.free_pairs:
        _deal_pairs(state, events, shuffler)
    if options.short_game:
        _deal(state, events, shuffler)
    if options.roll_for_first:
        state.turn = state.starter = _highest_roller(state, events)
    if options.late_seat_bonus:
        for place, player in enumerate(state.others_after(state.starter), 1):
            ledger.transfer(state, events, Paid(None, player, late_seat_bonus(options, place), Purpose.DEAL))
    events.append(TurnStarted(state.turn))
    return events


def _deal_pairs(state: State, events: Events, shuffler: Stream) -> None:
    """Deals each player two streets, from a group of their own that has more than two.

    On a board with too few such groups, the last players go without.
    """
    groups = _groups_for_pairs(state.rules)
    shuffler.shuffle(groups)
    for player, group in zip(state.still_in(), groups, strict=False):
        shuffler.shuffle(group)
        for street in sorted(group[:DEALT_DEEDS]):
            ledger.set_owner(state, events, street, player)


def _deal(state: State, events: Events, shuffler: Stream) -> None:
    deeds = [deed for deed in state.rules.deeds if state.owners[deed] is None]
    shuffler.shuffle(deeds)
    for player in state.still_in():
        for _ in range(min(DEALT_DEEDS, len(deeds))):
            deed = deeds.pop()
            ledger.set_owner(state, events, deed, player)
            ledger.transfer(state, events, Paid(player, None, state.rules.squares[deed].price, Purpose.DEAL, deed))


def _highest_roller(state: State, events: Events) -> int:
    rollers = state.still_in()
    while len(rollers) > 1:
        totals = {player: sum(dice.throw(state, events, player, Throw.FIRST)) for player in rollers}
        rollers = [player for player in rollers if totals[player] == max(totals.values())]
    return rollers[0]
