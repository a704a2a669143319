"""For a share, such as a pass rate. Unlike mean ± 2 standard errors, it holds for few cases and near 0 and 1."""

from math import sqrt
from statistics import NormalDist

from pytest_lmunit.model.summary import Interval

_Z = NormalDist().inv_cdf(0.975)


def wilson_interval(successes: float, total: int) -> Interval:
    """The 95% Wilson score interval. With no trials, anything is possible."""
    if not total:
        return Interval(low=0, high=1)
    centre = successes + _Z**2 / 2
    reach = _Z * sqrt(successes * (total - successes) / total + _Z**2 / 4)
    scale = total + _Z**2
    return Interval(low=max(0, (centre - reach) / scale), high=min(1, (centre + reach) / scale))
