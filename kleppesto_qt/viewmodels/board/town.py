"""How the picture in the middle answers the game. A town.json beside the picture says where things stand in it.

It has the houses as rows of [x, y, to x, to y, count], in shares of the wide and the tall picture, and which vessel
crosses it, how far down.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ...storage.editions import pictures
from ..live_game import LiveGame
from ..view import Url

# The light changes in so many steps, so that nothing is drawn in between.
_DUSK_STEPS = 12


@dataclass(frozen=True, slots=True)
class TownHouseRow:
    key: str = ""
    colour: str = "transparent"
    buildings: int = 0
    # Of its foot, as shares of the wide picture and then of the tall one.
    places: tuple[float, ...] = ()


@dataclass(frozen=True, slots=True)
class Town:
    houses: tuple[TownHouseRow, ...] = ()
    # What leaves without a player who is sent to jail, and how far down each picture it goes.
    vessel: Url = ""
    routes: tuple[float, ...] = (0, 0)
    # From 0 to 1, as a game with a limit runs down.
    dusk: float = 0.0


@cache
def _plan(picture: Path | None) -> Any:
    """None for a picture of a board's own."""
    is_shipped = picture and picture.suffix == ".svg" and picture.with_name("town.json").is_file()
    return json.loads(picture.with_name("town.json").read_bytes()) if picture and is_shipped else None


def _plot(rows: list[list[float]], number: int) -> tuple[float, float]:
    """A row runs from one point to another, and has room for so many. Neighbours on the board go to different rows."""
    plots = sorted(
        (place, x + (to_x - x) * place / (count - 1), y + (to_y - y) * place / (count - 1))
        for x, y, to_x, to_y, count in rows
        for place in range(int(count))
    )
    return plots[number % len(plots)][1:]


def dusk_of(live: LiveGame) -> float:
    options, state = live.state.rules.options, live.state
    by_time = live.session.desk.seconds_played / 60 / options.time_limit_minutes if options.time_limit_minutes else 0
    by_rounds = state.rounds_played / options.round_limit if options.round_limit else 0
    return int(min(max(by_time, by_rounds, state.time_called), 1) * _DUSK_STEPS) / _DUSK_STEPS


class TownPlanner:
    def __init__(self, live: LiveGame) -> None:
        p, rules = live.phrases, live.state.rules
        self._live, plan = live, _plan(pictures.path_of(p.edition, p.edition.art.centre))
        streets = [street for group in rules.colour_groups for street in group] if plan else []
        self._places = {s: (*_plot(plan["wide"], n), *_plot(plan["tall"], n)) for n, s in enumerate(streets)}
        self._vessel, self._routes = (p.art(plan["vessel"]), tuple(plan["routes"])) if plan else ("", (0, 0))

    def town(self) -> Town:
        p, state = self._live.phrases, self._live.playback.shown
        houses = (
            TownHouseRow(str(street), p.token(state.owners[street] or 0).colour, state.buildings[street], places)
            for street, places in self._places.items()
            if state.buildings[street]
        )
        return Town(tuple(houses), self._vessel, self._routes, dusk_of(self._live))
