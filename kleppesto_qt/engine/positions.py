"""Tells whether a prepared position could stand on the board. Rules: "Buildings"."""

from collections import Counter
from collections.abc import Iterator

from .board import HOTEL, JAIL, Effect, Kind
from .rules import buildings, ending, fairy
from .state import Lot, State


def faults(state: State) -> Iterator[tuple[str, str]]:
    """Each fault's place, as a scenario names it, and its cause."""
    yield from _player_faults(state)
    for square, owner in enumerate(state.owners):
        if owner is not None and (cause := _deed_fault(state, square, owner)):
            yield f"deeds.{square}", cause
    if state.rules.options.limited_buildings:
        for lot in (Lot.HOUSE, Lot.HOTEL):
            if (stock := buildings.stock(state, lot)) < 0:
                yield "deeds", f"the bank is {-stock} short of the {lot}s that stand here"
    if state.fairy is not None and not fairy.may_stand_on(state.rules, state.fairy):
        yield "fairy", "she stands only on a deed or on Start"
    if ending.enough_are_out(state):
        yield "players", "so many are out that the game would be over"
    elif state.players[state.turn].out:
        yield "turn", f"player {state.turn} is out"


def _player_faults(state: State) -> Iterator[tuple[str, str]]:
    held = Counter(card for player in state.players for card in player.cards)
    for number, player in enumerate(state.players):
        place = f"players.{number}"
        if player.jailed and player.position != JAIL:
            yield f"{place}.position", f"a jailed player stands on square {JAIL}"
        if player.attempts and not player.jailed:
            yield f"{place}.attempts", "only a jailed player has attempts"
        if player.out and (player.cash or player.cards or player.jailed):
            yield place, "a player who is out has no cash or cards, and is not jailed"
        for card in player.cards:
            if state.rules.cards[card].effect is not Effect.RELEASE:
                yield f"{place}.cards", f"{card} is not a card that can be kept"
            elif held[card] > 1:
                yield f"{place}.cards", f"{card} is held more than once"


def _deed_fault(state: State, square: int, owner: int) -> str | None:
    rules, level = state.rules, state.buildings[square]
    group = rules.group_of[square]
    if not rules.squares[square].is_deed:
        return f"square {square} cannot be owned"
    if state.players[owner].out:
        return f"its owner, player {owner}, is out"
    if not level:
        return None
    if rules.squares[square].kind is not Kind.STREET:
        return "only streets have buildings"
    if rules.houses_before_hotel < level < HOTEL:
        return f"in a short game a hotel (5) follows {rules.houses_before_hotel} houses"
    if not state.owns_group(owner, square):
        return "buildings need one owner for the whole group"
    if state.group_has_mortgage(square):
        return "buildings cannot stand in a group with a mortgage"
    if any(rules.pieces(level) - rules.pieces(state.buildings[street]) > 1 for street in group):
        return "the group's buildings are uneven"
    return None
