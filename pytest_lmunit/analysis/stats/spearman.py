"""For whether two figures rise together, when their scales differ or are uneven, as ratings and lengths are."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import sqrt
from statistics import correlation

from pytest_lmunit.analysis.stats.student import t_below
from pytest_lmunit.model.base import Record


class Correlation(Record):
    pairs: int
    rho: float
    p_value: float
    """Two-sided."""


def spearman(pairs: Sequence[tuple[float, float]]) -> Correlation | None:
    """None for fewer than three pairs, or when either side never varies."""
    sides = list(zip(*pairs, strict=True))
    if len(pairs) < 3 or any(len(set(side)) == 1 for side in sides):
        return None
    rho, freedom = correlation(*map(_ranks, sides)), len(pairs) - 2
    p_value = 2 * t_below(-abs(rho) * sqrt(freedom / (1 - rho**2)), freedom) if abs(rho) < 1 else 0
    return Correlation(pairs=len(pairs), rho=rho, p_value=p_value)


def _ranks(values: Sequence[float]) -> list[float]:
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]
