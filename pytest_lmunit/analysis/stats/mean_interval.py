"""For a mean, such as that of the scores or of paired differences."""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import fmean

from pytest_lmunit.analysis.stats.student import t_critical
from pytest_lmunit.model.summary import Interval


def mean_interval(values: Sequence[float], least: float, most: float) -> Interval | None:
    """The 95% t interval, cut to the range that a value can take. One value gives none."""
    size = len(values)
    if size < 2:
        return None
    mean = fmean(values)
    reach = t_critical(size - 1) * sqrt(fsum((value - mean) ** 2 for value in values) / (size - 1) / size)
    return Interval(low=max(least, mean - reach), high=min(most, mean + reach))
