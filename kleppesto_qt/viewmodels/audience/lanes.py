"""The race on the large screen: each player's place, worth and cash."""

from dataclasses import replace

from ...engine.rules import values
from ...engine.state import State
from ...session.highlights import Highlight, counting_order
from ...texts.phrases import Phrases
from ..board import race
from ..board.race import WorthBar
from ..scenes.result import StandingRow
from .picture import LaneRow


def running(p: Phrases, state: State, marked: int) -> tuple[LaneRow, ...]:
    worths = [values.worth(state, player) for player in range(len(state.players))]
    order = sorted(range(len(worths)), key=lambda player: (state.players[player].out, -worths[player].total))
    lanes = []
    for player, bar in enumerate(race.bars(state)):
        worth = worths[player]
        lane = LaneRow(p.name(player), p.token_art(player), p.token(player).colour, order.index(player), bar)
        if state.players[player].out:
            lanes.append(replace(lane, worth=p.tr("Out")))
            continue
        note = p.tr(
            "Cash {cash} · properties {properties} · buildings {buildings}",
            cash=p.number(worth.cash),
            properties=p.number(worth.deeds),
            buildings=p.number(worth.buildings),
        )
        lanes.append(
            replace(lane, worth=p.number(worth.total), cash=p.number(worth.cash), note=note, is_marked=player == marked)
        )
    return tuple(lanes)


def counted(p: Phrases, state: State, highlight: Highlight) -> tuple[LaneRow, ...]:
    """Gives the race as far as it has been counted up. The rows stand in seat order, to give nothing away."""
    order = counting_order(state)
    waiting = order[order.index(highlight.player) + 1 :]
    lanes = (replace(lane, place=player) for player, lane in enumerate(running(p, state, highlight.player)))
    return tuple(replace(lane, bar=WorthBar(), worth="", note="") if lane.place in waiting else lane for lane in lanes)


def finished(p: Phrases, state: State, standings: tuple[StandingRow, ...]) -> tuple[LaneRow, ...]:
    """Gives the result, with each player's award."""
    places = {row.token: place for place, row in enumerate(standings)}
    lanes = []
    for player, lane in enumerate(running(p, state, marked=-1)):
        place = places[lane.token]
        note = f"{standings[place].award}: {standings[place].feat}"
        lanes.append(replace(lane, place=place, note=note, is_marked=player in state.winners))
    return tuple(lanes)
