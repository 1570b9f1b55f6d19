"""What the judge looks at in each player's position, and the file that has the weight of each by its name."""

import json
from pathlib import Path
from typing import NamedTuple

from ..engine.board import SQUARE_COUNT
from ..engine.state import State


class Features(NamedTuple):
    # Money. Means are all that could be raised, and spare is what could be without touching a whole group.
    log_worth: float
    share_of_worth: float
    log_means: float
    log_spare: float
    log_cash: float
    # The same against the threat, which is the rent that the others can afford to build for.
    spare_against_threat: float
    means_against_threat: float
    # Rent for each throw by another: as built now, as can be afforded now, after more salaries, and fully built.
    log_rent_now: float
    log_rent_affordable: float
    log_rent_in_two_laps: float
    log_rent_fully_built: float
    log_rent_in_six_laps: float
    share_of_rent_in_six_laps: float
    rent_affordable: float
    rent_in_two_laps: float
    share_of_rent_affordable: float
    income_against_threat: float
    rent_with_means: float
    # The next throws, against the player's worth.
    rent_due: float
    shortfall: float
    risk_of_ruin: float
    rent_coming: float
    # Split colour groups: see Prospects.
    one_short_for_sale: float
    one_short_anothers: float
    far_off: float
    blocking: float
    by_a_swap: float
    # The same, weighted by how much the player lacks a group to build on.
    needy_one_short_for_sale: float
    needy_one_short_anothers: float
    needy_far_off_or_blocking: float
    needy_by_a_swap: float
    needy_spare: float
    # Where the token is.
    jailed: float
    shelter_in_jail: float
    salary_due: float
    # Where buildings are limited.
    scarce_houses_held: float
    rent_lost_to_scarcity: float


class GamePhase(NamedTuple):
    """What the weights vary with. A feature's weight is the sum of these, each times a number of its own."""

    always: float
    share_for_sale: float
    # 0 with four players left, and 1 with two.
    fewness: float
    short_game: float


# For each field of GamePhase, a number for each field of Features.
Weights = list[list[float]]


def game_phase_of(state: State) -> GamePhase:
    deed_count = len(state.rules.deeds)
    unsold = state.owners.count(None) - SQUARE_COUNT + deed_count
    return GamePhase(1, unsold / deed_count, 4 / len(state.still_in()) - 1, float(state.rules.options.short_game))


def read_weights(path: Path) -> Weights:
    by_name = json.loads(path.read_bytes())["weights"]
    return [[by_name[feature][part] for feature in Features._fields] for part in GamePhase._fields]


def write_weights(path: Path, seed: int, weights: Weights) -> None:
    lines = []
    for feature, numbers in zip(Features._fields, zip(*weights, strict=True), strict=True):
        lines.append(f'  "{feature}": {json.dumps(dict(zip(GamePhase._fields, numbers, strict=True)))}')
    path.write_text(f'{{"version": 2, "seed": {seed}, "weights": {{\n' + ",\n".join(lines) + "\n}}\n", "utf-8")
