"""Fits the weights of `hard`'s judge and of the haggler to self-play.

    python3 tools/run.py --group fitting python tools/fit_judge.py --seed 1

It writes bots/weights.json, in about half an hour on two cores. It plays 8,000 games of `normal`, then 2,000 mostly of
`hard`, then 2,500 with hagglers among them, over both editions, mixed options and two to six players. Random trades,
gifts and moves jolt the games into positions that calm play avoids. Each generation is fitted by Newton's method to
temporal-difference targets. A change to how `hard` or `normal` plays gives other weights.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from dataclasses import fields

import haggler
import numpy as np
import self_play
from self_play import Batch, Samples

from kleppesto_qt.bots import judge
from kleppesto_qt.bots.features import Weights, write_weights

GAMES_A_BATCH = 25
# How many games each generation plays, and among whom. The later ones are fitted to all that `hard` has played in.
FIRST = 8000, ("normal",)
LATER = (
    (2000, ("hard", "hard", "normal")),
    (2500, (*["hard"] * 12, "normal", "normal", "haggler")),
)
# How much of a position's target is what came later, and not the judge's own view of the next position.
HINDSIGHT = 0.85
RIDGE = 3.0
CHUNK = 20_000


def joined(parts: list[Samples]) -> Samples:
    return Samples(*(np.concatenate([getattr(part, each.name) for part in parts]) for each in fields(Samples)))


def chances(samples: Samples, weights: np.ndarray) -> np.ndarray:
    scores = np.einsum("psf,pf->ps", samples.features, samples.game_phases @ weights.astype(np.float32))
    scores = np.where(samples.is_in, scores, -np.inf)
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def targets(samples: Samples, judged: np.ndarray, hindsight: float) -> np.ndarray:
    """Temporal differences: who won is a noisy teacher, so the judge's view of what followed is mixed in."""
    is_over = samples.won.any(axis=1, keepdims=True)
    found = np.where(is_over, samples.won, judged)
    for position in np.flatnonzero(samples.leads_on)[::-1]:
        found[position] = hindsight * found[position + 1] + (1 - hindsight) * judged[position + 1]
    return found


def newton_step(samples: Samples, weights: np.ndarray, wanted: np.ndarray, used: np.ndarray) -> np.ndarray:
    """Of the cross-entropy, in the weights that are used."""
    judged = chances(samples, weights)
    ridge = np.where(used.ravel(), RIDGE, 1e12)
    slope = ridge * weights.ravel()
    curve = np.diag(ridge)
    for first in range(0, len(judged), CHUNK):
        part = slice(first, first + CHUNK)
        features = samples.features[part]
        game_phases = samples.game_phases[part]
        shares = judged[part]
        is_in = samples.is_in[part]
        centred = features - np.einsum("ps,psf->pf", shares, features)[:, None]
        rows = (game_phases[is_in.nonzero()[0], :, None] * centred[is_in][:, None, :]).reshape(-1, weights.size)
        slope += (shares - wanted[part])[is_in] @ rows
        rows *= np.sqrt(shares[is_in])[:, None]
        curve += rows.T @ rows
    return weights - np.linalg.solve(curve, slope).reshape(weights.shape)


def fit(samples: Samples, weights: np.ndarray, steps: int, used: np.ndarray) -> Weights:
    weights = weights * used
    for _ in range(steps):
        weights = newton_step(samples, weights, targets(samples, chances(samples, weights), HINDSIGHT), used)
    return (weights.round(4) + 0).tolist()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    chance = np.random.default_rng(arguments.seed)
    weights = None
    hagglers = None
    parts = []
    for generation, (games, levels) in enumerate((FIRST, *LATER)):
        seeds = chance.integers(2**62, size=games // GAMES_A_BATCH).tolist()
        with ProcessPoolExecutor(arguments.jobs) as pool:
            new = list(pool.map(self_play.play, [Batch(s, GAMES_A_BATCH, levels, weights, hagglers) for s in seeds]))
        parts = new + (parts if generation > 1 else [])
        samples = joined(parts)
        start = np.array(weights or np.zeros((samples.game_phases.shape[1], samples.features.shape[2])))
        steps = 5 if generation else 10
        weights = fit(samples, start, steps, np.ones(start.shape, bool))
        # The haggler sees half of the games and three features in four, so its blind spots are not the judge's.
        seen = np.broadcast_to(chance.random(start.shape[1]) < 0.75, start.shape)
        hagglers = fit(joined(parts[::2]), np.zeros(start.shape), 10, seen)
        write_weights(judge.WEIGHTS_FILE, arguments.seed, weights)
        write_weights(haggler.WEIGHTS_FILE, arguments.seed, hagglers)
        print(f"generation {generation}: {games} games, {len(samples.game_phases)} positions", flush=True)


if __name__ == "__main__":
    main()
