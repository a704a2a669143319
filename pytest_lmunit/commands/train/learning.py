"""Fitting a linear head to labels, ratings and preferences, in one loss as LMUnit does."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pytest_lmunit.judges.local.heads import Features, Pooling

Array = NDArray[Any]

_PENALTY = 0.1
_MOST_STEPS = 1000
_FLAT = 1e-3


class Targets(NamedTuple):
    """What is known of each response. NaN stands for what is not."""

    yes: Array
    """The share of its votes that say yes."""
    rating: Array
    pairs: Array
    """Rows of two indexes: the preferred response, and the other."""

    def among(self, chosen: Array) -> "Targets":
        """`chosen` is a mask."""
        pairs = self.pairs[chosen[self.pairs].all(axis=1)]
        return Targets(self.yes[chosen], self.rating[chosen], (np.cumsum(chosen) - 1)[pairs])


class Parts(NamedTuple):
    """The features of all the parts of all the responses. Each response has at least one part."""

    blocks: dict[str, Array]
    owners: Array
    """For each part, the index of its response, in rising order."""

    @classmethod
    def of(cls, responses: Sequence[Sequence[Features]]) -> "Parts":
        parts = [part for response in responses for part in response]
        blocks = {name: np.array([part[name] for part in parts], np.float32) for name in parts[0]}
        return cls(blocks, np.repeat(np.arange(len(responses)), [len(response) for response in responses]))

    def among(self, chosen: Array) -> "Parts":
        rows = chosen[self.owners]
        return Parts({name: x[rows] for name, x in self.blocks.items()}, (np.cumsum(chosen) - 1)[self.owners[rows]])


class Linear(NamedTuple):
    weights: dict[str, Array]
    bias: float

    def log_odds(self, parts: Parts) -> list[Array]:
        """For each response, those of its parts."""
        odds = self.bias + sum(parts.blocks[name] @ weights for name, weights in self.weights.items())
        return np.split(odds, np.flatnonzero(np.diff(parts.owners)) + 1)


def loss(odds: Array, targets: Targets) -> tuple[float, Array]:
    """Cross-entropy on labels, squared error on the expected score, and a ranking loss on pairs; and its gradient."""
    chance, weight = _sigmoid(odds), _class_weights(targets.yes)
    yes = np.nan_to_num(targets.yes)
    total = weight @ (np.logaddexp(0, odds) - yes * odds)
    gradient = weight * (chance - yes)

    # As `to_score` has it. The error is in halves of the scale, to weigh about as much as a label's.
    slope = np.where(chance < 0.5, 5, 3)
    error = np.nan_to_num(3.5 + slope * (chance - 0.5) - targets.rating) / 2
    total += error @ error
    gradient += error * slope * chance * (1 - chance)

    better, worse = targets.pairs.T
    lead = odds[better] - odds[worse]
    total += np.logaddexp(0, -lead).sum()
    gradient += np.bincount(worse, _sigmoid(-lead), len(odds)) - np.bincount(better, _sigmoid(-lead), len(odds))
    return float(total), gradient


def fit(parts: Parts, targets: Targets, shares: Mapping[str, float], pooling: Pooling) -> Linear:
    """`shares` says how much of the variance each block of features gets. There is no randomness in it."""
    means = {name: block.mean(axis=0) for name, block in parts.blocks.items()}
    scales = {
        name: math.sqrt(shares[name] / sum(shares.values()) / (float(block.var(axis=0).sum()) or 1))
        for name, block in parts.blocks.items()
    }
    columns = [(block - means[name]) * scales[name] for name, block in parts.blocks.items()]
    rows = np.hstack([*columns, np.ones((len(parts.owners), 1), np.float32)])
    flat = _minimise(rows, parts.owners, targets, pooling)
    pieces = np.split(flat[:-1], np.cumsum([column.shape[1] for column in columns])[:-1])
    weights = {name: piece * scales[name] for name, piece in zip(parts.blocks, pieces, strict=True)}
    return Linear(weights, float(flat[-1] - sum(weights[name] @ means[name] for name in weights)))


def calibration(odds: Array, targets: Targets) -> float:
    """The factor that makes held-out log-odds as sure as they deserve. Doubting every label a little bounds it."""
    doubt = 1 / (len(odds) / 2 + 2)
    softened = targets._replace(yes=doubt + (1 - 2 * doubt) * targets.yes)
    return float(min(np.geomspace(0.25, 4, 17), key=lambda factor: loss(factor * odds, softened)[0]))


def _minimise(rows: Array, owners: Array, targets: Targets, pooling: Pooling) -> Array:
    """Accelerated gradient descent, which halves its step when the loss rises without momentum."""
    starts = np.flatnonzero(np.diff(owners, prepend=-1))
    pick = {"lowest": np.minimum, "highest": np.maximum}.get(pooling)

    def objective(weights: Array) -> tuple[float, Array]:
        odds = (rows @ weights).astype(float)
        counts = np.ones(len(odds)) if pick is None else odds == pick.reduceat(odds, starts)[owners]
        shares = counts / np.bincount(owners, counts)[owners]
        value, gradient = loss(np.bincount(owners, shares * odds), targets)
        gradient = (shares * gradient[owners]).astype(np.float32) @ rows
        return value + _PENALTY / 2 * float(weights @ weights), gradient + _PENALTY * weights

    weights: Array = np.zeros(rows.shape[1], np.float32)
    previous, step, run, last = weights, 4 / len(starts), 0, math.inf
    for _ in range(_MOST_STEPS):
        ahead: Array = weights + run / (run + 3) * (weights - previous)
        value, gradient = objective(ahead)
        if value > last:
            step, run, last, weights = step / 2 if run < 3 else step, 0, math.inf, previous
            continue
        if float(gradient @ gradient) < _FLAT * _PENALTY:
            return ahead
        previous, weights, run, last = weights, ahead - step * gradient, run + 1, value
    return weights


def _class_weights(yes: Array) -> Array:
    """The rarer label counts for as much as the commoner. A response with no label counts for nothing."""
    is_known, is_yes = ~np.isnan(yes), yes > 0.5
    sizes = np.where(is_yes, is_yes.sum(), (is_known & ~is_yes).sum())
    weights: Array = is_known * is_known.sum() / 2 / np.maximum(sizes, 1)
    return weights


def _sigmoid(odds: Array) -> Array:
    chance: Array = (1 + np.tanh(odds / 2)) / 2
    return chance
