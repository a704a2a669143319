"""Cross-validation by query: choosing how a head is fitted, and measuring it on responses that it has not seen."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pytest_lmunit.commands.train.learning import Array, Linear, Parts, Targets, calibration, fit, loss
from pytest_lmunit.judges.local.heads import UNSURE, Features, Pooling, pool, to_chance, to_score
from pytest_lmunit.model.base import Record
from pytest_lmunit.model.summary import Interval
from pytest_lmunit.run.stats import wilson_interval

FOLDS = 5
_RESAMPLES = 2000
_FEWEST_LONG = 10
# A later recipe must cut the held-out loss by this share, or the choice among them would follow noise.
_CLEARLY_BETTER = 0.15


class Recipe(NamedTuple):
    shares: Mapping[str, float]
    pooling: Pooling = "mean"


class Measured(Record):
    value: float
    """Balanced accuracy on labels. With preferences alone, the share of pairs that are put in the right order."""
    interval: Interval


@dataclass(frozen=True)
class Truth:
    """What a task's scores are measured against, by response."""

    targets: Targets
    bars: Array
    queries: Array
    """A number for each query, from 0."""
    by_labels: bool
    """Whether there are enough labels to measure by. If not, pairs are used."""

    def measure(self, scores: Array) -> Measured:
        """The interval covers both a bootstrap of queries and Wilson's, which stays wide when nothing was missed."""
        classes = self._hits(scores)
        shares = [float(hits.mean()) for hits, _ in classes]
        bounds = [wilson_interval(hits.sum(), len(hits)) for hits, _ in classes]
        value = sum(shares) / len(shares)
        below = math.hypot(*(share - x.low for share, x in zip(shares, bounds, strict=True))) / len(shares)
        above = math.hypot(*(x.high - share for share, x in zip(shares, bounds, strict=True))) / len(shares)
        low, high = np.quantile(self._resampled(scores), [0.025, 0.975])
        return Measured(value=value, interval=Interval(low=min(low, value - below), high=max(high, value + above)))

    def beats(self, scores: Array, others: Array) -> bool:
        """Whether it agrees better in nine of ten resamples of the queries."""
        return bool(np.mean(self._resampled(scores) > self._resampled(others)) >= 0.9)

    def _hits(self, scores: Array) -> list[tuple[Array, Array]]:
        """For each class, whether each of its members was got right, and the member's query."""
        if self.by_labels:
            said, yes = scores >= self.bars, self.targets.yes
            return [(said[yes > 0.5], self.queries[yes > 0.5]), (~said[yes < 0.5], self.queries[yes < 0.5])]
        better, worse = self.targets.pairs.T
        return [((1 + np.sign(scores[better] - scores[worse])) / 2, self.queries[better])]

    def _resampled(self, scores: Array) -> Array:
        count, random = self.queries.max() + 1, np.random.default_rng(0)
        tallies = [(np.bincount(of, hits, count), np.bincount(of, None, count)) for hits, of in self._hits(scores)]
        # Random weights in place of draws, so that no resample lacks a class.
        weights = (random.exponential(size=count) for _ in range(_RESAMPLES))
        return np.array([sum(x @ hits / (x @ sizes) for hits, sizes in tallies) / len(tallies) for x in weights])


class Fitted(NamedTuple):
    recipe: Recipe
    loss: float
    scale: float
    scores: Array
    """Each from a head that was fitted without its query."""

    def is_better_than(self, other: "Fitted") -> bool:
        return self.loss < (1 - _CLEARLY_BETTER) * other.loss


class Learner:
    """`read` has each response's parts, or the score that it gets whatever a head says."""

    def __init__(self, read: Sequence[list[Features] | float], truth: Truth) -> None:
        self._is_read = np.array([isinstance(x, list) for x in read])
        self._settled = np.array([UNSURE if isinstance(x, list) else x for x in read], float)
        self._parts = Parts.of([x for x in read if isinstance(x, list)])
        self._targets = truth.targets.among(self._is_read)
        self._queries = np.unique(truth.queries[self._is_read], return_inverse=True)[1]
        lengths = sorted(np.bincount(self._parts.owners))
        self.most_parts = int(lengths[-_FEWEST_LONG]) if len(lengths) >= _FEWEST_LONG else 1

    def choose(self, recipes: Sequence[Recipe]) -> Fitted:
        best = self.cross_validate(recipes[0])
        for other in map(self.cross_validate, recipes[1:]):
            best = other if other.is_better_than(best) else best
        return best

    def cross_validate(self, recipe: Recipe, half: int | None = None) -> Fitted:
        """With `half`, which is 0 or 1, only every other query is learnt from."""
        odds: dict[int, Array] = {}
        for train, test in self._folds(half):
            head = fit(self._parts.among(train), self._targets.among(train), recipe.shares, recipe.pooling)
            odds |= zip(np.flatnonzero(test).tolist(), head.log_odds(self._parts.among(test)), strict=True)
        by_part = [odds[index] for index in range(len(odds))]
        whole = np.array([pool(x.tolist(), recipe.pooling, len(x)) for x in by_part])
        scale = calibration(whole, self._targets)
        pooled = (pool((scale * x).tolist(), recipe.pooling, self.most_parts) for x in by_part)
        scores = self._settled.copy()
        scores[self._is_read] = [UNSURE if x is None else to_score(to_chance(x)) for x in pooled]
        return Fitted(recipe, loss(scale * whole, self._targets)[0], scale, scores)

    def finish(self, fitted: Fitted) -> Linear:
        """Fit on every response."""
        weights, bias = fit(self._parts, self._targets, fitted.recipe.shares, fitted.recipe.pooling)
        return Linear({name: fitted.scale * x for name, x in weights.items()}, fitted.scale * bias)

    def _folds(self, half: int | None) -> Iterator[tuple[Array, Array]]:
        # Dealt out in order of their share of yeses, so that each fold gets some of each label.
        yeses = np.bincount(self._queries, np.nan_to_num(self._targets.yes)) / np.bincount(self._queries)
        ranks = np.argsort(np.argsort(yeses, kind="stable"))[self._queries]
        for fold in range(FOLDS):
            test = ranks % FOLDS == fold
            yield ~test if half is None else ~test & (ranks % 2 == half), test
