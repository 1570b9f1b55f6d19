"""How the picture in the middle answers the game. A town.json beside the picture says where things stand in it.

It has the houses as rows of [x, y, to x, to y, count], in shares of the wide and the tall picture, and which vessel
crosses it, how far down.
"""

import json
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from ...engine.board import Rules
from ...storage.editions import pictures
from ...texts.phrases import Phrases
from ..view import Url
from .picture import BoardPicture

# The light changes in so many steps, so that nothing is drawn in between.
_DUSK_STEPS = 12


@dataclass(frozen=True, slots=True)
class TownHouseRow:
    key: str = ""
    colour: str = "transparent"
    buildings: int = 0
    # Where its foot stands, as shares of the wide picture and then of the tall one.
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
def _layout(picture: Path | None) -> Any:
    """Reads where the town's rows lie in a shipped picture. A board's own picture has none."""
    is_shipped = picture and picture.suffix == ".svg" and picture.with_name("town.json").is_file()
    return json.loads(picture.with_name("town.json").read_bytes()) if picture and is_shipped else None


def _plot(rows: list[list[float]], number: int) -> tuple[float, float]:
    """Gives the place of a street's houses in the town.

    A row runs from one point to another, and has room for so many. Neighbours on the board go to different rows.
    """
    plots = sorted(
        (place, x + (to_x - x) * place / (count - 1), y + (to_y - y) * place / (count - 1))
        for x, y, to_x, to_y, count in rows
        for place in range(int(count))
    )
    return plots[number % len(plots)][1:]


def dusk_of(picture: BoardPicture) -> float:
    """Gives how far a game with a limit has run, from 0 to 1."""
    state = picture.state
    options = state.rules.options
    by_time = picture.seconds_played / 60 / options.time_limit_minutes if options.time_limit_minutes else 0
    by_rounds = state.rounds_played / options.round_limit if options.round_limit else 0
    share = 1 if state.time_called else min(max(by_time, by_rounds), 1)
    return int(share * _DUSK_STEPS) / _DUSK_STEPS


class TownPlanner:
    def __init__(self, p: Phrases, rules: Rules) -> None:
        layout = _layout(pictures.path_of(p.edition, p.edition.art.centre))
        self._places: dict[int, tuple[float, ...]] = {}
        self._empty_town = Town()
        if layout:
            streets = [street for group in rules.colour_groups for street in group]
            for number, street in enumerate(streets):
                self._places[street] = (*_plot(layout["wide"], number), *_plot(layout["tall"], number))
            self._empty_town = Town(vessel=p.art(layout["vessel"]), routes=tuple(layout["routes"]))

    def town(self, picture: BoardPicture) -> Town:
        state = picture.state
        houses = []
        for street, places in self._places.items():
            if state.buildings[street]:
                colour = picture.phrases.token(state.owners[street] or 0).colour
                houses.append(TownHouseRow(str(street), colour, state.buildings[street], places))
        return replace(self._empty_town, houses=tuple(houses), dusk=dusk_of(picture))
