"""The race: what each player is worth, against whoever is worth most."""

from dataclasses import dataclass

from ...engine.rules import ending, values
from ...engine.state import State
from ...texts.phrases import Phrases
from ..view import Url


@dataclass(frozen=True, slots=True)
class WorthBar:
    """The three parts of a player's worth, as shares of the most that anyone is worth."""

    cash: float = 0.0
    deeds: float = 0.0
    buildings: float = 0.0
    # Nobody leads while the richest are level.
    leads: bool = False


@dataclass(frozen=True, slots=True)
class RaceRow:
    name: str = ""
    token: Url = ""
    colour: str = "transparent"
    bar: WorthBar = WorthBar()
    # Cash, deeds, buildings, and all three.
    amounts: tuple[str, ...] = ()
    # In the count at the end of a game.
    is_counted: bool = True
    is_being_counted: bool = False


def bars(state: State) -> list[WorthBar]:
    worths = [values.worth(state, player) for player in range(len(state.players))]
    most = max(worth.total for worth in worths) or 1
    richest = ending.richest(state)
    return [
        WorthBar(worth.cash / most, worth.deeds / most, worth.buildings / most, leads=richest == (player,))
        for player, worth in enumerate(worths)
    ]


def rows(p: Phrases, state: State) -> dict[int, RaceRow]:
    """Gives a row for each player who is still in, in the order of the seats."""
    found = {}
    for player, bar in enumerate(bars(state)):
        if not state.players[player].out:
            worth = values.worth(state, player)
            amounts = (*map(p.number, (worth.cash, worth.deeds, worth.buildings)), p.brief_money(worth.total))
            found[player] = RaceRow(p.name(player), p.token_art(player), p.token(player).colour, bar, amounts)
    return found
