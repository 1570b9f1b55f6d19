"""Tells whether a prepared position could stand on the board. Rules: "Buildings"."""

from collections import Counter
from collections.abc import Iterator

from ..causes import because
from .board import HOTEL, JAIL, Effect, Kind
from .rules import buildings, ending, fairy
from .state import Lot, State


def faults(state: State) -> Iterator[tuple[str, str]]:
    """Finds what makes a position impossible. Each fault has its place, as a scenario names it, and its cause."""
    yield from _player_faults(state)
    for square, owner in enumerate(state.owners):
        if owner is not None and (cause := _deed_fault(state, square, owner)):
            yield f"deeds.{square}", cause
    if state.rules.options.limited_buildings:
        for lot in (Lot.HOUSE, Lot.HOTEL):
            if (stock := buildings.stock(state, lot)) < 0:
                what = because("houses") if lot is Lot.HOUSE else because("hotels")
                yield (
                    "deeds",
                    because("the bank is {count} short of the {what} that stand here", count=-stock, what=what),
                )
    if state.fairy is not None and not fairy.may_stand_on(state.rules, state.fairy):
        yield "fairy", because("she stands only on a deed or on Start")
    if ending.enough_are_out(state):
        yield "players", because("so many are out that the game would be over")
    elif state.players[state.turn].out:
        yield "turn", because("player {player} is out", player=state.turn)


def _player_faults(state: State) -> Iterator[tuple[str, str]]:
    held = Counter(card for player in state.players for card in player.cards)
    for number, player in enumerate(state.players):
        place = f"players.{number}"
        if player.jailed and player.position != JAIL:
            yield f"{place}.position", because("a jailed player stands on square {square}", square=JAIL)
        if player.attempts and not player.jailed:
            yield f"{place}.attempts", because("only a jailed player has attempts")
        if player.out and (player.cash or player.cards or player.jailed):
            yield place, because("a player who is out has no cash or cards, and is not jailed")
        for card in player.cards:
            if state.rules.cards[card].effect is not Effect.RELEASE:
                yield f"{place}.cards", because("{card} is not a card that can be kept", card=card)
            elif held[card] > 1:
                yield f"{place}.cards", because("{card} is held more than once", card=card)


def _deed_fault(state: State, square: int, owner: int) -> str | None:
    rules = state.rules
    level = state.buildings[square]
    group = rules.group_of[square]
    if not rules.squares[square].is_deed:
        return because("square {square} cannot be owned", square=square)
    if state.players[owner].out:
        return because("its owner, player {player}, is out", player=owner)
    if not level:
        return None
    if rules.squares[square].kind is not Kind.STREET:
        return because("only streets have buildings")
    if rules.houses_before_hotel < level < HOTEL:
        return because("in a short game a hotel (5) follows {count} houses", count=rules.houses_before_hotel)
    if not state.owns_group(owner, square):
        return because("buildings need one owner for the whole group")
    if state.group_has_mortgage(square):
        return because("buildings cannot stand in a group with a mortgage")
    if any(rules.pieces(level) - rules.pieces(state.buildings[street]) > 1 for street in group):
        return because("the group's buildings are uneven")
    return None
